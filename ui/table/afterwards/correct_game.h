// Correcting a logged game. Each function changes all or nothing, and throws `Failure`.
#pragma once

#include <QString>

#include "db/exchange/export.h"
#include "referee/amend/amend.h"

namespace bellwether {

/// With the game's film at hand, what follows the change is refereed again. Returns what to tell the user.
QString correctGame(
    GameLog& log, GameId game, const Amendment& amendment, const Progress& progress = [](double /*part*/) {});

/// Each change leaves a notice among the game's events. `started` is in UTC.
void correctHeading(GameLog& log, GameId game, const Seating& seating, const std::string& started);

/// It reads the file.
[[nodiscard]] bool isAtHand(const FilmLink& film);
void pointToFilm(GameLog& log, GameId game, const std::string& file);

/// The number of the last event that the game's film shows. It may have been resumed from another source.
[[nodiscard]] int lastEventOnFilm(const Events& events);

struct OpenQuestion {
    GameSummary game;
    Event question;
};

/// Of the games from films.
[[nodiscard]] std::vector<OpenQuestion> openQuestionsIn(const GameLog& log);

}  // namespace bellwether
