#include "ui/window/library/timeline.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/base/text.h"

namespace bellwether {

namespace {

constexpr double inset = 12;
constexpr double markSize = 18;
constexpr double trackY = 36;

}  // namespace

Timeline::Timeline() : QSlider(Qt::Horizontal) {
    setAccessibleName(Text::tr("Timeline"));
    setFixedHeight(50);
    setPageStep(5);
    setCursor(Qt::PointingHandCursor);
}

void Timeline::setSteps(std::vector<StepLook> steps) {
    steps_ = std::move(steps);
    setRange(0, std::max(static_cast<int>(steps_.size()) - 1, 0));
    update();
}

double Timeline::xOf(int step) const {
    return inset + (width() - 2 * inset) * step / std::max(maximum(), 1);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().line, 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(inset, trackY, width() - inset, trackY));
    painter.setPen(QPen(theme().accent, 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QLineF(inset, trackY, xOf(value()), trackY));

    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    // Where marks crowd, the fouls lie on top.
    for (const bool fouls : {false, true}) {
        for (int index = 0; index < static_cast<int>(steps_.size()); ++index) {
            const StepLook& step = steps_[index];
            if ((step.icon == Icon::none && step.symbol.isEmpty()) ||
                (step.meaning == Meaning::foul) != fouls) {
                continue;
            }
            const QColor ink = theme().ink(step.meaning);
            const QRectF box(xOf(index) - markSize / 2, 2, markSize, markSize);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().card);
            painter.drawEllipse(box);
            painter.setPen(QPen(ink, 2));
            painter.drawLine(QLineF(xOf(index), box.bottom() + 4, xOf(index), trackY - 4));
            painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, step.symbol);
            if (step.icon != Icon::none) {
                paintIcon(painter, step.icon, box, ink);
            }
        }
    }
    painter.setPen(QPen(hasFocus() ? theme().text : theme().card, 2));
    painter.setBrush(theme().accent);
    painter.drawEllipse(QPointF(xOf(value()), trackY), 9, 9);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        setValue(qRound((event->position().x() - inset) / (width() - 2 * inset) * maximum()));
    }
}

}  // namespace bellwether
