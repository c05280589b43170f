// Files as people bring them, and the limits, through the real program.
#include <opencv2/imgcodecs.hpp>

#include "tests/end_to_end/program.h"
#include "tests/support/photo_bytes.h"
#include "tests/support/table_photo.h"

namespace bellwether {
namespace {

using namespace std::string_literals;

const std::string wolfGame = "h8/a1,c1,e1,g1\ng7/a1,c1,e1,g1\ng7/a1,c2,e1,g1\n";
const std::string bridgeGame = "WWWww|-|-|-|-|BBbbb\nWWww|W|-|-|-|BBbbb\n";
constexpr std::size_t longestLine = 64 << 10;

std::string utf16(const std::string& latin1, bool bigEndian) {
    std::string bytes;
    for (const char letter : latin1) {
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

class Files : public Program {
protected:
    ProcessResult judge(const std::string& game, const std::string& typed) const {
        return run({"judge", "-", "--game", game, "--json"}, typed);
    }

    void expectRuledLike(const std::string& game, const std::string& clean,
                         const std::vector<std::string>& spellings) const {
        const ProcessResult expected = judge(game, clean);
        ASSERT_GE(linesOf(expected).size(), 2U);
        for (const std::string& typed : spellings) {
            const ProcessResult result = judge(game, typed);
            EXPECT_EQ(result.err, "") << typed;
            EXPECT_EQ(result.out, expected.out) << typed;
        }
    }

    std::string profile(const std::string& more) const {
        return home_.write(
            "p.json",
            R"({"format":"bellwether-profile","version":1,"picture":{"width":8,"height":8},)" + more + "}");
    }

    ProcessResult scanWith(const std::string& profileFile) const {
        return run({"scan", home_.write("empty.jpg", ""), "--profile", profileFile});
    }
};

TEST_F(Files, WolfPositionsReadTheSameHoweverTheyWereTypedAndSaved) {
    expectRuledLike(
        "wolf", wolfGame,
        {"H8 / G1; e1; C1 ;a1\n\n  # so far\ng7\ta1 c1 e1 g1 // wolf\ng7/a1,c2,e1,g1 # oops",
         "\uFEFFTables A1 and B2\r\nh8/a1,c1,e1,g1\r\ng7/a1,c1,e1,g1\r\ng7/a1,c2,e1,g1\r\n\x1A",
         "\xFF\xFE" + utf16("Zo\xEB's game\r\n" + wolfGame, false), "\xFE\xFF" + utf16(wolfGame, true),
         "Spiel für Zoë\nh8/\u00A0" + wolfGame.substr(3),
         "Position;;\n\"h8/a1,c1,e1,g1\";;\n;;\n\"g7/a1,c1,e1,g1\";;\ng7;a1;c2;e1;g1\n",
         "```\n1. h8/a1,\u00A0c1,\u202Fe1,g1\n2) g7/a1,c1,e1,g1\u200B\n3: g7/a1,c2,e1,g1\n```\n"});
}

TEST_F(Files, BridgePositionsReadTheSameHoweverTheyWereTypedAndSaved) {
    expectRuledLike(
        "bridge", bridgeGame,
        {"WB\nw W w W W | \u2013 | - | | - | b;B;b;B;b\nWWww|W|-|-|-|BBbbb;\n",
         "| WWWww | - | - | - | - | BBbbb |\n|---|---|---|---|---|---|\nWWww|W|-|-|-|BBbbb|\n=====\n|||||\n",
         "WWWww,-,-,-,-,BBbbb\nWWww\tW\t\t\t\tBBbbb\n",
         "Round 1; table 2\nWWWww;-;-;-;-;BBbbb\nWWww;W;;;;BBbbb\n", "\xFF\xFE" + utf16(bridgeGame, false)});
}

TEST_F(Files, AMistakeIsNoTitleIfItHasASlashOrComesLaterOrAlone) {
    expectRefusal(judge("wolf", "h8/a1,c1,e1\n" + wolfGame), "Line 1: \"h8/a1,c1,e1\" has the wrong number");
    expectRefusal(judge("wolf", "Title\nh8 a1 c1 e1\n" + wolfGame), "Line 2:");
    expectRefusal(judge("wolf", "h8 a1 c1 e1\n"), "Line 1:");
    expectRefusal(judge("wolf", "PK\x03\x04\x14\0\0\0"s), "This is no UTF-8 text.");
}

TEST_F(Files, AnEncodingThatWouldHaveToBeGuessedIsRefused) {
    expectRefusal(judge("wolf", "# Spiel\n# f\xFCr Zo\xEB\n" + wolfGame), "Line 2: This is no UTF-8 text.");
    expectRefusal(judge("wolf", utf16(wolfGame, false)), "in UTF-8");
    expectRefusal(scanWith(profile("\"note\":\"Zo\xEB\"")), "Save it as UTF-8");
}

TEST_F(Files, ATypedLineMayHave64KilobytesAndNoMore) {
    const std::string longest = "#" + std::string(longestLine - 1, 'x');
    expectRuledLike("wolf", wolfGame, {longest + "\n" + wolfGame});
    expectRefusal(judge("wolf", "\n" + longest + "x\n" + wolfGame), "Line 2: The line is longer than 64 KB.");
    expectRefusal(run({"judge", "/dev/zero", "--game", "wolf"}), "This is no UTF-8 text.");
}

TEST_F(Files, AProfileIsHeldToTheLimits) {
    const auto nested = [&](int levels) {
        return scanWith(profile("\"more\":" + std::string(levels - 1, '[') + std::string(levels - 1, ']')));
    };
    expectRefusal(nested(64), "is not a photo");  // So the profile was taken.
    expectRefusal(nested(65), "nested more than 64 deep");
    expectRefusal(scanWith("/dev/zero"), "is larger than 2 MB");
}

TEST_F(Files, AnImportedPictureIsHeldToTheLimit) {
    // The start of a JPEG of 12000x10001 pixels, and then of 12000x10000.
    const auto import = [&](const std::string& jpeg) {
        return run(
            {"games", "import", "-"},
            R"({"format":"bellwether-games","version":1,"games":[{"game":"wolf","started":"2026-01-31",)"
            R"("uuid":"d89335f0-772f-4800-89be-27abb6826cc2","events":[{"t":0,"event":"start","game":"wolf",)"
            R"("position":"h8/a1,c1,e1,g1","next":"wolf"}],"pictures":[{"event":1,"jpeg":")" +
                jpeg + "\"}]}]}");
    };
    expectRefusal(import("/9j/wAALCCcRLuABAREA/9oACAEBAAA/AA=="), "A picture has more than 120 megapixels.");
    EXPECT_EQ(import("/9j/wAALCCcQLuABAREA/9oACAEBAAA/AA==").out, "Games added: 1.\n");
}

TEST_F(Files, PhotosThatCannotBeReadAreRefusedByName) {
    const auto box = [](const std::string& brands) {
        return photo_bytes::big(8 + brands.size(), 4) + "ftyp" + brands;
    };
    expectRefusal(run({"scan", home_.write("IMG_1.HEIC", box("heic\0\0\0\0mif1"s))}), "is damaged");
    expectRefusal(run({"scan", home_.write("renamed.jpg", box("mif1\0\0\0\0avif"s))}), "is an AVIF photo");
    expectRefusal(run({"watch", home_.path(), "--game", "wolf"}), "IMG_1.HEIC\" is damaged");
}

/// C libraries read and write a decimal comma only where the locale is installed, so this makes one.
TEST_F(Files, AGermanLocaleAndNamesWithUmlautsChangeNoResult) {
    const std::string folder = home_ / "Spiele für Zoë 100%";
    std::filesystem::create_directory(folder);
    const ProcessResult made =
        Process({"localedef", "-i", "de_DE", "-f", "UTF-8", home_ / "de_DE.UTF-8"}).finish();
    ASSERT_EQ(made.status, 0) << made.err;
    const auto under = [&](const std::string& locale, std::vector<std::string> words) {
        words.insert(words.begin(),
                     {"env", "-i", "LOCPATH=" + home_.path(), "LC_ALL=" + locale, "HOME=" + folder});
        const ProcessResult result = Process(words).finish();
        EXPECT_EQ(result.status, 0) << result.err;
        return result.out;
    };
    const std::string german = "de_DE.UTF-8";
    ASSERT_EQ(under(german, {"locale", "decimal_point"}), ",\n");

    const std::string photo = folder + "/Brett ä.JPG";
    cv::imwrite(photo, photoOf(simulation::randomSetup(2), draughtsGame).frame.picture);
    const std::string saved = folder + "/Küche.json";
    const std::string scanned =
        under(german, {PROGRAM, "scan", photo, "--json", "--lang", "en", "--save", saved});
    EXPECT_EQ(scanned, under("C", {PROGRAM, "scan", photo, "--json"}));
    EXPECT_EQ(under(german, {PROGRAM, "scan", photo, "--json", "--lang", "en", "--profile", saved}),
              under("C", {PROGRAM, "scan", photo, "--json", "--profile", saved}));

    const std::string typed = folder + "/Züge.txt";
    std::ofstream(typed) << wolfGame;
    EXPECT_NE(under(german, {PROGRAM, "judge", typed, "--game", "wolf"}).find("Regelverletzung"),
              std::string::npos);
    const std::string events = under("C", {PROGRAM, "games", "show", "1", "--json"});
    for (const std::string format : {"json", "text"}) {
        const std::string file = std::string(folder).append("/Übersicht.").append(format);
        under(german, {PROGRAM, "games", "export", "--all", "--format", format, "--out", file});
        under(german, {PROGRAM, "games", "import", file, "--db", file + ".db"});
        EXPECT_EQ(under("C", {PROGRAM, "games", "show", "1", "--json", "--db", file + ".db"}), events);
    }
}

}  // namespace
}  // namespace bellwether
