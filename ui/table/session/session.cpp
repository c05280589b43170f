#include "ui/table/session/session.h"

#include <utility>

namespace bellwether {
namespace {

const char* causeOf(SourceFault fault) {
    switch (fault) {
        case SourceFault::unplugged:
        case SourceFault::noCameras:
        case SourceFault::noSuchCamera:
            return "unplugged";
        case SourceFault::cameraBusy:
            return "busy";
        case SourceFault::cameraForbidden:
            return "forbidden";
        case SourceFault::frozen:
            return "frozen";
        case SourceFault::phoneAway:
            return "phone";
        default:
            return "stalled";
    }
}

}  // namespace

Session::Session(const TablePlan& plan, Table::Listener onEvent, const TableLog::Listener& onLog)
    : log_(plan.log, onLog),
      table_(plan.game, log_.recorder(), std::move(onEvent), plan.weighing),
      reporter_(plan.reports ? std::make_unique<Reporter>(table_, plan.weighing, plan.pictures) : nullptr) {
    if (!plan.pictures) {
        table_.keepNoPictures();
    }
}

void Session::follow(BoardFeed& feed, const StopFlag& stop, const AfterFrame& afterFrame) {
    followGame(feed, table_, stop, [&](const Observation& seen) {
        if (reporter_) {
            reporter_->see(feed, seen);
        }
        afterFrame(seen);
    });
}

void Session::noteSource(const std::optional<SourceError>& trouble) {
    if (std::exchange(sourceLost_, trouble.has_value()) != trouble.has_value()) {
        table_.notify(trouble
                          ? NoticeEvent{.kind = NoticeKind::cameraLost, .cause = causeOf(trouble->fault())}
                          : NoticeEvent{.kind = NoticeKind::cameraBack});
    }
}

}  // namespace bellwether
