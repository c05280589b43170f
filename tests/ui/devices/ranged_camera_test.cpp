// Video devices whose sizes or rates are a range, as on a Raspberry Pi, through the real program.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include <opencv2/imgproc.hpp>

#include "tests/support/process.h"
#include "tests/support/still_pictures.h"

namespace bellwether {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class RangedCamera : public testing::Test {
protected:
    /// A program that hangs is ended.
    [[nodiscard]] std::vector<std::string> command(std::vector<std::string> words) const {
        words.insert(
            words.begin(),
            {"timeout", "--foreground", "-k", "5", "120", "setpriv", "--pdeathsig=KILL", "env",
             std::string("LD_PRELOAD=") + MADE_UP_CAMERA, "MADE_UP_DEV=" + dev.path(), "HOME=" + home.path(),
             "PULSE_SERVER=unix:" + dev / "none", PROGRAM, "--lang", "en", "--db", home / "games.db"});
        return words;
    }

    void plugIn(const std::string& device) const { mkfifo((dev / device).c_str(), S_IRUSR | S_IWUSR); }

    /// Before the program runs, as Qt lists the devices anew at any new file beside them.
    void makeVideo1AProcessor() const {
        dev.write("stepwise1", "YUYV");
        dev.write("processor1", "");
    }

    void see(const std::string& format, const std::string& position) const {
        cv::Mat planes;
        cv::cvtColor(wolfPicture(position), planes, cv::COLOR_BGR2YUV_I420);
        const std::string yu12(planes.ptr<char>(), planes.total());
        const std::size_t pixels = stillSize.area();
        std::string bytes = format == "YU12" ? yu12 : format == "NV12" ? yu12.substr(0, pixels) : "";
        for (std::size_t at = 0; format == "NV12" && at < pixels / 4; ++at) {
            bytes.append({yu12[pixels + at], yu12[pixels * 5 / 4 + at]});
        }
        for (std::size_t at = 0; format == "YUYV" && at < pixels; ++at) {
            bytes.append({yu12[at], '\x80'});
        }
        dev.write("mode", std::to_string(stillSize.width) + ' ' + std::to_string(stillSize.height) + " 15");
        std::filesystem::rename(dev.write("next", bytes), dev / "picture");
    }

    static void expectCleanEnd(Process& watch) {
        watch.interrupt();
        EXPECT_EQ(watch.finish().status, 0);
    }

    ScratchFolder dev;
    ScratchFolder home;
};

TEST_F(RangedCamera, AnImageProcessorHidesNoWebcamAndIsNotListed) {
    plugIn("video0");
    makeVideo1AProcessor();
    plugIn("video1");
    const ProcessResult listed = Process(command({"cameras"})).finish();
    EXPECT_EQ(listed.status, 0) << listed.err;
    EXPECT_THAT(listed.out, AllOf(HasSubstr("Table Cam"), Not(HasSubstr("Laptop Cam"))));
}

TEST_F(RangedCamera, OneWithARangeOfRatesIsListed) {
    dev.write("any-rate", "");
    plugIn("video0");
    EXPECT_THAT(Process(command({"cameras"})).finish().out, HasSubstr("Table Cam"));
}

TEST_F(RangedCamera, AGameIsSeenInEachRawFormat) {
    plugIn("video0");
    for (const char* format : {"NV12", "YU12", "YUYV"}) {
        dev.write("stepwise", format);
        see(format, wolfStart);
        Process watch(command({"watch", "0", "--game", "wolf"}));
        EXPECT_TRUE(watch.awaitOutput("begins from " + wolfStart)) << format;
        expectCleanEnd(watch);
    }
}

TEST_F(RangedCamera, OneThatIsPluggedInDuringAGameStopsNothing) {
    see("YUYV", wolfStart);
    plugIn("video0");
    makeVideo1AProcessor();
    Process watch(command({"watch", "0", "--game", "wolf", "--json"}));
    ASSERT_TRUE(watch.awaitOutput("\"start\""));
    plugIn("video1");
    std::filesystem::remove(dev / "picture");
    ASSERT_TRUE(watch.awaitOutput("camera-lost"));
    see("YUYV", wolfStart);
    EXPECT_TRUE(watch.awaitOutput("camera-back"));
    expectCleanEnd(watch);
}

}  // namespace
}  // namespace bellwether
