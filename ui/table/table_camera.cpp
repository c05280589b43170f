#include "ui/table/table_camera.h"

#include "ui/table/games/game_kit.h"

namespace bellwether {

TableCamera::TableCamera(Table& table, const WatcherOptions& options)
    : table_(table), watcher_(kitFor(table.game()).makeWatcher(table.game(), options)) {
    table_.setPictureSource(
        [this](const Event& event) { return picturesWanted() ? evidence_.picturesFor(event) : Pictures(); });
}

TableCamera::~TableCamera() {
    table_.setPictureSource({});
}

const Observation& TableCamera::observe(const Frame& frame) {
    const Observation& observation = withOtherGame(frame, watcher_->observe(frame));
    if (table_.keepsPictures()) {
        evidence_.see(frame, observation.pose);
    }
    table_.observe(observation.sighting);

    adviser_.consider(frame, observation, table_);
    return observation;
}

const Observation& TableCamera::withOtherGame(const Frame& frame, const Observation& seen) {
    constexpr Seconds lookEvery{2};
    std::string other = seen.pose ? "" : withOther_.otherGame;
    if (seen.pose || !lookForOtherAt_) {
        lookForOtherAt_ = frame.time + lookEvery;
    }
    if (!seen.pose && (frame.photo || frame.time >= *lookForOtherAt_)) {
        lookForOtherAt_ = frame.time + lookEvery;
        other = gameInPicture(frame.picture, table_.game().name());
    }
    if (!other.empty()) {
        withOther_ = seen;
    }
    withOther_.otherGame = other;
    return other.empty() ? seen : withOther_;
}

}  // namespace bellwether
