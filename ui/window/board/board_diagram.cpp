#include "ui/window/board/board_diagram.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <limits>

#include "ui/base/text.h"
#include "ui/window/look/artwork.h"

namespace bellwether {
namespace {

struct Target {
    BoardSpot spot;
    QRectF box;
};

/// What lies at a point: a piece, or else a place. A place with pieces on it stands for its top one.
std::optional<Target> targetAt(const BoardLayout& layout, QPointF point) {
    const auto front = std::find_if(layout.pieces.rbegin(), layout.pieces.rend(),
                                    [&](const DrawnPiece& piece) { return piece.box.contains(point); });
    if (front != layout.pieces.rend()) {
        return Target{front->spot, front->box};
    }
    for (const auto& [name, outline] : layout.places) {
        if (outline.boundingRect().contains(point)) {
            Target target{{name}, layout.markPlaces.at(name).boundingRect()};
            for (const DrawnPiece& piece : layout.pieces) {
                target.spot = piece.spot.place == name ? piece.spot : target.spot;
            }
            return target;
        }
    }
    return std::nullopt;
}

QPointF pointAt(const QRectF& whole, QPointF share) {
    return whole.topLeft() + QPointF(share.x() * whole.width(), share.y() * whole.height());
}

QPointF shareOf(const QRectF& whole, QPointF point) {
    return {(point.x() - whole.left()) / whole.width(), (point.y() - whole.top()) / whole.height()};
}

}  // namespace

BoardDiagram::BoardDiagram(QWidget* parent) : QWidget(parent) {
    setAccessibleName(Text::tr("Diagram of the board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 100);
}

void BoardDiagram::setPosition(std::string_view game, const std::string& position) {
    const BoardArt* art = artFor(game);
    if (art != art_ || position != position_) {
        art_ = art;
        position_ = position;
        setQuarterTurns(quarterTurns_);
        describe();
        update();
    }
}

void BoardDiagram::setMarks(const BoardMarks& marks) {
    if (marks != marks_) {
        marks_ = marks;
        update();
    }
}

void BoardDiagram::setQuarterTurns(int turns) {
    turns = (turns % 4 + 4) % 4;
    turns -= art_ != nullptr ? turns % art_->turnStep() : 0;
    if (std::exchange(quarterTurns_, turns) != turns) {
        update();
    }
}

void BoardDiagram::turn() {
    setQuarterTurns(quarterTurns_ + (art_ != nullptr ? art_->turnStep() : 1));
}

void BoardDiagram::setPicked(const std::optional<BoardSpot>& piece) {
    picked_ = piece;
    update();
}

void BoardDiagram::setOnClick(std::function<void(const BoardSpot&)> onClick) {
    onClick_ = std::move(onClick);
    setFocusPolicy(onClick_ ? Qt::StrongFocus : Qt::NoFocus);
    setCursor(onClick_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

BoardLayout BoardDiagram::boardLayout() const {
    return art_ != nullptr ? art_->fitInto(position_, rect(), quarterTurns_) : BoardLayout();
}

QSize BoardDiagram::sizeHint() const {
    return {360, qRound(360 / (art_ != nullptr ? art_->aspect() : 1))};
}

void BoardDiagram::describe() {
    QStringList pieces;
    for (const DrawnPiece& piece : boardLayout().pieces) {
        pieces << Text::tr("%1 on %2").arg(piece.name, qt(piece.spot.place));
    }
    setAccessibleDescription(pieces.join(", "));
}

void BoardDiagram::paintEvent(QPaintEvent* /*event*/) {
    if (art_ == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const BoardLayout layout = boardLayout();
    art_->paintBoard(painter, layout);
    std::vector<DrawnPiece> pieces = layout.pieces;
    if (const auto held = std::ranges::find(pieces, picked_, &DrawnPiece::spot);
        draggedTo_ && held != pieces.end()) {
        held->box.moveCenter(*draggedTo_);
        std::rotate(held, held + 1, pieces.end());
    }
    for (const DrawnPiece& piece : pieces) {
        QRectF box = piece.box;
        if (piece.spot == picked_) {
            const double more = box.width() * 0.1;
            box.adjust(-more, -more, more, more);
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(QColor(0xF8CF5E));
            painter.drawEllipse(box.adjusted(-more, -more, more, more));
        }
        paintArtwork(painter, piece.artwork, box, piece.mirrored);
    }
    paintMarks(painter, marks_, layout.markPlaces);
    if (const auto target =
            cursor_ && hasFocus() ? targetAt(layout, pointAt(layout.whole, *cursor_)) : std::nullopt) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 4), QPen(Qt::black, 2, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(target->box, 4, 4);
        }
    }
}

void BoardDiagram::mousePressEvent(QMouseEvent* event) {
    cursor_.reset();
    const std::optional<Target> target = targetAt(boardLayout(), event->position());
    if (onClick_ && target && event->button() == Qt::LeftButton) {
        const auto onClick = onClick_;  // It may put another in its place.
        onClick(target->spot);
        grippedAt_ = picked_ == target->spot ? std::optional(event->position()) : std::nullopt;
    }
}

void BoardDiagram::mouseMoveEvent(QMouseEvent* event) {
    if (grippedAt_ && (draggedTo_ || (event->position() - *grippedAt_).manhattanLength() >
                                         QApplication::startDragDistance())) {
        draggedTo_ = event->position();
        update();
    }
}

void BoardDiagram::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Target> target = targetAt(boardLayout(), event->position());
    if (draggedTo_ && picked_ && target && target->spot.place != picked_->place) {
        const auto onClick = onClick_;
        onClick(target->spot);
    }
    grippedAt_ = draggedTo_ = std::nullopt;
    update();
}

void BoardDiagram::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const bool chooses =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const BoardLayout layout = boardLayout();
    if (const auto direction = directions.find(event->key()); onClick_ && direction != directions.end()) {
        moveCursor(direction->second);
    } else if (const auto target = onClick_ && chooses && cursor_
                                       ? targetAt(layout, pointAt(layout.whole, *cursor_))
                                       : std::nullopt) {
        const auto onClick = onClick_;
        onClick(target->spot);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardDiagram::moveCursor(QPointF direction) {
    const BoardLayout layout = boardLayout();
    QList<QPointF> stops;
    for (const DrawnPiece& piece : layout.pieces) {
        stops << piece.box.center();
    }
    for (const auto& [name, outline] : layout.markPlaces) {
        stops << middleOf(outline);
    }
    if (stops.empty()) {
        return;
    }
    QPointF best = cursor_ ? pointAt(layout.whole, *cursor_) : stops.front();
    const QPointF from = best;
    double least = std::numeric_limits<double>::max();
    for (const QPointF& stop : cursor_ ? stops : QList<QPointF>()) {
        const double ahead = QPointF::dotProduct(stop - from, direction);
        const double cost = ahead + 3 * std::abs(QPointF::dotProduct(stop - from, direction.transposed()));
        if (ahead > 2 && cost < least) {
            least = cost;
            best = stop;
        }
    }
    cursor_ = shareOf(layout.whole, best);
    update();
}

}  // namespace bellwether
