#pragma once

#include <filesystem>
#include <memory>

#include "referee/game.h"
#include "ui/base/choices.h"

namespace bellwether {

/// Throws `WrongUsage` for an unknown game or house rule.
[[nodiscard]] std::shared_ptr<const Game> chosenGame(const GameChoices& choices);

[[nodiscard]] std::filesystem::path logFile(const GameChoices& choices);

}  // namespace bellwether
