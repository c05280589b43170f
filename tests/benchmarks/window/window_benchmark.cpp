// The real window over a made-up 720p webcam at 30 frames a second. It fails if a figure misses its limit.
// The camera's own copying of each frame counts against the window; the X server's work does not.
#include <sys/resource.h>

#include <QElapsedTimer>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <span>
#include <thread>

#include "tests/support/still_pictures.h"
#include "tests/ui/window/window_driver.h"
#include "ui/window/live/live_picture.h"

namespace bellwether {
namespace {

using namespace std::chrono_literals;

const cv::Size cameraSize{1280, 720};

class Slowness final : public TableCompanion {
public:
    void settled(Table& /*table*/) override {
        std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
    }

    std::atomic<int> milliseconds = 0;
};

bool report(const char* what, double value, double limit, const char* unit) {
    std::cout << std::left << std::setw(58) << what << std::right << std::fixed << std::setprecision(1)
              << std::setw(7) << value << ' ' << unit << "  (limit " << limit << ")\n";
    return value < limit;
}

double percentOfCore(const WindowDriver& user) {
    QElapsedTimer wall;
    wall.start();
    const std::clock_t before = std::clock();
    user.pass(10s);
    return 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC /
           (static_cast<double>(wall.elapsed()) / 1000);
}

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

struct Stall {
    double waited = 0;
    double worked = 0;  ///< Without the time that other programs had the processor.
};

/// The longest time between two ticks of a fast timer, through moves, a foul and its putting back.
Stall longestStall(WindowDriver& user) {
    std::vector<std::pair<cv::Mat, QString>> steps;
    for (const auto& [position, text] : std::initializer_list<std::pair<const char*, const char*>>{
             {"g7/a1,c1,e1,g1", "The sheep are to move."},
             {"g7/a1,c1,e1,g2", "Foul by the sheep."},
             {"g7/a1,c1,e1,g1", "The wolf is to move."},
             {"f6/a1,c1,e1,g1", "The sheep are to move."},
             {"f6/b2,c1,e1,g1", "The wolf is to move."}}) {
        steps.emplace_back(wolfPicture(position, cameraSize), text);
    }
    QElapsedTimer sinceTick;
    Stall longest;
    double workedBefore = threadMilliseconds();
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longest.waited = std::max(longest.waited, static_cast<double>(sinceTick.restart()));
        longest.worked = std::max(longest.worked, threadMilliseconds() - workedBefore);
        workedBefore = threadMilliseconds();
    });
    sinceTick.start();
    ticks.start(2ms);
    for (const auto& [picture, text] : steps) {
        const std::jthread hand([&camera = user.camera, &shown = picture] { camera.see(shown); });
        user.awaitText(text);
        user.pass(1s);
    }
    return longest;
}

/// From a patch on the table changing its brightness until the window has that picture, in milliseconds.
std::vector<double> delays(WindowDriver& user, int count) {
    cv::Mat picture = wolfPicture("f6/b2,c1,e1,g1", cameraSize);
    std::vector<double> all;
    for (int index = 0; index < count; ++index) {
        const bool bright = index % 2 == 0;
        picture(cv::Rect(0, 0, 80, 80)).setTo(bright ? 255 : 0);
        user.camera.see(picture);
        QElapsedTimer wall;
        wall.start();
        user.await("the patch", [&] {
            return qGray(user.find<LivePicture>().view().picture.pixel(20, 20)) / 64 == (bright ? 3 : 0);
        });
        all.push_back(static_cast<double>(wall.elapsed()));
        user.pass(std::chrono::milliseconds(100 + index * 37 % 200));
    }
    return all;
}

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

bool measure() {
    WindowDriver user;
    const auto slowness = std::make_shared<Slowness>();
    user.camera.plugIn(wolfPicture(wolfStart, cameraSize), 30);
    MainWindow& window = user.start();
    user.awaitText("What shall we play?");
    window.openTable({.game = "wolf", .prepare = [&](Table& table) { table.addCompanion(slowness); }},
                     namedSource(SourceChoice::Kind::live, "Table Cam"));
    user.awaitText("The wolf is to move.");
    user.pass(2s);

    bool good = report("processor, still table", percentOfCore(user), 35, "% of a core");
    const Stall stall = longestStall(user);
    good = report("longest stall of the window's thread", stall.waited, 50, "ms") && good;
    good = report("the same in its own processor time", stall.worked, 50, "ms") && good;
    good = report("delay from table to window", mean(delays(user, 10)), 250, "ms") && good;
    slowness->milliseconds = 100;  // Twice a frame, so a fifth of a second.
    const std::vector<double> slowed = delays(user, 40);
    const double early = mean(std::span(slowed).first(12));
    good = report("delay with analysis slowed by 200 ms a frame, at first", early, 800, "ms") && good;
    good =
        report("the same half a minute later", mean(std::span(slowed).last(12)), early + 100, "ms") && good;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return report("peak memory", static_cast<double>(usage.ru_maxrss) / 1024, 400, "MB") && good;
}

}  // namespace
}  // namespace bellwether

int main() {
    try {
        return bellwether::measure() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
