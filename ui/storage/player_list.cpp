#include "ui/storage/player_list.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>

#include "db/exchange/text_decoder.h"
#include "db/letters.h"
#include "db/record.h"
#include "referee/tournament/tournament.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/words/phrases.h"

namespace bellwether {

namespace {

struct Row {
    int line = 0;
    QStringList cells;
};

/// Without the rows that are empty.
std::vector<Row> rowsOf(const QString& text, QChar separator) {
    const QRegularExpression cell(
        QStringLiteral(R"re(\G *(?:"((?:[^"]|"")*+)" *|([^%1\n]*))(%1|\n|\z))re").arg(separator));
    std::vector<Row> rows{{1, {}}};
    int line = 1;
    for (const QRegularExpressionMatch& match : cell.globalMatch(text)) {
        rows.back().cells << (match.captured(1).replace("\"\"", "\"") + match.captured(2)).simplified();
        line += static_cast<int>(match.captured().count('\n'));
        if (match.captured(3) != separator) {
            rows.push_back({line, {}});
        }
    }
    std::erase_if(rows, [](const Row& row) {
        return row.cells.join(QString()).isEmpty() || row.cells.front().startsWith('#');
    });
    return rows;
}

/// The columns that a heading calls the name, the first name first.
QList<qsizetype> nameColumnsIn(const QStringList& heading) {
    QList<qsizetype> columns;
    for (const char* words : {"(first|given)[ _]?name|vorname",
                              "(last|family|sur|nach|familien|full|player)?[ "
                              "_]?name[sn]?|players?|spieler(in|innen)?|teilnehmer"}) {
        const qsizetype column = heading.indexOf(QRegularExpression(
            QStringLiteral("(%1):?").arg(words), QRegularExpression::CaseInsensitiveOption));
        if (column >= 0) {
            columns << column;
        }
    }
    return columns;
}

/// Those with a letter in them, as a running number or a score is no name.
QList<qsizetype> wordColumnsIn(const std::vector<Row>& rows) {
    static const QRegularExpression letter(R"(\p{L})");
    QList<qsizetype> columns;
    for (const Row& row : rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if ((row.cells.size() == 1 || row.cells[column].contains(letter)) && !columns.contains(column)) {
                columns << column;
            }
        }
    }
    return columns;
}

/// A table may have a title above its heading. In a plain list, only the first line can be one.
std::optional<std::size_t> headingIn(const std::vector<Row>& rows) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if ((index == 0 || rows[index].cells.size() > 1) && !nameColumnsIn(rows[index].cells).empty()) {
            return index;
        }
    }
    return std::nullopt;
}

/// Split at the first separator that gives a heading of several columns, or else at the first that splits at
/// all.
std::vector<Row> tableIn(const QString& text, bool isCsv) {
    std::optional<std::vector<Row>> plausible;
    for (const QChar separator : {u'\t', u';', u','}) {
        std::vector<Row> rows = rowsOf(text, separator);
        if (const std::optional<std::size_t> heading = headingIn(rows);
            heading && rows[*heading].cells.size() > 1) {
            return rows;
        }
        const bool splits = std::ranges::any_of(rows, [](const Row& row) { return row.cells.size() > 1; });
        const bool trails = std::ranges::all_of(
            rows, [](const Row& row) { return row.cells.mid(1).join(QString()).isEmpty(); });
        if (!plausible && splits && (separator != ',' || isCsv || trails)) {
            plausible = std::move(rows);
        }
    }
    return plausible ? *plausible : rowsOf(text, u'\t');
}

}  // namespace

bool sameName(const std::string& one, const std::string& other) {
    const auto key = [](const std::string& name) {
        return qt(name).normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    return key(one) == key(other);
}

std::vector<std::string> playersIn(const QString& text, bool isCsv) {
    static const QRegularExpression excelsHint(R"(\Asep=.(?=\n))");
    static const QRegularExpression listMark(R"(^(\d+[.)]|[-*•–])\s+)");
    static const QRegularExpression invisible("[\u200B\u2060\uFEFF]");
    const QString plain = text.normalized(QString::NormalizationForm_C).remove(invisible).remove(excelsHint);
    std::vector<Row> rows = tableIn(plain, isCsv);
    QList<qsizetype> columns;
    if (const std::optional<std::size_t> heading = headingIn(rows)) {
        columns = nameColumnsIn(rows[*heading].cells);
        rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(*heading) + 1);
    } else if (columns = wordColumnsIn(rows); columns.size() > 1) {
        throw Failure(
            Text::tr("The list has several columns. Write \"Name\" above the one with the names, or \"First "
                     "name\" and \"Last name\"."));
    }
    if (rows.size() > tournament::mostPlayers) {
        throw Failure(
            Text::tr("There can be %1 players at most. Shorten the list.").arg(tournament::mostPlayers));
    }
    std::vector<std::string> names;
    for (const Row& row : rows) {
        QStringList parts;
        for (const qsizetype column : columns) {
            parts << row.cells.value(column);
        }
        const std::string name = tidyName(parts.join(' ').remove(listMark).toStdString());
        if (name.empty() || letterCount(name) > longestName) {
            throw Failure(
                Text::tr("Line %1: Give a name of 1 to %2 letters.").arg(row.line).arg(longestName));
        }
        if (std::ranges::any_of(names, [&](const std::string& earlier) { return sameName(earlier, name); })) {
            throw Failure(
                Text::tr(
                    "Line %1: \"%2\" is on the list twice. Add a letter of the last name, or delete one.")
                    .arg(QString::number(row.line), wording::shown(name)));
        }
        names.push_back(name);
    }
    return names;
}

std::vector<std::string> playersInFile(const std::string& file) {
    constexpr qint64 mostBytes = 1 << 20;
    QFile list(QFile::decodeName(file.c_str()));
    if (!(file == "-" ? list.open(stdin, QIODevice::ReadOnly) : list.open(QIODevice::ReadOnly))) {
        throw Failure(Text::tr("\"%1\" cannot be read. Check its name and its permissions.").arg(qt(file)));
    }
    const QByteArray bytes = list.read(mostBytes + 1);
    if (bytes.size() > mostBytes) {
        throw Failure(
            Text::tr("\"%1\" is too large for a list of players. Name a text file with a name a line.")
                .arg(qt(file)));
    }
    const std::optional<std::string> text = decodedText(bytes.toStdString());
    if (!text) {
        throw Failure(
            Text::tr("\"%1\" is no text in UTF-8. Save it as UTF-8, or from a spreadsheet as \"CSV UTF-8\".")
                .arg(qt(file)));
    }
    return playersIn(qt(*text), QFileInfo(list).suffix().toLower() == "csv");
}

}  // namespace bellwether
