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
    const Observation& observation = watcher_->observe(frame);
    evidence_.see(frame.picture, observation.pose);
    table_.observe(observation.sighting);

    adviser_.consider(frame, observation, table_);
    return observation;
}

}  // namespace bellwether
