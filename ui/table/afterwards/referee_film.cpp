#include "ui/table/afterwards/referee_film.h"

#include "referee/catalogue.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/table/chosen_play.h"
#include "ui/table/games/game_kit.h"
#include "ui/table/session/session.h"
#include "ui/words/explain.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"
#include "vision/sources/video_file.h"

namespace bellwether {

namespace {

/// Empty if it was stopped first.
std::string firstGameIn(Film& film, const std::string& name, const StopFlag& stop) {
    constexpr Seconds lookEvery{2};
    Seconds lookAt{};
    for (Frame frame; !stop && film.read(frame);) {
        if (frame.time >= lookAt) {
            lookAt = frame.time + std::max(lookEvery, 10 * film.frameInterval());
            if (std::string game = gameInPicture(frame.picture); !game.empty()) {
                return game;
            }
        }
    }
    if (!stop) {
        throw Failure(
            Text::tr(
                "No board or mat was found in \"%1\". Film the whole of it, from above and in good light.")
                .arg(qt(name)));
    }
    return {};
}

}  // namespace

FilmOutcome refereeFilm(const std::filesystem::path& file, int spedUp, const std::filesystem::path& log,
                        const StopFlag& stop, const Progress& progress) {
    const std::string name = file.filename().string();
    FilmOutcome outcome;
    const auto note = [&](const std::exception& error) {
        outcome.text = std::exchange(outcome.failed, true) ? outcome.text : explain(error);
    };
    try {
        // The film is gone through once for each kind of game that turns up in it.
        std::vector<std::string> games{firstGameIn(*openVideoFile(file, spedUp), name, stop)};
        QString known;
        for (std::size_t pass = 0; pass < games.size() && !stop; ++pass) {
            Session session({.game = *makeGame(games[pass]), .log = log, .reports = false},
                            [](const Event& /*event*/) {});
            BoardFeed feed(openVideoFile(file, spedUp), name, {});
            try {
                session.follow(feed, stop, [&](const Observation& seen) {
                    if (!seen.otherGame.empty() && std::ranges::count(games, seen.otherGame) == 0) {
                        games.push_back(seen.otherGame);
                    }
                    progress(feed.source().progress().value_or(0));
                });
            } catch (const std::exception& error) {
                note(error);
            }
            known = wording::joined({known, session.remarkOnKnownGames()});
            session.log().close();
        }
        const std::optional<GameLog> stored = existingLog(log);
        outcome.games = stored ? stored->gamesOfFilm(fingerprintOf(file)) : std::vector<GameId>();
        const QString count = Text::tr("Games in the library: %1.").arg(outcome.games.size());
        if (outcome.failed || stop) {
            outcome.text = wording::joined(
                {stop ? Text::tr("Stopped.") : outcome.text, outcome.games.empty() ? QString() : count});
        } else if (outcome.games.empty()) {
            throw Failure(Text::tr("No game began: the pieces never stood in a start position."));
        } else {
            outcome.text = known.isEmpty() ? count : known;
        }
    } catch (const std::exception& error) {
        note(error);
    }
    return outcome;
}

}  // namespace bellwether
