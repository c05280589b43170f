#pragma once

#include "ui/table/games/game_kit.h"

namespace bellwether::bridge {

[[nodiscard]] GameKit kit();

}  // namespace bellwether::bridge
