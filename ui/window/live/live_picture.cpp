#include "ui/window/live/live_picture.h"

#include <QEvent>
#include <QPainter>
#include <QPainterPath>

#include "ui/base/text.h"
#include "ui/window/look/icons.h"

namespace bellwether {
namespace {

constexpr QRgb backdrop = 0x080A09;
constexpr double cornerRadius = 14;

}  // namespace

LivePicture::LivePicture() {
    setAccessibleName(Text::tr("Live picture"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 90);
}

void LivePicture::present(const LiveView& view) {
    view_ = view;
    update();
}

void LivePicture::setMarks(const BoardMarks& marks) {
    marks_ = marks;
    update();
}

void LivePicture::setState(const SourceState& state) {
    state_ = state;
    setAccessibleDescription(state.text);
    update();
}

void LivePicture::setOnRoom(std::function<void(QSize)> onRoom) {
    onRoom_ = std::move(onRoom);
    tellRoom();
}

void LivePicture::tellRoom() {
    if (onRoom_) {
        onRoom_(isVisible() ? size() * devicePixelRatioF() : QSize());
    }
}

bool LivePicture::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        tellRoom();
    }
    return QWidget::event(event);
}

QRect LivePicture::pictureRect() const {
    const QSize fitted =
        view_.picture.isNull() ? size() : view_.picture.size().scaled(size(), Qt::KeepAspectRatio);
    // One that was made for this room is not scaled again for a rounding.
    const QSize made = view_.picture.size() / devicePixelRatioF();
    const QSize shown = std::abs(made.width() - fitted.width()) <= 2 ? made : fitted;
    return {QPoint(width() - shown.width(), height() - shown.height()) / 2, shown};
}

void LivePicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), backdrop);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(pictureRect(), view_.picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlay(painter);
    if (state_.kind != SourceState::Kind::running && state_.kind != SourceState::Kind::ended) {
        paintState(painter);
    }
    if (view_.progress) {
        painter.fillRect(QRectF(0, height() - 4, width() * *view_.progress, 4), QColor(255, 255, 255, 190));
    }
    if (!rounded_) {
        return;
    }
    // Covering the corners costs less than clipping the picture.
    QPainterPath corners;
    corners.addRect(rect());
    corners.addRoundedRect(rect(), cornerRadius, cornerRadius);
    painter.fillPath(corners, palette().color(backgroundRole()));
}

void LivePicture::paintOverlay(QPainter& painter) const {
    const QRect box = pictureRect();
    const QTransform toWidget(box.width(), 0, 0, box.height(), box.left(), box.top());
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(255, 255, 255, 110), 0));
    for (const QPolygonF& cell : view_.cells) {
        painter.drawPolygon(toWidget.map(cell));
    }
    for (const LiveView::Piece& piece : view_.pieces) {
        const QPolygonF outline = toWidget.map(piece.outline);
        painter.setPen(QPen(piece.dark ? Qt::white : Qt::black, 4));
        painter.drawPolygon(outline);
        painter.setPen(QPen(piece.dark ? Qt::black : Qt::white, 2));
        painter.drawPolygon(outline);
    }
    PlaceOutlines places = marks_.empty() ? PlaceOutlines() : view_.places;
    for (auto& [name, outline] : places) {
        outline = toWidget.map(outline);
    }
    paintMarks(painter, marks_, places);
}

void LivePicture::paintState(QPainter& painter) const {
    const bool opening = state_.kind == SourceState::Kind::opening;
    painter.fillRect(rect(), QColor(18, 22, 20, 200));
    const double side = std::min(72.0, height() * 0.22);
    const QRectF icon((width() - side) / 2, height() * 0.4 - side, side, side);
    paintIcon(painter, opening ? Icon::camera : Icon::cameraOff, icon, Qt::white);
    painter.setPen(Qt::white);
    QFont letters = font();
    letters.setPixelSize(width() > 600 ? 22 : 16);
    painter.setFont(letters);
    const double margin = std::max(12.0, width() / 2.0 - 260);
    painter.drawText(QRectF(margin, icon.bottom() + 10, width() - 2 * margin, height()),
                     Qt::AlignHCenter | Qt::TextWordWrap,
                     opening ? Text::tr("Waiting for the picture…") : state_.text);
}

}  // namespace bellwether
