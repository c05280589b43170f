#include "ui/window/setup/corner_editor.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "ui/base/text.h"
#include "ui/table/session/board_feed.h"
#include "ui/table/session/overlay.h"
#include "ui/window/live/view_maker.h"

namespace bellwether {
namespace {

constexpr double handleRadius = 13;
constexpr QRgb handleColour = 0xF8CF5E;

/// The magnifier needs every pixel that the camera has.
void keepFullSize(const BoardFeed& feed, LiveView& view, WindowLink& /*window*/) {
    view.picture = displayCopy(feed.frame().picture, view.sourceSize);
}

}  // namespace

CornerEditor::CornerEditor(const SourceChoice& source, std::vector<CellArea> cells,
                           std::function<void()> onChange)
    : Preview(source, {}, keepFullSize), cells_(std::move(cells)), onChange_(std::move(onChange)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setAccessibleName(Text::tr("The corners of the board"));
}

void CornerEditor::setCorners(const QPolygonF& corners) {
    corners_ = corners;
    chosen_ = 0;
    update();
    onChange_();
}

std::optional<Corners> CornerEditor::board() const {
    Corners corners;
    if (corners_.size() != std::ssize(corners)) {
        return std::nullopt;
    }
    std::ranges::transform(corners_, corners.begin(),
                           [](QPointF corner) { return cv::Point2f(corner.x(), corner.y()); });
    if (!areClockwise(corners)) {
        std::ranges::reverse(corners);
    }
    return areClockwise(corners) ? std::optional(corners) : std::nullopt;
}

QTransform CornerEditor::sourceToWidget() const {
    const QRectF box = pictureRect();
    const QSizeF size = view().sourceSize.expandedTo({1, 1});
    // Coordinates name the middles of pixels.
    return QTransform(box.width() / size.width(), 0, 0, box.height() / size.height(), box.left(), box.top())
        .translate(0.5, 0.5);
}

void CornerEditor::paintEvent(QPaintEvent* event) {
    Preview::paintEvent(event);
    if (view().picture.isNull()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPolygonF shown = sourceToWidget().map(corners_);
    painter.setPen(QPen(QColor(handleColour), 1.5));
    if (const std::optional<Corners> corners = board()) {
        const QRectF box = pictureRect();
        for (const QPolygonF& cell : cellOutlines(cells_, BoardPose(*corners),
                                                  {view().sourceSize.width(), view().sourceSize.height()})) {
            painter.drawPolygon(QTransform(box.width(), 0, 0, box.height(), box.left(), box.top()).map(cell));
        }
    }
    shown.size() == 4 ? painter.drawPolygon(shown) : painter.drawPolyline(shown);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    for (int index = 0; index < shown.size(); ++index) {
        const QRectF handle(shown[index] - QPointF(handleRadius, handleRadius), QSizeF(2, 2) * handleRadius);
        painter.setPen(QPen(Qt::black, index == chosen_ && hasFocus() ? 3 : 1));
        painter.setBrush(QColor(handleColour));
        painter.drawEllipse(handle);
        painter.drawText(handle, Qt::AlignCenter, QString::number(index + 1));
    }
    if (magnified_) {
        paintMagnifier(painter, *magnified_);
    }
}

void CornerEditor::paintMagnifier(QPainter& painter, QPointF at) const {
    constexpr double radius = 72;
    constexpr double zoom = 4;
    const QPointF spot = sourceToWidget().map(at);
    // On the side of the spot that has more room, so that it never hides it.
    const QPointF middle =
        spot + QPointF(spot.x() < width() / 2.0 ? 1 : -1, spot.y() < height() / 2.0 ? 1 : -1) * radius * 1.1;
    QPainterPath glass;
    glass.addEllipse(middle, radius, radius);
    painter.save();
    painter.setClipPath(glass);
    painter.fillPath(glass, Qt::black);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(middle);
    painter.scale(zoom, zoom);
    painter.drawImage(QRectF(pictureRect()).translated(-spot), view().picture);
    painter.restore();
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(QColor(handleColour), 1.5)}) {
        painter.setPen(pen);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            painter.drawLine(middle + way * 5, middle + way * 22);
        }
    }
    painter.strokePath(glass, QPen(Qt::white, 4));
}

void CornerEditor::mousePressEvent(QMouseEvent* event) {
    if (view().picture.isNull()) {
        return;
    }
    const QPointF at = sourceToWidget().inverted().map(event->position());
    if (corners_.size() < 4) {
        corners_ << at;
    }
    const auto nearest =
        std::ranges::min_element(corners_, {}, [&](QPointF corner) { return QLineF(corner, at).length(); });
    chosen_ = static_cast<int>(nearest - corners_.begin());
    const bool onHandle =
        QLineF(sourceToWidget().map(*nearest), event->position()).length() < 2 * handleRadius;
    grip_ = onHandle ? *nearest - at : QPointF();
    moveCorner(at + *grip_);
}

void CornerEditor::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = sourceToWidget().inverted().map(event->position());
    if (grip_ && chosen_ < corners_.size()) {
        moveCorner(at + *grip_);
    } else if (corners_.size() < 4) {
        magnified_ = at;
        update();
    }
}

void CornerEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    grip_.reset();
}

void CornerEditor::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto direction = directions.find(event->key());
    const bool chooses = event->key() >= Qt::Key_1 && event->key() <= Qt::Key_4;
    if (view().picture.isNull() || (!chooses && direction == directions.end())) {
        Preview::keyPressEvent(event);
        return;
    }
    const QSizeF size = view().sourceSize;
    const QPolygonF usual(QRectF(size.width() / 4, size.height() / 4, size.width() / 2, size.height() / 2));
    while (corners_.size() < 4) {
        corners_ << usual[corners_.size()];
    }
    chosen_ = chooses ? event->key() - Qt::Key_1 : chosen_;
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    moveCorner(corners_[chosen_] + (chooses ? QPointF() : direction->second * step));
}

void CornerEditor::moveCorner(QPointF to) {
    const QSize size = view().sourceSize;
    corners_[chosen_] = {std::clamp<double>(to.x(), 0, size.width() - 1),
                         std::clamp<double>(to.y(), 0, size.height() - 1)};
    magnified_ = corners_[chosen_];
    update();
    onChange_();
}

}  // namespace bellwether
