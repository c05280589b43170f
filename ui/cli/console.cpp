#include "ui/cli/console.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <iostream>

#include "ui/base/failure.h"
#include "ui/base/platform.h"
#include "ui/base/text.h"
#include "ui/words/wording.h"

namespace bellwether::console {
namespace {

std::optional<int> percentShown;

}  // namespace

void print(const std::string& line) {
    showProgress(std::nullopt);
    if (!(std::cout << line << '\n' << std::flush)) {
        throw Failure(
            Text::tr("The results cannot be written. Check where the output goes, and the room there."));
    }
}

void print(const QString& line) {
    print(line.toStdString());
}

void print(const Event& event, bool json, const Seating& seating, bool speakMoves) {
    print(json ? wording::jsonLine(event, seating, speakMoves) : wording::describe(event));
}

void printJson(const QJsonObject& object) {
    print(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
}

void remark(const QString& line) {
    showProgress(std::nullopt);
    interject(line);
}

void interject(const QString& line) {
    std::cerr << line.toStdString() + '\n';
}

void showProgress(std::optional<double> part) {
    static const bool terminal = stderrIsTerminal();
    const std::optional<int> percent = part ? std::optional(static_cast<int>(*part * 100)) : std::nullopt;
    if (!terminal || percent == percentShown) {
        return;
    }
    percentShown = percent;
    std::string bar = "\r\033[K";
    if (percent) {
        constexpr int width = 40;
        const int filled = *percent * width / 100;
        bar += '[' + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
               std::to_string(*percent) + " %";
    }
    std::cerr << bar;
}

QString clock(Seconds time) {
    const auto seconds = static_cast<qint64>(time.count());
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

QString timedLine(const Event& event) {
    return clock(event.time) + "  " + qt(wording::describe(event));
}

}  // namespace bellwether::console
