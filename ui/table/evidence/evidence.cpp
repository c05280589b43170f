#include "ui/table/evidence/evidence.h"

#include <utility>

#include "ui/storage/settings_file.h"
#include "ui/table/evidence/board_cutout.h"

namespace bellwether {

namespace {

/// With these a picture takes about 20 KB, and a square has 40 pixels.
constexpr double mostPixels = 440 * 360;

QSettings settings() {
    return openSettings("settings.ini");
}

}  // namespace

void Evidence::see(const cv::Mat& picture, const std::optional<BoardPose>& pose) {
    if (std::exchange(inOrderNow_, false)) {
        inOrder_ = std::move(jpeg_);
    }
    jpeg_.clear();
    picture_ = picture;
    pose_ = pose;
}

Pictures Evidence::picturesFor(const Event& event) {
    const bool aside = event.as<NoticeEvent>() != nullptr || event.as<HintEvent>() != nullptr ||
                       event.as<CallEvent>() != nullptr;
    if (aside || event.number == 0 || !pose_) {
        return {};
    }
    if (jpeg_.empty()) {
        jpeg_ = cutOutBoard(picture_, *pose_, mostPixels, Scaling::fine).jpeg;
    }
    Pictures pictures;
    if (event.as<ViolationEvent>() != nullptr) {
        inOrderNow_ = false;  // After fast play one frame shows a move and a foul.
        if (!inOrder_.empty()) {
            pictures.push_back({event.number, Picture::Moment::before, inOrder_});
        }
    } else if (event.as<QuestionEvent>() == nullptr && event.as<CorrectionEvent>() == nullptr) {
        inOrderNow_ = true;
    }
    if (!jpeg_.empty()) {
        pictures.push_back({event.number, Picture::Moment::ruling, jpeg_});
    }
    return pictures;
}

bool picturesWanted() {
    return switchAt(settings(), "log/pictures", true);
}

void setPicturesWanted(bool wanted) {
    settings().setValue("log/pictures", wanted);
}

}  // namespace bellwether
