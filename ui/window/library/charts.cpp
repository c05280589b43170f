#include "ui/window/library/charts.h"

#include <QPainter>
#include <utility>

#include "ui/base/text.h"

namespace bellwether {

namespace {

constexpr int rowHeight = 28;
constexpr int columnsHeight = 170;
constexpr int labelGap = 8;

QString labelOf(const Bar& bar) {
    return bar.label;
}

QString valueOf(const Bar& bar) {
    return bar.valueText();
}

void paintPart(QPainter& painter, const QRectF& area, Meaning meaning) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(meaning == Meaning::plain ? theme().muted.lighter(theme().dark ? 80 : 170)
                                               : theme().ink(meaning));
    painter.drawRoundedRect(area, 3, 3);
}

}  // namespace

int Bar::total() const {
    int sum = 0;
    for (const BarPart& part : parts) {
        sum += part.count;
    }
    return sum;
}

BarChart::BarChart(const QString& name, Shape shape, std::vector<Bar> bars)
    : shape_(shape), bars_(std::move(bars)) {
    QStringList spoken;
    for (const Bar& bar : bars_) {
        largest_ = std::max<double>(largest_, bar.total());
        spoken << bar.label + ": " + bar.valueText();
    }
    setAccessibleName(name);
    setAccessibleDescription(spoken.join("; "));
    setFixedHeight(shape == Shape::columns ? columnsHeight
                                           : rowHeight * std::max(static_cast<int>(bars_.size()), 1));
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (bars_.empty()) {
        painter.setPen(theme().muted);
        painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter, Text::tr("None so far."));
    } else if (shape_ == Shape::rows) {
        paintRows(painter);
    } else {
        paintColumns(painter);
    }
}

int BarChart::widest(QString (*textOf)(const Bar&)) const {
    int most = 0;
    for (const Bar& bar : bars_) {
        most = std::max(most, fontMetrics().horizontalAdvance(textOf(bar)) + 1);
    }
    return most;
}

void BarChart::paintRows(QPainter& painter) const {
    const int labelWidth = std::min(widest(labelOf), width() * 45 / 100);
    const double unit = std::max(width() - labelWidth - widest(valueOf) - 2 * labelGap, 0) / largest_;
    double top = 0;
    for (const Bar& bar : bars_) {
        double left = labelWidth + labelGap;
        for (const BarPart& part : bar.parts) {
            if (part.count > 0) {
                paintPart(painter, {left, top + 5, std::max(part.count * unit - 1, 1.0), rowHeight - 10},
                          part.meaning);
            }
            left += part.count * unit;
        }
        painter.setPen(theme().text);
        painter.drawText(QRectF(0, top, labelWidth, rowHeight), Qt::AlignVCenter,
                         fontMetrics().elidedText(bar.label, Qt::ElideMiddle, labelWidth));
        painter.drawText(QRectF(left + labelGap, top, width(), rowHeight), Qt::AlignVCenter, bar.valueText());
        top += rowHeight;
    }
}

void BarChart::paintColumns(QPainter& painter) const {
    const double text = fontMetrics().height() + 2;
    const double floor = height() - text;
    const double pitch =
        std::min(width() / static_cast<double>(bars_.size()), widest(labelOf) + 4.0 * labelGap);
    const double thickness = std::min(pitch * 0.8, 44.0);
    const bool roomForAll = widest(valueOf) + 2 <= pitch;
    double labelledUpTo = -labelGap;
    double middle = pitch / 2;
    bool peakNamed = false;
    for (const Bar& bar : bars_) {
        double bottom = floor;
        for (const BarPart& part : bar.parts) {
            const double tall = (floor - text) * part.count / largest_;
            bottom -= tall;
            paintPart(painter, {middle - thickness / 2, bottom, thickness, tall}, part.meaning);
        }
        const auto write = [&](const QString& words, double top) {
            const double wide = fontMetrics().horizontalAdvance(words) + 1;
            const QRectF box(std::max(0.0, std::min(middle - wide / 2, width() - wide)), top, wide, text);
            const bool underAxis = top >= floor;
            if (!underAxis || box.left() >= labelledUpTo + labelGap) {
                painter.setPen(underAxis ? theme().muted : theme().text);
                painter.drawText(box, Qt::AlignCenter, words);
                labelledUpTo = underAxis ? box.right() : labelledUpTo;
            }
        };
        // Where the numbers do not all fit, the tallest bar gives the scale.
        if (roomForAll || (bar.total() >= largest_ && !std::exchange(peakNamed, true))) {
            write(bar.valueText(), bottom - text);
        }
        write(bar.label, floor);
        middle += pitch;
    }
    painter.setPen(theme().line);
    painter.drawLine(QLineF(0, floor, width(), floor));
}

}  // namespace bellwether
