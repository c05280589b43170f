#include "ui/window/practice/play/play_page.h"

#include <QStackedWidget>

#include "referee/catalogue.h"
#include "ui/base/text.h"
#include "ui/window/look/widgets.h"
#include "ui/window/practice/play/play_view.h"
#include "ui/window/setup/game_chooser.h"

namespace bellwether {
namespace {

/// In every game, an easy computer has the side that moves first.
TableRequest firstProposal() {
    TableRequest request{.game = gameCatalogue().front().name};
    for (const GameEntry& entry : gameCatalogue()) {
        const std::shared_ptr<const Game> game = *makeGame(entry.name);
        request.seating.push_back(
            {.side = std::string(game->sideName(game->firstToMove())), .computer = "easy"});
    }
    return request;
}

}  // namespace

QWidget* makePlayPage(Shell& shell) {
    auto* page = new QStackedWidget;
    auto* chooser = new GameChooser(firstProposal());
    auto* view = new PlayView(shell, [page] { page->setCurrentIndex(0); });
    QPushButton* start = makeButton(
        Text::tr("Start the game"), Icon::play,
        [&shell, page, chooser, view] {
            const TableRequest request = chooser->request();
            page->setCurrentWidget(view);
            view->start({*makeGame(request.game, request.rules), request.seating, shell.logPath()});
        },
        ButtonRole::primary);
    start->setObjectName("start");

    auto* choices = new QWidget;
    QVBoxLayout* rows = makePageLayout(choices);
    rows->addWidget(makeLabel(Text::tr("Play on screen"), TextRole::title));
    rows->addWidget(chooser, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(
        makeLabel(Text::tr("On screen you need no board and no camera. The game is saved like any other."),
                  TextRole::muted),
        1);
    bottom->addWidget(start);
    rows->addLayout(bottom);
    page->addWidget(choices);
    page->addWidget(view);
    return page;
}

}  // namespace bellwether
