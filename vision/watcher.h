// Frames in, sightings out: what the readers of all kinds of board have in common.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <string>
#include "calibration/board_pose.h"
#include "calibration/piece_looks.h"
#include "referee/any_sighting.h"
#include "vision/frame.h"
#include "vision/setup_advice.h"
#include "vision/stage_log.h"

namespace bellwether {

struct WatcherOptions {
    std::optional<Corners> corners;   ///< Where the playing area is in the first frame, instead of a search.
    std::optional<PieceLooks> looks;  ///< The two sets, instead of learning them from the table.
    StageLog* stages = nullptr;       ///< Not owned.
    std::shared_ptr<const bridge::PieceSet> pieceSet{};  ///< The same as `looks`, for the bridge.
};

/// A piece that is seen at rest, for drawing on the picture.
struct PieceMark {
    cv::Rect2f outline;  ///< The box round it, in board coordinates.
    bool dark = false;
};

struct Observation {
    Sighting sighting;
    /// Unset while the board is not in view. Board coordinates run from 0 to 8 each way over the playing
    /// area, whatever its shape.
    std::optional<BoardPose> pose;
    std::vector<PieceMark> pieces;
    cv::Size otherBoard;  ///< The squares of a whole board of another size that is in view instead.
    std::vector<SetupAdvice> advice;
    std::string
        otherGame{};  ///< The game whose board is in view instead. Whoever knows all games fills it in.
    std::optional<PieceLooks> looks;  ///< Set once discs of both sets have been seen.
};

class Watcher {
public:
    virtual ~Watcher() = default;

    /// The result holds until the next call.
    virtual const Observation& observe(const Frame& frame) = 0;
};

}  // namespace bellwether
