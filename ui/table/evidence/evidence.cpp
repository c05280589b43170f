#include "ui/table/evidence/evidence.h"

#include <utility>

#include "ui/storage/settings_file.h"
#include "ui/table/evidence/board_cutout.h"

namespace bellwether {

namespace {

/// With these a picture takes about 20 KB, and a square has 40 pixels.
constexpr double evidencePixels = 440 * 360;

/// A foul is called a second or two after the piece is let go, so this takes in the move and the rest after
/// it.
constexpr Seconds replayLength{4.5};
constexpr Seconds replayInterval{0.095};
constexpr double replayPixels = 290 * 230;

QSettings settings() {
    return openSettings("settings.ini");
}

}  // namespace

void Evidence::see(const Frame& frame, const std::optional<BoardPose>& pose) {
    now_ = frame.time;
    while (!lastSeconds_.empty() && now_ - lastSeconds_.front().first > replayLength) {
        lastSeconds_.pop_front();
    }
    if (pose && !frame.photo &&
        (lastSeconds_.empty() || now_ - lastSeconds_.back().first >= replayInterval)) {
        lastSeconds_.emplace_back(now_, cutOutBoard(frame.picture, *pose, replayPixels, Scaling::quickest));
    }
    if (std::exchange(inOrderNow_, false)) {
        inOrder_ = std::move(jpeg_);
    }
    jpeg_.clear();
    picture_ = frame.picture;
    pose_ = pose;
}

Pictures Evidence::picturesFor(const Event& event) {
    const bool aside = event.is<NoticeEvent, HintEvent, CallEvent>();
    if (aside || event.number == 0 || !pose_) {
        return {};
    }
    if (jpeg_.empty()) {
        jpeg_ = cutOutBoard(picture_, *pose_, evidencePixels, Scaling::fine).jpeg();
    }
    Pictures pictures;
    if (event.is<ViolationEvent>()) {
        inOrderNow_ = false;  // After fast play one frame shows a move and a foul.
        if (!inOrder_.empty()) {
            pictures.push_back({event.number, Picture::Moment::before, inOrder_});
        }
    } else if (!event.is<QuestionEvent, CorrectionEvent>()) {
        inOrderNow_ = true;
    }
    if (!jpeg_.empty()) {
        pictures.push_back({event.number, Picture::Moment::ruling, jpeg_});
    }
    for (const auto& [time, cutout] : lastSeconds_) {
        if (event.is<ViolationEvent>() && !cutout.picture.empty()) {
            pictures.push_back({event.number, Picture::Moment::replay, cutout.jpeg(),
                                cvRound((now_ - time).count() * 1000)});
        }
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
