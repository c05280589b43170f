#pragma once

#include <QWidget>
#include <functional>
#include <memory>
#include <vector>

#include "db/exchange/export.h"
#include "referee/coach/review.h"
#include "ui/base/worker.h"
#include "ui/window/board/board_marks.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

class CoursePlot;

/// The coach's part of a review: the game's course, and a board to try other moves on. Events are named by
/// their numbers.
class ReviewCoach : public QWidget {
public:
    /// `onRemarks` is told once the coach has been through a game.
    explicit ReviewCoach(std::function<void(int event)> goTo,
                         std::function<void(MoveRemarks)> onRemarks = {});

    /// Returns at once. `game` is null for one that this version does not know.
    void setGame(std::shared_ptr<const Game> game, const Events& events);
    void setCurrent(int event);
    /// What the current move has let the other side do, to draw on the position after it.
    [[nodiscard]] BoardMarks marks() const;

private:
    void showReview(const std::vector<ReviewedMove>& moves);
    void refresh();
    void goToNextMistake();
    void tryOtherMoves();
    [[nodiscard]] const ReviewedMove* latestMove() const;
    [[nodiscard]] QString verdict() const;

    std::function<void(int)> goTo_;
    std::function<void(MoveRemarks)> onRemarks_;
    std::shared_ptr<const Game> game_;
    bool reviewed_ = false;
    std::vector<ReviewedMove> moves_;
    std::vector<int> mistakes_;
    int current_ = 0;
    CoursePlot* plot_;
    QLabel* verdict_ = makeLabel({}, TextRole::muted);
    QPushButton* nextMistake_;
    QPushButton* try_;
    Worker thinker_;
};

}  // namespace bellwether
