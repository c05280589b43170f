// Deleting for good: from the log and its journal, and on a full disk too.
#pragma once

#include <span>

#include "db/database.h"
#include "db/record.h"

namespace bellwether {

// Each is one transaction if the disk has room for that, and else goes in steps.
void eraseGames(Database& log, std::span<const GameId> games);
void erasePictures(Database& log, std::span<const GameId> games);

}  // namespace bellwether
