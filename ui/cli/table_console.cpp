#include "ui/cli/table_console.h"

#include <QDir>
#include <QRegularExpression>

#include "ui/base/text.h"
#include "ui/cli/console.h"
#include "ui/cli/phone_console.h"
#include "ui/table/report/report_files.h"
#include "ui/table/typed_command.h"
#include "ui/table/typed_lines.h"
#include "ui/words/explain.h"
#include "ui/words/ruling.h"

namespace bellwether {
namespace {

/// The file that a typed line asks to have a report saved in; unset for any other line.
std::optional<QString> reportAskedFor(const std::string& line) {
    static const QRegularExpression command(R"(^(?:report|melden)(?:\s+(["']?)(.+)\1)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = command.match(qt(line).trimmed());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    // No shell has been at this line.
    const QString named = match.captured(2);
    const QString file = named.startsWith("~/") ? QDir::homePath() + named.mid(1) : named;
    return file.isEmpty() || QFileInfo(file).isDir() ? newReportFile(QDir(file).absolutePath()) : file;
}

}  // namespace

TableConsole::TableConsole(const Options& options, bool atTable, PhoneConsole* phone)
    : options_(options), phone_(phone) {
    // A script's input is left alone when all it wants is a recording ruled.
    if (atTable || stdinIsTerminal()) {
        keyboard_.emplace();
    }
    if (atTable && !options.quiet) {
        announcer_.emplace(console::interject);
    }
}

void TableConsole::announce(const Event& event, const Seating& seating, bool withTime) {
    if (options_.json || !withTime) {
        console::print(event, options_.json, seating, options_.speakMoves);
    } else {
        console::print(console::timedLine(event));
    }
    std::optional<Announcement> announcement = wording::announcementOf(event, seating, options_.speakMoves);
    if (announcement && phone_ != nullptr) {
        announcement = phone_->link()->audience().pass(
            *announcement, announcer_ ? std::optional(SoundSettings()) : std::nullopt);
    }
    if (announcement && announcer_) {
        announcer_->announce(*announcement);
    }
    if (event.is<QuestionEvent>() && stdinIsTerminal() && !std::exchange(saidHowToAnswer_, true)) {
        console::remark(Text::tr("Type \"yes\" or \"no\" to answer, or \"help\" for all commands."));
    }
}

void TableConsole::attend(Table& table, const Reporter* reporter) {
    for (const std::string& line : keyboard_ ? keyboard_->takeLines() : std::vector<std::string>()) {
        if (phone_ != nullptr && phone_->obey(line)) {
            continue;
        }
        if (const std::optional<QString> file = reportAskedFor(line)) {
            saveReport(*file, reporter);
        } else if (const std::optional<QString> remark = obeyTypedLine(line, table)) {
            console::remark(*remark);
        }
        if (asksForHelp(line)) {
            console::remark(Text::tr("report [FILE]: save a report of a wrong ruling"));
        }
    }
    if (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        awaitReport();
    }
    table.attend();
}

void TableConsole::saveReport(const QString& file, const Reporter* reporter) {
    if (reporter == nullptr) {
        console::remark(
            Text::tr("For a report from a recording, start again with --report FILE or --realtime."));
        return;
    }
    awaitReport();
    saving_ = std::async(std::launch::async, reporter->report(), file);
}

void TableConsole::awaitReport() {
    try {
        if (saving_.valid()) {
            console::remark(saving_.get());
        }
    } catch (const std::exception& error) {
        console::remark(explain(error));  // The game goes on.
    }
}

void TableConsole::finish() {
    if (announcer_) {
        announcer_->finish(std::chrono::seconds(10));
    }
}

}  // namespace bellwether
