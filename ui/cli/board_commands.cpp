#include <set>

#include "ui/base/platform.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/console.h"
#include "ui/cli/phone_console.h"
#include "ui/cli/result_json.h"
#include "ui/devices/cameras/open_source.h"
#include "ui/devices/keep_awake.h"
#include "ui/devices/phone/screen.h"
#include "ui/storage/profile_store.h"
#include "ui/table/session/follow.h"
#include "ui/words/wording.h"
#include "vision/checkerboard/watcher.h"
#include "vision/sources/photo_series.h"

namespace bellwether {
namespace {

void printDiagram(const Rows& rows) {
    for (const std::string& row : rows) {
        std::string spaced = " ";
        for (const char square : row) {
            spaced += {' ', square};
        }
        console::print(spaced);
    }
}

QString legend() {
    return Text::tr("w is a light disc, b a dark one, and ? a square that cannot be read.");
}

void printScan(const BoardReading& reading) {
    QStringList numbers;
    for (const cv::Point2f& corner : reading.corners) {
        numbers << QString::number(qRound(corner.x)) << QString::number(qRound(corner.y));
    }
    console::print(Text::tr("An 8x8 board with the corners %1:").arg(numbers.join(',')));
    printDiagram(reading.rows);
    console::print(legend());
    for (const SetupAdvice& advice : reading.advice) {
        console::print(wording::describe(advice));
    }
}

/// Prints positions as they come, and each piece of advice once.
class TrackPrinter {
public:
    explicit TrackPrinter(bool json) : json_(json) {}

    void print(const BoardReading& reading, const Frame& frame) {
        if (json_) {
            console::print(readingJson(reading));
        } else {
            if (!printedAny_) {
                console::print(legend());
            }
            console::print(frame.photo ? Text::tr("Photo %1:").arg(frame.time.count() + 1)
                                       : Text::tr("At %1:").arg(console::clock(frame.time)));
            printDiagram(reading.rows);
        }
        printedAny_ = true;
        advise(reading.advice);
    }

    /// With no position to go with it, the advice is the only hint of what went wrong.
    void finish(const std::vector<SetupAdvice>& lastAdvice) {
        if (!printedAny_) {
            console::remark(Text::tr("The board was never in plain view and at rest."));
            advise(lastAdvice);
        }
    }

private:
    void advise(const std::vector<SetupAdvice>& advice) {
        for (const SetupAdvice& piece : advice) {
            if (said_.insert(piece.fault).second && !(json_ && printedAny_)) {
                console::remark(qt(wording::describe(piece)));
            }
        }
    }

    bool json_;
    bool printedAny_ = false;
    std::set<SetupFault> said_;
};

void scan(const Options& options, const std::string& saveAs) {
    BoardFeed feed(std::make_unique<PhotoSeries>(std::vector<std::filesystem::path>{options.subject}),
                   shownName(options.subject), options.view);
    followDiscs(feed, StopFlag(false), [&](const Observation& seen) {
        if (!seen.pose) {
            if (options.json && !seen.otherBoard.empty()) {
                console::print(otherBoardJson(seen.otherBoard));
            }
            return;
        }
        const BoardReading reading{std::nullopt, feed.originalCorners(*seen.pose),
                                   rowsOf(checkerboardOf(seen)), seen.advice};
        options.json ? console::print(readingJson(reading)) : printScan(reading);
        if (!saveAs.empty()) {
            const QString path = qt(addToProfile(
                saveAs, {feed.frame().picture.size(), std::nullopt, reading.corners, seen.looks}));
            console::remark(
                seen.looks
                    ? Text::tr("The corners and the looks of the discs are saved in %1.").arg(path)
                    : Text::tr("The corners are saved in %1. To add the looks of the discs, scan a board "
                               "with both sets on it.")
                          .arg(path));
        }
    });
}

void track(const Options& options) {
    const StopFlag& stop = stopOnInterrupt();
    const std::unique_ptr<PhoneConsole> phone = PhoneConsole::openIfNamed(options);
    BoardFeed feed(phone ? phone->picturesWithKeyboard(stop)
                         : openSource(options.subject, options.realtime ? Pace::realTime : Pace::fullSpeed,
                                      stop, std::nullopt, options.view.spedUp),
                   shownName(options.subject), options.view);
    const auto awake = feed.source().live() ? std::make_optional<KeepAwake>() : std::nullopt;
    PositionLog positions;
    TrackPrinter printer(options.json);
    std::vector<SetupAdvice> lastAdvice;
    followDiscs(feed, stop, [&](const Observation& seen) {
        const std::optional<Rows> rows = positions.next(checkerboardOf(seen));
        if (rows && seen.pose) {
            printer.print({feed.frame().time, feed.originalCorners(*seen.pose), *rows, seen.advice},
                          feed.frame());
        }
        lastAdvice = seen.advice;
        if (phone) {
            phone->link()->showView(phone::viewFor(feed, seen));
        }
        console::showProgress(feed.source().progress());
    });
    printer.finish(lastAdvice);
}

}  // namespace

void declareBoardCommands(Command program) {
    const auto saveAs = std::make_shared<std::string>();
    Command scanning =
        program.add("scan", Text::tr("Find a checkerboard and its discs in one photo"), scan, saveAs);
    scanning.takesSubject("IMAGE", Text::tr("The photo"));
    scanning.takesView();
    scanning.text("--save PROFILE", *saveAs,
                  Text::tr("Add the corners and the looks of the discs to a profile"));

    program.add("track", Text::tr("Print each resting position of the discs, with no rules"), track)
        .takesSource();
}

}  // namespace bellwether
