#pragma once

#include <QWidget>
#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "referee/solver/value.h"

namespace bellwether {

/// Who would have won after each move with best play: a bar up for the first side, and down for the second.
/// The nearer the win, the longer the bar.
class CoursePlot : public QWidget {
public:
    struct Point {
        std::optional<Value> value;  ///< Unset where the game was too large.
        QString symbol;              ///< Set for a mistake.
    };

    /// `onChoice` gets the index of a point that was clicked, or reached with the arrow keys.
    explicit CoursePlot(std::function<void(std::size_t)> onChoice);

    /// `emblems` name the drawings of the two sides.
    void setCourse(std::vector<Point> points, std::array<QString, 2> emblems);
    void setCurrent(std::optional<std::size_t> index);
    [[nodiscard]] QRectF columnOf(std::size_t index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF plotArea() const;
    void paintPoint(QPainter& painter, std::size_t index) const;

    std::function<void(std::size_t)> onChoice_;
    std::vector<Point> points_;
    std::array<QString, 2> emblems_;
    std::optional<std::size_t> current_;
};

}  // namespace bellwether
