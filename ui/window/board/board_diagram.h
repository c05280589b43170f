#pragma once

#include <QWidget>
#include <functional>

#include "ui/window/board/board_art.h"

namespace bellwether {

/// A clean drawing of a position of any game, as large as fits.
class BoardDiagram : public QWidget {
public:
    explicit BoardDiagram(QWidget* parent = nullptr);

    /// `game` is a name of the catalogue, and `position` is in its notation.
    void setPosition(std::string_view game, const std::string& position);
    void setMarks(const BoardMarks& marks);
    /// Clockwise. A board that is seen from the side takes half turns alone.
    void setQuarterTurns(int turns);
    /// To the next side from which the board can be shown.
    void turn();
    /// Lifts a piece, as when it has been picked up.
    void setPicked(const std::optional<BoardSpot>& piece);
    /// Makes the places answer to clicks, and to the arrow keys with Space or Enter. A piece that is picked
    /// by
    /// a click can be dragged, and the place where it is dropped is clicked.
    void setOnClick(std::function<void(const BoardSpot&)> onClick);

    [[nodiscard]] const std::string& position() const { return position_; }
    [[nodiscard]] const BoardMarks& marks() const { return marks_; }
    [[nodiscard]] int quarterTurns() const { return quarterTurns_; }
    /// Where everything is drawn at the present size.
    [[nodiscard]] BoardLayout boardLayout() const;

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Whether the click that is being handled is a drop.
    [[nodiscard]] bool dropping() const { return draggedTo_.has_value(); }

private:
    void moveCursor(QPointF direction);
    void describe();

    const BoardArt* art_ = nullptr;
    std::string position_;
    BoardMarks marks_;
    int quarterTurns_ = 0;
    std::optional<BoardSpot> picked_;
    std::optional<QPointF> grippedAt_;
    std::optional<QPointF> draggedTo_;
    std::optional<QPointF> cursor_;  ///< Of the keyboard, in shares of the board's width and height.
    std::function<void(const BoardSpot&)> onClick_;
};

}  // namespace bellwether
