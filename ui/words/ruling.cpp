#include "ui/words/ruling.h"

#include <QLocale>
#include <algorithm>

#include "ui/words/game_words.h"
#include "ui/words/move_words.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"
#include "ui/words/short_ruling.h"
#include "ui/words/wording.h"

namespace bellwether::wording {
namespace {

QString nameAt(const Seating& seating, const std::string& side, std::optional<PieceId> piece = std::nullopt) {
    const Seat* seat = seatOf(seating, side, piece);
    return seat != nullptr ? shown(seat->name) : QString();
}

const GameWords* gameThatGuessed(const std::string& position) {
    const auto game = std::ranges::find_if(gameWords(), [&](const GameWords& words) {
        return words.guessedStart != nullptr && !words.guessedStart(position).isEmpty();
    });
    return game == gameWords().end() ? nullptr : &*game;
}

/// For facts whose usual sentences name no square: the first is the headline.
Ruling fromSentences(const Fact& fact) {
    const QString text = QString::fromStdString(describe(Event{.fact = fact}));
    const qsizetype end = text.indexOf(". ");
    return end < 0 ? Ruling{text} : Ruling{text.left(end + 1), text.mid(end + 2)};
}

QString whatGoesBack(const std::vector<PutBack>& pieces) {
    QStringList turns;
    QStringList returns;
    std::vector<PutBack> moved;
    for (const PutBack& piece : pieces) {
        if (piece.turn) {
            turns << phrase(Topic::turnsBack, piece.piece, piece.status);
        }
        if (piece.from == "off") {
            returns << phrase(Topic::takenComesBack, piece.piece);
        } else if (piece.from != piece.to) {
            moved.push_back(piece);
        }
    }
    if (returns.size() > 1) {
        returns = QStringList{Wording::tr("All missing pieces come back.")};
    }
    turns.removeDuplicates();
    QString back;
    if (moved.size() == 1) {
        back = phrase(Topic::justMovedGoesBack, moved.front().piece);
    } else if (isOneStack(moved)) {
        back = phrase(Topic::stackGoesBack, gameOfSide(moved.front().piece), "aloud");
    } else if (!moved.empty()) {
        back = Wording::tr("All pieces that just moved go back.");
    }
    return joined(QStringList{back} + returns + turns);
}

QString whoOffended(const ViolationEvent& violation, const Seating& seating) {
    if (violation.offenders.size() != 1) {
        return Wording::tr("Foul by both sides.");
    }
    const std::string& side = violation.offenders.front();
    QStringList names;
    for (const PutBack& piece : violation.putBack) {
        if (piece.piece == side) {
            names << nameAt(seating, side, piece.id);
        }
    }
    if (names.empty()) {
        names << nameAt(seating, side);
    }
    names.removeDuplicates();
    if (names.contains(QString())) {
        return phrase(Topic::offends, side);
    }
    return Wording::tr("Foul by %1.").arg(QLocale().createSeparatedList(names));
}

Ruling whatIsNotBack(const std::vector<PutBack>& pieces) {
    QStringList sentences;
    for (const PutBack& piece : pieces) {
        if (piece.turn && piece.from == piece.to) {
            sentences << phrase(Topic::turnsBack, piece.piece, piece.status);
        } else if (hasPhrase(Topic::isNotBack, piece.piece)) {
            sentences << phrase(Topic::isNotBack, piece.piece);
        }
    }
    sentences.removeDuplicates();
    return {sentences.empty() ? Wording::tr("Some pieces are not yet in their places.") : joined(sentences),
            Wording::tr("The screen shows how.")};
}

Ruling ruling(const StartEvent& start, const Seating& seating) {
    return {Wording::tr("The game begins."),
            joined({guessedStartIn(start.position), whoseTurn(start.next, seating)})};
}

Ruling ruling(const MoveEvent& move, const Seating& seating) {
    const QString name = nameAt(seating, move.side, move.id);
    return {name.isEmpty() ? phrase(Topic::hasMoved, move.side) : Wording::tr("%1 has moved.").arg(name)};
}

Ruling ruling(const ViolationEvent& violation, const Seating& seating) {
    return {whoOffended(violation, seating), joined({whatGoesBack(violation.putBack), brokenRules(violation),
                                                     whoMovesNext(violation.next, seating)})};
}

Ruling ruling(const RestoredEvent& restored, const Seating& seating) {
    return {Wording::tr("All pieces are in place."), whoseTurn(restored.next, seating)};
}

Ruling ruling(const EndEvent& end, const Seating& seating) {
    const QString reason = phrase(Topic::reason, end.reason);
    if (!end.winner) {
        return {reason};
    }
    const QString name = nameAt(seating, *end.winner);
    return {name.isEmpty() ? phrase(Topic::wins, *end.winner) : Wording::tr("%1 wins.").arg(name), reason};
}

Ruling ruling(const NoticeEvent& notice, const Seating& /*seating*/) {
    switch (notice.kind) {
        case NoticeKind::awaitingStart:
            if (!notice.cause.empty()) {
                return fromSentences(notice);
            }
            return {Wording::tr("Set up the pieces."), Wording::tr("Take all other pieces off the board.")};
        case NoticeKind::putBack:
            return whatIsNotBack(notice.putBack);
        case NoticeKind::showPosition:
            return {Wording::tr("Set the pieces as the screen shows."), Wording::tr("Nobody is penalised.")};
        case NoticeKind::straighten:
            return {Wording::tr("Please straighten the piece."), Wording::tr("It lies on a line.")};
        case NoticeKind::missingPiece:
            return {hasPhrase(Topic::isMissing, notice.piece) ? phrase(Topic::isMissing, notice.piece)
                                                              : Wording::tr("A piece is missing."),
                    Wording::tr("Please put it down.")};
        case NoticeKind::slip:
            return {Wording::tr("That is not the move that was called."), whatGoesBack(notice.putBack)};
        case NoticeKind::strayThing:
            return {Wording::tr("Something that is not in the game lies on the board."),
                    Wording::tr("The game goes on.")};
        case NoticeKind::glare:
            return fromSentences(NoticeEvent{.kind = NoticeKind::glare});
        default:
            return fromSentences(notice);
    }
}

QString questionAloud(const QuestionEvent& question) {
    switch (question.kind) {
        case QuestionKind::missingPiece:
            return Wording::tr("Has a piece been taken off the board?");
        case QuestionKind::piled:
            return Wording::tr("Does one piece lie on another?");
        case QuestionKind::unsure:
            return Wording::tr("Do the pieces stand as the screen shows?");
        case QuestionKind::lostTrack:
            return Wording::tr("Go on from the position on the screen?");
        case QuestionKind::guessedStart:
            return aboutGuessedStart(question.position, "question");
        case QuestionKind::startAgain:
            break;
    }
    return Wording::tr("Begin a new game?");
}

Ruling ruling(const QuestionEvent& question, const Seating& seating) {
    return {
        questionAloud(question),
        joined({question.kind == QuestionKind::guessedStart ? guessedStartIn(question.position) : QString(),
                whatAnswersDo(question, seating)})};
}

Ruling ruling(const CorrectionEvent& correction, const Seating& seating) {
    const bool changesTurn =
        correction.kind == CorrectionKind::cancel || correction.kind == CorrectionKind::takeBack ||
        correction.kind == CorrectionKind::moveStands || correction.kind == CorrectionKind::setPosition;
    return {fromSentences(correction).headline,
            changesTurn ? whoseTurn(correction.next, seating) : QString()};
}

Ruling ruling(const HintEvent& hint, const Seating& seating) {
    return coaching::rulingOn(hint, seating);
}

Ruling ruling(const CallEvent& call, const Seating& seating) {
    return coaching::rulingOn(call, seating);
}

}  // namespace

Ruling rulingOn(const Fact& fact, const Seating& seating) {
    return std::visit([&](const auto& one) { return ruling(one, seating); }, fact);
}

QString whoseTurn(const std::string& side, const Seating& seating) {
    const QString name = nameAt(seating, side);
    return name.isEmpty() ? phrase(Topic::toMove, side) : Wording::tr("%1 is to move.").arg(name);
}

QString whoMovesNext(const std::string& side, const Seating& seating) {
    const QString name = nameAt(seating, side);
    return name.isEmpty() ? phrase(Topic::movesNext, side) : Wording::tr("Then %1 moves.").arg(name);
}

QString whatAnswersDo(const QuestionEvent& question, const Seating& seating) {
    if (question.kind == QuestionKind::guessedStart) {
        return aboutGuessedStart(question.position, "answers");
    }
    if (question.kind == QuestionKind::startAgain) {
        return Wording::tr("Yes: this game is given up. No: it goes on.");
    }
    const bool isRuled = question.kind != QuestionKind::lostTrack;
    const QString outcome =
        !question.penalises.empty()
            ? whoOffended(
                  {.offenders = question.penalises, .kinds = {}, .putBack = {}, .restore = {}, .next = {}},
                  seating)
        : isRuled ? Wording::tr("It counts as played.")
                  : Wording::tr("Nobody is penalised.");
    return Wording::tr("Yes: %1 No: The pieces go back, with no penalty.")
        .arg(joined({outcome, whoMovesNext(question.next, seating)}));
}

QString guessedStartIn(const std::string& position) {
    const GameWords* game = gameThatGuessed(position);
    return game != nullptr ? game->guessedStart(position) : QString();
}

QString aboutGuessedStart(const std::string& position, std::string_view what) {
    const GameWords* game = gameThatGuessed(position);
    return phrase(Topic::guessedStart, game != nullptr ? game->name : "", what);
}

QString pointsText(int halves) {
    return (halves == 1 ? QString() : QString::number(halves / 2)) + (halves % 2 == 1 ? "½" : "");
}

QString scoreText(const Game& game, const Seating& seating, const MatchScore& score) {
    const auto who = [&](Side side) {
        const Seat* seat = seatOf(seating, game.sideName(side));
        const QString name = seat != nullptr ? records::playerName(*seat) : QString();
        return name.isEmpty() ? phrase(Topic::side, game.sideName(side)) : name;
    };
    return score == MatchScore() ? QString()
                                 : QStringLiteral("%1 %2 : %3 %4")
                                       .arg(who(Side::first), pointsText(score.halves[0]),
                                            pointsText(score.halves[1]), who(Side::second));
}

QString nextSidesText(const TableSnapshot& table) {
    if (!table.nextSeating) {
        return {};
    }
    const QString players = records::playersText(*table.nextSeating);
    return players.isEmpty() ? Wording::tr("You swap sides for the next game.")
                             : Wording::tr("Next game: %1.").arg(players);
}

std::optional<Announcement> announcementOf(const Event& event, const Seating& seating, bool speakMoves) {
    const Ruling words = rulingOn(event.fact, seating);
    const QString speech = joined({words.headline, words.details});
    if (event.is<MoveEvent>()) {
        return Announcement{Cue::move, speakMoves ? speech : QString()};
    }
    if (const auto* foul = event.as<ViolationEvent>()) {
        return Announcement{Cue::foul, foulAloud(*foul, seating)};
    }
    if (event.is<RestoredEvent, StartEvent>()) {
        return Announcement{Cue::restored, speech};
    }
    if (event.is<EndEvent>()) {
        return Announcement{Cue::end, speech};
    }
    if (event.is<QuestionEvent>()) {
        return Announcement{Cue::question, speech};
    }
    if (const auto* correction = event.as<CorrectionEvent>()) {
        // The other corrections lead to a ruling, which speaks for them. They only end the question.
        const bool leadsOn =
            correction->kind == CorrectionKind::yes || correction->kind == CorrectionKind::no ||
            correction->kind == CorrectionKind::enterMove || correction->kind == CorrectionKind::end;
        // A position that is set may have just begun a game, whose start has to be heard first.
        return Announcement{Cue::none, leadsOn ? QString() : speech,
                            correction->kind != CorrectionKind::setPosition};
    }
    const auto* notice = event.as<NoticeEvent>();
    using enum NoticeKind;
    if (notice != nullptr &&
        std::ranges::count(std::array{boardMoved, callEnded, amended}, notice->kind) > 0) {
        return std::nullopt;
    }
    return Announcement{Cue::none, speech, false};
}

}  // namespace bellwether::wording
