#include "tests/support/filmed_game.h"

#include <fstream>
#include <map>

#include "tests/support/process.h"
#include "vision/simulation/showcase.h"
#include "vision/simulation/table_film.h"
#include "vision/sources/picture_codec.h"

namespace bellwether {

void filmWolfGame(const std::string& file, const std::vector<std::string>& moves, cv::Size size) {
    using namespace simulation;
    const auto middleOf = [](const std::string& square) {
        return cv::Point2f(static_cast<float>(square[0] - 'a') + 0.5F,
                           static_cast<float>('8' - square[1]) + 0.5F);
    };
    TablePlay play(showcaseSetup(size), 11);
    std::map<std::string, DiscId> discs;
    for (const std::string square : {"h8", "a1", "c1", "e1", "g1"}) {
        discs[square] = play.add(square == "h8" ? DiscSet::dark : DiscSet::light, middleOf(square));
    }
    const DiscId wolf = discs.at("h8");
    Seconds time{1.5};
    for (const std::string& move : moves) {
        const DiscId disc = discs[move.substr(3)] = discs.at(move.substr(0, 2));
        time = play.carry(time, disc == wolf ? Seat::behindRow0 : Seat::behindRow7, disc,
                          middleOf(move.substr(3)))
                   .gone +
               Seconds(1.8);
    }
    const ScratchFolder scratch;
    std::ofstream frames(scratch / "frames.mjpeg", std::ios::binary);
    const std::unique_ptr<FrameSource> film = filmOf(std::move(play), time, 8);
    for (Frame frame; film->read(frame);) {
        frames << encodeJpeg(frame.picture, 92);
    }
    frames.close();
    ffmpeg({"-framerate", "8", "-i", scratch / "frames.mjpeg", "-preset", "veryfast", "-crf", "18",
            "-pix_fmt", "yuv420p", "-metadata", "creation_time=2025-03-04T15:00:00Z", file});
}

}  // namespace bellwether
