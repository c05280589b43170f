#include "ui/window/practice/counsel.h"

#include <QTextBoundaryFinder>

#include "referee/coach/expertise.h"
#include "referee/opponents/computer.h"
#include "ui/base/text.h"
#include "ui/words/coach_words.h"

namespace bellwether::coaching {
namespace {

using enum BoardMark::Shape;

/// One letter, or two where another name of the team begins with the same.
QString initialOf(const Seat& seat, const Seating& seating) {
    const auto beginning = [](const Seat& one, int letters) {
        const QString name = qt(one.name);
        QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, name);
        for (; letters > 0 && finder.position() < name.size(); --letters) {
            finder.toNextBoundary();
        }
        return name.left(finder.position());
    };
    const auto alike = std::ranges::count_if(
        seating, [&](const Seat& other) { return other.piece && beginning(other, 1) == beginning(seat, 1); });
    return beginning(seat, alike > 1 ? 2 : 1);
}

}  // namespace

BoardMarks marksOf(const Game& game, const Tactic& tactic) {
    const std::vector<std::string> squares = game.placeNames(tactic.squares);
    const std::vector<std::string> wolfWay = game.placeNames(tactic.wolfWay);
    const std::vector<std::string> sheepWay = game.placeNames(tactic.sheepWay);
    BoardMarks marks;
    switch (tactic.kind) {
        case TacticKind::line:
            for (const std::string& square : squares) {
                marks.push_back({label, {square}, Meaning::hint, QString::number(marks.size() + 1)});
            }
            return marks;
        case TacticKind::block:
            return {{frame, squares, Meaning::foul}, {frame, {sheepWay.front()}, Meaning::question}};
        case TacticKind::openPath:
            return {{arrow, wolfWay, Meaning::hint}};
        case TacticKind::chain:
        case TacticKind::closableGap:
            break;
    }
    return {{frame, squares, Meaning::question},
            {arrow, wolfWay, Meaning::hint},
            {arrow, sheepWay, Meaning::question}};
}

Sight sightOf(const Game& game, const Position& position, Side toMove, const std::optional<Tactic>& chosen) {
    const std::vector<Tactic> tactics = findTactics(game, position, toMove);
    if (tactics.empty() && !chosen) {
        return {};
    }
    const Tactic& shown = chosen ? *chosen : tactics.front();
    Sight sight{titleOf(shown.kind, shown.sheep), describe(game, shown, toMove), marksOf(game, shown)};
    for (const Tactic& tactic : tactics) {
        if (tactic.kind == TacticKind::line && shown.kind != TacticKind::line) {
            sight.marks = layered(sight.marks, marksOf(game, tactic));
        }
    }
    return sight;
}

Counsel counselOf(const Game& game, const Position& position, Side toMove, const Advice& advice) {
    // A tactic that the move only brings about belongs to the position after it.
    const bool applies = advice.tactic && std::ranges::count(advice.tactic->moves, advice.move.shift) > 0;
    return {hintOf(game, position, advice),
            sightOf(game, position, toMove, applies ? advice.tactic : std::nullopt)};
}

std::optional<Counsel> counsel(Solver& solver, const Position& position, Side toMove) {
    const std::optional<Advice> advice = advise(solver, position, toMove);
    return advice ? std::optional(counselOf(solver.game(), position, toMove, *advice)) : std::nullopt;
}

BoardMarks ideaMarks(const Counsel& counsel) {
    BoardMarks marks = counsel.sight.marks;
    std::erase_if(marks, [](const BoardMark& mark) { return mark.shape == arrow; });
    marks.push_back({frame, {counsel.hint.hint.from}, Meaning::good});
    return marks;
}

BoardMark arrowOf(const Game& game, const Shift& shift, Meaning meaning) {
    return {arrow, {game.placeName(shift.from), game.placeName(shift.to)}, meaning};
}

BoardMarks teamMarks(const Game& game, const Seating& seating, const Position& position) {
    BoardMarks marks;
    for (const Seat& seat : seating) {
        if (seat.piece && static_cast<std::size_t>(*seat.piece) < position.pieces.size()) {
            marks.push_back({label,
                             {game.placeName(position.at(*seat.piece).place)},
                             Meaning::plain,
                             seat.computer.empty() ? initialOf(seat, seating)
                                                   : Text::tr("PC", "two letters for the computer")});
        }
    }
    return marks;
}

BoardMarks layered(BoardMarks under, const BoardMarks& over) {
    under.insert(under.end(), over.begin(), over.end());
    return under;
}

}  // namespace bellwether::coaching
