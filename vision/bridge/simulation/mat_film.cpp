#include "vision/bridge/simulation/mat_film.h"

#include <utility>

#include "vision/simulation/film_camera.h"

namespace bellwether::bridge {

using namespace simulation;

std::unique_ptr<FrameSource> filmOf(MatPlay play, double framesPerSecond) {
    const auto kept = std::make_shared<const MatPlay>(std::move(play));
    auto frameAt = [kept, camera = FilmCamera(kept->table().room, 1),
                    pieces = std::vector<PosedPiece>()](Seconds time) mutable {
        const MatMoment moment = kept->momentAt(time);
        const bool moved = std::exchange(pieces, moment.pieces) != moment.pieces;
        return camera.take(moment.room, time, moved,
                           [&](Canvas& canvas, const Projection& view, const Lighting& lighting) {
                               paintPieces(canvas, pieces, view, lighting);
                           });
    };
    return recordingOf(std::move(frameAt), kept->now(), framesPerSecond);
}

cv::Mat photoOf(const MatTable& table, std::string_view position, std::uint64_t seed) {
    Frame frame;
    return filmOf(MatPlay(table, position, seed), 1)->read(frame) ? frame.picture : cv::Mat();
}

}  // namespace bellwether::bridge
