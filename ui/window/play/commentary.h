// What the window says and draws for a table, worked out from plain values.
#pragma once

#include <QList>

#include "ui/table/table.h"
#include "ui/window/live/live_view.h"
#include "ui/window/look/icons.h"

namespace bellwether {

struct TableState {
    std::shared_ptr<const Game> game;
    TableSnapshot table;
    Events events;                ///< Of the latest game, without its notices.
    std::optional<Fact> passing;  ///< A notice or a hint, for as long as it is worth showing.
    SourceState source;
    std::string otherGame;  ///< The game whose board is in view instead.
};

/// What the person in charge is offered beside a message.
enum class Offer { none, answer, cancelRuling, correctStart, resume, chooseCamera, swapSides, switchGame };

/// The one thing that the players need to know now.
struct Message {
    Meaning meaning = Meaning::plain;
    Icon icon = Icon::none;
    QString artwork{};  ///< In place of the icon.
    QString headline{};
    QString details{};
    Offer offer = Offer::none;

    bool operator==(const Message&) const = default;
};

struct RecordLine {
    QString text;
    Icon icon = Icon::none;
    QString artwork{};

    bool operator==(const RecordLine&) const = default;
};

[[nodiscard]] Message messageFor(const TableState& state);
[[nodiscard]] std::string positionToShow(const TableState& state);
[[nodiscard]] BoardMarks marksFor(const TableState& state);
/// The moves, fouls and result that count.
[[nodiscard]] QList<RecordLine> recordOf(const TableState& state);
/// Whether a notice asks something of the players that the rest of the window does not show.
[[nodiscard]] bool worthShowing(const NoticeEvent& notice);

}  // namespace bellwether
