#include "ui/table/chosen_play.h"

#include "db/letters.h"
#include "db/replay.h"
#include "db/rescue.h"
#include "referee/catalogue.h"
#include "referee/referee.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/game_setup.h"
#include "ui/table/table.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

/// Every seat that can be taken, by the word for it.
std::vector<std::pair<std::string, Seat>> seatsOf(const Game& game) {
    std::vector<std::pair<std::string, Seat>> seats;
    const Position start = game.usualStart();
    for (const Side side : {Side::first, Side::second}) {
        const std::string name(game.sideName(side));
        seats.emplace_back(name, Seat{name});
        int number = 0;
        for (std::size_t piece = 0; piece < start.pieces.size(); ++piece) {
            if (start.pieces[piece].side == side) {
                seats.emplace_back(name + std::to_string(++number), Seat{name, static_cast<PieceId>(piece)});
            }
        }
    }
    return seats;
}

Resumable gameToResume(const GameChoices& choices) {
    const std::shared_ptr<const Game> asked = chosenGame(choices);
    const std::filesystem::path file = logFile(choices);
    const std::optional<GameLog> log = existingLog(file);
    const GameFilter unfinished{.game = std::string(asked->name()), .result = resultOf(std::nullopt)};
    std::optional<Resumable> found;
    if (log) {
        // Pieces that were only set up, as after a game, count only if nothing else is unfinished.
        const std::optional<GameSummary> played = log->latestPlayed(unfinished);
        const std::vector<GameId> all = log->ids(unfinished, {GameOrder::Key::date, true});
        found = all.empty() ? std::nullopt : resumable(*log, played ? played->id : all.front());
    }
    if (!found) {
        throw Failure(Text::tr("%1 holds no unfinished game of %2. Leave out --resume to begin a new one.")
                          .arg(qt(file.string()), wording::phrase(wording::Topic::title, asked->name())));
    }
    for (const std::string& rule : choices.rules) {
        const std::string name = rule.substr(0, rule.find('='));
        if (found->game->rules().at(name) != asked->rules().at(name)) {
            throw WrongUsage(
                Text::tr("The unfinished game is played with %1=%2. Leave out --rule to go on with it.")
                    .arg(qt(name), qt(found->game->rules().at(name))));
        }
    }
    return std::move(*found);
}

}  // namespace

std::optional<GameLog> existingLog(const std::filesystem::path& file, OnDamage onDamage) {
    std::error_code error;
    if (!std::filesystem::exists(file, error) && !error) {
        return std::nullopt;
    }
    GameLog log = GameLog::atLeastToRead(file, onDamage);
    takeInWaitingGames(log);
    return log;
}

std::vector<std::string> gameNames() {
    std::vector<std::string> names;
    for (const GameEntry& entry : gameCatalogue()) {
        names.push_back(entry.name);
    }
    return names;
}

std::vector<std::string> resultNames() {
    std::vector<std::string> names;
    for (const std::string& name : gameNames()) {
        for (const Side side : {Side::first, Side::second}) {
            names.emplace_back(gameOf({.game = name})->sideName(side));
        }
    }
    names.insert(names.end(), {"draw", "abandoned", "unfinished"});
    return names;
}

std::optional<Resumable> resumable(const GameLog& log, GameId game) {
    std::optional<GameRecord> record = log.record(game, GameLog::With::noPictures);
    std::shared_ptr<const Game> rules = record ? gameOf(record->summary) : nullptr;
    if (!rules || !Referee(rules).resume(record->events)) {
        return std::nullopt;
    }
    return Resumable{std::move(rules), std::move(*record)};
}

/// Each is SIDE=NAME, or SIDEn=NAME for the side's n-th piece.
Seating withPlayers(const Game& game, Seating seating, const std::vector<std::string>& players) {
    const auto seats = seatsOf(game);
    for (const std::string& player : players) {
        const std::size_t equals = player.find('=');
        const auto seat = std::ranges::find(seats, lowerCase(trimmed(player.substr(0, equals))),
                                            [](const auto& entry) { return entry.first; });
        if (equals == std::string::npos || seat == seats.end()) {
            throw WrongUsage(
                Text::tr("\"%1\" names no player. Write %2=NAME or %3=NAME, or %3%4=NAME for one piece.")
                    .arg(wording::shown(player), wording::shown(game.sideName(Side::first)),
                         wording::shown(game.sideName(Side::second)), QStringLiteral("1")));
        }
        Seat taken = seat->second;
        taken.name = tidyName(player.substr(equals + 1));
        if (letterCount(taken.name) > longestName) {
            throw WrongUsage(Text::tr("A name may have %1 letters at most. Shorten it.").arg(longestName));
        }
        std::erase_if(seating, [&](const Seat& other) {
            return other.side == taken.side && other.piece == taken.piece;
        });
        seating.push_back(std::move(taken));
    }
    return seating;
}

ChosenPlay chosenPlay(const GameChoices& choices) {
    ChosenPlay play{.game = chosenGame(choices)};
    if (choices.resume) {
        Resumable found = gameToResume(choices);
        play.game = std::move(found.game);
        play.seating = found.record.summary.seating;
        play.resumed = std::move(found.record);
    }
    play.seating = withPlayers(*play.game, play.seating, choices.players);
    return play;
}

void ChosenPlay::requireSamePlayers() const {
    if (!resumed) {
        return;
    }
    for (const Seat& seat : seating) {
        const Seat* before = seatOf(resumed->summary.seating, seat.side, seat.piece);
        if (before != nullptr && !records::playerName(*before).isEmpty() &&
            (before->name != seat.name || before->computer != seat.computer)) {
            throw WrongUsage(
                Text::tr(
                    "The unfinished game has other players (%1). Leave out --player and --computer to go "
                    "on with it, or --resume to begin a new one.")
                    .arg(records::playersText(resumed->summary.seating)));
        }
    }
}

void ChosenPlay::prepare(Table& table) const {
    if (resumed && !table.resume(*resumed)) {
        throw std::logic_error("the table plays another game than the stored one");
    }
    table.setSeating(seating);
}

}  // namespace bellwether
