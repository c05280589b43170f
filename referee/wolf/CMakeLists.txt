bellwether_unit(bellwether_referee fouls.cpp moves.cpp notation.cpp wolf_game.cpp wolf_perception.cpp)
