#include "ui/devices/phone/source.h"

#include <opencv2/imgproc.hpp>

#include "ui/devices/phone/link.h"
#include "vision/sources/jpeg_frame.h"

namespace bellwether::phone {
namespace {

class PhoneSource final : public FrameSource {
public:
    PhoneSource(std::shared_ptr<Link> link, const StopFlag& stop, Upkeep upkeep)
        : link_(std::move(link)), stop_(stop), upkeep_(std::move(upkeep)) {
        if (const auto old = link_->reception().pictureAfter(0)) {
            number_ = old->number;
        }
    }
    ~PhoneSource() override { link_->showView({}); }

    bool read(Frame& frame) override {
        constexpr std::chrono::milliseconds tick{50};
        for (const Clock::time_point began = Clock::now(); !stop_;) {
            const auto picture = link_->reception().pictureAfter(number_, tick);
            const bool fresh = picture && decode(*picture, frame);
            const bool missed = !fresh && (firstTime_ || upkeep_.awaitFirstPicture) &&
                                Clock::now() - began > upkeep_.stalledAfter;
            upkeep_.attend(missed ? std::optional(SourceError(SourceFault::phoneAway, {})) : std::nullopt);
            if (fresh) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool live() const override { return true; }

private:
    bool decode(const Picture& picture, Frame& frame) {
        number_ = picture.number;
        const cv::Mat decoded = decodeJpegFrame(picture.jpeg);
        if (decoded.empty()) {
            return false;
        }
        firstTime_ = firstTime_.value_or(picture.time);
        frame = {inSteadySize(decoded), picture.time - *firstTime_};
        return true;
    }

    /// The page sends smaller pictures over a slow link, in which the board must not seem to jump.
    cv::Mat inSteadySize(const cv::Mat& picture) {
        constexpr double longestSide = 1920;
        constexpr double roundingOfSizes = 0.01;
        if (size_.empty() ||
            std::abs(picture.size().aspectRatio() / size_.aspectRatio() - 1) > roundingOfSizes) {
            const double scale = std::min(1., longestSide / std::max(picture.cols, picture.rows));
            size_ = {cvCeil(picture.cols * scale), cvCeil(picture.rows * scale)};
        }
        if (picture.size() == size_) {
            return picture;
        }
        cv::Mat scaled;
        cv::resize(picture, scaled, size_, 0, 0,
                   picture.cols > size_.width ? cv::INTER_AREA : cv::INTER_LINEAR);
        return scaled;
    }

    std::shared_ptr<Link> link_;
    const StopFlag& stop_;
    Upkeep upkeep_;
    std::uint64_t number_ = 0;
    std::optional<Clock::time_point> firstTime_;
    cv::Size size_;
};

}  // namespace

std::unique_ptr<FrameSource> picturesFrom(std::shared_ptr<Link> link, const StopFlag& stop, Upkeep upkeep) {
    return std::make_unique<PhoneSource>(std::move(link), stop, std::move(upkeep));
}

}  // namespace bellwether::phone
