// Measuring the lens from the player's own empty board, shown at several tilts.
#include <QProgressBar>
#include <algorithm>

#include "calibration/camera/lens_fit.h"
#include "ui/base/text.h"
#include "ui/table/session/board_feed.h"
#include "ui/window/live/preview.h"
#include "ui/window/setup/step.h"

namespace bellwether {
namespace {

constexpr int wantedViews = 8;

/// How far two views lie apart: the longest way from a crossing of one to the nearest of the other, as a
/// share of the picture's width. It does not matter from which corner either is counted.
double distance(const PatternView& one, const PatternView& other, int width) {
    double longest = 0;
    for (const Crossing& crossing : one) {
        double nearest = width;
        for (const Crossing& candidate : other) {
            nearest = std::min(nearest, cv::norm(crossing.inPicture - candidate.inPicture));
        }
        longest = std::max(longest, nearest);
    }
    return longest / width;
}

struct LensProgress {
    int views = 0;
    QString advice{};
    std::shared_ptr<const Profile> result{};
};

/// Keeps each view of the board that is held still and unlike those before. It runs on the source's thread.
class LensCollector {
public:
    /// Unset while there is nothing new to say.
    std::optional<LensProgress> consider(const Frame& frame) {
        constexpr Seconds lookEvery{0.3};
        constexpr double still = 0.01;
        constexpr double different = 0.04;
        if (finished_ || (!frame.photo && frame.time < nextLook_)) {
            return std::nullopt;
        }
        nextLook_ = frame.time + lookEvery;
        const int width = frame.picture.cols;
        const std::optional<PatternView> view = findPattern(frame.picture, ownBoardPattern);
        const std::optional<PatternView> before = std::exchange(last_, view);
        if (!view) {
            return progress(Text::tr("Show the whole empty board."));
        }
        if (std::ranges::any_of(views_, [&](const PatternView& kept) {
                return std::max(distance(*view, kept, width), distance(kept, *view, width)) < different;
            })) {
            return progress(
                Text::tr("Good. Now tilt the board another way, or move it to another part of the picture."));
        }
        if (!frame.photo && (!before || distance(*view, *before, width) > still)) {
            return progress(Text::tr("Hold it still."));
        }
        views_.push_back(*view);
        return views_.size() < wantedViews ? progress(Text::tr("Hold it still.")) : fit(frame.picture.size());
    }

private:
    [[nodiscard]] LensProgress progress(const QString& advice) const {
        return {std::min(static_cast<int>(views_.size()), wantedViews - 1), advice};
    }

    LensProgress fit(cv::Size picture) {
        constexpr std::size_t mostViews = 20;
        const auto result = fitLens(views_, picture);
        if (const auto* found = std::get_if<LensFit>(&result)) {
            finished_ = true;
            const auto news = std::make_shared<Profile>();
            news->picture = picture;
            news->lens = found->lens;
            return {wantedViews, Text::tr("The lens is measured. Save it, and put the board back."), news};
        }
        if (views_.size() >= mostViews) {
            views_.erase(views_.begin());
        }
        return progress(Text::tr("A few more, please. Tilt the board further, and keep it flat."));
    }

    std::vector<PatternView> views_;
    std::optional<PatternView> last_;
    Seconds nextLook_{};
    bool finished_ = false;
};

class LensStep final : public SetupStep {
public:
    LensStep(const Setup& setup, const SourceChoice& source, const Then& done)
        : SetupStep(
              Text::tr("Correct the lens"),
              Text::tr("This helps if straight edges look bent. Hold an empty checkerboard in front of the "
                       "camera, at eight different tilts.")) {
        guide_->setObjectName("guide");
        bar_->setRange(0, wantedViews);
        bar_->setValue(0);
        bar_->setTextVisible(false);
        bar_->setAccessibleName(Text::tr("Views of the board so far"));
        body_->addWidget(guide_);
        body_->addWidget(bar_);
        body_->addWidget(new Preview(source, {},
                                     [this, collector = std::make_shared<LensCollector>()](
                                         const BoardFeed& feed, LiveView& /*view*/, WindowLink& window) {
                                         if (const std::optional<LensProgress> progress =
                                                 collector->consider(feed.frame())) {
                                             window.post([this, now = *progress] { present(now); });
                                         }
                                     }),
                         1);
        addBack(Text::tr("Cancel"), done);
        save_ = addForward(Text::tr("Save"), Icon::tick, [this, &setup, done] {
            attempt([setup, news = result_] { saveForAllGames(setup, *news); }, done);
        });
        save_->setEnabled(false);
    }

private:
    void present(const LensProgress& progress) {
        guide_->setText(
            Text::tr("%1 of %2: %3")
                .arg(QString::number(progress.views), QString::number(wantedViews), progress.advice));
        bar_->setValue(progress.views);
        if (progress.result) {
            result_ = progress.result;
            save_->setEnabled(true);
        }
    }

    QLabel* guide_ = makeLabel(Text::tr("Show the whole empty board."), TextRole::large);
    QProgressBar* bar_ = new QProgressBar;
    QPushButton* save_ = nullptr;
    std::shared_ptr<const Profile> result_;
};

}  // namespace

SetupStep* makeLensStep(const Setup& setup, const SourceChoice& source, const Then& done) {
    return new LensStep(setup, source, done);
}

}  // namespace bellwether
