// A recording of a whole game, over and over and at full speed, at a table of the real window with its log.
// It fails if the memory at the end is not within 10 % of where it stood after ten minutes of play, or if any
// round is ruled otherwise than the recording alone.
//
//   long_evening_benchmark [MINUTES [GAME=VIDEO]]   four hours of Wolf and Sheep unless told
#include <unistd.h>

#include <iostream>
#include <opencv2/core.hpp>

#include "tests/benchmarks/evening/clips.h"
#include "tests/ui/window/window_driver.h"
#include "vision/sources/video_file.h"

namespace bellwether {
namespace {

using Minutes = std::chrono::duration<double, std::ratio<60>>;

constexpr Minutes settled{10};
constexpr double mostGrowth = 0.1;

/// Without the pages of the libraries' files, which the system drops and reads again as it likes.
double ownMegabytes() {
    double all = 0;
    double resident = 0;
    double ofFiles = 0;
    std::ifstream("/proc/self/statm") >> all >> resident >> ofFiles;
    return (resident - ofFiles) * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

struct Progress {
    std::atomic<int> rounds = 0;
    std::atomic<double> settledMegabytes = 0;
    std::atomic<double> lastMegabytes = 0;
    std::atomic<bool> ended = false;
};

/// Memory is read at the end of a round, so that like is compared with like.
class Loop final : public FrameSource {
public:
    Loop(std::string file, Minutes length, Progress& progress)
        : file_(std::move(file)), length_(length), progress_(progress) {}

    bool read(Frame& frame) override {
        while (!round_->read(frame)) {
            began_ = last_ + Seconds(0.1);
            noteRound();
            if (began_ >= length_) {
                progress_.ended = true;
                return false;
            }
            round_.reset();
            round_ = openVideoFile(file_);
        }
        last_ = frame.time += began_;
        return true;
    }

private:
    void noteRound() {
        ++progress_.rounds;
        progress_.lastMegabytes = ownMegabytes();
        if (began_ >= settled && progress_.settledMegabytes == 0) {
            progress_.settledMegabytes = progress_.lastMegabytes.load();
        }
        if (began_ >= nextLine_ || began_ >= length_) {
            std::cout << cv::format("%5.0f min: %.1f MB", Minutes(began_).count(),
                                    progress_.lastMegabytes.load())
                      << std::endl;
            nextLine_ += settled;
        }
    }

    std::string file_;
    Minutes length_;
    Progress& progress_;
    std::unique_ptr<FrameSource> round_ = openVideoFile(file_);
    Seconds began_{};
    Seconds last_{};
    Minutes nextLine_ = settled;
};

bool measure(const Clip& clip, Minutes length) {
    Progress progress;
    WindowDriver user;
    user.options.quiet = true;
    MainWindow& window = user.start();
    window.openTable({clip.game}, {SourceChoice::Kind::recording, clip.file, "Loop",
                                   [&](const StopFlag& /*stop*/, const Upkeep& /*upkeep*/) {
                                       return std::make_unique<Loop>(clip.file, length, progress);
                                   }});
    while (!progress.ended) {
        // Painting every frame would take longer than all the rest.
        constexpr int shownEvery = 8;
        window.showPage(progress.rounds % shownEvery == 0 ? "table" : "settings");
        user.pass(std::chrono::milliseconds(250));
        if (const SourceState& source = window.club().tables().at(1)->model()->state().source;
            source.kind == SourceState::Kind::failed) {
            throw std::runtime_error(source.text.toStdString());
        }
    }
    user.quit();

    const auto alike = std::ranges::count_if(user.loggedGames(), [&](const Events& game) {
        return sameRulings(rulingsAmong(game), clip.rulings);
    });
    const double growth = progress.lastMegabytes / progress.settledMegabytes - 1;
    std::cout << cv::format(
        "%td of %d rounds are in the log with all %zu rulings; memory changed by %+.1f %%\n", alike,
        progress.rounds.load(), clip.rulings.size(), 100 * growth);
    return alike == progress.rounds && std::abs(growth) <= mostGrowth;
}

}  // namespace
}  // namespace bellwether

int main(int count, char** arguments) {
    using namespace bellwether;
    try {
        const Minutes length(count > 1 ? std::stod(arguments[1]) : 240);
        if (length <= settled) {
            throw std::runtime_error("give more than ten minutes");
        }
        const ScratchFolder scratch;
        const bool good =
            measure(clipsFor({arguments + std::min(count, 2), arguments + count}, scratch).front(), length);
        std::cout << (good ? "passed\n" : "FAILED\n");
        return good ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
