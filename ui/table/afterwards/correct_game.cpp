#include "ui/table/afterwards/correct_game.h"

#include "db/database.h"
#include "db/game_claims.h"
#include "db/replay.h"
#include "db/upkeep.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/profile_store.h"
#include "ui/table/session/follow.h"
#include "ui/table/table.h"
#include "ui/words/wording.h"
#include "vision/sources/source_error.h"
#include "vision/sources/video_file.h"

namespace bellwether {

namespace {

GameRecord correctable(const GameLog& log, GameId game) {
    std::optional<GameRecord> record = log.record(game);
    if (!record || !gameOf(record->summary)) {
        throw Failure(Text::tr("This game is no longer in the log."));
    }
    if (!record->summary.end && isAtTable(record->summary.uuid)) {
        throw Failure(
            Text::tr("This game is still at a table. Correct it there, or start another game there first."));
    }
    return std::move(*record);
}

void append(GameLog& log, const GameRecord& record) {
    if (log.store(record).outcome == Stored::Outcome::differs) {
        throw Failure(Text::tr("The game has gone on meanwhile, and nothing was changed. Try again."));
    }
}

GameRecord withRestKept(const GameRecord& stored, const Amended& amended, std::size_t eventCount) {
    GameRecord record{
        stored.summary,
        {amended.events.begin(), amended.events.begin() + static_cast<std::ptrdiff_t>(eventCount)}};
    for (const auto& [number, earlier] : amended.repeats) {
        for (const Picture& picture : stored.pictures) {
            const bool stillNeeded =
                number <= std::ssize(record.events) && picture.event == earlier &&
                (picture.moment == Picture::Moment::ruling || record.events[number - 1].is<ViolationEvent>());
            if (stillNeeded) {
                record.pictures.emplace_back(picture).event = number;
            }
        }
    }
    return record;
}

/// Unset if the film does not show the rest of the game.
std::optional<GameRecord> withRestRefereed(const GameRecord& stored, const Amended& amended,
                                           const Progress& progress) {
    const FilmLink& link = *stored.summary.film;
    const std::shared_ptr<const Game> game = gameOf(stored.summary);
    GameRecord record = withRestKept(stored, amended, amended.changeEnds);
    StopFlag over = false;
    Table table(game, nullptr, [&](const Event& event) {
        over = over || event.number != std::ssize(record.events) + 1;
        if (!over) {
            record.events.push_back(event);
            std::ranges::move(table.picturesFor(event), std::back_inserter(record.pictures));
            over = event.is<EndEvent>();
        }
    });
    if (!table.recall(record.events) || table.snapshot().end ||
        (!link.profile.empty() && !hasProfile(link.profile))) {
        return std::nullopt;
    }
    if (stored.pictures.empty()) {
        table.keepNoPictures();
    }
    // What the person in charge declared is not on the film.
    const Events line = currentLine(stored.events);
    const auto end = std::ranges::find_if(line, &Event::is<EndEvent>);
    const std::optional<EndGame> declared =
        end != line.end() ? declarationOf(*game, *end->as<EndEvent>()) : std::nullopt;
    const Seconds length = std::max(line.back().time - *amended.filmFrom, Seconds(1));
    std::exception_ptr stopped;
    try {
        std::unique_ptr<Film> film = openVideoFile(link.path, link.spedUp);
        film->seek(*amended.filmFrom);
        BoardFeed feed(std::move(film), link.path, {link.profile, link.corners, {}});
        followGame(feed, table, over, [&](const Observation& /*seen*/) {
            if (declared && feed.frame().time >= end->time) {
                std::ignore = table.correct(*declared);
            }
            try {
                progress(std::clamp((feed.frame().time - *amended.filmFrom) / length, 0.0, 1.0));
            } catch (const Failure&) {
                stopped = std::current_exception();
                over = true;
            }
        });
    } catch (const SourceError&) {
        return std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
    if (stopped) {
        std::rethrow_exception(stopped);
    }
    if (declared && !over) {
        std::ignore = table.correct(*declared);
    }
    // A referee that joins in the middle may not find its way in, which must not cost the game its end.
    const bool lostThread =
        end != line.end() && !table.snapshot().end && amended.events.back().is<EndEvent>();
    return lostThread ? std::nullopt : std::optional(std::move(record));
}

}  // namespace

QString correctGame(GameLog& log, GameId game, const Amendment& amendment, const Progress& progress) {
    const GameRecord stored = correctable(log, game);
    const auto amended = amend(gameOf(stored.summary), stored.events, amendment);
    if (!amended) {
        throw Failure(qt(wording::describe(amended.error())));
    }
    std::optional<GameRecord> refereed;
    if (amended->filmFrom && stored.summary.film &&
        lastEventOnFilm(stored.events) == std::ssize(stored.events) && isAtHand(*stored.summary.film)) {
        refereed = withRestRefereed(stored, *amended, progress);
    }
    const bool byFilm = refereed && isSound(*refereed);
    const GameRecord record = byFilm ? *refereed : withRestKept(stored, *amended, amended->events.size());
    if (!isSound(record)) {
        throw Failure(Text::tr("The game would not add up with this change, and was left as it is."));
    }
    append(log, record);
    if (byFilm) {
        return Text::tr("Corrected. What follows was refereed again from the film.");
    }
    return amended->changeEnds == amended->events.size()
               ? Text::tr("Corrected.")
               : Text::tr("Corrected. What follows was kept, as far as it fits.");
}

void correctHeading(GameLog& log, GameId game, const Seating& seating, const std::string& started) {
    Transaction whole(log.database(), Transaction::Mode::write);
    GameRecord record = correctable(log, game);
    const auto note = [&](const char* what) {
        record.events.push_back({record.events.back().time, record.events.back().number + 1,
                                 NoticeEvent{.kind = NoticeKind::amended, .cause = what}});
    };
    if (std::exchange(record.summary.seating, seating) != seating) {
        log.setSeating(game, seating);
        note("names");
    }
    if (started != record.summary.started) {
        log.setStarted(game, started);
        note("date");
    }
    append(log, record);
    whole.commit();
}

bool isAtHand(const FilmLink& film) {
    return !film.fingerprint.empty() && fingerprintOf(film.path) == film.fingerprint;
}

void pointToFilm(GameLog& log, GameId game, const std::string& file) {
    const std::vector<GameSummary> found = log.summaries({&game, 1});
    if (found.empty() || !found.front().film) {
        throw Failure(Text::tr("This game was not refereed from a film."));
    }
    const FilmLink& film = *found.front().film;
    if (!isAtHand({file, film.fingerprint})) {
        throw Failure(
            Text::tr("\"%1\" is not this game's film. Look for \"%2\", as it was before any editing.")
                .arg(qt(file), qt(std::filesystem::path(film.path).filename().string())));
    }
    log.moveFilm(film.fingerprint, std::filesystem::absolute(file).lexically_normal().string());
}

int lastEventOnFilm(const Events& events) {
    bool paused = false;
    for (const Event& event : events) {
        if (event.is(CorrectionKind::resume) && !std::exchange(paused, false)) {
            return event.number - 1;
        }
        paused = paused || event.is(CorrectionKind::pause);
    }
    return static_cast<int>(events.size());
}

std::vector<OpenQuestion> openQuestionsIn(const GameLog& log) {
    std::vector<OpenQuestion> open;
    for (const GameSummary& game : log.summaries(log.filmedGamesWithQuestions())) {
        for (const Event& question : openQuestions(log.events(game.id))) {
            open.push_back({game, question});
        }
    }
    return open;
}

}  // namespace bellwether
