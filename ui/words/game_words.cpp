#include "ui/words/game_words.h"

#include "referee/game_list.h"

namespace bellwether {

BELLWETHER_GATHER_GAMES(gameWords, GameWords, words)

}  // namespace bellwether
