#include "db/game_rows.h"

#include <QStringList>
#include <cmath>

#include "db/json.h"
#include "db/letters.h"

namespace bellwether {

Seating readSeating(const Database& database, GameId game) {
    const auto seatIn = [](const ResultRows& row) {
        const auto piece = row.isNull(1) ? std::nullopt : std::optional(static_cast<PieceId>(row.count(1)));
        return Seat{row.text(0), piece, row.text(2), row.text(3)};
    };
    return database.all("SELECT side, piece, name, computer FROM seats WHERE game_id = ? ORDER BY number",
                        {numberOf(game)}, seatIn);
}

std::optional<GameSummary> readSummary(const Database& database, GameId game) {
    ResultRows row = database.query(
        "SELECT uuid, game, started, note, timing, winner, reason, moves, violations, milliseconds "
        "FROM games WHERE id = ?",
        {numberOf(game)});
    if (!row.next()) {
        return std::nullopt;
    }
    GameSummary summary{.id = game,
                        .uuid = row.text(0),
                        .game = row.text(1),
                        .started = row.text(2),
                        .seating = readSeating(database, game),
                        .note = row.text(3),
                        .timing = row.text(4) == nameOf(Timing::index) ? Timing::index : Timing::seconds,
                        .moves = row.count(7),
                        .violations = row.count(8),
                        .duration = std::chrono::milliseconds(row.integer(9))};
    if (!row.isNull(6)) {
        summary.end = EndEvent{row.isNull(5) ? std::nullopt : std::optional(row.text(5)), row.text(6)};
    }
    ResultRows rules =
        database.query("SELECT name, value FROM house_rules WHERE game_id = ?", {numberOf(game)});
    while (rules.next()) {
        summary.rules[rules.text(0)] = rules.text(1);
    }
    ResultRows film = database.query(
        "SELECT path, fingerprint, sped_up, profile, corners FROM films WHERE game_id = ?", {numberOf(game)});
    if (film.next()) {
        summary.film = FilmLink{film.text(0), film.text(1), film.count(2), film.text(3), film.text(4)};
    }
    return summary;
}

Events readEvents(const Database& database, GameId game) {
    const auto eventIn = [&](const ResultRows& row) {
        if (std::optional<Event> event = eventFromJson(row.text(0))) {
            return std::move(*event);
        }
        throw database.error(LogError::Kind::damaged, "an event cannot be read");
    };
    return database.all("SELECT body FROM events WHERE game_id = ? ORDER BY number", {numberOf(game)},
                        eventIn);
}

Pictures readPictures(const Database& database, GameId game) {
    Pictures pictures;
    ResultRows rows =
        database.query("SELECT event, moment, jpeg FROM pictures WHERE game_id = ? ORDER BY event, moment",
                       {numberOf(game)});
    while (rows.next()) {
        using enum Picture::Moment;
        pictures.push_back({rows.count(0), rows.text(1) == nameOf(before) ? before : ruling, rows.text(2)});
    }
    ResultRows frames = database.query(
        "SELECT event, jpeg, earlier FROM replay_frames WHERE game_id = ? ORDER BY event, earlier DESC",
        {numberOf(game)});
    while (frames.next()) {
        pictures.push_back({frames.count(0), Picture::Moment::replay, frames.text(1), frames.count(2)});
    }
    return pictures;
}

std::vector<FilmView> readViews(const Database& database, GameId game) {
    std::vector<FilmView> views;
    ResultRows rows =
        database.query("SELECT milliseconds, corners, places FROM film_views WHERE game_id = ? ORDER BY 1",
                       {numberOf(game)});
    while (rows.next()) {
        FilmView& view = views.emplace_back(FilmView{rows.count(0), {}, rows.text(2)});
        const QStringList numbers = QString::fromStdString(rows.text(1)).split(' ');
        for (std::size_t index = 0; index < view.corners.size(); ++index) {
            view.corners.at(index) = numbers.value(static_cast<qsizetype>(index)).toDouble();
        }
    }
    return views;
}

GameId insertGame(Database& database, const GameSummary& game) {
    database.run("INSERT INTO games (uuid, game, started, timing, note) VALUES (?, ?, ?, ?, ?)",
                 {game.uuid, game.game, game.started, nameOf(game.timing), game.note});
    const GameId id{database.integer("SELECT last_insert_rowid()")};
    for (const auto& [name, value] : game.rules) {
        database.run("INSERT INTO house_rules (game_id, name, value) VALUES (?, ?, ?)",
                     {numberOf(id), name, value});
    }
    writeSeating(database, id, game.seating);
    if (const std::optional<FilmLink>& film = game.film) {
        database.run(
            "INSERT INTO films (game_id, path, fingerprint, sped_up, profile, corners) VALUES (?, ?, ?, ?, "
            "?, ?)",
            {numberOf(id), film->path, film->fingerprint, film->spedUp, film->profile, film->corners});
    }
    return id;
}

void insertView(Database& database, GameId game, const FilmView& view) {
    QStringList numbers;
    for (const double number : view.corners) {
        numbers << QString::number(number);
    }
    database.run(
        "INSERT OR IGNORE INTO film_views (game_id, milliseconds, corners, places) VALUES (?, ?, ?, ?)",
        {numberOf(game), view.milliseconds, numbers.join(' ').toStdString(), view.places});
}

void insertEvents(Database& database, GameId game, std::span<const Event> events) {
    for (const Event& event : events) {
        database.run("INSERT INTO events (game_id, number, kind, body) VALUES (?, ?, ?, ?)",
                     {numberOf(game), event.number, std::string(eventName(event)), toJson(event)});
    }
}

bool insertPicture(Database& database, GameId game, const Picture& picture) {
    if (picture.moment == Picture::Moment::replay) {
        return database.run(
                   "INSERT OR IGNORE INTO replay_frames (game_id, event, earlier, jpeg) VALUES (?, ?, ?, ?)",
                   {numberOf(game), picture.event, picture.millisecondsEarlier, SqlBytes{picture.jpeg}}) > 0;
    }
    return database.run(
               "INSERT INTO pictures (game_id, event, moment, jpeg) VALUES (?, ?, ?, ?) ON CONFLICT DO "
               "NOTHING",
               {numberOf(game), picture.event, nameOf(picture.moment), SqlBytes{picture.jpeg}}) > 0;
}

void writeSeating(Database& database, GameId game, const Seating& seating) {
    database.run("DELETE FROM seats WHERE game_id = ?", {numberOf(game)});
    std::int64_t number = 0;
    for (const Seat& seat : seating) {
        const std::int64_t piece = seat.piece ? static_cast<std::int64_t>(*seat.piece) : -1;
        database.run(
            "INSERT INTO seats (game_id, number, side, piece, name, computer) "
            "VALUES (?, ?, ?, nullif(?, -1), ?, ?)",
            {numberOf(game), number++, seat.side, piece, tidyName(seat.name), seat.computer});
    }
    writeSearchKey(database, game);
}

void writeNote(Database& database, GameId game, const std::string& note) {
    database.run("UPDATE games SET note = ? WHERE id = ?", {note, numberOf(game)});
    writeSearchKey(database, game);
}

void writeTally(Database& database, GameId game, const Events& events) {
    writeTally(database, game, tallyOf(events, readSeating(database, game)));
}

void writeTally(Database& database, GameId game, const Tally& tally) {
    database.run(
        "UPDATE games SET winner = ?, reason = ?, moves = ?, violations = ?, "
        "milliseconds = iif(timing = 'seconds', ?, 0) WHERE id = ?",
        {tally.end ? tally.end->winner : std::nullopt,
         tally.end ? std::optional(tally.end->reason) : std::nullopt, tally.moves, tally.violations,
         static_cast<std::int64_t>(std::round(tally.duration.count() * 1000)), numberOf(game)});
    database.run("DELETE FROM foul_counts WHERE game_id = ?", {numberOf(game)});
    for (const auto& [kind, count] : tally.foulKinds) {
        database.run("INSERT INTO foul_counts (game_id, kind, count) VALUES (?, ?, ?)",
                     {numberOf(game), kind, count});
    }
    std::int64_t number = 0;
    for (const SeatTally& seat : tally.seats) {
        database.run("UPDATE seats SET moves = ?, fouls = ?, hints = ? WHERE game_id = ? AND number = ?",
                     {seat.moves, seat.fouls, seat.hints, numberOf(game), number++});
    }
}

void writeSearchKey(Database& database, GameId game) {
    std::string words;
    for (const Seat& seat : readSeating(database, game)) {
        words += seat.name + seat.computer + '\n';
    }
    if (ResultRows row = database.query("SELECT note FROM games WHERE id = ?", {numberOf(game)});
        row.next()) {
        words += '\n' + row.text(0);
    }
    database.run("UPDATE games SET search = ? WHERE id = ?", {searchKey(words), numberOf(game)});
}

}  // namespace bellwether
