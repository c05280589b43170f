#include "ui/table/setup_adviser.h"

#include <gtest/gtest.h>

#include "referee/catalogue.h"
#include "ui/table/table.h"
#include "vision/watcher.h"

namespace bellwether {
namespace {

class SetupNotices : public testing::Test {
protected:
    /// One frame a second.
    void see(const Observation& seen, int frames) {
        for (; frames > 0; --frames, frame_.time += Seconds(1)) {
            adviser_.consider(frame_, seen, table_);
        }
    }

    std::vector<NoticeEvent> notices;

private:
    Frame frame_;
    SetupAdviser adviser_;
    Table table_{*makeGame("wolf"), nullptr,
                 [this](const Event& event) { notices.push_back(std::get<NoticeEvent>(event.fact)); }};
};

TEST_F(SetupNotices, SayOnceThatThereIsNoBoardIfThatLasts) {
    see({}, 3);
    EXPECT_TRUE(notices.empty());
    see({}, 10);
    EXPECT_EQ(notices, std::vector{NoticeEvent{.kind = NoticeKind::noBoard}});
}

TEST_F(SetupNotices, LeaveABoardThatWasLostToTheRefereeButNameOneOfAnotherSize) {
    Observation board;
    board.pose = BoardPose(Corners{{{0, 0}, {80, 0}, {80, 80}, {0, 80}}});
    see(board, 1);
    see({}, 10);
    Observation larger;
    larger.otherBoard = {10, 10};
    see(larger, 10);
    EXPECT_EQ(notices, (std::vector{NoticeEvent{.kind = NoticeKind::otherBoard, .boardSize = "10x10"}}));
}

}  // namespace
}  // namespace bellwether
