#include "ui/base/text.h"
#include "ui/table/games/game_kit.h"
#include "ui/window/page_stack.h"
#include "ui/window/setup/game_chooser.h"
#include "ui/window/setup/step.h"

namespace bellwether {
namespace {

class GameStep final : public SetupStep {
public:
    GameStep(Setup& setup, const Then& back, Then forward)
        : SetupStep(
              Text::tr("What shall we play?"),
              Text::tr(
                  "Bellwether watches your table through a camera, and tells you when a rule is broken.")) {
        auto* chooser = new GameChooser(setup.request);
        auto* scrolling = new PageStack;  // On a low screen the buttons stay in view.
        scrolling->showPage(chooser);
        body_->addWidget(scrolling);
        if (back) {
            addBack(Text::tr("Back to the table"), back);
        }
        for (const GameKit& kit : gameKits()) {
            if (kit.printMat != nullptr) {
                addBeside(makeMatButton(kit.printMat));
            }
        }
        setFocusProxy(
            addForward(Text::tr("Next"), Icon::forward, [&setup, chooser, forward = std::move(forward)] {
                if (std::exchange(setup.request, chooser->request()).game != chooser->request().game) {
                    setup.given.corners.clear();
                }
                forward();
            }));
    }
};

}  // namespace

SetupStep* makeGameStep(Setup& setup, const Then& back, Then forward) {
    return new GameStep(setup, back, std::move(forward));
}

}  // namespace bellwether
