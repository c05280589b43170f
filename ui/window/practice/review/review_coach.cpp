#include "ui/window/practice/review/review_coach.h"

#include "referee/coach/expertise.h"
#include "ui/base/text.h"
#include "ui/window/board/board_art.h"
#include "ui/window/practice/counsel.h"
#include "ui/window/practice/review/course_plot.h"
#include "ui/window/practice/review/try_dialog.h"
#include "ui/words/coach_words.h"
#include "ui/words/review_words.h"

namespace bellwether {

ReviewCoach::ReviewCoach(std::function<void(int)> goTo, std::function<void(MoveRemarks)> onRemarks)
    : goTo_(std::move(goTo)),
      onRemarks_(std::move(onRemarks)),
      plot_(new CoursePlot([this](std::size_t index) { goTo_(moves_.at(index).event); })),
      nextMistake_(makeButton(Text::tr("Next mistake"), Icon::none, [this] { goToNextMistake(); })),
      try_(makeButton(Text::tr("Try other moves"), Icon::none, [this] { tryOtherMoves(); })) {
    plot_->setFixedHeight(96);
    verdict_->setObjectName("verdict");
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumHeight(2 * verdict_->fontMetrics().lineSpacing() +
                               2);  // So that stepping moves nothing.
    nextMistake_->setObjectName("next mistake");
    try_->setObjectName("try other moves");
    setContent(this, makeColumn({plot_, verdict_, makeRow({nextMistake_, try_})}));
    refresh();
}

void ReviewCoach::setGame(std::shared_ptr<const Game> game, const Events& events) {
    thinker_.startOver();
    game_ = std::move(game);
    reviewed_ = false;
    moves_.clear();
    mistakes_.clear();
    plot_->setCourse({}, {});
    refresh();
    if (game_) {
        thinker_.run(
            [game = game_, events, stop = thinker_.stopToken()] {
                return reviewGame(*makeSolver(game, {.stop = stop}), events);
            },
            [this](const std::vector<ReviewedMove>& moves) { showReview(moves); });
    }
}

void ReviewCoach::setCurrent(int event) {
    current_ = event;
    refresh();
}

BoardMarks ReviewCoach::marks() const {
    const ReviewedMove* move = latestMove();
    if (move == nullptr || move->event != current_ || !move->mistake || !move->mistake->allowed ||
        !move->mistake->allowed->forced) {
        return {};
    }
    return coaching::marksOf(*game_, *move->mistake->allowed);
}

void ReviewCoach::showReview(const std::vector<ReviewedMove>& moves) {
    reviewed_ = true;
    moves_ = moves;
    std::vector<CoursePlot::Point> points;
    for (const ReviewedMove& move : moves_) {
        points.push_back({move.valueAfter, move.mistake ? coaching::symbolOf(*move.mistake) : QString()});
        if (move.mistake) {
            mistakes_.push_back(move.event);
        }
    }
    const BoardArt* art = artFor(game_->name());
    plot_->setCourse(points,
                     {art->emblem(game_->sideName(Side::first)), art->emblem(game_->sideName(Side::second))});
    refresh();
    if (onRemarks_) {
        onRemarks_(coaching::remarksOn(*game_, moves_));
    }
}

const ReviewedMove* ReviewCoach::latestMove() const {
    const auto later = std::ranges::upper_bound(moves_, current_, {}, &ReviewedMove::event);
    return later == moves_.begin() ? nullptr : &*std::prev(later);
}

void ReviewCoach::refresh() {
    const ReviewedMove* latest = latestMove();
    plot_->setCurrent(latest != nullptr ? std::optional(static_cast<std::size_t>(latest - moves_.data()))
                                        : std::nullopt);
    verdict_->setText(verdict());
    nextMistake_->setEnabled(!mistakes_.empty());
    try_->setEnabled(!moves_.empty());
}

QString ReviewCoach::verdict() const {
    if (!reviewed_) {
        return game_ ? Text::tr("The coach is going through the game.") : QString();
    }
    if (const ReviewedMove* move = latestMove(); move != nullptr && move->event == current_) {
        return move->valueAfter ? coaching::describe(*game_, *move->valueAfter)
                                : Text::tr("At this point the game is too large to solve.");
    }
    if (!mistakes_.empty()) {
        return Text::tr("Moves that threw away a win or a draw: %1").arg(mistakes_.size());
    }
    const bool allSolved =
        std::ranges::all_of(moves_, [](const ReviewedMove& one) { return one.valueBefore.has_value(); });
    return allSolved ? Text::tr("No move threw away a win or a draw.")
                     : Text::tr("The coach found no mistake, but part of this game is too large to solve.");
}

void ReviewCoach::goToNextMistake() {
    const auto next = std::ranges::upper_bound(mistakes_, current_);
    goTo_(next != mistakes_.end() ? *next : mistakes_.front());
}

void ReviewCoach::tryOtherMoves() {
    const ReviewedMove& move = latestMove() != nullptr ? *latestMove() : moves_.front();
    openTryDialog(this, game_, move.before, move.mover);
}

}  // namespace bellwether
