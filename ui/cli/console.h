// Standard output for results, and standard error for everything else. Use it from one thread.
#pragma once

#include <QString>
#include <optional>
#include <string>

#include "referee/event.h"
#include "referee/opponents/seating.h"
#include "ui/storage/table_log.h"

class QJsonObject;

namespace bellwether::console {

/// A line of results, flushed at once. Throws `Failure` if it cannot be written.
void print(const std::string& line);
void print(const QString& line);
void print(const Event& event, bool json, const Seating& seating = {}, bool speakMoves = false);
void printJson(const QJsonObject& object);

/// A line on standard error.
void remark(const QString& line);
/// The same from any thread. It leaves the progress bar alone.
void interject(const QString& line);

/// Tells of the log's trouble on standard error.
[[nodiscard]] inline TableLog::Listener logListener() {
    return {.news = interject, .patient = true};
}

/// Draws a bar on standard error if that is a terminal. Unset, or any other output, wipes it.
void showProgress(std::optional<double> part);

/// Minutes and seconds, as a player shows them.
[[nodiscard]] QString clock(Seconds time);
/// An event's sentence after its time.
[[nodiscard]] QString timedLine(const Event& event);

}  // namespace bellwether::console
