#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "calibration/camera/profile.h"
#include "ui/base/choices.h"
#include "ui/table/session/debug_folder.h"
#include "vision/checkerboard/watcher.h"
#include "vision/sources/frame_source.h"
#include "vision/watcher.h"

namespace bellwether {

using WatcherMaker = std::function<std::unique_ptr<Watcher>(const WatcherOptions&)>;

/// A source made ready for the watcher, with the user's profile and corners applied. Throws `Failure`.
class BoardFeed {
public:
    /// `name` is what messages call the source.
    BoardFeed(std::unique_ptr<FrameSource> source, std::string name, const ViewChoices& choices);

    /// Reads on; false at the end.
    [[nodiscard]] bool advance();
    /// With the lens's distortion and any mirroring taken out.
    [[nodiscard]] const Frame& frame() const { return correction_ || mirrored_ ? corrected_ : original_; }
    [[nodiscard]] bool mirrored() const { return mirrored_; }
    /// Scaled to the current picture.
    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] const FrameSource& source() const { return *source_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const ViewChoices& choices() const { return choices_; }

    /// For a watcher that begins with the current frame.
    [[nodiscard]] WatcherOptions watcherOptions(const WatcherMaker& makeWatcher = makeCheckerboardWatcher);
    /// Where the user's corners lie in `frame`: those given, or else those of the profile.
    [[nodiscard]] std::optional<Corners> markedCorners() const;
    /// Mirrors the current frame and all that follow, if a board is found that way and the user has not said
    /// whether the camera mirrors.
    bool mirrorIfThatShowsBoard(const WatcherMaker& makeWatcher);
    /// Where the board that a watcher found lies in the uncorrected picture.
    [[nodiscard]] Corners originalCorners(const BoardPose& pose) const;

private:
    void adaptToPicture();
    void correct();
    [[nodiscard]] StageLog* stages() { return debug_ ? &debug_->stages() : nullptr; }

    std::unique_ptr<FrameSource> source_;
    std::string name_;
    ViewChoices choices_;
    std::optional<Profile> storedProfile_;
    std::optional<Corners> givenCorners_;
    std::optional<DebugFolder> debug_;

    Profile profile_;
    std::optional<LensCorrection> correction_;
    bool mirrored_ = false;
    Frame original_;
    Frame corrected_;
};

}  // namespace bellwether
