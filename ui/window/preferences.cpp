#include "ui/window/preferences.h"

#include <QDir>
#include <QSettings>
#include <algorithm>

#include "referee/catalogue.h"
#include "ui/base/text.h"
#include "ui/storage/settings_file.h"

namespace bellwether {
namespace {

constexpr int version = 1;

QStringList themeNames() {
    return {"system", "light", "dark"};
}

QStringList passwordNames() {
    return {"none", "kept", "omitted"};
}

constexpr const char* fileName = "window.ini";

/// Someone who edits the file does not quote a value with a comma in it, which then reads as a list.
std::string textAt(const QSettings& file, const char* key) {
    return file.value(key).toStringList().join(", ").toStdString();
}

int percentAt(const QSettings& file, const char* key, int least, int most) {
    bool isNumber = false;
    const int percent = wordAt(file, key).remove('%').toInt(&isNumber);
    return isNumber ? std::clamp(percent, least, most) : 100;
}

QString groupOf(int table) {
    return table == 1 ? "table" : QStringLiteral("table-%1").arg(table);
}

void writeTable(QSettings& file, const RememberedTable& table) {
    file.setValue("game", qt(table.game));
    QStringList rules;
    std::ranges::transform(table.rules, std::back_inserter(rules), qt);
    file.setValue("rules", rules.join(' '));
    file.setValue("camera", qt(table.camera));
    file.setValue("camera-title", table.cameraTitle);
    if (table.password != RememberedTable::Password::none) {
        file.setValue("password", passwordNames().at(static_cast<int>(table.password)));
    }
    if (table.lastGame) {
        file.setValue("last-game", static_cast<qlonglong>(*table.lastGame));
        file.setValue("log", qt(table.log));
    }
    file.beginWriteArray("seats");
    int index = 0;
    for (const Seat& seat : table.seating) {
        file.setArrayIndex(index++);
        file.setValue("side", qt(seat.side));
        file.setValue("name", qt(seat.name));
        file.setValue("computer", qt(seat.computer));
        if (seat.piece) {
            file.setValue("piece", static_cast<int>(*seat.piece));
        }
    }
    file.endArray();
}

bool write(const QString& path, const Preferences& preferences) {
    // A stream's address may hold a password, so the file is private before anything is in it.
    QDir().mkpath(QFileInfo(path).path());
    if (QFile empty(path); empty.open(QIODevice::Append)) {
        empty.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    }
    QSettings file(path, QSettings::IniFormat);
    file.setValue("version", version);
    file.setValue("language", qt(preferences.language));
    file.setValue("theme", themeNames().at(static_cast<int>(preferences.theme)));
    file.setValue("sound", preferences.sound);
    file.setValue("speak-moves", preferences.speakMoves);
    file.setValue("volume", preferences.soundSettings.volume);
    file.setValue("speed", preferences.soundSettings.speed);
    file.setValue("tones-only", preferences.soundSettings.tonesOnly);
    file.setValue("voice", preferences.soundSettings.voice);
    for (int number = 1; number <= highestTable; ++number) {
        file.remove(groupOf(number));
    }
    for (const RememberedTable& table : preferences.tables) {
        file.beginGroup(groupOf(table.number));
        writeTable(file, table);
        file.endGroup();
    }
    file.sync();
    return file.status() != QSettings::AccessError;
}

Seating seatsIn(QSettings& file) {
    constexpr int mostSeats = 16;
    Seating seating;
    const int count = std::min(file.beginReadArray("seats"), mostSeats);
    for (int index = 0; index < count; ++index) {
        file.setArrayIndex(index);
        seating.push_back(
            {textAt(file, "side"), std::nullopt, textAt(file, "name"), textAt(file, "computer")});
        if (file.contains("piece")) {
            seating.back().piece = static_cast<PieceId>(file.value("piece").toInt());
        }
    }
    file.endArray();
    return seating;
}

std::optional<RememberedTable> tableIn(QSettings& file, int number) {
    std::vector<std::string> rules;
    for (const QString& rule : qt(textAt(file, "rules")).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        rules.push_back(rule.toStdString());
    }
    if (!makeGame(wordAt(file, "game").toStdString(), rules)) {
        return std::nullopt;
    }
    const GameId lastGame{file.value("last-game").toLongLong()};
    return RememberedTable{number,
                           wordAt(file, "game").toStdString(),
                           rules,
                           seatsIn(file),
                           textAt(file, "camera"),
                           qt(textAt(file, "camera-title")),
                           static_cast<RememberedTable::Password>(
                               std::max<qsizetype>(0, passwordNames().indexOf(wordAt(file, "password")))),
                           lastGame == GameId{} ? std::nullopt : std::optional(lastGame),
                           textAt(file, "log")};
}

}  // namespace

Preferences loadPreferences() {
    QSettings file = openSettings(fileName);
    Preferences preferences;
    preferences.language = wordAt(file, "language").toStdString();
    preferences.theme =
        static_cast<ThemeChoice>(std::max<qsizetype>(0, themeNames().indexOf(wordAt(file, "theme"))));
    preferences.sound = switchAt(file, "sound", preferences.sound);
    preferences.speakMoves = switchAt(file, "speak-moves", preferences.speakMoves);
    preferences.soundSettings = {percentAt(file, "volume", 0, 100),
                                 percentAt(file, "speed", SoundSettings::slowest, SoundSettings::fastest),
                                 switchAt(file, "tones-only", false), qt(textAt(file, "voice"))};
    for (int number = 1; number <= highestTable; ++number) {
        file.beginGroup(groupOf(number));
        if (std::optional<RememberedTable> table = tableIn(file, number)) {
            preferences.tables.push_back(std::move(*table));
        }
        file.endGroup();
    }
    return preferences;
}

QString savePreferences(const Preferences& preferences) {
    const QString path = settingsPath(fileName);
    if (write(path, preferences)) {
        return {};
    }
    return Text::tr(
               "The settings could not be saved in \"%1\". Check the room on the disk and your right to "
               "write there.")
        .arg(path);
}

}  // namespace bellwether
