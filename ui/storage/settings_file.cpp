#include "ui/storage/settings_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringDecoder>

#include "ui/base/failure.h"
#include "ui/base/text.h"

namespace bellwether {

QString settingsPath(const QString& fileName) {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + '/' + fileName;
}

void requireSettingsInUtf8() {
    constexpr qint64 largest = 1 << 20;
    for (const QFileInfo& entry : QDir(settingsPath({})).entryInfoList({"*.ini"}, QDir::Files)) {
        QFile file(entry.filePath());
        QStringDecoder utf8(QStringConverter::Utf8);
        if (file.open(QIODevice::ReadOnly) &&
            (QString(utf8(file.read(largest))).contains(QChar::Null) || utf8.hasError())) {
            throw Failure(Text::tr("The settings in \"%1\" are no UTF-8 text. Save the file as UTF-8.")
                              .arg(file.fileName()));
        }
    }
}

QSettings openSettings(const QString& fileName) {
    return {settingsPath(fileName), QSettings::IniFormat};
}

QString wordAt(const QSettings& settings, const QString& key) {
    static const QRegularExpression word(R"(^[^\w#]*(\w+))");
    // The key that the program wrote wins over one that was typed with capitals.
    QString spelled = key;
    for (const QString& typed : settings.contains(key) ? QStringList() : settings.allKeys()) {
        spelled = typed.compare(key, Qt::CaseInsensitive) == 0 ? typed : spelled;
    }
    return word.match(settings.value(spelled).toString()).captured(1).toLower();
}

bool switchAt(const QSettings& settings, const QString& key, bool otherwise) {
    const QStringList opposite = otherwise ? QStringList{"false", "no", "off", "0", "falsch", "nein", "aus"}
                                           : QStringList{"true", "yes", "on", "1", "wahr", "ja", "an", "ein"};
    return opposite.contains(wordAt(settings, key)) ? !otherwise : otherwise;
}

}  // namespace bellwether
