#pragma once

#include "db/identity.h"
#include "db/record.h"

namespace bellwether {

/// Names and dates the games of one film, in the same way each time that it is watched.
struct GamesOfFilm {
    FilmLink link;
    std::chrono::sys_seconds began;
    int count = 0;

    void identifyNext(GameSummary& game, Seconds startInFilm) {
        game.uuid = uuidOf(link.fingerprint + game.game + std::to_string(++count));
        game.started = utcText(began + std::chrono::floor<std::chrono::seconds>(startInFilm));
        game.film = link;
    }
};

}  // namespace bellwether
