// Reports through the real program.
#include <gmock/gmock.h>

#include <opencv2/imgcodecs.hpp>

#include "tests/end_to_end/program.h"
#include "tests/support/mjpeg_server.h"
#include "tests/support/still_pictures.h"
#include "ui/table/report/board_film.h"
#include "ui/table/report/report_json.h"

namespace bellwether {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Reports : public Program {
protected:
    std::string photosOf(const std::vector<cv::Mat>& pictures) const {
        std::filesystem::create_directory(home_ / "photos");
        for (std::size_t index = 0; index < pictures.size(); ++index) {
            cv::imwrite(home_ / ("photos/" + std::to_string(index) + ".bmp"), pictures[index]);
        }
        return home_ / "photos";
    }

    Report saved() const {
        std::ifstream bytes(file_);
        return readReport(bytes);
    }

    static std::vector<std::string> rulingsIn(const ProcessResult& result) {
        std::vector<std::string> names;
        for (const Json& line : linesOf(result)) {
            if (line["event"] != "notice") {
                names.push_back(line.contains("kinds") ? line["kinds"][0] : line["event"]);
            }
        }
        return names;
    }

    static std::string fixture(const std::string& game = "wolf") {
        std::ostringstream text;
        text << std::ifstream(REPORT_FIXTURES "/" + game + "-v1.json").rdbuf();
        return text.str();
    }

    static std::string with(std::string text, const std::string& old, const std::string& anew) {
        return text.replace(text.find(old), old.size(), anew);
    }

    ProcessResult replay(const std::string& text) const {
        return run({"watch", home_.write("r.json", text), "--json"});
    }

    const std::string file_ = home_ / "Zoë's report.json";
};

TEST_F(Reports, OfWolfAndSheepReplayAndHoldOnlyTheBoardAndNoNames) {
    std::vector<cv::Mat> pictures{wolfPicture(wolfStart), wolfPicture("g7/a1,c1,e1,g1"),
                                  wolfPicture("g7/a1,c1,e1,g2")};
    const cv::Rect face(0, 0, 60, 60);
    for (cv::Mat& picture : pictures) {
        picture(face).setTo(cv::Scalar(0, 0, 255));
    }
    const ProcessResult live = run({"watch", photosOf(pictures), "--game", "wolf", "--rule", "penalty=retry",
                                    "--player", "wolf=Annabel", "--json", "--report", file_});
    ASSERT_THAT(rulingsIn(live), ElementsAre("start", "move", "light-square")) << live.err;
    const ProcessResult again = run({"watch", file_, "--json"});
    // A report holds no names, so only what is said aloud differs.
    const auto silent = [](const ProcessResult& result) {
        auto lines = linesOf(result);
        for (Json& line : lines) {
            line.erase("speech");
        }
        return lines;
    };
    EXPECT_EQ(silent(again), silent(live));
    EXPECT_THAT(again.err, HasSubstr("the same rulings"));
    EXPECT_EQ(run({"watch", file_, "--json", "--reread"}).out, again.out);
    EXPECT_EQ(linesOf(run({"games", "list", "--json"})).size(), 1U);

    EXPECT_THAT(home_.read("Zoë's report.json"),
                AllOf(Not(HasSubstr("Annabel")), Not(HasSubstr(home_.path()))));
    ASSERT_EQ(saved().pictures.size(), 3U);
    for (const ReportPicture& picture : saved().pictures) {
        EXPECT_EQ(cv::mean(frameOf(picture)(face)), cv::Scalar(128, 128, 128));
    }
    EXPECT_EQ(run({"watch", file_, "--debug", home_ / "shown"}).status, 0);
    EXPECT_TRUE(std::filesystem::exists(home_ / "shown/000000-report-000002.00.jpg"));
}

TEST_F(Reports, OfTheBridgeReplayAndMayGoWithoutPictures) {
    const std::string photos = photosOf({bridgePicture(bridgeStart), bridgePicture("WWww|W|-|-|-|BBbbb"),
                                         bridgePicture("WWww|W|b|-|-|BBbb")});
    const ProcessResult live =
        run({"watch", photos, "--game", "bridge", "--json", "--no-pictures", "--report", file_});
    ASSERT_EQ(linesOf(live).back()["event"], "violation") << live.err;
    EXPECT_THAT(live.err, HasSubstr("no pictures"));
    EXPECT_TRUE(saved().pictures.empty());
    EXPECT_EQ(run({"watch", file_, "--json", "--game", "bridge", "--db", home_ / "own.db"}).out, live.out);
    EXPECT_EQ(linesOf(run({"games", "list", "--json", "--db", home_ / "own.db"})).at(0)["violations"], 1);
    expectRefusal(run({"watch", file_, "--reread"}), "no pictures");
    expectRefusal(run({"watch", file_, "--game", "wolf"}), "Leave out --game", 2);
    expectRefusal(run({"watch", file_, "--rule", "penalty=retry"}), "brings its own", 2);
}

TEST_F(Reports, AreTypedBesideAStreamWhoseAddressStaysOut) {
    const MjpegServer server([picture = wolfPicture(wolfStart)](int /*frame*/) { return picture; });
    Process watch(
        {"env", "-i", "LANG=C.UTF-8", "HOME=" + home_.path(), PROGRAM, "watch",
         "http://ann:sesame@" + server.host() + "/video?key=opens", "--game", "wolf", "--quiet"},
        "set h8/a1,c1,e1,g1 wolf\nreport /nowhere/r.json\nMelden \"" + file_ + "\"\nhelp\nmove h8 g7\n");
    EXPECT_TRUE(watch.awaitOutput("from h8 to g7"));
    watch.interrupt();
    const ProcessResult result = watch.finish();
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, AllOf(HasSubstr("cannot be saved"), HasSubstr("is saved as " + file_),
                                  HasSubstr("report [FILE]")));
    EXPECT_THAT(home_.read("Zoë's report.json"),
                AllOf(Not(HasSubstr("sesame")), Not(HasSubstr("key=opens")), Not(HasSubstr(server.host()))));
    EXPECT_THAT(rulingsIn(run({"watch", file_, "--json"})), testing::Contains("start"));
}

TEST_F(Reports, AreSavedThoughTheSourceBreaksOff) {
    const std::string photos = photosOf({wolfPicture(wolfStart), wolfPicture("g6/a1,c1,e1,g1")});
    home_.write("photos/2.bmp", "not a picture");
    const ProcessResult live = run({"watch", photos, "--game", "wolf", "--json", "--report", file_});
    EXPECT_EQ(live.status, 1);
    EXPECT_THAT(live.err, AllOf(HasSubstr("is saved as"), HasSubstr("2.bmp")));
    EXPECT_THAT(rulingsIn(run({"watch", file_, "--json"})), ElementsAre("start", "light-square"));
}

TEST_F(Reports, ReplaceNoOtherFile) {
    const std::string letter = home_.write("letter.txt", "Dear Ann");
    expectRefusal(run({"watch", "game.mp4", "--game", "wolf", "--report", letter}), "left as it is");
    EXPECT_EQ(home_.read("letter.txt"), "Dear Ann");
    expectRefusal(run({"watch", "game.mp4", "--game", "wolf", "--report", home_ / "no/r.json"}),
                  "cannot be saved");
}

TEST_F(Reports, OfVersionOneStillReplayHoweverTheyWereSaved) {
    const ProcessResult clean = replay(fixture());
    EXPECT_THAT(rulingsIn(clean), ElementsAre("start", "move", "light-square"));
    EXPECT_THAT(clean.err, HasSubstr("the same rulings"));
    EXPECT_THAT(replay(fixture("bridge")).err, HasSubstr("the same rulings"));
    std::string windows = "\xEF\xBB\xBF";
    std::string wide = "\xFF\xFE";
    for (const char letter : fixture()) {
        windows += letter == '\n' ? "\r\n" : std::string(1, letter);
        wide.append({letter, '\0'});
    }
    for (const std::string& text :
         {windows, wide, Json::parse(fixture()).dump(2), "```json\n// from Ann\n" + fixture() + "```\n"}) {
        EXPECT_EQ(replay(text).out, clean.out);
    }
}

TEST_F(Reports, AreRuledAnewAndNotReadOut) {
    const ProcessResult result = replay(with(fixture(), "light-square", "backward"));
    EXPECT_THAT(rulingsIn(result), ElementsAre("start", "move", "light-square"));
    EXPECT_THAT(result.err, HasSubstr("rules differently"));
}

TEST_F(Reports, ThatAreMissingOrSomethingElseAreNamed) {
    expectRefusal(run({"watch", home_ / "mistyped.JSON"}), "There is no file");
    expectRefusal(replay(""), "is no report");
    expectRefusal(replay(R"({"format":"bellwether-games"})"), "games import");
    expectRefusal(run({"watch", home_ / "r.json", "--game", "wolf"}), "is no report");
}

TEST_F(Reports, ThatAreDamagedGetOneLine) {
    const auto withInput = [](const std::string& input) {
        return with(fixture(), "\"inputs\":[", "\"inputs\":[" + input + ",");
    };
    expectRefusal(replay(with(fixture(), "\"version\":1", "\"version\":3")), "newer Bellwether");
    for (const std::string& text :
         {fixture().substr(0, fixture().size() / 2), with(fixture(), "\"wolf\"", "\"chess\""),
          with(fixture(), "\"wolf\"", "\"bridge\""), with(fixture("bridge"), "spaces=4", "spaces=3"),
          withInput("[0]"), withInput("[0,1,5,0]"), withInput("[0,99999999]"), withInput("\"taken-up\""),
          withInput(R"({"correction":"end","winner":2})"),
          withInput(std::string(99, '[') + std::string(99, ']')),
          withInput(R"({"t":0,"event":"notice","kind":"camera-lost","cause":"\u001b[2J"})")}) {
        expectRefusal(replay(text), "damaged");
    }
    std::filesystem::resize_file(home_ / "r.json", (largestReportMegabytes << 20) + 1);
    expectRefusal(run({"watch", home_ / "r.json"}), "larger than 64 MB");
}

}  // namespace
}  // namespace bellwether
