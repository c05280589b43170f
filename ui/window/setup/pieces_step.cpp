// Teaching a set of pieces from two pictures: all standing, and all sleeping.
#include "ui/base/text.h"
#include "ui/storage/profile_store.h"
#include "ui/table/games/game_kit.h"
#include "ui/table/session/board_feed.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/live/preview.h"
#include "ui/window/setup/step.h"

namespace bellwether {
namespace {

struct Shot {
    cv::Mat picture;
    std::optional<Corners> corners;
};

class PiecesStep final : public SetupStep {
public:
    PiecesStep(const Setup& setup, const SourceChoice& source, const Then& done)
        : SetupStep(
              Text::tr("Teach the pieces"),
              Text::tr(
                  "Two pictures teach Bellwether your coins. Meeples and the printed tokens need none.")),
          game_(setup.game()),
          profile_(setup.profileName()),
          done_(done) {
        guide_->setObjectName("guide");
        const auto tap = [this, wanted = wanted_](const BoardFeed& feed, LiveView& /*view*/,
                                                  WindowLink& window) {
            if (wanted->exchange(false)) {
                window.post(
                    [this, shot = Shot{feed.frame().picture.clone(), feed.markedCorners()}] { take(shot); });
            }
        };
        const QString help = Text::tr("Keep the sheep apart from each other, and take your hands away.");
        QWidget* advice = makeCard(makeColumn({guide_, {diagram_, 1}, makeLabel(help, TextRole::muted)}));
        body_->addLayout(makeRow({{new Preview(source, setup.view(), tap), 3}, {advice, 2}}), 1);
        addBack(Text::tr("Cancel"), done);
        shoot_ = addForward(Text::tr("Take the picture"), Icon::camera, [this] {
            shoot_->setEnabled(false);
            *wanted_ = true;
        });
        setFocusProxy(shoot_);
        ask(Status::standing);
    }

private:
    void ask(Status status) {
        Position start = game_->usualStart();
        for (Piece& piece : start.pieces) {
            piece.status = status;
        }
        diagram_->setPosition(game_->name(), game_->text(start));
        guide_->setText(
            status == Status::standing
                ? Text::tr(
                      "Picture 1 of 2: put each side's five sheep on its own bank, all standing (heads up).")
                : Text::tr("Picture 2 of 2: now turn all ten sheep to sleeping (tails up)."));
        shoot_->setEnabled(true);
    }

    void take(const Shot& shot) {
        if (standing_.empty()) {
            fault_->clear();
            standing_ = shot.picture;
            ask(Status::sleeping);
            return;
        }
        guide_->setText(Text::tr("Learning the pieces…"));
        attempt(
            [game = game_, standing = std::exchange(standing_, {}), shot, name = profile_] {
                addToProfile(name, kitFor(*game).learnPieces(*game, standing, shot.picture, shot.corners));
            },
            done_, [this] { ask(Status::standing); });
    }

    std::shared_ptr<const Game> game_;
    std::string profile_;
    Then done_;
    QLabel* guide_ = makeLabel({}, TextRole::large);
    BoardDiagram* diagram_ = new BoardDiagram;
    QPushButton* shoot_ = nullptr;
    std::shared_ptr<std::atomic<bool>> wanted_ = std::make_shared<std::atomic<bool>>(false);
    cv::Mat standing_;
};

}  // namespace

SetupStep* makePiecesStep(const Setup& setup, const SourceChoice& source, const Then& done) {
    return new PiecesStep(setup, source, done);
}

}  // namespace bellwether
