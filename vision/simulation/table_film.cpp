#include "vision/simulation/table_film.h"

namespace bellwether::simulation {

std::unique_ptr<FrameSource> filmOf(TablePlay play, Seconds length, double framesPerSecond) {
    const auto kept = std::make_shared<const TablePlay>(std::move(play));
    return recordingOf(
        [kept, film = TableFilm(*kept, 1)](Seconds time) mutable { return film.frameAt(time); }, length,
        framesPerSecond);
}

Frame TableFilm::frameAt(Seconds time) {
    const Moment moment = play_.momentAt(time);
    const bool moved = !std::ranges::equal(moment.discs, discs_, [](const Disc& one, const Disc& other) {
        return one.at == other.at && one.lift == other.lift;
    });
    discs_ = moment.discs;
    return camera_.take(moment, time, moved,
                        [&](Canvas& canvas, const Projection& view, const Lighting& lighting) {
                            paintDiscs(canvas, discs_, view, lighting);
                        });
}

BoardPose TableFilm::poseAt(Seconds time) const {
    const Moment moment = play_.momentAt(time);
    return BoardPose(Projection(moment.camera).tableToPicture() * moment.placement.boardToTable());
}

}  // namespace bellwether::simulation
