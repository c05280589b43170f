#pragma once

#include "calibration/board_pose.h"
#include "vision/simulation/film_camera.h"

namespace bellwether::simulation {

/// Films a play on a checkerboard.
class TableFilm {
public:
    /// The play must outlive the film.
    TableFilm(const TablePlay& play, std::uint64_t seed) : play_(play), camera_(play.setup(), seed) {}

    [[nodiscard]] Frame frameAt(Seconds time);
    /// Where the board truly is, but for the shake of a hand-held camera.
    [[nodiscard]] BoardPose poseAt(Seconds time) const;

private:
    const TablePlay& play_;
    FilmCamera camera_;
    std::vector<Disc> discs_;  ///< In the last frame.
};

/// The film of a whole play, as a recording that is painted while it is read.
[[nodiscard]] std::unique_ptr<FrameSource> filmOf(TablePlay play, Seconds length, double framesPerSecond);

}  // namespace bellwether::simulation
