#include "ui/table/session/session.h"

#include <thread>
#include <utility>
#include "db/recorder.h"
#include "ui/table/session/film_views.h"
#include "ui/words/records.h"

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
      reporter_(plan.reports ? std::make_unique<Reporter>(table_, plan.weighing, plan.pictures) : nullptr),
      holdsRecordings_(plan.holdsRecordings) {
    if (!plan.pictures) {
        table_.keepNoPictures();
    }
}

void Session::follow(BoardFeed& feed, const StopFlag& stop, const AfterFrame& afterFrame) {
    Recorder* recorder = log_.recorder();
    const std::optional<Recording> film = recorder != nullptr ? feed.source().recording() : std::nullopt;
    if (film) {
        const std::string& profile = feed.choices().profile;
        recorder->setFilm(
            {film->path.string(), film->fingerprint, film->spedUp,
             profile.find('/') == std::string::npos ? profile : std::filesystem::absolute(profile).string(),
             feed.choices().corners},
            film->began);
    }
    FilmViewNoter views;
    followGame(feed, table_, stop, [&](const Observation& seen) {
        if (reporter_) {
            reporter_->see(feed, seen);
        }
        if (std::optional<FilmView> view = film ? views.see(feed, seen, table_) : std::nullopt) {
            recorder->noteView(std::move(*view));
        }
        afterFrame(seen);
        while (holdsRecordings_ && table_.paused() && !feed.source().live() && !stop) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            afterFrame(seen);
        }
    });
}

QString Session::remarkOnKnownGames() const {
    return log_.recorder() != nullptr ? records::describeKnown(log_.recorder()->knownGames()) : QString();
}

void Session::noteSource(const std::optional<SourceError>& trouble) {
    if (std::exchange(sourceLost_, trouble.has_value()) != trouble.has_value()) {
        table_.notify(trouble
                          ? NoticeEvent{.kind = NoticeKind::cameraLost, .cause = causeOf(trouble->fault())}
                          : NoticeEvent{.kind = NoticeKind::cameraBack});
    }
}

}  // namespace bellwether
