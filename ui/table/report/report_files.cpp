#include "ui/table/report/report_files.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <fstream>

#include "ui/base/text.h"
#include "ui/table/report/report_json.h"

namespace bellwether {
namespace {

Failure cannotSave(const QString& file) {
    return Failure(
        Text::tr("The report cannot be saved as \"%1\". Check that its folder exists, that you may "
                 "write there, and that the disk has room.")
            .arg(file));
}

}  // namespace

bool isReport(const QString& file) {
    constexpr int start = 1 << 20;  // A tool that sorts the keys puts the events first.
    // A pipe or a camera must not be read from, and closing a log that is open would drop its locks.
    const QFileInfo info(file);
    QFile bytes(file);
    return info.isFile() && !QFileInfo::exists(file + "-wal") && bytes.open(QIODevice::ReadOnly) &&
           beginsLikeReport(bytes.read(start).toStdString());
}

Report loadReport(const QString& file) {
    try {
        if (static_cast<std::size_t>(QFileInfo(file).size()) > largestReportMegabytes << 20) {
            throw ReportError(ReportError::Kind::tooLarge);
        }
        std::ifstream bytes(QFileInfo(file).filesystemFilePath(), std::ios::binary);
        return readReport(bytes);
    } catch (const ReportError& error) {
        throw failureOf(error, file);
    }
}

Failure failureOf(const ReportError& error, const QString& file) {
    switch (error.kind()) {
        case ReportError::Kind::tooNew:
            return Failure(
                Text::tr("The report \"%1\" was made by a newer Bellwether. Update this one.").arg(file));
        case ReportError::Kind::tooLarge:
            return Failure(Text::tr("\"%1\" is larger than %2 MB, which no report is. Get the file again.")
                               .arg(file, QString::number(largestReportMegabytes)));
        case ReportError::Kind::damaged:
            break;
    }
    return Failure(Text::tr("The report \"%1\" is damaged or incomplete. Get the file again.").arg(file));
}

void requireRoomForReport(const QString& file) {
    const QFileInfo info(file);
    if (info.exists() && !isReport(file)) {
        throw Failure(Text::tr("\"%1\" is no report, and was left as it is. Choose another name.").arg(file));
    }
    if (const QFileInfo folder(info.absolutePath()); !folder.isDir() || !folder.isWritable()) {
        throw cannotSave(file);
    }
}

void saveReport(const Report& report, const QString& file) {
    requireRoomForReport(file);
    const std::string text = reportToJson(report);
    QSaveFile saved(file);
    if (!saved.open(QIODevice::WriteOnly) || saved.write(text.data(), std::ssize(text)) != std::ssize(text) ||
        !saved.commit()) {
        throw cannotSave(file);
    }
}

QString newReportFile(const QString& folder) {
    const QString stem = QDir(folder).filePath("bellwether-report-" +
                                               QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"));
    QString file = stem + ".json";
    for (int number = 2; QFileInfo::exists(file); ++number) {
        file = stem + '-' + QString::number(number) + ".json";
    }
    return file;
}

}  // namespace bellwether
