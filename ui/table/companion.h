// The computer at a table that is refereed: when it is to move, and how it plays on the command line.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/table/table.h"

namespace bellwether::coaching {

/// The side for which the computer has to think now. While either side may begin, it leaves that to people.
[[nodiscard]] std::optional<Side> computersTurn(const Game& game, const TableSnapshot& table);
/// The side that a hint would be for; unset while no person is to move.
[[nodiscard]] std::optional<Side> personsTurn(const Game& game, const TableSnapshot& table);

/// Plays the computer's seats, thinking on the table's own thread.
[[nodiscard]] std::shared_ptr<TableCompanion> makeCompanion(std::shared_ptr<const Game> game);
/// Puts a hint on record. False while no person is to move.
[[nodiscard]] bool giveHint(Table& table);

/// Adds seats that are given as SEAT=OPPONENT, such as wolf=tactician or sheep3=line. Throws `WrongUsage`.
[[nodiscard]] Seating seatComputers(const Game& game, Seating seating,
                                    const std::vector<std::string>& choices);

}  // namespace bellwether::coaching
