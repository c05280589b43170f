#include "ui/words/short_ruling.h"

#include <QRegularExpression>
#include <algorithm>

#include "db/tally.h"
#include "ui/words/phrases.h"
#include "ui/words/wording.h"

namespace bellwether::wording {

namespace {

QString firstNameOf(const Seat& seat) {
    return shown(seat.name).section(' ', 0, 0);
}

/// Empty where the side has to be named instead: a name that takes long to say, or that two players share.
QString callingName(const Seat* seat, const Seating& seating) {
    // Digits, signs and runs of capitals are spelled out.
    static const QRegularExpression quick(R"(^\p{L}[\p{Ll}\p{Lo}\p{M}]{0,9}$)");
    if (seat == nullptr || !quick.match(firstNameOf(*seat)).hasMatch()) {
        return {};
    }
    const bool shared = std::ranges::any_of(seating, [&](const Seat& other) {
        return other.name != seat->name && firstNameOf(other) == firstNameOf(*seat);
    });
    return shared ? QString() : firstNameOf(*seat);
}

QString remedyAloud(const ViolationEvent& foul, bool named) {
    const std::vector<PutBack>& pieces = foul.putBack;
    if (isOneStack(pieces)) {
        return phrase(Topic::stackGoesBack, gameOfSide(pieces.front().piece), "briefly");
    }
    if (pieces.size() != 1) {
        return pieces.size() == 2 ? Wording::tr("both back") : Wording::tr("all back");
    }
    const PutBack& piece = pieces.front();
    if (piece.turn && piece.from == piece.to) {
        return phrase(Topic::turnsBackAloud, piece.status);
    }
    return named && hasPhrase(Topic::goesBackAloud, piece.piece) ? phrase(Topic::goesBackAloud, piece.piece)
                                                                 : Wording::tr("put it back");
}

}  // namespace

QString turnAloud(const std::string& side, const Seating& seating) {
    const QString name = callingName(seatOf(seating, side), seating);
    if (!name.isEmpty()) {
        return Wording::tr("%1's turn.").arg(name);
    }
    return phrase(hasPhrase(Topic::turnAloud, side) ? Topic::turnAloud : Topic::toMove, side);
}

QString foulAloud(const ViolationEvent& foul, const Seating& seating) {
    if (foul.offenders.size() != 1 || foul.kinds.empty()) {
        return joined({Wording::tr("Both of you: put your pieces back."), turnAloud(foul.next, seating)});
    }
    const std::string& side = foul.offenders.front();
    const std::vector<const Seat*> seats = seatsBehind({.fact = foul}, seating);
    const QString name = callingName(seats.size() == 1 ? seats.front() : nullptr, seating);
    // Whoever was not to move learns nothing from hearing how to move.
    const bool early = std::ranges::count(foul.kinds, "out-of-turn") > 0;
    const std::string kind = early ? "out-of-turn" : foul.kinds.front();
    const QString why = hasPhrase(Topic::foulAloud, kind) ? phrase(Topic::foulAloud, kind, gameOfSide(side))
                                                          : phrase(Topic::foulTitle, kind);
    return QStringLiteral("%1: %2, %3. %4")
        .arg(name.isEmpty() ? phrase(Topic::side, side) : name, remedyAloud(foul, !name.isEmpty()), why,
             foul.next == side ? Wording::tr("Try again.") : turnAloud(foul.next, seating));
}

}  // namespace bellwether::wording
