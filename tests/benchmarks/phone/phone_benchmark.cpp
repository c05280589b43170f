// The delay of the phone's link: from the moment when the real page in Chromium takes a 720p frame from its
// camera until that frame is decoded for the referee. Both ends read this machine's clock.
//
//     phone_benchmark [MINUTES]
#include <QDateTime>
#include <algorithm>
#include <cstdio>

#include "tests/support/scratch_folder.h"
#include "tests/support/still_pictures.h"
#include "tests/ui/devices/phone/browser.h"
#include "tests/ui/devices/phone/test_phone.h"
#include "tests/ui/devices/phone/test_wifi.h"
#include "ui/devices/phone/link.h"
#include "vision/sources/decoder.h"
#include "vision/sources/jpeg_frame.h"

namespace bellwether {
namespace {

using namespace std::chrono_literals;

constexpr qint64 mostDelayMs = 200;

/// Prints a row, and returns whether 95 frames in 100 were in time.
bool measure(phone::Link& link, const std::string& name, std::chrono::seconds duration) {
    std::vector<qint64> delays;
    std::size_t bytes = 0;
    int width = 0;
    std::uint64_t number = link.reception().pictureAfter(0)->number;
    for (const auto end = phone::Clock::now() + duration; phone::Clock::now() < end;) {
        if (const auto picture = link.reception().pictureAfter(number, 100ms)) {
            number = picture->number;
            width = decodeJpegFrame(picture->jpeg).cols;
            delays.push_back(QDateTime::currentMSecsSinceEpoch() - picture->taken.count());
            bytes += picture->jpeg.size();
        }
    }
    if (delays.empty()) {
        std::printf("%-14s no frames\n", name.c_str());
        return false;
    }
    std::ranges::sort(delays);
    const qint64 nearlyAll = delays[delays.size() * 95 / 100];
    std::printf("%-14s %8.1f %6zu %6d %9lld %7lld %7lld\n", name.c_str(),
                static_cast<double>(delays.size()) / static_cast<double>(duration.count()),
                bytes / delays.size() / 1000, width, delays[delays.size() / 2], nearlyAll, delays.back());
    std::fflush(stdout);
    return nearlyAll < mostDelayMs;
}

bool run(int minutes) {
    const ScratchFolder home;
    qputenv("XDG_DATA_HOME", home.path().c_str());
    silenceDecoders();
    needApplication();
    phone::Link link(phone::LinkOptions{{"127.0.0.1", 0}});
    TestWifi wifi(link.url());
    Browser browser(wolfPicture(wolfStart, {1280, 720}));
    browser.open(wifi.url());
    awaitThat("the first frames", [&] { return link.reception().pictureAfter(30) != nullptr; });

    std::printf("%-14s %8s %6s %6s %9s %7s %7s\n", "", "frames/s", "kB", "width", "median ms", "95 %",
                "most");
    bool inTime = true;
    for (int minute = 1; minute <= minutes; ++minute) {
        inTime = measure(link, "minute " + std::to_string(minute), 1min) && inTime;
    }
    for (const int megabits : {10, 5, 2}) {
        wifi.setBitsPerSecond(megabits * 1e6);
        inTime = measure(link, std::to_string(megabits) + " Mbit/s", 30s) && inTime;
    }
    // Here the smallest frame alone takes longer than the limit. The two rows show that no more piles up.
    wifi.setBitsPerSecond(0.5e6);
    measure(link, "0.5 Mbit/s", 15s);
    measure(link, "and on", 15s);
    wifi.setBitsPerSecond(0);
    return measure(link, "quick again", 30s) && inTime;
}

}  // namespace
}  // namespace bellwether

int main(int argc, char** argv) try {
    const bool inTime = bellwether::run(argc > 1 ? std::stoi(argv[1]) : 10);
    std::puts(inTime ? "The delay is under 0.2 s." : "The delay is NOT under 0.2 s.");
    return inTime ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
