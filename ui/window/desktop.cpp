#include "ui/window/desktop.h"

#include <QApplication>
#include <QScopeGuard>
#include <QScreen>
#include <array>
#include <clocale>

#include "ui/base/platform.h"
#include "ui/storage/game_setup.h"
#include "ui/window/later.h"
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
    MainWindow window({choices});
    window.resize(window.size().boundedTo(window.screen()->availableSize()));
    if (choices.demo) {
        window.openTable({choices.game.name, choices.game.rules}, demoSource(chosenGame(choices.game)));
    } else {
        window.begin();
    }
    window.show();
    // A signal handler may not call into Qt.
    repeat(&window, std::chrono::milliseconds(200), [&stop = stopOnInterrupt()] {
        if (stop) {
            QApplication::exit();
        }
    });

    QApplication::exec();
}

}  // namespace bellwether
