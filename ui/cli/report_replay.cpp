#include "ui/cli/report_replay.h"

#include <algorithm>

#include "db/recorder.h"
#include "ui/base/text.h"
#include "ui/cli/console.h"
#include "ui/storage/profile_json.h"
#include "ui/table/games/game_kit.h"
#include "ui/table/report/board_film.h"
#include "ui/table/report/replay.h"
#include "ui/table/report/report_files.h"
#include "ui/table/session/debug_folder.h"
#include "ui/table/table_camera.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

void checkWishes(const Report& report, const Options& options, ReplayFrom evidence) {
    if (options.gameWasNamed && options.game.name != report.game) {
        throw WrongUsage(Text::tr("This report is of the game \"%1\". Leave out --game.")
                             .arg(wording::shown(report.game)));
    }
    if (!options.game.rules.empty() || !options.view.profile.empty() || !options.view.corners.empty() ||
        options.game.resume || !options.computers.empty()) {
        throw WrongUsage(
            Text::tr("A report brings its own game, rules and profile. Leave out --rule, --profile, "
                     "--corners, --resume and --computer."));
    }
    if (evidence == ReplayFrom::pictures && report.pictures.empty()) {
        throw Failure(Text::tr("This report holds no pictures. Leave out --reread."));
    }
}

/// From the first picture on, a new watcher looks at the pictures, in place of what the first one saw.
class Rereader {
public:
    Rereader(const Report& report, Table& table, DebugFolder* debug)
        : report_(report), table_(table), debug_(debug) {}

    bool standInFor(const BoardSighting& seen) {
        const auto picture = std::ranges::find(report_.pictures, seen.time, &ReportPicture::time);
        if (picture != report_.pictures.end()) {
            const Frame frame{frameOf(*picture), seen.time, seen.photo};
            if (!camera_) {
                table_.lookAfresh();
                camera_.emplace(table_, optionsFor(frame, *picture));
            }
            if (debug_ != nullptr) {
                debug_->nextFrame();
            }
            camera_->observe(frame);
        }
        return camera_.has_value();
    }

private:
    WatcherOptions optionsFor(const Frame& frame, const ReportPicture& picture) const {
        WatcherOptions options;
        if (!report_.profile.empty()) {
            const Profile profile = profileFromJson(report_.profile, "profile");
            options.looks = profile.looks;
            options.pieceSet = profile.pieceSet;
        }
        if (!kitFor(table_.game()).makeWatcher(table_.game(), options)->observe(frame).pose) {
            options.corners = cornersOf(picture);
        }
        options.stages = debug_ != nullptr ? &debug_->stages() : nullptr;
        return options;
    }

    const Report& report_;
    Table& table_;
    DebugFolder* debug_;
    std::optional<TableCamera> camera_;
};

void showPictures(const Report& report, DebugFolder& folder) {
    for (const ReportPicture& picture : report.pictures) {
        folder.stages().onPicture(QString::asprintf("report %09.2f", picture.time.count()).toStdString(),
                                  frameOf(picture));
    }
}

QString verdictOn(const std::optional<Replay::Difference>& difference) {
    if (!difference) {
        return Text::tr("The replay gives the same rulings as the report.");
    }
    const auto said = [](const std::optional<Event>& event) {
        return event ? console::timedLine(*event) : Text::tr("nothing more");
    };
    return Text::tr("The replay rules differently.\nIn the report: %1\nIn the replay: %2")
        .arg(said(difference->reported), said(difference->replayed));
}

void play(const Report& report, const Options& options, ReplayFrom evidence) {
    std::optional<DebugFolder> debug;
    std::optional<TableLog> log;
    HouseRules rules;
    const auto tell = [&](const Event& event) {
        if (log) {
            log->recorder()->record(rules, event);
        }
        options.json ? console::print(event, true) : console::print(console::timedLine(event));
    };
    Replay replay(report, tell);
    rules = replay.table().game().rules();
    // Somebody else's game is logged only where that was asked for.
    if (!options.game.log.empty()) {
        log.emplace(options.game.log, console::logListener());
    }
    if (!options.view.debugFolder.empty()) {
        debug.emplace(options.view.debugFolder).nextFrame();
        showPictures(report, *debug);
    }
    std::ranges::for_each(report.before, tell);
    if (!report.before.empty()) {
        console::remark(Text::tr("So far the game as it was recorded. What follows is ruled anew."));
    }
    const bool reread = evidence == ReplayFrom::pictures;
    Rereader rereader(report, replay.table(), debug ? &*debug : nullptr);
    replay.run([&](const BoardSighting& seen) { return reread && rereader.standInFor(seen); });
    console::remark(verdictOn(replay.difference(reread ? Replay::Times::doNotCount : Replay::Times::count)));
    if (log) {
        log->close();
    }
}

}  // namespace

void replayReport(const Options& options, ReplayFrom evidence) {
    const QString file = qt(options.subject);
    const Report report = loadReport(file);
    checkWishes(report, options, evidence);
    try {
        play(report, options, evidence);
    } catch (const ReportError& error) {
        throw failureOf(error, file);
    }
}

}  // namespace bellwether
