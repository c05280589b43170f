// Four live tables in the real window, with the overview in front, the voice on, and one log. Each camera is
// a recording that is decoded at its own pace, and loses the frames that its table is not ready for. It fails
// if a ruling is missing from the log or another than `watch` gives, or if a table does not keep up.
//
//   four_tables_benchmark [GAME=VIDEO...]
#include <QElapsedTimer>
#include <ctime>
#include <iostream>
#include <opencv2/core.hpp>
#include <thread>

#include "db/game_log.h"
#include "tests/benchmarks/evening/clips.h"
#include "tests/ui/window/window_driver.h"
#include "vision/sources/newest_frame.h"
#include "vision/sources/paced_source.h"
#include "vision/sources/video_file.h"

namespace bellwether {
namespace {

constexpr int tableCount = 4;
constexpr double leastShareSeen = 0.95;
constexpr Seconds mostDelay{1};

struct Tally {
    std::atomic<int> sent = 0;
    std::atomic<int> seen = 0;
    std::atomic<double> length = 0;  ///< In seconds of the recording.
    std::atomic<double> behind = 0;  ///< The most by which decoding fell behind the clock.
    std::atomic<bool> ended = false;
};

class LiveRecording final : public FrameSource {
public:
    LiveRecording(const std::string& file, Tally& tally, const StopFlag& stop)
        : tally_(tally), stop_(stop), camera_([this, file] { send(file); }) {}

    bool read(Frame& frame) override {
        while (!stop_ && !tally_.ended) {
            if (newest_.takeWithin(frame, std::chrono::milliseconds(50))) {
                ++tally_.seen;
                return true;
            }
        }
        return false;
    }
    [[nodiscard]] bool live() const override { return true; }

private:
    void send(const std::string& file) {
        const std::unique_ptr<FrameSource> recording = atItsOwnPace(openVideoFile(file), stop_);
        QElapsedTimer clock;
        for (Frame frame; recording->read(frame); ++tally_.sent) {
            if (!clock.isValid()) {
                clock.start();
            }
            tally_.length = frame.time.count();
            tally_.behind = std::max<double>(tally_.behind, clock.elapsed() / 1000.0 - frame.time.count());
            newest_.put(frame.picture);
        }
        tally_.ended = true;
    }

    Tally& tally_;
    const StopFlag& stop_;
    NewestFrame newest_;
    std::jthread camera_;
};

std::string playerAt(int table) {
    return "Player " + std::to_string(table);
}

Events loggedAt(int table, const GameLog& log) {
    Events all;
    for (const GameSummary& game : log.games()) {
        if (game.seating.front().name == playerAt(table)) {
            std::ranges::copy(log.events(game.id), std::back_inserter(all));
        }
    }
    return rulingsAmong(all);
}

bool judge(int table, const Clip& clip, const Tally& tally, const Events& logged) {
    const bool same = sameRulings(logged, clip.rulings);
    Seconds delay{};
    for (std::size_t index = 0; same && index < logged.size(); ++index) {
        delay = std::max(delay, logged[index].time - clip.rulings[index].time);
    }
    std::cout << cv::format(
        "table %d, %-6s %3.0f s: %zu of %zu rulings, %s, at most %.2f s later; %d of %d frames seen, "
        "sent at most %.2f s late\n",
        table, clip.game.c_str(), tally.length.load(), logged.size(), clip.rulings.size(),
        same ? "the same" : "NOT THE SAME", delay.count(), tally.seen.load(), tally.sent.load(),
        tally.behind.load());
    return same && delay <= mostDelay && tally.behind <= mostDelay.count() &&
           tally.seen >= leastShareSeen * tally.sent;
}

bool measure(const std::vector<Clip>& clips) {
    const auto clipAt = [&](int table) -> const Clip& { return clips[(table - 1) % clips.size()]; };
    std::array<Tally, tableCount> tallies;
    WindowDriver user;
    MainWindow& window = user.start();
    QElapsedTimer wall;
    wall.start();
    const std::clock_t before = std::clock();
    for (int table = 1; table <= tableCount; ++table) {
        if (table > 1) {
            window.club().addTable();
        }
        const Clip& clip = clipAt(table);
        const auto open = [&clip, &tally = tallies.at(table - 1)](const StopFlag& stop,
                                                                  const Upkeep& /*upkeep*/) {
            return std::make_unique<LiveRecording>(clip.file, tally, stop);
        };
        const std::string side(Setup{{clip.game}, {}, {}}.game()->sideName(Side::first));
        window.openTable({.game = clip.game, .seating = {{.side = side, .name = playerAt(table)}}},
                         {SourceChoice::Kind::recording, clip.file, "Camera", open});
    }
    window.showPage("club");
    const auto playUntil = [&](int tablesEnded) {
        while (std::ranges::count_if(tallies, [](const Tally& one) { return one.ended.load(); }) <
               tablesEnded) {
            user.pass(std::chrono::milliseconds(250));
        }
    };
    playUntil(1);
    const double seconds = wall.elapsed() / 1000.0;
    std::cout << cv::format("%.2f cores in use for the %.0f s in which all tables played\n",
                            static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds, seconds);
    playUntil(tableCount);
    user.quit();

    const GameLog log(user.options.game.log);
    bool good = true;
    for (int table = 1; table <= tableCount; ++table) {
        good = judge(table, clipAt(table), tallies.at(table - 1), loggedAt(table, log)) && good;
    }
    return good;
}

}  // namespace
}  // namespace bellwether

int main(int count, char** arguments) {
    return bellwether::benchmarkOnClips({arguments + 1, arguments + count}, bellwether::measure);
}
