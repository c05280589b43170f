#include "ui/table/report/reporter.h"

#include "ui/base/text.h"
#include "ui/storage/profile_json.h"
#include "ui/table/evidence/evidence.h"
#include "ui/table/report/board_film.h"
#include "ui/table/report/journal.h"
#include "ui/table/report/report_files.h"
#include "ui/table/session/board_feed.h"
#include "ui/table/table.h"

namespace bellwether {

struct Reporter::Memory {
    Report heading;
    Journal journal;
    BoardFilm film;
    Profile profile;
    Seconds now{};

    /// The last half minute, the last ruling, and the last accusation or question unless that is long past.
    [[nodiscard]] Seconds worthTellingSince() const {
        constexpr Seconds leadUp{15};
        constexpr Seconds longPast{600};
        const Seconds doubt = journal.lastDoubt().value_or(now);
        return std::min(
                   {now - leadUp, journal.lastRuling().value_or(now), now - doubt < longPast ? doubt : now}) -
               leadUp;
    }

    [[nodiscard]] QString save(const QString& file) const {
        Report report = heading;
        const Seconds since = worthTellingSince();
        const bool faithful = journal.fillIn(report, since);
        report.profile = profile.picture.empty() ? "" : profileToJson(profile);
        if (picturesWanted()) {
            report.pictures = film.pictures();
            std::erase_if(report.pictures, [since](const ReportPicture& one) { return one.time < since; });
        }
        saveReport(report, file);
        const QString saved =
            report.pictures.empty()
                ? Text::tr(
                      "The report is saved as %1. It holds no pictures and no names, and you may pass it on.")
                : Text::tr(
                      "The report is saved as %1. It shows only the board and holds no names, and you may "
                      "pass it on.");
        return saved.arg(file) +
               (faithful ? QString()
                         : ' ' + Text::tr("Its replay rules differently, as the cause lies too far back."));
    }
};

Reporter::Reporter(Table& table, const WeighingSettings& weighing, bool withPictures)
    : table_(table), withPictures_(withPictures), memory_(std::make_unique<Memory>()) {
    Report& heading = memory_->heading;
    heading = {.program = BELLWETHER_VERSION, .game = std::string(table.game().name()), .weighing = weighing};
    heading.rules = choicesOf(table.game().rules());
    table_.setWitness(&memory_->journal);
}

Reporter::~Reporter() {
    table_.setWitness(nullptr);
}

void Reporter::see(const BoardFeed& feed, const Observation& observation) {
    constexpr Seconds settling{1};
    const Frame& frame = feed.frame();
    const Journal& journal = memory_->journal;
    memory_->now = frame.time;
    memory_->profile = feed.profile();
    if (!withPictures_ || !observation.pose) {
        return;
    }
    memory_->film.see(frame, *observation.pose, frame.time - journal.lastChange() < settling);
    if (journal.lastRuling() == frame.time) {
        memory_->film.take(frame, *observation.pose);
    }
    if (journal.lastDoubt() == frame.time) {
        memory_->film.holdOn();
    }
}

Reporter::Saver Reporter::report() const {
    return [memory = std::make_shared<const Memory>(*memory_)](const QString& file) {
        return memory->save(file);
    };
}

}  // namespace bellwether
