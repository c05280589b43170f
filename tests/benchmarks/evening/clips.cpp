#include "tests/benchmarks/evening/clips.h"

#include <sys/wait.h>
#include <unistd.h>

#include <opencv2/videoio.hpp>

#include <iostream>
#include "db/json.h"
#include "referee/catalogue.h"
#include "tests/support/process.h"
#include "ui/table/games/game_kit.h"

namespace bellwether {
namespace {

void filmDemo(const Game& game, const std::string& file) {
    constexpr double framesPerSecond = 15;
    const std::string raw = file + ".avi";
    const std::unique_ptr<FrameSource> demo = kitFor(game).makeDemo(game);
    cv::VideoWriter video;
    for (Frame frame; demo->read(frame); video << frame.picture) {
        if (!video.isOpened()) {
            video.open(raw, cv::CAP_FFMPEG, cv::VideoWriter::fourcc('M', 'J', 'P', 'G'), framesPerSecond,
                       frame.picture.size());
        }
    }
    video.release();
    ffmpeg({"-i", raw, "-vf", "scale=1280:720", "-preset", "veryfast", "-pix_fmt", "yuv420p", file});
}

std::vector<Clip> filmDemos(const ScratchFolder& scratch) {
    std::vector<Clip> clips;
    for (const GameEntry& entry : gameCatalogue()) {
        const Clip& clip = clips.emplace_back(Clip{entry.name, scratch / (entry.name + ".mp4")});
        if (const pid_t child = fork(); child == 0) {
            filmDemo(**makeGame(clip.game), clip.file);
            _exit(0);
        } else if (int status = 0; waitpid(child, &status, 0) != child || status != 0) {
            throw std::runtime_error("the demo could not be filmed");
        }
    }
    return clips;
}

Events watch(const Clip& clip, const ScratchFolder& scratch) {
    const ProcessResult result =
        Process({PROGRAM, "watch", clip.file, "--game", clip.game, "--json", "--db", scratch / "alone.db"})
            .finish();
    Events events;
    std::istringstream lines(result.out);
    for (std::string line; std::getline(lines, line);) {
        events.push_back(eventFromJson(line).value());
    }
    if (result.status != 0 || rulingsAmong(events).empty()) {
        throw std::runtime_error("nothing is ruled in " + clip.file + ". " + result.err);
    }
    return rulingsAmong(events);
}

}  // namespace

std::vector<Clip> clipsFor(const std::vector<std::string>& arguments, const ScratchFolder& scratch) {
    std::vector<Clip> clips = arguments.empty() ? filmDemos(scratch) : std::vector<Clip>();
    for (const std::string& argument : arguments) {
        const std::size_t equals = argument.find('=');
        clips.push_back({argument.substr(0, equals), argument.substr(equals + 1)});
    }
    for (Clip& clip : clips) {
        clip.rulings = watch(clip, scratch);
    }
    return clips;
}

Events rulingsAmong(Events events) {
    std::erase_if(events, [](const Event& event) {
        return event.as<NoticeEvent>() != nullptr || event.as<QuestionEvent>() != nullptr;
    });
    return events;
}

bool sameRulings(const Events& one, const Events& other) {
    return std::ranges::equal(one, other, {}, &Event::fact, &Event::fact);
}

int benchmarkOnClips(const std::vector<std::string>& arguments,
                     const std::function<bool(const std::vector<Clip>&)>& passes) {
    try {
        const ScratchFolder scratch;
        const bool good = passes(clipsFor(arguments, scratch));
        std::cout << (good ? "passed\n" : "FAILED\n");
        return good ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

}  // namespace bellwether
