#include "ui/window/practice/review/course_plot.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "ui/base/text.h"
#include "ui/window/look/artwork.h"
#include "ui/window/look/theme.h"

namespace bellwether {
namespace {

constexpr double emblemSize = 28;
constexpr double widestColumn = 26;
constexpr double badgeRadius = 10;

/// From 0 to 1. Even the most distant win is plainly one.
double heightOf(const Value& value) {
    constexpr double distant = 48;
    constexpr double least = 0.3;
    return least + (1 - least) * std::max(0.0, 1 - value.plies / distant);
}

}  // namespace

CoursePlot::CoursePlot(std::function<void(std::size_t)> onChoice) : onChoice_(std::move(onChoice)) {
    setObjectName("course");
    setAccessibleName(Text::tr("The course of the game"));
    setToolTip(Text::tr("Who wins with best play after each move. The longer the bar, the nearer the win."));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(200, 76);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CoursePlot::setCourse(std::vector<Point> points, std::array<QString, 2> emblems) {
    points_ = std::move(points);
    emblems_ = std::move(emblems);
    setCurrent(std::nullopt);
}

void CoursePlot::setCurrent(std::optional<std::size_t> index) {
    current_ = index;
    update();
}

QRectF CoursePlot::plotArea() const {
    return QRectF(rect()).adjusted(emblemSize + 14, 6, -10, -6);
}

QRectF CoursePlot::columnOf(std::size_t index) const {
    const QRectF area = plotArea();
    const double width =
        std::min(widestColumn, area.width() / static_cast<double>(std::max<std::size_t>(1, points_.size())));
    return {area.left() + width * static_cast<double>(index), area.top(), width, area.height()};
}

void CoursePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme().accent : theme().line);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    const QRectF area = plotArea();
    for (std::size_t side = 0; side < emblems_.size() && !points_.empty(); ++side) {
        const double middle = area.top() + area.height() * (side == 0 ? 0.25 : 0.75);
        paintArtwork(painter, emblems_.at(side), {7, middle - emblemSize / 2, emblemSize, emblemSize});
    }
    if (current_) {
        painter.setPen(QPen(theme().text, 1.5));
        painter.setBrush(theme().wash);
        painter.drawRoundedRect(columnOf(*current_).adjusted(0, -2, 0, 2), 3, 3);
    }
    painter.setPen(theme().line);
    painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    for (std::size_t index = 0; index < points_.size(); ++index) {
        paintPoint(painter, index);
    }
    QFont bold = font();
    bold.setPixelSize(13);
    bold.setWeight(QFont::Black);
    painter.setFont(bold);
    for (std::size_t index = 0; index < points_.size(); ++index) {
        if (!points_[index].symbol.isEmpty()) {
            // In the half that the bar leaves empty.
            const bool barIsUp = points_[index].value.value_or(Value{}).winner == Side::first;
            QRectF badge(0, 0, 2 * badgeRadius, 2 * badgeRadius);
            badge.moveCenter(columnOf(index).center() + QPointF(0, (barIsUp ? 1 : -1) * (badgeRadius + 4)));
            painter.setPen(QPen(theme().card, 1.5));
            painter.setBrush(theme().fill(Meaning::foul));
            painter.drawEllipse(badge);
            painter.setPen(theme().onFill(Meaning::foul));
            painter.drawText(badge, Qt::AlignCenter, points_[index].symbol);
        }
    }
}

void CoursePlot::paintPoint(QPainter& painter, std::size_t index) const {
    const std::optional<Value>& value = points_[index].value;
    if (!value) {
        return;
    }
    const QRectF column = columnOf(index);
    const double inset = column.width() * 0.16;
    QRectF bar(column.left() + inset, column.center().y() - 2, column.width() - 2 * inset, 4);
    QColor colour = theme().muted;
    if (value->winner) {
        const bool up = *value->winner == Side::first;
        bar.setHeight(heightOf(*value) * column.height() / 2 - 1);
        bar.moveTop(up ? column.center().y() - 1 - bar.height() : column.center().y() + 1);
        colour = up ? theme().ink(Meaning::hint) : theme().accent;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(bar, 2, 2);
}

void CoursePlot::mousePressEvent(QMouseEvent* event) {
    const double column = (event->position().x() - plotArea().left()) / columnOf(0).width();
    if (column >= 0 && column < static_cast<double>(points_.size())) {
        onChoice_(static_cast<std::size_t>(column));
    }
}

void CoursePlot::keyPressEvent(QKeyEvent* event) {
    const std::size_t next = current_ ? *current_ + 1 : 0;
    if (event->key() == Qt::Key_Right && next < points_.size()) {
        onChoice_(next);
    } else if (event->key() == Qt::Key_Left && next > 1) {
        onChoice_(next - 2);
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace bellwether
