#include "ui/words/records.h"

#include <QDateTime>
#include <QLocale>

#include "db/tally.h"
#include "ui/base/text.h"
#include "ui/words/coach_words.h"
#include "ui/words/language.h"
#include "ui/words/phrases.h"
#include "ui/words/review_words.h"
#include "ui/words/ruling.h"
#include "ui/words/wording.h"

namespace bellwether::records {

using wording::phrase;
using wording::shown;
using wording::Topic;

namespace {

QStringList unusualRules(const GameSummary& game) {
    const std::shared_ptr<const Game> usual = gameOf({.game = game.game});
    QStringList rules;
    for (const auto& rule : game.rules) {
        if (!usual || std::ranges::find(usual->rules(), rule) == usual->rules().end()) {
            rules << shown(rule.first + '=' + rule.second);
        }
    }
    return rules;
}

}  // namespace

QString playerName(const Seat& seat) {
    return seat.computer.empty() ? shown(seat.name)
                                 : Text::tr("Computer (%1)").arg(coaching::opponentTitle(seat.computer));
}

QString playersText(const Seating& seating, const QString& separator) {
    std::vector<std::pair<std::string, QStringList>> sides;
    for (const Seat& seat : seating) {
        const QString name = playerName(seat);
        if (name.isEmpty()) {
            continue;
        }
        const auto known = std::ranges::find(sides, seat.side, [](const auto& side) { return side.first; });
        QStringList& names =
            known != sides.end() ? known->second : sides.emplace_back(seat.side, QStringList()).second;
        if (!names.contains(name)) {
            names << name;
        }
    }
    QStringList parts;
    for (const auto& [side, names] : sides) {
        parts << QStringLiteral("%1: %2").arg(phrase(Topic::side, side), names.join(", "));
    }
    return parts.join(separator);
}

QString resultText(const std::string& result) {
    if (result == "unfinished") {
        return Text::tr("Unfinished");
    }
    if (result == "abandoned") {
        return Text::tr("Abandoned");
    }
    return result == "draw" ? Text::tr("Draw") : Text::tr("%1 won").arg(phrase(Topic::side, result));
}

QString dateText(const std::string& utc) {
    return QDateTime::fromString(qt(utc), Qt::ISODate).toLocalTime().toString(Text::tr("yyyy-MM-dd HH:mm"));
}

QString durationText(Seconds time) {
    const auto seconds = static_cast<qint64>(time.count());
    const auto twoDigits = [](qint64 number) {
        return QStringLiteral(":%1").arg(number % 60, 2, 10, QChar('0'));
    };
    return (seconds < 3600 ? QString::number(seconds / 60)
                           : QString::number(seconds / 3600) + twoDigits(seconds / 60)) +
           twoDigits(seconds);
}

QString detailsText(const GameSummary& game) {
    QStringList parts{dateText(game.started), resultText(resultOf(game.end)),
                      Text::tr("Moves: %1").arg(game.moves), Text::tr("Fouls: %1").arg(game.violations)};
    return (parts << unusualRules(game)).join(QStringLiteral(" · "));
}

QString listingLine(const GameSummary& game) {
    QStringList parts{QString::number(static_cast<qlonglong>(game.id)),
                      dateText(game.started),
                      phrase(Topic::title, game.game),
                      Text::tr("Moves: %1").arg(game.moves),
                      Text::tr("Fouls: %1").arg(game.violations),
                      resultText(resultOf(game.end)),
                      playersText(game.seating)};
    parts.removeAll(QString());
    return parts.join("  ");
}

QString sentenceFor(const Event& event, const Seating& seating) {
    QStringList names;
    for (const Seat* seat : seatsBehind(event, seating)) {
        names << playerName(*seat);
    }
    names.removeAll(QString());
    names.removeDuplicates();
    const QString sentence = qt(wording::describe(event));
    return names.isEmpty() ? sentence : QStringLiteral("%1 – %2").arg(names.join(", "), sentence);
}

QString originText(const std::string& origin) {
    return origin == "screen" ? Text::tr("(from the screen at the table)") : Text::tr("(from the phone)");
}

QString momentText(const Step& step, Timing timing) {
    const bool move = step.event.is<MoveEvent>();
    QStringList parts;
    if (step.move > 0) {
        parts << (move ? Text::tr("Move %1") : Text::tr("After move %1")).arg(step.move);
    }
    if (timing == Timing::seconds) {
        parts << Text::tr("%1 into the game").arg(durationText(step.at));
    }
    if (timing == Timing::seconds && move) {
        parts << Text::tr("took %1 s").arg(withOneDecimal(step.took.count()));
    }
    if (!step.event.origin.empty()) {
        parts << originText(step.event.origin);
    }
    if (step.cancelled) {
        parts << Text::tr("(cancelled)");
    }
    return parts.join(QStringLiteral(" · "));
}

QString withOneDecimal(double number) {
    return QLocale(currentLanguage() == Language::german ? QLocale::German : QLocale::English)
        .toString(number, 'f', 1);
}

QString totalsText(const Statistics& statistics) {
    QStringList totals{Text::tr("Games: %1").arg(statistics.games),
                       Text::tr("Moves: %1").arg(statistics.moves),
                       Text::tr("Fouls: %1").arg(statistics.fouls)};
    if (statistics.playedOn > 0) {
        totals << Text::tr("Played on: %1").arg(statistics.playedOn);
    }
    if (statistics.selfCorrections > 0) {
        totals << Text::tr("Self-corrections: %1").arg(statistics.selfCorrections);
    }
    return totals.join(QStringLiteral(" · "));
}

QString lengthText(const GameResults& game) {
    if (game.lengths.empty()) {
        return {};
    }
    const QString moves = Text::tr("Moves in a finished game: %1 on average, from %2 to %3.")
                              .arg(withOneDecimal(game.meanMoves))
                              .arg(game.lengths.begin()->first)
                              .arg(game.lengths.rbegin()->first);
    return game.meanDuration == Seconds()
               ? moves
               : moves + ' ' + Text::tr("Time: %1 on average.").arg(durationText(game.meanDuration));
}

QStringList playerColumns() {
    return {Text::tr("Player"), Text::tr("By side: won – drawn – lost"),
            Text::tr("Games"),  Text::tr("Won"),
            Text::tr("Drawn"),  Text::tr("Lost"),
            Text::tr("Moves"),  Text::tr("Fouls"),
            Text::tr("Hints")};
}

QString describeKnown(const std::vector<GameId>& games) {
    QStringList numbers;
    for (const GameId game : games) {
        numbers << QString::number(static_cast<qlonglong>(game));
    }
    return games.empty() ? QString()
                         : Text::tr(
                               "This recording is in the log already (game %1), and is not added twice. To "
                               "log it anew, delete it there first.")
                               .arg(numbers.join(", "));
}

QStringList playerCells(const PlayerTotals& totals) {
    const PlayerResults& player = totals.all;
    QStringList sides;
    for (const PlayerResults& side : totals.sides) {
        sides << QStringLiteral("%1 %2–%3–%4")
                     .arg(phrase(Topic::side, side.side))
                     .arg(side.won)
                     .arg(side.drawn)
                     .arg(side.lost);
    }
    QStringList cells{playerName({.side = {}, .name = player.name, .computer = player.computer}),
                      sides.join(QStringLiteral(" · "))};
    for (const int count :
         {player.games, player.won, player.drawn, player.lost, player.moves, player.fouls, player.hints}) {
        cells << QString::number(count);
    }
    return cells;
}

QString megabytes(std::int64_t bytes) {
    return withOneDecimal(static_cast<double>(bytes) / 1e6) + QStringLiteral(" MB");
}

QString describe(const PictureCount& pruned) {
    return Text::tr("Pictures deleted: %1 (%2).").arg(pruned.pictures).arg(megabytes(pruned.bytes));
}

Narrator narrator() {
    const std::map<std::string, QString> labels{{"games", Text::tr("Games")},
                                                {"before", Text::tr("Before the foul")},
                                                {"ruling", Text::tr("At the ruling")},
                                                {"timeline", Text::tr("Timeline")},
                                                {"first", Text::tr("Start", "of a game")},
                                                {"back", Text::tr("Back")},
                                                {"play", Text::tr("Play", "a replay")},
                                                {"pause", Text::tr("Pause")},
                                                {"forward", Text::tr("Forward")},
                                                {"last", Text::tr("End", "of a game")},
                                                {"everything", Text::tr("Show all events")},
                                                {"replay", Text::tr("Replay of the foul")},
                                                {"slowly", Text::tr("Slowly")},
                                                {"notation", Text::tr("Name the squares")}};
    Narrator words{
        .sentence = [](const Event& event,
                       const Seating& seating) { return sentenceFor(event, seating).toStdString(); },
        .heading =
            [](const GameSummary& game) {
                return GameHeading{phrase(Topic::title, game.game).toStdString(),
                                   playersText(game.seating).toStdString(), detailsText(game).toStdString()};
            },
        .plainSentence =
            [](const Event& event, const Seating& seating) {
                const wording::Ruling ruling = wording::rulingOn(event.fact, seating);
                return wording::joined({ruling.headline, ruling.details}).toStdString();
            },
        .remarks = [](const GameRecord& game) { return coaching::remarksOn(game); },
        .language = currentLanguage() == Language::german ? "de" : "en"};
    for (const auto& [name, text] : labels) {
        words.labels[name] = text.toStdString();
    }
    return words;
}

}  // namespace bellwether::records
