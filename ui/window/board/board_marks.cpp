#include "ui/window/board/board_marks.h"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>

namespace bellwether {
namespace {

/// Marks lie on wood and on camera pictures, not on the theme's page, so they are bright in both themes.
QColor colourOf(Meaning meaning) {
    return colourFor(meaning, {0x39443E, 0x128A4C, 0xE0301A, 0xD98A00, 0x1769D6});
}

class MarkPainter {
public:
    MarkPainter(QPainter& painter, const PlaceOutlines& places) : painter_(painter), places_(places) {
        for (const auto& [name, outline] : places) {
            whole_ |= outline.boundingRect();
            unit_ = std::min(
                unit_,
                (QLineF(outline[0], outline[1]).length() + QLineF(outline[1], outline[2]).length()) / 2);
        }
    }

    void paint(const BoardMark& mark) {
        colour_ = colourOf(mark.meaning);
        if (mark.shape == BoardMark::Shape::arrow || mark.shape == BoardMark::Shape::line) {
            paintWay(pointsOf(mark.places), mark.shape == BoardMark::Shape::arrow);
            return;
        }
        for (const std::string& place : mark.places) {
            if (const auto found = places_.find(place); found != places_.end()) {
                paintOn(found->second, mark);
            }
        }
    }

private:
    [[nodiscard]] QList<QPointF> pointsOf(const std::vector<std::string>& names) const {
        QList<QPointF> points;
        for (const std::string& name : names) {
            if (const auto found = places_.find(name); found != places_.end()) {
                points << middleOf(found->second);
            }
        }
        if (!points.empty() && names.front() == "off") {
            points.prepend(beyondEdge(points.front()));
        }
        points.erase(std::unique(points.begin(), points.end()), points.end());
        return points;
    }

    [[nodiscard]] QPointF beyondEdge(QPointF point) const {
        const QRectF outer = whole_.adjusted(-unit_ / 3, -unit_ / 3, unit_ / 3, unit_ / 3);
        return std::ranges::min({QPointF(outer.left(), point.y()), QPointF(outer.right(), point.y()),
                                 QPointF(point.x(), outer.top()), QPointF(point.x(), outer.bottom())},
                                {}, [&](QPointF edge) { return QLineF(edge, point).length(); });
    }

    /// With a white edge, so that it stands out on anything.
    void fill(const QPainterPath& shape) {
        painter_.strokePath(
            shape, QPen(Qt::white, std::max(2.5, unit_ * 0.08), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.fillPath(shape, colour_);
    }

    static QPainterPath widened(const QPolygonF& way, double width) {
        QPainterPath path;
        path.addPolygon(way);
        QPainterPath wide =
            QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                .createStroke(path);
        wide.setFillRule(Qt::WindingFill);
        return wide;
    }

    void paintWay(QList<QPointF> points, bool withHead) {
        if (points.size() < 2) {
            return;
        }
        if (!withHead) {
            fill(widened(points, unit_ * 0.12));
            return;
        }
        const auto direction = [](QPointF from, QPointF to) {
            return (to - from) / QLineF(from, to).length();
        };
        const QPointF ahead = direction(points[points.size() - 2], points.back()) * unit_;
        const QPointF aside(-ahead.y(), ahead.x());
        const QPointF tip = points.back() + ahead * 0.12;
        const QPointF base = tip - ahead * 0.46;
        points.front() += direction(points[0], points[1]) * unit_ * 0.3;  // The piece stays in sight.
        points.back() = base;
        QPainterPath head;
        head.addPolygon({{tip, base + aside * 0.3, base - aside * 0.3, tip}});
        fill(widened(points, unit_ * 0.2).united(head));
    }

    void paintOn(const QPolygonF& outline, const BoardMark& mark) {
        const QPointF middle = middleOf(outline);
        QPainterPath shape;
        if (mark.shape == BoardMark::Shape::frame) {
            QPolygonF inner;
            for (const QPointF& corner : outline) {
                inner << corner + (middle - corner) * (unit_ * 0.07 / QLineF(corner, middle).length());
            }
            fill(widened(inner << inner.front(), std::max(2.5, unit_ * 0.075)));
        } else if (mark.shape == BoardMark::Shape::dot) {
            shape.addEllipse(middle, unit_ * 0.14, unit_ * 0.14);
            fill(shape);
        } else {
            const double radius = std::max(9.0, unit_ * 0.23);
            const QPointF at = middle + QPointF(unit_, -unit_) * 0.27;
            shape.addEllipse(at, radius, radius);
            fill(shape);
            QFont font = painter_.font();
            font.setPixelSize(qRound(radius * (mark.text.size() > 1 ? 1.1 : 1.45)));
            font.setWeight(QFont::Black);
            painter_.setFont(font);
            painter_.setPen(Qt::white);
            painter_.drawText(shape.boundingRect(), Qt::AlignCenter | Qt::TextDontClip, mark.text);
        }
    }

    QPainter& painter_;
    const PlaceOutlines& places_;
    QRectF whole_;
    double unit_ = 110;  ///< The side of the smallest place; no more than this, or marks would be huge.
    QColor colour_;
};

}  // namespace

void paintMarks(QPainter& painter, const BoardMarks& marks, const PlaceOutlines& places) {
    if (marks.empty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    MarkPainter markPainter(painter, places);
    for (const bool labels : {false, true}) {  // Labels go last, so that no arrow hides them.
        for (const BoardMark& mark : marks) {
            if ((mark.shape == BoardMark::Shape::label) == labels) {
                markPainter.paint(mark);
            }
        }
    }
    painter.restore();
}

QPointF middleOf(const QPolygonF& outline) {
    QPointF sum;
    for (const QPointF& corner : outline) {
        sum += corner;
    }
    return sum / static_cast<double>(outline.size());
}

}  // namespace bellwether
