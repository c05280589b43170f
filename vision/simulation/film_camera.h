// The one camera that films every simulated table.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "vision/frame.h"
#include "vision/simulation/painter.h"
#include "vision/simulation/table_play.h"
#include "vision/sources/frame_source.h"

namespace bellwether::simulation {

/// Sets its own exposure, shakes in the hand, and has grain. Whatever has not changed since the last frame is
/// not painted again.
class FilmCamera {
public:
    using PiecePainter = std::function<void(Canvas&, const Projection&, const Lighting&)>;

    /// The setup must outlive the camera.
    FilmCamera(const TableSetup& setup, std::uint64_t seed);

    /// `piecesMoved` is since the last frame.
    [[nodiscard]] Frame take(const Moment& moment, Seconds time, bool piecesMoved,
                             const PiecePainter& paintPieces);

private:
    void paint(const Moment& moment, const PiecePainter& paintPieces);

    const TableSetup& setup_;
    Dice dice_;
    Grain grain_;
    std::optional<Moment> painted_;
    bool piecesAreStale_ = true;
    Canvas ground_;
    Canvas withPieces_;
    Canvas withHands_;
    cv::Mat developed_;
};

/// A recording that is painted while it is read.
[[nodiscard]] std::unique_ptr<FrameSource> recordingOf(std::function<Frame(Seconds)> frameAt, Seconds length,
                                                       double framesPerSecond);

}  // namespace bellwether::simulation
