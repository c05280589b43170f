#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "referee/game.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/practice/note.h"

namespace bellwether {

/// A diagram on which a move is made by choosing a piece, and then one of the places that light up, or by
/// dragging it there.
class MoveBoard : public BoardDiagram {
public:
    /// `onIllegal` hears why a try was no move.
    explicit MoveBoard(std::function<void(const Move&)> onMove,
                       std::function<void(const Remark&)> onIllegal = {});

    /// With no `moves`, it only shows.
    void present(std::shared_ptr<const Game> game, const Position& position, std::vector<Move> moves,
                 BoardMarks marks);
    /// Takes no move until the next `present`.
    void lock() { moves_.clear(); }

private:
    void choose(const BoardSpot& spot);
    [[nodiscard]] std::vector<Move> movesOf(const BoardSpot& spot) const;
    [[nodiscard]] Remark whyNot(const BoardSpot& piece, const std::string& to) const;
    void draw();

    std::function<void(const Move&)> onMove_;
    std::function<void(const Remark&)> onIllegal_;
    std::shared_ptr<const Game> game_;
    Position shown_;
    std::vector<Move> moves_;
    BoardMarks backdrop_;
    std::optional<BoardSpot> chosen_;
};

}  // namespace bellwether
