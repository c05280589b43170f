target_sources(bellwether_referee PRIVATE fouls.cpp moves.cpp notation.cpp wolf_game.cpp wolf_perception.cpp)
