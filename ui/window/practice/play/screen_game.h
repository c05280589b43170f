#pragma once

#include <QString>
#include <filesystem>
#include <memory>
#include <optional>

#include "referee/opponents/computer.h"
#include "ui/table/session/session.h"
#include "ui/window/practice/counsel.h"

namespace bellwether {

struct ScreenPlan {
    std::shared_ptr<const Game> game;
    Seating seating;
    std::filesystem::path log;
};

/// How a game on screen stands after one step.
struct ScreenNews {
    TableSnapshot table;
    Events events;
    bool computerIsNext = false;
    std::optional<coaching::Counsel> counsel{};
    QString trouble{};  ///< With the log.
};

/// A game without a board, refereed and logged like any other. It solves and stores, so all of it, from its
/// making on, belongs on a thread of its own.
class ScreenGame {
public:
    ScreenGame(ScreenPlan plan, std::uint32_t seed, const std::stop_token& stop);

    /// From the usual start, with every piece that has two sides tossed.
    ScreenNews begin();
    ScreenNews play(const Position& after);
    /// Also where either side may begin.
    ScreenNews letComputerMove();
    ScreenNews hint();
    /// To before the latest move that a person made.
    ScreenNews takeBack();
    /// Ends it as abandoned if it is under way, so that it is not offered for the real board.
    ScreenNews leave();

private:
    ScreenNews news();

    ScreenPlan plan_;
    Luck luck_;
    Computer computer_;
    QString trouble_;
    Events events_;
    Session session_;
    Table& table_ = session_.table();
};

/// How many moves go back if the latest one of a person does; 0 if no person has moved.
[[nodiscard]] int movesToTakeBack(const TableSnapshot& table);

}  // namespace bellwether
