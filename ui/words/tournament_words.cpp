#include "ui/words/tournament_words.h"

#include <QLocale>

#include "db/exchange/export.h"
#include "db/replay.h"
#include "ui/base/text.h"
#include "ui/words/language.h"
#include "ui/words/phrases.h"
#include "ui/words/ruling.h"

namespace bellwether::tournament {

QString systemTitle(System system) {
    return system == System::swiss ? Text::tr("Swiss") : Text::tr("Round robin");
}

QString roundText(const Tournament& now, int round) {
    return now.plannedRounds > 0 ? Text::tr("Round %1 of %2").arg(round).arg(now.plannedRounds)
                                 : Text::tr("Round %1").arg(round);
}

int roundShown(const Tournament& now) {
    return now.openRound().value_or(static_cast<int>(now.rounds.size()));
}

QString resultText(HalfPoints ofFirst) {
    return wording::pointsText(ofFirst) + "–" + wording::pointsText(perPairing - ofFirst);
}

QString stateText(const Pairing& pairing) {
    if (const std::optional<HalfPoints> result = pairing.result()) {
        return resultText(*result);
    }
    if (const std::optional<HalfPoints> one =
            pairing.refereed[0] ? pairing.refereed[0] : pairing.refereed[1]) {
        return Text::tr("%1–%2 so far").arg(wording::pointsText(*one), wording::pointsText(perGame - *one));
    }
    return pairing.second ? QString() : Text::tr("Bye");
}

TextTable pairingsTable(const TournamentState& state, int round) {
    const std::shared_ptr<const Game> game = gameOf({.game = state.record.game});
    const auto begins = [&](Side side) {
        return Text::tr("First game: %1").arg(wording::phrase(wording::Topic::side, game->sideName(side)));
    };
    TextTable rows{{Text::tr("Table"), begins(Side::first), begins(Side::second), Text::tr("Result")}};
    for (const Pairing& pairing : state.now.rounds.at(round - 1).pairings) {
        rows.push_back({pairing.second ? QString::number(rows.size()) : QString(),
                        wording::shown(state.now.nameOf(pairing.first)),
                        pairing.second ? wording::shown(state.now.nameOf(*pairing.second)) : QString(),
                        stateText(pairing)});
    }
    return rows;
}

TextTable standingsTable(const Tournament& now) {
    const QLocale numbers(currentLanguage() == Language::german ? QLocale::German : QLocale::English);
    TextTable rows{
        {Text::tr("Rank"), Text::tr("Player"), Text::tr("Points"), "Buchholz", "Sonneborn-Berger"}};
    for (const Standing& standing : standingsOf(now)) {
        const Player& player = now.players[indexOf(standing.player)];
        rows.push_back({QString::number(standing.rank),
                        player.present ? wording::shown(player.name)
                                       : Text::tr("%1 (left)").arg(wording::shown(player.name)),
                        wording::pointsText(standing.points), numbers.toString(standing.buchholz),
                        numbers.toString(standing.sonnebornBerger)});
    }
    for (qsizetype row = 0; now.system == System::roundRobin && row < rows.size(); ++row) {
        rows[row].removeAt(3);
    }
    return rows;
}

TextTable crossTable(const Tournament& now) {
    const bool byRound = now.system == System::swiss;
    const std::vector<Standing> standings = standingsOf(now);
    const auto columns = static_cast<qsizetype>(byRound ? now.rounds.size() : standings.size());
    std::vector<qsizetype> numberOf(standings.size());
    TextTable rows{{Text::tr("No."), Text::tr("Player")}};
    for (qsizetype column = 1; column <= columns; ++column) {
        rows.front() << (byRound ? Text::tr("R%1", "round").arg(column) : QString::number(column));
    }
    for (const Standing& standing : standings) {
        const qsizetype number = numberOf[indexOf(standing.player)] = rows.size();
        rows << QStringList{QString::number(number), wording::shown(now.nameOf(standing.player))} +
                    QStringList(columns);
        if (!byRound) {
            rows.back()[1 + number] = "×";
        }
    }
    for (qsizetype round = 1; round <= std::ssize(now.rounds); ++round) {
        const auto enter = [&](PlayerId player, PlayerId opponent, HalfPoints points) {
            const qsizetype against = numberOf[indexOf(opponent)];
            rows[numberOf[indexOf(player)]][1 + (byRound ? round : against)] =
                wording::pointsText(points) + (byRound ? QStringLiteral(" (%1)").arg(against) : QString());
        };
        for (const Pairing& pairing : now.rounds[round - 1].pairings) {
            if (const std::optional<HalfPoints> result = pairing.result()) {
                enter(pairing.first, *pairing.second, *result);
                enter(*pairing.second, pairing.first, perPairing - *result);
            } else if (!pairing.second && byRound) {
                rows[numberOf[indexOf(pairing.first)]][1 + round] =
                    wording::pointsText(now.forBye()) + " (–)";
            }
        }
    }
    return rows;
}

std::string standingsCsv(const Tournament& now, char separator) {
    const auto number = [&](double value) {
        return QString::number(value, 'g', 10).replace('.', separator == ';' ? ',' : '.');
    };
    QString text = QChar(QChar::ByteOrderMark) +
                   QStringList{"rank", "player", "points", "buchholz", "sonneborn_berger"}.join(separator) +
                   "\r\n";
    for (const Standing& standing : standingsOf(now)) {
        text += QStringList{QString::number(standing.rank), qt(csvCell(now.nameOf(standing.player))),
                            number(static_cast<double>(standing.points) / perGame), number(standing.buchholz),
                            number(standing.sonnebornBerger)}
                    .join(separator) +
                "\r\n";
    }
    return text.toStdString();
}

}  // namespace bellwether::tournament
