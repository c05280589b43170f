#include "ui/table/session/board_feed.h"

#include <opencv2/core.hpp>

#include "ui/storage/profile_store.h"
#include "ui/table/session/corners_text.h"

namespace bellwether {

BoardFeed::BoardFeed(std::unique_ptr<FrameSource> source, std::string name, const ViewChoices& choices)
    : source_(std::move(source)), name_(std::move(name)), choices_(choices) {
    if (!choices.corners.empty()) {
        givenCorners_ = parseCorners(choices.corners);
    }
    if (!choices.profile.empty()) {
        storedProfile_ = loadProfile(choices.profile);
    }
    if (!choices.debugFolder.empty()) {
        debug_.emplace(choices.debugFolder);
    }
}

bool BoardFeed::advance() {
    {
        const StageTimer timer(stages(), "decode");
        if (!source_->read(original_)) {
            return false;
        }
    }
    if (debug_) {
        debug_->nextFrame();
    }
    if (original_.picture.size() != profile_.picture) {
        adaptToPicture();
    }
    correct();
    return true;
}

void BoardFeed::correct() {
    corrected_.time = original_.time;
    corrected_.photo = original_.photo;
    corrected_.damaged = original_.damaged;
    if (correction_) {
        const StageTimer timer(stages(), "lens");
        correction_->apply(original_.picture, corrected_.picture);
    }
    if (mirrored_) {
        cv::flip(correction_ ? corrected_.picture : original_.picture, corrected_.picture, 1);
    }
}

void BoardFeed::adaptToPicture() {
    const cv::Size size = original_.picture.size();
    profile_ = storedProfile_ ? fitProfile(*storedProfile_, size, choices_.profile) : Profile();
    profile_.picture = size;
    mirrored_ = profile_.mirrored.value_or(mirrored_);
    if (profile_.lens) {
        correction_.emplace(*profile_.lens, size);
    }
}

WatcherOptions BoardFeed::watcherOptions(const WatcherMaker& makeWatcher) {
    WatcherOptions options;
    options.looks = profile_.looks;
    options.pieceSet = profile_.pieceSet;
    // Saved corners are a last resort: the board or the camera has probably been moved since.
    if (givenCorners_ || (profile_.corners && !makeWatcher(options)->observe(frame()).pose)) {
        options.corners = markedCorners();
    }
    options.stages = stages();
    return options;
}

std::optional<Corners> BoardFeed::markedCorners() const {
    std::optional<Corners> corners = givenCorners_ ? givenCorners_ : profile_.corners;
    if (!corners) {
        return std::nullopt;
    }
    checkCornersFit(*corners, profile_.picture);
    for (cv::Point2f& corner : *corners) {
        corner = correction_ ? correction_->toCorrected(corner) : corner;
    }
    return mirrored_ ? mirrorImage(*corners, profile_.picture) : corners;
}

bool BoardFeed::mirrorIfThatShowsBoard(const WatcherMaker& makeWatcher) {
    if (mirrored_ || profile_.mirrored) {
        return false;
    }
    Frame flipped{{}, original_.time, original_.photo};
    cv::flip(frame().picture, flipped.picture, 1);
    mirrored_ = makeWatcher({})->observe(flipped).pose.has_value();
    if (mirrored_) {
        correct();
    }
    return mirrored_;
}

Corners BoardFeed::originalCorners(const BoardPose& pose) const {
    Corners corners = mirrored_ ? mirrorImage(pose.corners(), profile_.picture) : pose.corners();
    if (correction_) {
        for (cv::Point2f& corner : corners) {
            corner = correction_->toOriginal(corner);
        }
    }
    return corners;
}

}  // namespace bellwether
