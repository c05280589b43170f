#include <algorithm>
#include <fstream>
#include <iostream>

#include "ui/base/failure.h"
#include "ui/base/platform.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/console.h"
#include "ui/cli/phone_console.h"
#include "ui/cli/report_replay.h"
#include "ui/cli/table_console.h"
#include "ui/devices/cameras/open_source.h"
#include "ui/devices/keep_awake.h"
#include "ui/devices/phone/screen.h"
#include "ui/storage/game_setup.h"
#include "ui/table/chosen_play.h"
#include "ui/table/companion.h"
#include "ui/table/games/game_kit.h"
#include "ui/table/report/report_files.h"
#include "ui/table/session/session.h"
#include "ui/table/typed_lines.h"
#include "ui/words/wording.h"
#include "vision/sources/input_file.h"
#include "vision/sources/network_stream.h"

namespace bellwether {
namespace {

/// A script can tell from the events how the game stands; a person is told.
void sayHowItStands(const Table& table, const Options& options) {
    const TableSnapshot last = table.snapshot();
    if (options.json || last.phase == Phase::over) {
        return;
    }
    console::print(last.phase == Phase::settingUp
                       ? Text::tr("No game began: the pieces never stood in a start position.")
                       : Text::tr("The game is unfinished. %1").arg(qt(wording::status(last))));
}

ChosenPlay playFor(const Options& options) {
    ChosenPlay play = chosenPlay(options.game);
    play.seating = coaching::seatComputers(*play.game, play.seating, options.computers);
    play.requireSamePlayers();
    return play;
}

TablePlan planFor(const ChosenPlay& play, const GameChoices& choices) {
    return {.game = play.game,
            .log = logFile(choices),
            .weighing = choices.weighing,
            .pictures = !choices.noPictures,
            .reports = false};
}

void prepare(Table& table, const ChosenPlay& play) {
    play.prepare(table);
    if (std::ranges::any_of(play.seating, [](const Seat& seat) { return !seat.computer.empty(); })) {
        table.addCompanion(coaching::makeCompanion(play.game));
        table.attend();
    }
}

/// Referees a feed in the terminal. It exists before the source does, which needs its `upkeep`.
class FeedReferee {
public:
    /// With a file, a report is saved in it at the end.
    explicit FeedReferee(QString reportFile = {}, PhoneConsole* phone = nullptr)
        : reportFile_(std::move(reportFile)), phone_(phone) {}

    [[nodiscard]] Upkeep upkeep() {
        return {[this](const std::optional<SourceError>& trouble) { attend_(trouble); }};
    }

    void run(BoardFeed& feed, const ChosenPlay& play, TablePlan plan, const Options& options,
             const StopFlag& stop) {
        const bool atTable = feed.source().live() || options.realtime;
        const auto awake = atTable ? std::make_optional<KeepAwake>() : std::nullopt;
        TableConsole terminal(options, atTable, phone_);
        // A recording that races by is spared the cost, unless a report was asked for beforehand.
        plan.reports = atTable || !reportFile_.isEmpty();
        // A script's "pause" may never be followed by "resume".
        plan.holdsRecordings = options.realtime && stdinIsTerminal();
        Session session(
            plan,
            [&](const Event& event) {
                terminal.announce(event, session.table().seating(), !feed.frame().photo);
            },
            console::logListener());
        Table& table = session.table();
        const Reporter* reporter = session.reporter();
        prepare(table, play);
        std::optional<phone::Face> face;
        if (phone_ != nullptr) {
            face.emplace(phone_->link(), table);
        }
        const auto attend = [&] {
            terminal.attend(table, reporter);
            if (face) {
                phone_->offerScreen();
                face->attend();
            }
        };
        attend_ = [&](const std::optional<SourceError>& trouble) {
            session.noteSource(trouble);
            attend();
        };
        const AfterFrame afterFrame = [&](const Observation& observation) {
            attend();
            if (face) {
                face->link()->showView(phone::viewFor(feed, observation, table));
            }
            console::showProgress(feed.source().progress());
        };
        try {
            session.follow(feed, stop, afterFrame);
        } catch (const SourceError&) {
            // What was ruled until the source broke off is kept, and may be the very thing to report.
            if (!table.history().empty()) {
                finishReports(terminal, reporter);
            }
            throw;
        }
        sayHowItStands(table, options);
        finishReports(terminal, reporter);
        if (const QString known = session.remarkOnKnownGames(); !known.isEmpty()) {
            console::remark(known);
        }
        if (!stop) {
            terminal.finish();
        }
        session.log().close();
    }

private:
    void finishReports(TableConsole& terminal, const Reporter* reporter) const {
        terminal.awaitReport();
        if (!reportFile_.isEmpty()) {
            console::remark(reporter->report()(reportFile_));
        }
    }

    QString reportFile_;
    PhoneConsole* phone_;
    std::function<void(const std::optional<SourceError>&)> attend_;
};

void demo(const Options& options) {
    const ChosenPlay play = playFor(options);
    BoardFeed feed(kitFor(*play.game).makeDemo(*play.game), Text::tr("the demo").toStdString(), {});
    TablePlan plan = planFor(play, options.game);
    if (options.game.log.empty()) {
        plan.log.reset();  // A made-up game is logged only where it was asked for.
    }
    FeedReferee().run(feed, play, plan, options, stopOnInterrupt());
}

struct ReportWishes {
    std::string file;
    bool reread = false;
};

/// No recording is named so. Whoever gives such a name wants to hear of the file, and not of a missing
/// --game.
void refuseIfNamedLikeReport(const std::string& source) {
    if (qt(source).endsWith(".json", Qt::CaseInsensitive) && !isAddress(source)) {
        const std::string name = shownName(source);
        requireReadable(name);
        throw Failure(Text::tr("\"%1\" is no report. Get the file again, or read an exported game with "
                               "\"bellwether games import\".")
                          .arg(qt(name)));
    }
}

void watch(const Options& options, const ReportWishes& report) {
    if (isReport(qt(options.subject))) {
        if (!report.file.empty()) {
            throw WrongUsage(Text::tr("This is a report already. Leave out --report."));
        }
        replayReport(options, report.reread ? ReplayFrom::pictures : ReplayFrom::sightings);
        return;
    }
    refuseIfNamedLikeReport(options.subject);
    if (report.reread) {
        throw WrongUsage(Text::tr("--reread is for the file of a report. Name one, or leave it out."));
    }
    if (!options.gameWasNamed) {
        throw WrongUsage(
            Text::tr("%1 See \"bellwether --help\".").arg(Text::tr("%1 is required.").arg("--game")));
    }
    if (!report.file.empty()) {
        requireRoomForReport(qt(report.file));
    }
    const StopFlag& stop = stopOnInterrupt();
    const ChosenPlay play = playFor(options);
    const std::unique_ptr<PhoneConsole> phone = PhoneConsole::openIfNamed(options);
    FeedReferee referee(qt(report.file), phone.get());
    BoardFeed feed(phone && phone->isCamera()
                       ? phone->pictures(stop, referee.upkeep())
                       : openSource(options.subject, options.realtime ? Pace::realTime : Pace::fullSpeed,
                                    stop, referee.upkeep(), options.view.spedUp),
                   shownName(options.subject), options.view);
    referee.run(feed, play, planFor(play, options.game), options, stop);
}

void judge(const Options& options) {
    const StopFlag& stop = stopOnInterrupt();
    const ChosenPlay play = playFor(options);
    std::ifstream file;
    if (options.subject != "-") {
        requireReadable(options.subject);
        if (std::filesystem::is_directory(options.subject)) {
            throw Failure(Text::tr("\"%1\" is a folder. Name a text file with one position a line, or use "
                                   "\"watch\" for photos.")
                              .arg(qt(options.subject)));
        }
        file.open(options.subject, std::ios::binary);
    }
    Session session(
        planFor(play, options.game),
        [&](const Event& event) { console::print(event, options.json, session.table().seating()); },
        console::logListener());
    Table& table = session.table();
    prepare(table, play);
    const bool typed = options.subject == "-";
    const std::optional<QString> error =
        judgeLines(typed ? std::cin : file, table, {console::remark, typed && stdinIsTerminal()});
    if (error && !stop) {
        throw Failure(*error);
    }
    sayHowItStands(table, options);
    session.log().close();
}

}  // namespace

void declareRefereeCommands(Command program) {
    const auto headless = std::make_shared<bool>();
    const auto inWindow = [headless] { return !*headless && hasDisplay(); };
    Command demoing = program.add("demo", Text::tr("Referee a game on a simulated table"), demo, inWindow);
    demoing.takesGame();
    demoing.flag("--headless", *headless, Text::tr("Print the game instead of opening the window"));

    const auto report = std::make_shared<ReportWishes>();
    Command watching = program.add(
        "watch", Text::tr("Referee a camera, stream or recording, and log the games"), watch, report);
    watching.takesSource();
    watching.takesGame();
    watching.takesPatience();
    watching.takesTableOptions();
    watching.takesPlayers();

    watching.text("--report FILE", report->file, Text::tr("At the end, save a report of the last rulings"));
    watching.flag("--reread", report->reread,
                  Text::tr("With a report as the source, recognise its pictures anew"));

    Command judging =
        program.add("judge", Text::tr("Referee typed positions, one a line, and log the games"), judge);
    judging.takesSubject("FILE", Text::tr("A text file, or - for standard input"));
    judging.takesGame().required();
    judging.takesPlayers();
}

}  // namespace bellwether
