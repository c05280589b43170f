// Reports on the disk. The functions throw `Failure`.
#pragma once

#include <QString>

#include "ui/base/failure.h"
#include "ui/table/report/report.h"

namespace bellwether {

/// By its content. It never throws.
[[nodiscard]] bool isReport(const QString& file);

[[nodiscard]] Report loadReport(const QString& file);
[[nodiscard]] Failure failureOf(const ReportError& error, const QString& file);

/// Throws unless the file is a report or could be made.
void requireRoomForReport(const QString& file);
/// It replaces no file but a report, and that in one step.
void saveReport(const Report& report, const QString& file);

/// A name with the date and the time, which no file in the folder has yet.
[[nodiscard]] QString newReportFile(const QString& folder);

}  // namespace bellwether
