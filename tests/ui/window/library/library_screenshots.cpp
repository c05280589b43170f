// Takes the manual's pictures of the library, the review and the statistics, and those of their dialogs.
// Arguments: a folder, a log that `demo --db` has written, a language, and "light" or "dark".
#include <QApplication>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <iostream>

#include "db/database.h"
#include "db/game_log.h"
#include "db/identity.h"
#include "tests/db/played_games.h"
#include "tests/support/scratch_folder.h"
#include "ui/base/text.h"
#include "ui/window/library/library_page.h"
#include "ui/window/main_window.h"

namespace bellwether {
namespace {

/// Random play under made-up names, then the demo's game with its pictures. Returns that game's first foul.
std::pair<GameId, int> fillLog(GameLog log, const GameLog& demo) {
    const std::array names{"Zoë", "Max", "Ida", "Jonas"};
    Transaction whole(log.database(), Transaction::Mode::write);
    for (unsigned seed = 1; seed <= 90; ++seed) {
        GameRecord game = randomGame(seed * 5 + 1);
        game.summary.seating[0].name = names.at(seed % 4);
        game.summary.seating[1].name = names.at((seed + 1 + seed / 4 % 3) % 4);
        using namespace std::chrono;
        game.summary.started =
            utcText(sys_days(2026y / 1 / 5) + days(seed * 3) + 16h + minutes(seed * 7 % 150));
        log.store(game);
    }
    GameRecord game = demo.record(demo.ids().at(0)).value();
    game.summary.started = "2026-10-09T17:30:00Z";
    game.summary.seating = {{.side = "wolf", .name = names[0]}, {.side = "sheep", .name = names[1]}};
    const GameId shown = log.store(game).id;
    GameRecord unfinished = randomGame(3);
    unfinished.summary.started = "2026-10-09T18:00:00Z";
    unfinished.summary.seating = {{.side = "white", .name = names[2]}, {.side = "black", .name = names[3]}};
    unfinished.events.resize(12);
    log.store(unfinished);
    whole.commit();
    return {shown, std::ranges::find_if(game.events, [](const Event& event) {
                       return event.as<ViolationEvent>();
                   })->number};
}

int run(int argc, char** argv) {
    if (argc != 5) {
        std::cerr << "Usage: library_screenshots FOLDER DEMO-LOG en|de light|dark\n";
        return 2;
    }
    const ScratchFolder home;
    qputenv("XDG_CONFIG_HOME", home.path().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const auto [game, foul] = fillLog(GameLog(home / "games.db"), GameLog(argv[2]));
    WindowOptions options;
    options.game.log = home / "games.db";
    options.language = argv[3];
    options.quiet = true;
    MainWindow window(options);
    useTheme(std::string(argv[4]) == "dark" ? ThemeChoice::dark : ThemeChoice::light);
    window.resize(1280, 720);
    window.show();
    window.begin();

    const auto shoot = [&](const QString& name) {
        QTest::qWait(3000);
        QWidget* dialog = QApplication::activeModalWidget();
        if (!(dialog != nullptr ? dialog : &window)
                 ->grab()
                 .save(QStringLiteral("%1/%2.png").arg(argv[1], name))) {
            throw std::runtime_error("cannot write to that folder");
        }
        if (dialog != nullptr) {
            dialog->close();
        }
    };
    shoot("resume");
    auto& library = dynamic_cast<LibraryPage&>(*window.showPage("library"));
    shoot("library");
    for (const auto& [text, name] : {std::pair{Text::tr("Note"), "note"},
                                     {Text::tr("Players"), "rename"},
                                     {Text::tr("Pictures"), "pictures"}}) {
        for (QPushButton* button : library.findChildren<QPushButton*>()) {
            if (button->isVisible() && button->text().trimmed() == text) {
                button->click();
            }
        }
        shoot(name);
    }
    library.review(game, foul);
    shoot("review");
    library.review(GameId{static_cast<std::int64_t>(game) + 1}, 9);
    shoot("review-bridge");
    QScrollBar* scrolling = window.showPage("statistics")->findChild<QScrollArea*>()->verticalScrollBar();
    shoot("statistics");
    scrolling->setValue(scrolling->maximum());
    shoot("statistics-below");
    return 0;
}

}  // namespace
}  // namespace bellwether

int main(int argc, char** argv) {
    try {
        return bellwether::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
