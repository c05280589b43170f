#pragma once

#include "ui/table/games/game_kit.h"
#include "ui/window/live/preview.h"

namespace bellwether {

/// A live picture on which a board's four corners are clicked and dragged, under a magnifier. The keys 1 to 4
/// choose a corner, and the arrow keys move it.
class CornerEditor final : public Preview {
public:
    CornerEditor(const SourceChoice& source, std::vector<CellArea> cells, std::function<void()> onChange);

    /// In pixels of the source's picture; fewer than four while they are being clicked.
    void setCorners(const QPolygonF& corners);
    [[nodiscard]] const QPolygonF& corners() const { return corners_; }
    /// Clockwise, if the four go round an area in either direction.
    [[nodiscard]] std::optional<Corners> board() const;
    [[nodiscard]] QTransform sourceToWidget() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCorner(QPointF to);
    void paintMagnifier(QPainter& painter, QPointF at) const;

    std::vector<CellArea> cells_;
    std::function<void()> onChange_;
    QPolygonF corners_;
    int chosen_ = 0;
    std::optional<QPointF> grip_;  ///< From the pointer to the corner that is being dragged.
    std::optional<QPointF> magnified_;
};

}  // namespace bellwether
