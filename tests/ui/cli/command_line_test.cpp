// Typed corrections and the language, through the real program.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include "tests/support/process.h"

namespace bellwether {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string start = "h8/a1,c1,e1,g1\n";

ProcessResult judge(const std::string& game, const std::string& lines, const std::string& language = "en") {
    const ScratchFolder folder;
    return Process({PROGRAM, "judge", "-", "--game", game, "--lang", language, "--db", folder / "games.db"},
                   lines)
        .finish();
}

struct Typed {
    const char* name;
    const char* game;
    std::string lines;
    int status;
    const char* says;
};

void PrintTo(const Typed& typed, std::ostream* out) {
    *out << typed.name;
}

class TypedCorrection : public testing::TestWithParam<Typed> {};

TEST_P(TypedCorrection, IsObeyedOrRefusedWithItsLine) {
    const ProcessResult result = judge(GetParam().game, GetParam().lines);
    EXPECT_EQ(result.status, GetParam().status) << result.err;
    EXPECT_THAT(result.out + result.err, HasSubstr(GetParam().says));
}

INSTANTIATE_TEST_SUITE_P(
    Judge, TypedCorrection,
    testing::Values(
        Typed{"cancel", "wolf", start + "f6/a1,c1,e1,g1\ncancel\n", 0,
              "cancelled. The position is h8/a1,c1,e1,g1. The wolf is to move."},
        Typed{"takeBackTwo", "wolf", start + "g7/a1,c1,e1,g1\ng7/b2,c1,e1,g1\n Take  Back 2 \r\n", 0,
              "Taken back. The position is h8/a1,c1,e1,g1."},
        Typed{"german", "wolf", start + "Zug H8 nach G7\nZURÜCK\n", 0, "Taken back."},
        Typed{"move", "wolf", start + "move h8-g7\ng7/b2,c1,e1,g1\n", 0, "A sheep moves from a1 to b2."},
        Typed{"set", "wolf", "set e5 / b2, d2, e3, g3 sheep\n", 0,
              "The position is e5/b2,d2,e3,g3. The sheep are to move."},
        Typed{"pause", "wolf", start + "pause\na1/b2,c1,e1,g1\nresume\n", 0,
              "The game is paused.\nThe game goes on."},
        Typed{"end", "wolf", start + "end sheep\n", 0, "ended the game. The sheep win."},
        Typed{"draw", "bridge", "WWWWW|-|-|-|-|BBBBB\nend draw\n", 0, "ended the game. The game is a draw."},
        Typed{"germanDraw", "bridge", "WWWWW|-|-|-|-|BBBBB\nEnde Remis\n", 0, "The game is a draw."},
        Typed{"noDrawForTheWolf", "wolf", start + "end draw\n", 1, "That command is mistyped."},
        Typed{"bareMove", "wolf", start + "h8-g7\n", 1,
              "Line 2: h8-g7 is a move, not a position. Write \"move h8 g7\""},
        Typed{"scoreSheet", "wolf", "1. h8-g7 a1-b2\n" + start, 1, "Line 1: h8-g7 is a move"},
        Typed{"answer", "wolf", start + "g7/a1,c1,e1,g1\na8/b1,d1,f1,h1\nyes\n", 0,
              "begins from a8/b1,d1,f1,h1"},
        Typed{"titleLikeACommand", "wolf", "End of term final\n" + start, 0, "The wolf is to move."},
        Typed{"anyLineEnds", "wolf", "h8/a1,c1,e1,g1\rpause\r\n\r\nresume\nresume", 1,
              "Line 5: The game is not paused."},
        Typed{"help", "wolf", "help\n" + start, 0, "back [NUMBER]"},
        Typed{"illegalMove", "wolf", start + "move h8 a1\n", 1, "Line 2: That is no legal move"},
        Typed{"sideLeftOut", "wolf", start + "\nset g7/a1,c1,e1,g1\n", 1,
              "Line 3: That command is mistyped. Write set POSITION SIDE"},
        Typed{"toss", "bridge", "WWWWW|-|-|-|-|BBBBB\ntoss WWWww|-|-|-|-|Bbbbb\n", 0,
              "White has 3 standing and 2 sleeping."},
        Typed{"twoSheepCouldMove", "bridge", "WWWww|-|-|-|-|Bbbbb\nmove 0 1\n", 1, "WWWw|w|-|-|-|Bbbbb"},
        Typed{"sheepNamedByResult", "bridge", "WWWww|-|-|-|-|Bbbbb\nmove 0 1 WWWw|w|-|-|-|Bbbbb\n", 0,
              "White moves from field 0 to field 1."}));

TEST(Watch, TakesTypedCorrectionsBesideALiveCameraAndSaysOnceThatItCannotBeHeard) {
    const ScratchFolder dev;
    mkfifo((dev / "video0").c_str(), S_IRUSR | S_IWUSR);
    dev.write("picture", std::string(std::size_t{640} * 480 * 2, '\x80'));
    Process watch({"env", std::string("LD_PRELOAD=") + MADE_UP_CAMERA, "MADE_UP_DEV=" + dev.path(),
                   "PULSE_SERVER=unix:" + dev / "none", PROGRAM, "watch", "0", "--game", "wolf", "--lang",
                   "en", "--json", "--db", dev / "games.db"},
                  "dance\nset h8/a1,c1,e1,g1 wolf\nmove h8 g7");
    EXPECT_TRUE(watch.awaitOutput("The wolf moves from h8 to g7."));
    EXPECT_TRUE(watch.awaitOutput("no-board"));  // A camera that goes before its first picture is an error.
    std::filesystem::remove(dev / "picture");
    std::filesystem::remove(dev / "video0");
    EXPECT_TRUE(watch.awaitOutput("camera-lost"));
    watch.interrupt();
    const ProcessResult result = watch.finish();
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, AllOf(HasSubstr("That is no command."), HasSubstr("no sound device")));
    EXPECT_EQ(result.err.find("no sound device"), result.err.rfind("no sound device"));
}

TEST(Language, GermanReachesRulingsHelpAndErrors) {
    EXPECT_THAT(judge("wolf", start + "f6/a1,c1,e1,g1\n", "de").out,
                AllOf(HasSubstr("Wolf und Schafe"), HasSubstr("Regelverletzung")));
    EXPECT_THAT(Process({PROGRAM, "watch", "--help", "--lang=de"}).finish().out,
                AllOf(HasSubstr("Aufruf:"), Not(HasSubstr("Options")), Not(HasSubstr("REQUIRED"))));
    const ProcessResult wrong = Process({PROGRAM, "--lang", "de", "judge", "-"}).finish();
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, HasSubstr("--game fehlt."));
    EXPECT_THAT(Process({PROGRAM, "watch", "/no/such.mp4", "--game", "wolf", "--lang", "de"}).finish().err,
                HasSubstr("Es gibt keine Datei"));
}

TEST(Language, FollowsTheSystem) {
    const auto helpUnder = [](const std::string& locale) {
        return Process({"env", "LANGUAGE=", "LC_ALL=" + locale, PROGRAM, "--help"}).finish().out;
    };
    EXPECT_THAT(helpUnder("de_AT.UTF-8"), HasSubstr("Aufruf:"));
    EXPECT_THAT(helpUnder("fr_FR.UTF-8"), HasSubstr("Usage:"));
}

}  // namespace
}  // namespace bellwether
