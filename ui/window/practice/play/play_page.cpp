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
    QPushButton* start =
        makePrimaryButton(Text::tr("Start the game"), Icon::play, [&shell, page, chooser, view] {
            const TableRequest request = chooser->request();
            page->setCurrentWidget(view);
            view->start({*makeGame(request.game, request.rules), request.seating, shell.logPath()});
        });
    start->setObjectName("start");

    auto* choices = new QWidget;
    QLabel* title = makeLabel(Text::tr("Play on screen"), TextRole::title);
    const QString help =
        Text::tr("On screen you need no board and no camera. The game is saved like any other.");
    setPageContent(choices, {title, {chooser, 1}, makeRow({{makeLabel(help, TextRole::muted), 1}, start})});
    page->addWidget(choices);
    page->addWidget(view);
    return page;
}

}  // namespace bellwether
