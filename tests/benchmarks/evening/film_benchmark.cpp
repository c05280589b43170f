// A 720p film in the library of the real window: the time to referee it against that of `watch`, the time of
// a jump in the review, and the memory for the first film repeated for two hours.
//
//   film_benchmark [GAME=VIDEO...]
#include <sys/resource.h>
#include <opencv2/core.hpp>

#include <QElapsedTimer>
#include <iostream>
#include <random>

#include "tests/benchmarks/evening/clips.h"
#include "tests/support/process.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/window/library/film/film_player.h"
#include "ui/window/library/film/video_queue.h"
#include "vision/sources/video_file.h"

namespace bellwether {
namespace {

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.elapsed()) / 1000;
}

double refereeInWindow(WindowDriver& user, const std::string& file) {
    user.start().showPage("library");
    user.pass(std::chrono::milliseconds(500));
    return secondsOf([&] {
        dynamic_cast<VideoQueue&>(*user.window().findChild<QWidget*>("videos")).add(qt(file));
        while (user.shows("Waiting…") || user.shows("Refereeing")) {
            user.pass(std::chrono::milliseconds(50));
        }
    });
}

double longestJump(const WindowDriver& user, Seconds length) {
    user.click("Review");
    auto& player = user.find<FilmPlayer>();
    user.await("the first frame", [&] { return player.time().has_value(); });
    user.pass(std::chrono::seconds(3));  // The coach solves the game meanwhile.
    std::mt19937 luck(1);
    double longest = 0;
    for (int jump = 0; jump < 40; ++jump) {
        const Seconds time = length * std::uniform_real_distribution(0.0, 0.99)(luck);
        longest = std::max(longest, secondsOf([&] {
                               player.jumpTo(time);
                               user.await("the frame", [&] {
                                   return std::chrono::abs(*player.time() - time) < Seconds(0.1);
                               });
                           }));
    }
    return longest;
}

bool measure(const std::vector<Clip>& clips) {
    bool good = true;
    for (const Clip& clip : clips) {
        double alone = 1e9;
        double inWindow = 1e9;
        double jump = 0;
        for (int run = 0; run < 3; ++run) {
            WindowDriver user;
            alone = std::min(alone, secondsOf([&] {
                                 std::ignore = Process({PROGRAM, "watch", clip.file, "--game", clip.game,
                                                        "--db", user.home / "alone.db"})
                                                   .finish();
                             }));
            inWindow = std::min(inWindow, refereeInWindow(user, clip.file));
            jump = run == 0 ? longestJump(user, openVideoFile(clip.file)->length().value()) : jump;
        }
        std::cout << cv::format(
                         "%-6s: %.2f s in the window, %.2f times watch; the longest of 40 jumps %.2f s\n",
                         clip.game.c_str(), inWindow, inWindow / alone, jump)
                  << std::flush;
        good = good && inWindow <= 1.2 * alone && jump <= 0.3;
    }
    WindowDriver user;
    const std::string evening = user.home / "evening.mp4";
    ffmpeg({"-stream_loop", "-1", "-i", clips.front().file, "-t", "7200", "-c", "copy", evening});
    const double seconds = refereeInWindow(user, evening);
    const double jump = longestJump(user, Seconds(7200));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    const std::size_t games = user.loggedGames().size();
    std::cout << cv::format(
        "two hours: %zu games in %.0f s, %.2f MB of log each; the longest jump %.2f s; at most %.0f MB of "
        "memory\n",
        games, seconds,
        static_cast<double>(std::filesystem::file_size(user.options.game.log)) / 1e6 /
            static_cast<double>(games),
        jump, megabytes);
    return good && jump <= 0.3 && megabytes < 400;
}

}  // namespace
}  // namespace bellwether

int main(int count, char** arguments) {
    return bellwether::benchmarkOnClips({arguments + 1, arguments + count}, bellwether::measure);
}
