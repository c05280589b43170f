#include "ui/table/tournament/desk.h"

#include <QRegularExpression>

#include "db/database.h"
#include "db/identity.h"
#include "db/letters.h"
#include "db/replay.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/player_list.h"
#include "ui/words/phrases.h"

namespace bellwether::tournament {

namespace {

std::string checkedName(const std::string& typed) {
    std::string name = tidyName(qt(typed).normalized(QString::NormalizationForm_C).toStdString());
    if (name.empty() || letterCount(name) > longestName) {
        throw Failure(Text::tr("Give a name of 1 to %1 letters.").arg(longestName));
    }
    return name;
}

std::optional<TournamentRecord> recordNamed(const GameLog& log, const std::string& name) {
    std::optional<TournamentRecord> found;
    for (TournamentRecord& record : storedTournaments(log)) {
        if (sameName(record.name, tidyName(name))) {
            found = std::move(record);
        }
    }
    return found;
}

/// Appends the step that `decide` gives for the tournament as it stands, if any.
TournamentState change(GameLog& log, const std::string& name,
                       const std::function<std::optional<Step>(const Tournament&)>& decide) {
    Transaction whole(log.database(), Transaction::Mode::write);
    TournamentState state = named(log, name);
    if (std::optional<Step> step = decide(state.now)) {
        state.record.steps.push_back(std::move(*step));
        storeTournament(log, state.record);
        state = stateOf(log, state.record);
    }
    whole.commit();
    return state;
}

std::optional<PlayerId> playerNamed(const Tournament& now, const std::string& name) {
    const auto found = std::ranges::find_if(
        now.players, [&](const Player& player) { return sameName(player.name, tidyName(name)); });
    return found == now.players.end() ? std::nullopt
                                      : std::optional(static_cast<PlayerId>(found - now.players.begin()));
}

}  // namespace

TournamentRecord recordFor(const Plan& plan) {
    if (tidyName(plan.name).empty()) {
        throw Failure(Text::tr("The tournament has no name. Give it one."));
    }
    const std::size_t count = plan.players.size();
    if (count < 2) {
        throw Failure(Text::tr("A tournament needs at least two players. Give a name a line."));
    }
    if (plan.rounds > mostRounds(count)) {
        throw Failure(
            Text::tr("%1 players can play %2 rounds at most, as nobody meets twice. Choose fewer rounds.")
                .arg(count)
                .arg(mostRounds(count)));
    }
    TournamentRecord record{
        randomUuid(),
        checkedName(plan.name),
        std::string(plan.game->name()),
        plan.game->rules(),
        plan.system,
        plan.rounds == 0 && plan.system == System::swiss ? usualRounds(count) : plan.rounds};
    for (const std::string& player : plan.players) {
        record.steps.emplace_back(Arrival{player});
    }
    return record;
}

void begin(GameLog& log, const TournamentRecord& record) {
    Transaction whole(log.database(), Transaction::Mode::write);
    if (recordNamed(log, record.name)) {
        throw Failure(Text::tr("There is a tournament \"%1\" already. Choose another name.")
                          .arg(wording::shown(record.name)));
    }
    storeTournament(log, record);
    for (const Player& player : stateOf(log, record).now.players) {
        log.listPlayers({&player.name, 1});
    }
    whole.commit();
}

TournamentState named(const GameLog& log, const std::string& name) {
    std::optional<TournamentRecord> record = recordNamed(log, name);
    if (!record) {
        throw Failure(
            Text::tr("There is no tournament \"%1\". \"bellwether tournament list\" shows the names.")
                .arg(wording::shown(name)));
    }
    return stateOf(log, std::move(*record));
}

TournamentState startRound(GameLog& log, const std::string& name) {
    return change(log, name, [](const Tournament& now) {
        const std::vector<Pairing> pairings = now.openRound() ? std::vector<Pairing>() : nextPairings(now);
        return pairings.empty() ? std::nullopt : std::optional<Step>(Round{utcNow(), pairings});
    });
}

TournamentState enterResult(GameLog& log, const std::string& name, std::optional<int> round, int table,
                            std::optional<HalfPoints> points) {
    Transaction whole(log.database(), Transaction::Mode::write);
    if (named(log, name).now.rounds.empty()) {
        startRound(log, name);
    }
    TournamentState state = change(log, name, [&](Tournament now) {
        const EnteredResult entered{
            round.value_or(now.openRound().value_or(static_cast<int>(now.rounds.size()))), table, points};
        if (entered.round < 1 || entered.round > std::ssize(now.rounds)) {
            throw Failure(Text::tr("Round %1 has not been paired. Name one from 1 to %2.")
                              .arg(entered.round)
                              .arg(now.rounds.size()));
        }
        if (!now.follow(entered)) {
            const auto tables =
                std::ranges::count_if(now.rounds[entered.round - 1].pairings,
                                      [](const Pairing& one) { return one.second.has_value(); });
            throw Failure(Text::tr("Round %1 has no game at table %2. Name a table from 1 to %3.")
                              .arg(entered.round)
                              .arg(table)
                              .arg(tables));
        }
        return entered;
    });
    whole.commit();
    return state;
}

void admit(GameLog& log, const std::string& name, const std::string& player) {
    const std::string newcomer = checkedName(player);
    change(log, name, [&](const Tournament& now) -> Step {
        if (const std::optional<PlayerId> known = playerNamed(now, newcomer)) {
            if (now.players[indexOf(*known)].present) {
                throw Failure(Text::tr("\"%1\" takes part already. Add a letter of the last name.")
                                  .arg(wording::shown(newcomer)));
            }
            return Presence{*known, true};
        }
        if (now.players.size() >= mostPlayers) {
            throw Failure(Text::tr("There can be %1 players at most. Shorten the list.").arg(mostPlayers));
        }
        log.listPlayers({&newcomer, 1});
        return Arrival{newcomer};
    });
}

void withdraw(GameLog& log, const std::string& name, const std::string& player) {
    change(log, name, [&](const Tournament& now) {
        const std::optional<PlayerId> known = playerNamed(now, player);
        if (!known) {
            throw Failure(Text::tr("\"%1\" does not take part. The standings show the names.")
                              .arg(wording::shown(player)));
        }
        return Presence{*known, false};
    });
}

HalfPoints pointsIn(const QString& result) {
    static const QRegularExpression shape(R"(^([012](?:\.[05])?)[-–:]([012](?:\.[05])?)$)");
    static const QRegularExpression bareHalf(R"((?<!\d)\.)");
    const QRegularExpressionMatch match = shape.match(QString(result)
                                                          .replace("1/2", "½")
                                                          .remove(' ')
                                                          .replace("½", ".5")
                                                          .replace(',', '.')
                                                          .replace(bareHalf, "0."));
    const HalfPoints first = qRound(match.captured(1).toDouble() * perGame);
    if (!match.hasMatch() || first + qRound(match.captured(2).toDouble() * perGame) != perPairing) {
        throw WrongUsage(
            Text::tr("\"%1\" is no result of two games. Write 2-0, 1-1 or 1.5-0.5: it adds up to 2.")
                .arg(wording::beginningOf(result.toStdString())));
    }
    return first;
}

Seating seatingFor(const TournamentState& state, const Pairing& pairing) {
    const std::shared_ptr<const Game> game = gameOf({.game = state.record.game});
    const bool second = pairing.refereed[0].has_value();
    return {{.side = std::string(game->sideName(Side::first)),
             .name = state.now.nameOf(second ? *pairing.second : pairing.first)},
            {.side = std::string(game->sideName(Side::second)),
             .name = state.now.nameOf(second ? pairing.first : *pairing.second)}};
}

}  // namespace bellwether::tournament
