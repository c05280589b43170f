#include "db/identity.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>
#include <QUuid>
#include <random>
#include <vector>

namespace bellwether {

std::string randomUuid() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

/// Not Qt's name-based UUID: games that were imported before would get new identities, and be added again.
std::string uuidOf(std::string_view content) {
    constexpr std::string_view digits = "0123456789abcdef";
    // The standard fixes both algorithms, so every machine gets the same answer.
    const std::vector<unsigned char> bytes(content.begin(), content.end());
    std::seed_seq seed(bytes.begin(), bytes.end());
    std::mt19937 random(seed);
    std::string uuid = "xxxxxxxx-xxxx-8xxx-yxxx-xxxxxxxxxxxx";
    for (char& letter : uuid) {
        if (letter == 'x' || letter == 'y') {
            letter =
                digits[letter == 'x' ? random() % 16 : 8 + random() % 4];  // y is the variant of RFC 9562.
        }
    }
    return uuid;
}

bool isUuid(std::string_view text) {
    const QString letters = QString::fromUtf8(QByteArrayView(text));
    return QUuid::fromString(letters).toString(QUuid::WithoutBraces) == letters;
}

std::string utcText(std::chrono::sys_seconds time) {
    return QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc())
        .toUTC()
        .toString(Qt::ISODate)
        .toStdString();
}

std::string utcNow() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

std::optional<std::chrono::sys_seconds> parseTime(std::string_view text) {
    thread_local const QRegularExpression dayFirst(R"(^(\d\d?)\.(\d\d?)\.(\d{4}))");
    thread_local const QRegularExpression spelling(
        R"(^(?<year>\d{4})([-./])(?<month>\d\d?)\2(?<day>\d\d?))"
        R"((?:(?:[Tt]|,? )(?<hour>\d\d?):(?<minute>\d\d?)(?::(?<second>\d\d?))?(?:\.\d+)?)?)"
        R"((?<zone>[Zz]|[-+](?<hours>[01]?\d|2[0-3])(?::?(?<minutes>[0-5]\d))?)?\z)");
    const QRegularExpressionMatch match =
        spelling.match(QString::fromUtf8(QByteArrayView(text)).replace(dayFirst, R"(\3-\2-\1)"));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const auto number = [&](const QString& name) { return match.captured(name).toInt(); };
    const QDate date(number("year"), number("month"), number("day"));
    const QTime time(match.captured("hour").isEmpty() ? 12 : number("hour"), number("minute"),
                     number("second"));
    const QString zone = match.captured("zone");
    const int secondsBehind = (number("hours") * 60 + number("minutes")) * (zone.startsWith('-') ? 60 : -60);
    const QDateTime moment = zone.isEmpty() ? QDateTime(date, time)
                                            : QDateTime(date, time, QTimeZone::utc()).addSecs(secondsBehind);
    if (!time.isValid() || !moment.isValid() || date.year() < 1900 || date.year() > 9998) {
        return std::nullopt;
    }
    return std::chrono::sys_seconds(std::chrono::seconds(moment.toSecsSinceEpoch()));
}

}  // namespace bellwether
