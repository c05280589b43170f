// The real program on a machine with made-up cameras, and with no display and no sound server.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include "tests/end_to_end/program.h"

namespace bellwether {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Doctor : public Program {
protected:
    ProcessResult examine(std::vector<std::string> variables = {},
                          const std::string& option = "--json") const {
        variables.insert(
            variables.begin(),
            {"env", "-i", "LANG=C.UTF-8", "HOME=" + home_.path(), std::string("PATH=") + std::getenv("PATH"),
             std::string("LD_PRELOAD=") + MADE_UP_CAMERA, "MADE_UP_DEV=" + dev_.path(),
             "PULSE_SERVER=unix:" + dev_ / "none"});
        variables.insert(variables.end(), {PROGRAM, "doctor", option, "--db", log_});
        return Process(variables).finish();
    }

    /// The status and the text of each finding of one check.
    static std::string on(const std::string& check, const ProcessResult& result) {
        std::string all;
        for (const Json& line : linesOf(result)) {
            if (line["check"] == check) {
                all += line["status"].get<std::string>() + ": " + line["text"].get<std::string>();
            }
        }
        return all;
    }

    ScratchFolder dev_;
    std::string log_ = home_ / "new/games.db";
};

TEST_F(Doctor, WarnsOfWhatGamesCanDoWithoutAndMakesNoLog) {
    const ProcessResult result = examine();
    EXPECT_EQ(result.status, 0) << result.out;
    for (const char* check : {"versions", "recognition", "video", "photos", "back-end", "voice", "log"}) {
        EXPECT_THAT(on(check, result), StartsWith("ok: ")) << check;
    }
    EXPECT_THAT(on("camera", result), StartsWith("warning: No camera was found. Plug one in"));
    EXPECT_THAT(on("display", result), StartsWith("warning: There is no display."));
    EXPECT_THAT(on("sound", result), StartsWith("warning: There is no sound device"));
    EXPECT_FALSE(std::filesystem::exists(home_ / "new"));
}

TEST_F(Doctor, SaysWhetherAPhoneCanBeServedAndKeepsNoCertificate) {
    // Qt may come without its HTTP server.
    const auto noServer = StartsWith("warning: This Bellwether was built without");
    EXPECT_THAT(on("phone", examine()), testing::AnyOf(HasSubstr("encrypted by OpenSSL"), noServer));
    EXPECT_FALSE(std::filesystem::exists(home_ / ".local/share/bellwether/phone-certificate.pem"));

    const std::string noCiphers = home_.write(
        "openssl.cnf", "openssl_conf=all\n[all]\nproviders=list\n[list]\nnull=none\n[none]\nactivate=1\n");
    const ProcessResult result = examine({"OPENSSL_CONF=" + noCiphers});
    EXPECT_EQ(result.status, 0) << result.out;
    EXPECT_THAT(on("phone", result),
                testing::AnyOf(testing::ContainsRegex("^warning: (Qt finds no encryption|No certificate)"),
                               noServer));
}

TEST_F(Doctor, TriesEachCameraAndReadsTheLog) {
    for (const char* device : {"video0", "video1"}) {
        mkfifo((dev_ / device).c_str(), S_IRUSR | S_IWUSR);
    }
    for (const char* file : {"picture", "picture1", "busy1"}) {
        dev_.write(file, std::string(std::size_t{640} * 480 * 2, '\x80'));
    }
    ASSERT_EQ(run({"judge", "-", "--game", "wolf", "--db", log_}, "h8/a1,c1,e1,g1\n").status, 0);
    const ProcessResult result = examine({"PATH=/nowhere"});
    EXPECT_THAT(on("camera", result), HasSubstr("\"Table Cam\" gives 640x480 pixels at"));
    EXPECT_THAT(on("camera", result),
                HasSubstr("warning: Another program is using the camera \"Laptop Cam\""));
    EXPECT_THAT(on("voice", result), HasSubstr("Install espeak-ng"));
    EXPECT_THAT(on("log", result), HasSubstr("is sound. Games in it: 1."));
}

TEST_F(Doctor, FailsOnAFileThatIsNoLogAndOnAMissingBackEnd) {
    log_ = home_.write("letter.db", std::string(500, 'x'));
    const ProcessResult result = examine({"QT_MEDIA_BACKEND=other"});
    expectRefusal(result, "These checks failed: Back end, Log.");
    EXPECT_THAT(on("back-end", result), HasSubstr("Unset it."));
    EXPECT_EQ(home_.read("letter.db"), std::string(500, 'x'));
}

TEST_F(Doctor, SaysInGermanThatTheLogHasNoPlace) {
    log_ = home_.write("file", "") + "/games.db";
    const ProcessResult result = examine({}, "--lang=de");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("lassen sich keine Partien speichern"));
}

}  // namespace
}  // namespace bellwether
