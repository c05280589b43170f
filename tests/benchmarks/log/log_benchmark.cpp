// The library, export and import with a log of 100,000 games, of which every 500th has bytes for pictures.
//
//     log_benchmark FOLDER [window|exchange]
//
// The log is made in FOLDER and used again by later runs; all in all it needs 5 GB there. Exits with 1 if a
// target is missed.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>
#include <iomanip>
#include <iostream>

#include "db/database.h"
#include "db/statistics.h"
#include "tests/db/played_games.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/library/game_table_model.h"
#include "ui/window/library/library_page.h"

namespace bellwether {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

constexpr unsigned allGames = 100'000;

void makeLog(const fs::path& file, unsigned games) {
    GameLog log(file);
    if (log.ids().size() == games) {
        return;
    }
    Transaction whole(log.database(), Transaction::Mode::write);
    for (unsigned seed = 0; seed < games; ++seed) {
        GameRecord game = randomGame(seed);
        if (seed % 500 == 0) {
            addPictures(game, 22'000);
        }
        game.summary.note = seed % 10 == 0 ? "Round " + std::to_string(seed % 7) + " of the club's cup" : "";
        log.store(game);
    }
    whole.commit();
}

/// Prints how long the work takes, and returns whether that is within `limit` milliseconds.
bool timed(const std::string& name, double limit, const std::function<void()>& work) {
    const Clock::time_point began = Clock::now();
    const std::clock_t computed = std::clock();
    work();
    const double milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - began).count();
    std::cout << std::left << std::setw(44) << name << std::right << std::setw(8) << milliseconds << " ms"
              << std::setw(8) << 1000.0 * (std::clock() - computed) / CLOCKS_PER_SEC << " ms of CPU"
              << (milliseconds < limit ? "" : "  TOO SLOW") << std::endl;
    return milliseconds < limit;
}

void waitUntil(const std::function<bool()>& condition) {
    while (!condition()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();  // Paints what has come.
}

/// From the click until the rows are painted.
bool measureWindow(const fs::path& file) {
    constexpr double listLimit = 200;
    constexpr double gameLimit = 50;
    useTheme(ThemeChoice::light);
    {
        // A running window has long loaded its fonts and style.
        LibraryPage other(file.parent_path() / "empty.db", {});
        other.show();
        QApplication::processEvents();
    }
    std::optional<LibraryPage> page;
    QTableView* table = nullptr;
    int loads = 0;
    bool met = timed("open the library", listLimit, [&] {
        page.emplace(file, nullptr).resize(1180, 680);
        table = page->findChild<QTableView*>();
        QObject::connect(table->model(), &QAbstractItemModel::modelReset, [&] { ++loads; });
        page->show();
        waitUntil([&] { return loads > 0; });
    });
    const auto choice = [&](const QString& name) {
        const auto choices = page->findChildren<QComboBox*>();
        return *std::ranges::find(choices, name, &QWidget::accessibleName);
    };
    waitUntil([&] { return choice("Player")->count() > 1; });
    const auto reload = [&](const std::function<void()>& change) {
        const int before = loads;
        change();
        waitUntil([&] { return loads > before; });
    };
    const auto measure = [&](const std::string& name, const std::function<void()>& change) {
        met = timed(name, listLimit, [&] { reload(change); }) && met;
    };
    for (const auto& filter :
         {std::pair{"Date", 5}, {"Game", 1}, {"Player", 9}, {"Result", 1}, {"Fouls", 1}, {"Fouls", 3}}) {
        QComboBox* box = choice(filter.first);
        measure("filter: " + box->itemText(filter.second).toStdString(),
                [&] { box->setCurrentIndex(filter.second); });
        reload([&] { box->setCurrentIndex(0); });
    }
    for (const char* words : {"player", "cup round 3", "nobody", ""}) {
        measure(std::string("search: ") + words, [&] { page->findChild<QLineEdit*>()->setText(words); });
    }
    for (int column = GameTableModel::columns - 1; column >= 0; --column) {
        measure("sort: " + table->model()->headerData(column, Qt::Horizontal).toString().toStdString(),
                [&] { table->sortByColumn(column, Qt::DescendingOrder); });
    }
    const QList<QWidget*> widgets = page->findChildren<QWidget*>();
    const QWidget* diagram = *std::ranges::find_if(
        widgets, [](QWidget* widget) { return dynamic_cast<BoardDiagram*>(widget) != nullptr; });
    for (const std::int64_t game : {50'001, 99'501, 77'780}) {
        QEventLoop reading;  // A person looks at one game before opening the next.
        QTimer::singleShot(std::chrono::seconds(3), &reading, &QEventLoop::quit);
        reading.exec();
        const std::string name =
            "open game " + std::to_string(game) + (game % 500 == 1 ? ", with pictures" : "");
        met = timed(name, gameLimit,
                    [&] {
                        page->review(GameId{game});
                        waitUntil([&] { return diagram->isVisible(); });
                    }) &&
              met;
    }
    timed("statistics of all games (no target)", 1e9,
          [&] { static_cast<void>(statisticsOf(GameLog(file))); });
    return met;
}

struct Cost {
    double microsecondsForGame = 0;
    double megabytes = 0;
};

/// Runs the program itself, so that its peak memory is its own.
Cost costOf(const std::string& name, unsigned games, std::vector<std::string> words) {
    words.insert(words.begin(), {PROGRAM, "games"});
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child == 0) {
        execv(PROGRAM, arguments.data());
        _exit(1);
    }
    int status = 1;
    rusage used{};
    if (wait4(child, &status, 0, &used) < 0 || status != 0) {
        throw std::runtime_error(name + " failed");
    }
    const double seconds =
        used.ru_utime.tv_sec + used.ru_stime.tv_sec + (used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    const Cost cost{seconds * 1e6 / games, used.ru_maxrss / 1024.0};
    std::cout << "  " << name << ", " << games << " games: " << seconds << " s of CPU, "
              << cost.microsecondsForGame << " us a game, " << cost.megabytes << " MB at most" << std::endl;
    return cost;
}

/// Ten times the games may cost half as much again for each, and a tenth more memory.
bool measureExchange(const fs::path& folder) {
    std::map<std::string, std::vector<Cost>> costs;
    for (const unsigned games : {allGames / 10, allGames}) {
        const fs::path log = folder / (std::to_string(games) + ".db");
        const fs::path exported = folder / "exported";
        const fs::path imported = folder / "imported.db";
        for (const std::string format : {"json", "text", "csv"}) {
            costs["export " + format].push_back(
                costOf("export " + format, games,
                       {"export", "--all", "--format", format, "--out", exported, "--db", log}));
            if (format != "csv") {
                costs["import " + format].push_back(
                    costOf("import " + format, games, {"import", exported, "--db", imported}));
            }
            fs::remove(exported);
            fs::remove(imported);
        }
    }
    return std::ranges::all_of(costs, [](const auto& entry) {
        const auto& [few, many] = std::pair(entry.second.front(), entry.second.back());
        return many.microsecondsForGame < 1.5 * few.microsecondsForGame &&
               many.megabytes < 1.1 * few.megabytes;
    });
}

int run(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "Usage: log_benchmark FOLDER [window|exchange]\n";
        return 2;
    }
    const fs::path folder = argv[1];
    const std::string part = argc > 2 ? argv[2] : "";
    std::cout << std::fixed << std::setprecision(1);
    for (const unsigned games : {allGames / 10, allGames}) {
        makeLog(folder / (std::to_string(games) + ".db"), games);
    }
    bool met = part == "window" || measureExchange(folder);
    if (part != "exchange") {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        const QApplication application(argc, argv);
        met = measureWindow(folder / (std::to_string(allGames) + ".db")) && met;
    }
    std::cout << (met ? "All targets are met.\n" : "A target is missed.\n");
    return met ? 0 : 1;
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
