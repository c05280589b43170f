#include "ui/words/review_words.h"

#include "db/replay.h"
#include "referee/coach/expertise.h"
#include "referee/opponents/computer.h"
#include "ui/base/text.h"
#include "ui/words/coach_words.h"
#include "ui/words/move_words.h"
#include "ui/words/phrases.h"

namespace bellwether::coaching {
namespace {

QString consequence(const Game& game, Side mover, const Mistake& mistake) {
    // A gap alone is no breakthrough, and so no reason.
    if (mistake.allowed && mistake.allowed->forced) {
        return describe(game, *mistake.allowed, opponent(mover));
    }
    QStringList line;
    for (const Move& move : mistake.refutation) {
        line << moveText(game, move.shift);
    }
    return wording::joined({describe(game, mistake.value),
                            line.empty() ? QString() : Text::tr("It could go on %1.").arg(line.join(", "))});
}

MoveRemark remarkOn(const Game& game, const Position& before, Side mover, const Mistake& mistake) {
    const bool hadAWin = mistake.thrownAway == Prospect::win;
    const HintEvent better = hintOf(game, before, mistake.better).hint;
    const QString text = wording::joined(
        {hadAWin ? Text::tr("This move threw away the win.") : Text::tr("This move threw away the draw."),
         consequence(game, mover, mistake),
         Text::tr("Better was %1.").arg(moveText(game, mistake.better.move.shift)), whichPiece(better),
         mistake.better.tactic ? reasonFor(better) : QString()});
    return {symbolOf(mistake).toStdString(), text.toStdString(), better.from, better.to};
}

}  // namespace

QString symbolOf(const Mistake& mistake) {
    return mistake.value.winner ? "??" : "?";
}

MoveRemarks remarksOn(const Game& game, const std::vector<ReviewedMove>& moves) {
    MoveRemarks remarks;
    for (const ReviewedMove& move : moves) {
        if (move.mistake) {
            remarks.emplace(move.event, remarkOn(game, move.before, move.mover, *move.mistake));
        }
    }
    return remarks;
}

MoveRemarks remarksOn(const GameRecord& record) {
    const std::shared_ptr<const Game> game = gameOf(record.summary);
    if (!game) {
        return {};
    }
    thread_local std::unique_ptr<Solver> solver;
    if (!solver || solver->game().name() != game->name() || solver->game().rules() != game->rules()) {
        solver = makeSolver(game);
    }
    return remarksOn(*game, reviewGame(*solver, record.events));
}

}  // namespace bellwether::coaching
