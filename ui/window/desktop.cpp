#include "ui/window/desktop.h"

#include <QApplication>
#include <QScopeGuard>
#include <QScreen>
#include <QTimer>
#include <array>
#include <clocale>

#include "ui/base/platform.h"
#include "ui/storage/game_setup.h"
#include "ui/window/main_window.h"

namespace bellwether {

void runDesktop(const WindowChoices& choices) {
    int argumentCount = 1;
    std::string name = "bellwether";
    std::array<char*, 2> arguments{name.data()};
    const QApplication application(argumentCount, arguments.data());
    QApplication::setDesktopFileName("bellwether");  // Wayland finds the icon by it.
    std::setlocale(LC_NUMERIC, "C");
    const auto lastOfAll = qScopeGuard(Worker::awaitStragglers);
    MainWindow window({choices.game, choices.view, choices.language, choices.quiet});
    window.resize(window.size().boundedTo(window.screen()->availableSize()));
    if (choices.demo) {
        window.openTable({choices.game.name, choices.game.rules}, demoSource(chosenGame(choices.game)));
    } else {
        window.begin();
    }
    window.show();
    // A signal handler may not call into Qt.
    QTimer lookForInterrupt;
    QObject::connect(&lookForInterrupt, &QTimer::timeout, &window, [&stop = stopOnInterrupt()] {
        if (stop) {
            QApplication::exit();
        }
    });
    lookForInterrupt.start(200);
    QApplication::exec();
}

}  // namespace bellwether
