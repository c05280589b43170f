#include <QJsonArray>
#include <QJsonObject>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/console.h"
#include "ui/cli/games/arguments.h"
#include "ui/storage/game_setup.h"
#include "ui/storage/log_exchange.h"
#include "ui/storage/pdf_file.h"
#include "ui/storage/player_list.h"
#include "ui/table/chosen_play.h"
#include "ui/table/tournament/desk.h"
#include "ui/table/tournament/sheets.h"
#include "ui/words/phrases.h"
#include "ui/words/tournament_words.h"

namespace bellwether {

namespace tournament {

namespace {

struct Arguments {
    std::string file;
    std::string system = "round-robin";
    int rounds = 0;
    int round = 0;
    int table = 0;
    std::string word;  ///< A result, a player or a kind of sheet.
    std::string separator = ",";
};

double asPoints(HalfPoints halves) {
    return static_cast<double>(halves) / perGame;
}

void printAligned(const TextTable& rows) {
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(), [](const QString& cell, qsizetype width) {
            return std::max(cell.size(), width);
        });
    }
    for (QStringList row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            row[column] = row[column].leftJustified(widths[column]);
        }
        console::print(row.join("  "));
    }
}

void printHeading(const TournamentState& state, bool json) {
    const Tournament& now = state.now;
    if (json) {
        console::printJson(
            {{"name", qt(state.record.name)},
             {"game", qt(state.record.game)},
             {"system", now.system == System::swiss ? "swiss" : "round-robin"},
             {"players", static_cast<int>(now.players.size())},
             {"rounds", now.plannedRounds > 0 ? now.plannedRounds : mostRounds(now.players.size())}});
    } else {
        console::print(QStringList{wording::shown(state.record.name),
                                   wording::phrase(wording::Topic::title, state.record.game),
                                   systemTitle(now.system), Text::tr("Players: %1").arg(now.players.size())}
                           .join(" · "));
    }
}

void create(const Options& options, const Arguments& given) {
    const std::shared_ptr<const Game> game = chosenGame(options.game);
    const TournamentRecord record =
        recordFor({options.subject, game, playersInFile(given.file),
                   given.system == "swiss" ? System::swiss : System::roundRobin, given.rounds});
    GameLog log(logFile(options.game));
    begin(log, record);
    printHeading(stateOf(log, record), options.json);
}

void list(const Options& options, const Arguments& /*given*/) {
    const std::optional<GameLog> log = existingLog(logFile(options.game));
    for (const TournamentRecord& record : log ? storedTournaments(*log) : std::vector<TournamentRecord>()) {
        printHeading(stateOf(*log, record), options.json);
    }
}

void showPairings(const Options& options, const Arguments& /*given*/) {
    GameLog log = requiredLog(options);
    TournamentState state = named(log, options.subject);
    if (!state.now.openRound() && goesOn(state.now)) {
        state = startRound(log, options.subject);
    }
    const std::optional<int> round = state.now.openRound();
    if (!round) {
        console::remark(Text::tr("The tournament is over."));
    } else if (!options.json) {
        console::print(roundText(state.now, *round));
        printAligned(pairingsTable(state, *round));
    } else {
        int table = 0;
        for (const Pairing& pairing : state.now.rounds[*round - 1].pairings) {
            QJsonArray players{qt(state.now.nameOf(pairing.first))};
            if (pairing.second) {
                players.append(qt(state.now.nameOf(*pairing.second)));
            }
            QJsonObject line{{"round", *round}, {"table", ++table}, {"players", players}};
            if (const std::optional<HalfPoints> result = pairing.result()) {
                line["points"] = QJsonArray{asPoints(*result), asPoints(perPairing - *result)};
            }
            console::printJson(line);
        }
    }
}

void takeResult(const Options& options, const Arguments& given) {
    const HalfPoints points = pointsIn(qt(given.word));
    GameLog log = requiredLog(options);
    const TournamentState state =
        enterResult(log, options.subject, given.round > 0 ? std::optional(given.round) : std::nullopt,
                    given.table, points);
    const int round = std::get<EnteredResult>(state.record.steps.back()).round;
    const QStringList row = pairingsTable(state, round).at(given.table);
    if (!options.json) {
        console::print(
            QStringLiteral("%1: %2 %3 %4").arg(roundText(state.now, round), row[1], row[3], row[2]));
    }
}

void showStandings(const Options& options, const Arguments& given) {
    const GameLog log = requiredLog(options);
    const Tournament now = named(log, options.subject).now;
    if (!given.file.empty()) {
        saveBesideLog(log, standingsCsv(now, given.separator.front()), given.file);
    } else if (!options.json) {
        printAligned(standingsTable(now));
    } else {
        for (const Standing& standing : standingsOf(now)) {
            console::printJson({{"rank", standing.rank},
                                {"player", qt(now.nameOf(standing.player))},
                                {"points", asPoints(standing.points)},
                                {"buchholz", standing.buchholz},
                                {"sonneborn_berger", standing.sonnebornBerger}});
        }
    }
}

void join(const Options& options, const Arguments& given) {
    GameLog log = requiredLog(options);
    admit(log, options.subject, given.word);
}

void leave(const Options& options, const Arguments& given) {
    GameLog log = requiredLog(options);
    withdraw(log, options.subject, given.word);
}

void print(const Options& options, const Arguments& given) {
    const Sheet sheet = given.word == "pairings"    ? Sheet::pairings
                        : given.word == "standings" ? Sheet::standings
                                                    : Sheet::certificates;
    savePdf(pdfOf(named(requiredLog(options), options.subject), sheet), given.file);
}

void remove(const Options& options, const Arguments& /*given*/) {
    GameLog log = requiredLog(options);
    removeTournament(log, named(log, options.subject).record.uuid);
}

void declare(Command group) {
    constexpr int largest = std::numeric_limits<int>::max();
    const auto given = std::make_shared<Arguments>();
    const auto add = [&](const std::string& name, const QString& help,
                         void (*action)(const Options&, const Arguments&)) {
        Command command = group.add(name, help, action, given);
        if (action != list) {
            command.takesSubject("NAME", Text::tr("The tournament's name"));
        }
        return command;
    };
    Command creating = add("new", Text::tr("Begin a tournament"), create);
    creating.takesGame().required();
    creating.text("--players FILE", given->file, Text::tr("A text or CSV file with a name a line"))
        .required();
    creating.text("--system SYSTEM", given->system, Text::tr("round-robin or swiss"))
        .oneOf({"round-robin", "swiss"});
    creating.number("--rounds", given->rounds, 1, largest, Text::tr("The number of rounds"));
    add("list", Text::tr("List the tournaments"), list);
    add("pairings", Text::tr("The first round that lacks a result; it is paired if need be"), showPairings);

    Command entering = add("result", Text::tr("Enter or correct the result of a table"), takeResult);
    entering.number("TABLE", given->table, 0, largest, Text::tr("The table's number")).required();
    entering.text("POINTS", given->word, Text::tr("Of both games, such as 2-0 or 1-1")).required();
    entering.number("--round", given->round, 1, largest, Text::tr("An earlier round"));

    Command standings = add("standings", Text::tr("Ranks and points"), showStandings);
    standings.text("--csv FILE", given->file, Text::tr("Write them to this file, for a spreadsheet"));
    standings
        .text("--separator SIGN", given->separator,
              Text::tr("For csv: a comma, or the semicolon that German spreadsheets expect"))
        .oneOf({",", ";"});

    add("join", Text::tr("Let a player take part from the next round on"), join)
        .text("PLAYER", given->word, Text::tr("The player's name"))
        .required();
    add("leave", Text::tr("Leave a player out from the next round on"), leave)
        .text("PLAYER", given->word, Text::tr("The player's name"))
        .required();

    Command printing = add("print", Text::tr("Write a PDF to print"), print);
    printing.text("WHAT", given->word, Text::tr("pairings, standings or certificates"))
        .oneOf({"pairings", "standings", "certificates"})
        .required();
    printing.text("OUT", given->file, Text::tr("The PDF file")).required();
    add("delete", Text::tr("Delete a tournament, and keep its games"), remove);
}

}  // namespace

}  // namespace tournament

void declareTournamentCommands(Command program) {
    tournament::declare(program.group("tournament", Text::tr("Run a round robin or a Swiss tournament")));
}

}  // namespace bellwether
