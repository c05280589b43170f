// What `watch` costs beside plain decoding of the same recording, as a whole and stage by stage.
//
//   watch_benchmark [VIDEO...]   with no video, it films a game on the simulated table at 720p
//   watch_benchmark VIDEO... -- OPTION...   with these options instead of --game wolf, and as a whole only
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <opencv2/videoio.hpp>

#include "referee/catalogue.h"
#include "referee/follower/follower.h"
#include "tests/games/scripted_game.h"
#include "tests/support/process.h"
#include "vision/checkerboard/sets_in_use.h"
#include "vision/simulation/table_film.h"
#include "vision/sources/video_file.h"

namespace bellwether {
namespace {

struct Usage {
    double cpuSeconds = 0;
    double wallSeconds = 0;
    double megabytes = 0;
};

/// Runs the job in a process of its own, so that its time and memory are its alone.
Usage usageOf(const std::function<int()>& job) {
    const auto began = std::chrono::steady_clock::now();
    std::cout.flush();
    const pid_t child = fork();
    if (child == 0) {
        const int status = job();
        std::cout.flush();
        _exit(status);
    }
    int status = 0;
    rusage used{};
    if (wait4(child, &status, 0, &used) != child || status != 0) {
        throw std::runtime_error("a measured run failed");
    }
    const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
    return {seconds(used.ru_utime) + seconds(used.ru_stime),
            Seconds(std::chrono::steady_clock::now() - began).count(), used.ru_maxrss / 1024.};
}

int decode(const std::string& video) {
    cv::VideoCapture decoder(video, cv::CAP_FFMPEG);
    for (cv::Mat picture; decoder.read(picture);) {
    }
    return decoder.isOpened() ? 0 : 1;
}

int printStages(const std::string& video) {
    cv::setNumThreads(1);
    StageLog stages;
    Referee referee(*makeGame("wolf"));
    Follower follower(referee.game());
    const auto watcher = makeWatcherOfSets(SetsInUse::oneAndFour, {.stages = &stages});
    const auto source = openVideoFile(video);
    Frame frame;
    int frames = 0;
    for (; source->read(frame); ++frames) {
        const Observation& seen = watcher->observe(frame);
        const StageTimer timer(&stages, "rule");
        referee.accept(follower.follow(seen.sighting, referee));
    }
    std::cout << cv::format("%s: %dx%d, %d frames, %.0f s\n", video.c_str(), frame.picture.cols,
                            frame.picture.rows, frames, frame.time.count());
    for (const auto& [stage, cost] : stages.costs) {
        std::cout << cv::format("  %-20s %6.2f s in %d runs\n", stage.c_str(), cost.time.count(), cost.runs);
    }
    return 0;
}

void measure(const std::string& video, std::vector<std::string> options, const ScratchFolder& scratch) {
    if (options.empty()) {
        usageOf([&] { return printStages(video); });
        options = {"--game", "wolf"};
    }
    options.insert(options.begin(), {PROGRAM, "watch", video, "--db", scratch / "games.db"});
    const Usage plain = usageOf([&] { return decode(video); });
    const Usage whole = usageOf([&] { return Process(options).finish().status; });
    std::cout << cv::format("  %-20s %6.2f s of CPU, %.0f MB\n", "decoding alone", plain.cpuSeconds,
                            plain.megabytes)
              << cv::format("  %-20s %6.2f s of CPU, %.0f MB, done in %.1f s: %.2f times decoding\n",
                            "the whole of watch", whole.cpuSeconds, whole.megabytes, whole.wallSeconds,
                            whole.cpuSeconds / plain.cpuSeconds);
}

int film(const ScratchFolder& scratch) {
    constexpr double framesPerSecond = 15;
    scripted::ScriptedGame game(simulation::randomSetup(1, {.pictureSize = {1280, 720}}), 1);
    game.playAtRandom(20);
    cv::VideoWriter video(scratch / "raw.avi", cv::CAP_FFMPEG, cv::VideoWriter::fourcc('M', 'J', 'P', 'G'),
                          framesPerSecond, game.play().setup().camera.size);
    const auto source = simulation::filmOf(game.play(), game.length(), framesPerSecond);
    for (Frame frame; source->read(frame);) {
        video << frame.picture;
    }
    video.release();
    ffmpeg({"-i", scratch / "raw.avi", "-preset", "veryfast", "-pix_fmt", "yuv420p", scratch / "game.mp4"});
    return 0;
}

}  // namespace
}  // namespace bellwether

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): a developer's tool
    using namespace bellwether;
    const ScratchFolder scratch;
    char** const end = arguments + count;
    char** const dashes = std::find(arguments + 1, end, std::string_view("--"));
    std::vector<std::string> videos(arguments + 1, dashes);
    const std::vector<std::string> options(dashes == end ? end : dashes + 1, end);
    if (videos.empty()) {
        usageOf([&] { return film(scratch); });
        videos.push_back(scratch / "game.mp4");
    }
    for (const std::string& video : videos) {
        measure(video, options, scratch);
    }
    return 0;
}
