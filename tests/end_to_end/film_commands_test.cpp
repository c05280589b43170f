#include <gmock/gmock.h>

#include <filesystem>

#include "tests/end_to_end/program.h"
#include "tests/support/filmed_game.h"
#include "vision/sources/video_file.h"

namespace bellwether {
namespace {

using testing::HasSubstr;

class FilmCommands : public Program {
protected:
    std::vector<Json> games() const { return linesOf(run({"games", "list", "--json"})); }

    std::string film_ = home_ / "game.mp4";
};

TEST_F(FilmCommands, ARecordingIsLoggedOnceWithItsDateAndCorrectedFromItsFilm) {
    filmWolfGame(film_, {"h8-f6", "a1-b2"});
    const std::vector<Json> events = linesOf(run({"watch", film_, "--game", "wolf", "--json", "--player",
                                                  "wolf=Jonas Roth", "--player", "sheep=Mia"}));
    ASSERT_GE(events.size(), 2U);
    EXPECT_EQ(events[1]["speech"], "Jonas: wolf back, only one step. Mia's turn.");
    EXPECT_THAT(games().at(0)["started"].get<std::string>(), testing::StartsWith("2025-03-04T15:00:0"));
    EXPECT_EQ(games().at(0)["moves"], 0);

    const std::string moved = home_ / "moved.mp4";
    std::filesystem::rename(film_, moved);
    home_.write("other.mp4", "no film");
    expectRefusal(run({"games", "correct", "1", "--film", home_ / "other.mp4"}), "is not this game's film");
    expectRefusal(run({"games", "correct", "1", "cancel", "--event", "1"}), "foul");
    EXPECT_THAT(run({"games", "correct", "1", "cancel", "--event", "2", "--film", moved, "--date",
                     "2025-03-05T10:00Z", "--player", "sheep=Mila"})
                    .err,
                HasSubstr("refereed again from the film"));
    EXPECT_THAT(run({"watch", moved, "--game", "wolf"}).err, HasSubstr("in the log already (game 1)"));
    ASSERT_EQ(games().size(), 1U);
    const Json game = games().front();
    EXPECT_EQ(std::tuple(game["moves"], game["violations"], game["started"], game["players"][1]["name"]),
              std::tuple(1, 0, "2025-03-05T10:00:00Z", "Mila"));
    expectRefusal(run({"watch", moved, "--game", "bridge"}), "--game wolf");
}

TEST_F(FilmCommands, ATimeLapseGetsItsRealTimeBack) {
    filmWolfGame(film_, {"h8-g7"});
    const std::string fast = home_ / "fast.mp4";
    ffmpeg({"-i", film_, "-vf", "setpts=PTS/4", "-r", "32", "-crf", "18", fast});
    const Json real = linesOf(run({"watch", film_, "--game", "wolf", "--json"})).at(1);
    const Json lapse = linesOf(run({"watch", fast, "--game", "wolf", "--json", "--sped-up", "4"})).at(1);
    EXPECT_EQ(lapse["to"], "g7");
    EXPECT_NEAR(lapse["t"], real["t"], 0.3);
    expectRefusal(run({"watch", home_.path(), "--game", "wolf", "--sped-up", "4"}), "for a video file", 2);
}

TEST_F(FilmCommands, AJumpLandsOnTheFrameThatReadingGives) {
    for (const std::string ending : {"mp4", "mkv", "ts", "h264", "avi"}) {
        const std::string file = home_ / ("count." + ending);
        ffmpeg({"-f", "lavfi", "-i", "testsrc=size=160x90:rate=25:duration=8", "-g", "50", "-pix_fmt",
                "yuv420p", file});
        std::vector<Frame> frames;
        const std::unique_ptr<Film> reading = openVideoFile(file);
        for (Frame frame; reading->read(frame);) {
            frames.push_back({frame.picture.clone(), frame.time});
        }
        const std::unique_ptr<Film> film = openVideoFile(file);
        for (const int index : {130, 129, 131, 199, 198, 0, 49, 50, 3}) {
            Frame frame;
            film->seek(frames.at(index).time);
            ASSERT_TRUE(film->read(frame)) << ending << ' ' << index;
            EXPECT_NEAR(frame.time.count(), frames[index].time.count(), 0.001) << ending << ' ' << index;
            EXPECT_EQ(cv::norm(frame.picture, frames[index].picture), 0) << ending << ' ' << index;
        }
    }
}

}  // namespace
}  // namespace bellwether
