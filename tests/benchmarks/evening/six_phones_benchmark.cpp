// Six tables in the real window, with the overview in front. Each has a phone that sends a recording as 720p
// JPEGs, ten a second, over its own encrypted link. The phones are threads of this process, so their work
// counts too. It fails if a table misses more than one frame in twenty, or rules otherwise than `watch`.
//
//   six_phones_benchmark [GAME=VIDEO...]
#include <QElapsedTimer>
#include <QEventLoop>
#include <iostream>
#include <opencv2/imgproc.hpp>

#include "tests/benchmarks/evening/clips.h"
#include "tests/ui/devices/phone/test_phone.h"
#include "tests/ui/window/window_driver.h"
#include "ui/devices/phone/link.h"
#include "vision/sources/steady_source.h"
#include "vision/sources/video_file.h"

namespace bellwether {
namespace {

constexpr int phoneCount = 6;
constexpr Seconds frameTime{0.1};

std::vector<QByteArray> jpegsOf(const std::string& file) {
    std::vector<QByteArray> jpegs;
    const std::unique_ptr<Film> film = openVideoFile(file);
    for (Frame frame; film->read(frame);) {
        for (cv::Mat picture; frame.time >= frameTime * jpegs.size();) {
            cv::resize(frame.picture, picture, {1280, 720});
            jpegs.push_back(jpegOf(picture));
        }
    }
    return jpegs;
}

class CountedSource final : public FrameSource {
public:
    CountedSource(std::unique_ptr<FrameSource> source, std::atomic<int>& seen)
        : source_(std::move(source)), seen_(seen) {}

    bool read(Frame& frame) override { return source_->read(frame) && ++seen_ > 0; }
    [[nodiscard]] bool live() const override { return true; }

private:
    std::unique_ptr<FrameSource> source_;
    std::atomic<int>& seen_;
};

/// Like the page, it skips the frames whose time passes while it waits for an answer.
void send(const QString& url, const std::vector<QByteArray>& jpegs) {
    const QEventLoop givesTheThreadItsEvents;
    PhoneSocket socket(url);
    const auto began = std::chrono::steady_clock::now();
    for (std::size_t next = 0; next < jpegs.size();) {
        std::this_thread::sleep_until(began + frameTime * next);
        socket.sendAll({frameMessage('a', jpegs[next])});
        next = std::max(next + 1,
                        static_cast<std::size_t>((std::chrono::steady_clock::now() - began) / frameTime));
    }
}

bool measure(const std::vector<Clip>& clips) {
    std::vector<std::vector<QByteArray>> films;
    films.reserve(clips.size());
    for (const Clip& clip : clips) {
        films.push_back(jpegsOf(clip.file));
    }
    std::array<std::atomic<int>, phoneCount> seen{};
    std::atomic<int> ended = 0;
    WindowDriver user;
    user.options.game.weighing = {};
    MainWindow& window = user.start();
    std::vector<QString> urls;
    for (std::size_t table = 0; table < phoneCount; ++table) {
        if (table > 0) {
            window.club().addTable();
        }
        SourceChoice phone = phoneSource(std::make_shared<phone::Link>(phone::LinkOptions{{"127.0.0.1", 0}}));
        phone.open = [open = phone.open, &count = seen.at(table)](const StopFlag& stop,
                                                                  const Upkeep& upkeep) {
            return std::make_unique<CountedSource>(open(stop, upkeep), count);
        };
        urls.push_back(phone.phone->url());
        window.openTable({clips[table % clips.size()].game}, phone);
    }
    window.showPage("club");
    user.pass(std::chrono::seconds(1));
    QElapsedTimer wall;
    wall.start();
    const std::clock_t before = std::clock();
    std::vector<std::jthread> phones;
    phones.reserve(phoneCount);
    for (std::size_t table = 0; table < phoneCount; ++table) {
        phones.emplace_back([&, table] {
            send(urls[table], films[table % films.size()]);
            ++ended;
        });
    }
    for (const int count : {1, phoneCount}) {
        while (ended < count) {
            user.pass(std::chrono::milliseconds(250));
        }
        std::cout << cv::format(
            "%.2f cores in use until %d had ended\n",
            static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / (wall.elapsed() / 1000.0), count);
    }
    bool good = true;
    for (std::size_t table = 0; table < phoneCount; ++table) {
        const Clip& clip = clips[table % clips.size()];
        const std::size_t taken = films[table % films.size()].size();
        const Events ruled =
            rulingsAmong(window.club().tables().at(static_cast<int>(table) + 1)->model()->state().events);
        const bool same = sameRulings(ruled, clip.rulings);
        std::cout << cv::format("table %zu, %-6s: %d of %zu frames seen; %zu of %zu rulings, %s\n", table + 1,
                                clip.game.c_str(), seen.at(table).load(), taken, ruled.size(),
                                clip.rulings.size(), same ? "the same" : "NOT THE SAME");
        good = good && same && seen.at(table) >= 0.95 * static_cast<double>(taken);
    }
    return good;
}

}  // namespace
}  // namespace bellwether

int main(int count, char** arguments) {
    return bellwether::benchmarkOnClips({arguments + 1, arguments + count}, bellwether::measure);
}
