#include "ui/cli/games/statistics_report.h"

#include <nlohmann/json.hpp>

#include "db/json_line.h"
#include "ui/base/text.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

using Json = nlohmann::ordered_json;
using TextRows = std::vector<QStringList>;
using wording::phrase;
using wording::Topic;

/// The first column is set to the left and the others to the right, but for the last, which is left as it is.
QString aligned(const QString& heading, const TextRows& rows) {
    if (rows.empty()) {
        return {};
    }
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(), [](const QString& cell, qsizetype width) {
            return std::max(cell.size(), width);
        });
    }
    QString text = "\n\n" + heading;
    for (const QStringList& row : rows) {
        QString line = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column) {
            line += "  " + row[column].rightJustified(column + 1 < row.size() ? widths.at(column) : 0);
        }
        text += "\n  " + line.trimmed();
    }
    return text;
}

QString bar(int count, int largest) {
    constexpr qint64 widest = 30;
    return {largest > 0 ? (count * widest + largest - 1) / largest : 0, QChar('#')};
}

QString gameText(const GameResults& game) {
    TextRows rows;
    const int largest =
        std::ranges::max_element(game.results, {}, [](const auto& entry) { return entry.second; })->second;
    for (const auto& [result, count] : game.results) {
        rows.push_back({records::resultText(result), QString::number(count), bar(count, largest)});
    }
    const QString length = records::lengthText(game);
    return aligned(phrase(Topic::title, game.game), rows) + (length.isEmpty() ? "" : "\n  " + length);
}

QString playersText(const std::vector<PlayerResults>& players) {
    TextRows rows;
    for (const PlayerTotals& player : totalsByPlayer(players)) {
        if (rows.empty()) {
            rows.push_back(records::playerColumns());
        }
        rows.push_back(records::playerCells(player));
    }
    for (QStringList& row : rows) {
        row.swapItemsAt(0, 1);  // Names may hold wide letters, and last in the line they shift nothing.
        row << row.takeAt(1);
    }
    return aligned(Text::tr("Players"), rows);
}

}  // namespace

QString statisticsText(const Statistics& statistics) {
    QString text = records::totalsText(statistics);
    for (const GameResults& game : statistics.byGame) {
        text += gameText(game);
    }
    text += playersText(statistics.players);

    TextRows kinds;
    for (const FoulCount& foul : statistics.foulKinds) {
        kinds.push_back({phrase(Topic::foulTitle, foul.kind), QString::number(foul.count),
                         bar(foul.count, statistics.foulKinds.front().count)});
    }
    TextRows periods;
    for (const Period& period : statistics.periods) {
        periods.push_back(
            {qt(period.name), Text::tr("Games: %1").arg(period.games),
             Text::tr("Fouls: %1").arg(period.fouls),
             bar(period.fouls, std::ranges::max(statistics.periods, {}, &Period::fouls).fouls)});
    }
    return text + aligned(Text::tr("Fouls by kind"), kinds) + aligned(Text::tr("Fouls over time"), periods);
}

std::string statisticsJson(const Statistics& statistics) {
    const auto withCounts = [](Json object, const PlayerResults& player) {
        object.update({{"games", player.games},
                       {"won", player.won},
                       {"drawn", player.drawn},
                       {"lost", player.lost},
                       {"moves", player.moves},
                       {"violations", player.fouls},
                       {"hints", player.hints}});
        return object;
    };
    Json json{{"games", statistics.games},        {"moves", statistics.moves},
              {"violations", statistics.fouls},   {"by_game", Json::array()},
              {"players", Json::array()},         {"by_player", Json::array()},
              {"fouls", Json::object()},          {"periods", Json::array()},
              {"played_on", statistics.playedOn}, {"self_corrections", statistics.selfCorrections}};
    for (const GameResults& game : statistics.byGame) {
        Json lengths = Json::object();
        for (const auto& [moves, games] : game.lengths) {
            lengths[std::to_string(moves)] = games;
        }
        json["by_game"].push_back({{"game", game.game},
                                   {"results", game.results},
                                   {"lengths", lengths},
                                   {"mean_moves", game.meanMoves},
                                   {"median_moves", game.medianMoves},
                                   {"mean_seconds", game.meanDuration.count()}});
    }
    for (const auto& [player, sides] : totalsByPlayer(statistics.players)) {
        Json totals = withCounts({{"name", player.name}, {"computer", player.computer}}, player);
        for (const PlayerResults& side : sides) {
            totals["sides"].push_back(withCounts({{"game", side.game}, {"side", side.side}}, side));
            json["players"].push_back(withCounts(
                {{"name", side.name}, {"computer", side.computer}, {"game", side.game}, {"side", side.side}},
                side));
        }
        json["by_player"].push_back(totals);
    }
    for (const FoulCount& foul : statistics.foulKinds) {
        json["fouls"][foul.kind] = foul.count;
    }
    for (const Period& period : statistics.periods) {
        json["periods"].push_back({{"period", period.name},
                                   {"games", period.games},
                                   {"moves", period.moves},
                                   {"violations", period.fouls}});
    }
    return oneLine(json);
}

}  // namespace bellwether
