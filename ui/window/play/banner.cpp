#include "ui/window/play/banner.h"

#include <QAccessible>
#include <QEvent>
#include <QPainter>

#include "ui/window/later.h"
#include "ui/window/look/artwork.h"

namespace bellwether {
namespace {

QFont sized(QFont font, double pixels, QFont::Weight weight) {
    font.setPixelSize(qRound(pixels));
    font.setWeight(weight);
    return font;
}

int heightOf(const QString& text, const QFont& font, int width) {
    return text.isEmpty() ? 0
                          : QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height();
}

}  // namespace

Banner::Banner() {
    setObjectName("banner");
    headline_->setObjectName("headline");
    details_->setObjectName("details");
    headline_->setParent(this);
    details_->setParent(this);
    setContent(buttons_, makeRow({}, 10));
}

void Banner::addButton(Offer offer, QWidget* button) {
    button->setMinimumWidth(110);
    buttons_->layout()->addWidget(button);
    button->hide();
    offers_.emplace_back(offer, button);
}

void Banner::present(const Message& message) {
    if (std::exchange(message_, message) == message) {
        return;
    }
    headline_->setText(message.headline);
    details_->setText(message.details);
    for (const auto& [offer, button] : offers_) {
        button->setVisible(offer == message.offer);
    }
    arrange();
    setAccessibleName(message.headline + " " + message.details);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QRectF Banner::emblemRect() const {
    const double side = std::min(height() * 0.72, width() * 0.11);
    return {side * 0.24, (height() - side) / 2, side, side};
}

void Banner::arrange() {
    constexpr int margin = 22;
    buttons_->layout()->activate();
    const QSize buttons = message_.offer == Offer::none ? QSize(0, 0) : buttons_->sizeHint();
    buttons_->setGeometry(
        {QPoint(width() - margin - buttons.width(), (height() - buttons.height()) / 2), buttons});
    const int left = qRound(emblemRect().right() + emblemRect().left());
    const int room = std::max(50, buttons_->x() - (buttons.isEmpty() ? 0 : margin) - left);

    constexpr double detailShare = 0.58;
    const double smallest = std::min(20.0, height() * 0.22);
    double size = height() * 0.32;
    int upper = 0;
    int lower = 0;
    for (bool fits = false; !fits; size *= 0.95) {
        const QFont large = sized(font(), size, QFont::Black);
        const QFont small = sized(font(), size * detailShare, QFont::DemiBold);
        upper =
            heightOf(message_.headline, large, room) + (message_.details.isEmpty() ? 0 : qRound(size * 0.1));
        lower = heightOf(message_.details, small, room);
        const bool wrapsNeedlessly = upper > 2 * size && size > height() * 0.22;
        fits = size <= smallest || (upper + lower <= height() * 0.87 && !wrapsNeedlessly);
        if (fits) {
            headline_->setFont(large);
            details_->setFont(small);
        }
    }
    const int top = std::max(0, (height() - upper - lower) / 2);
    headline_->setGeometry(left, top, room, upper);
    details_->setGeometry(left, top + upper, room, lower);
    for (QLabel* label : {headline_, details_}) {
        QPalette colours = label->palette();
        colours.setColor(QPalette::WindowText, theme().onFill(message_.meaning));
        label->setPalette(colours);
    }
    update();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(message_.meaning == Meaning::plain ? QPen(theme().line) : QPen(Qt::NoPen));
    painter.setBrush(theme().fill(message_.meaning));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 14, 14);
    const QRectF emblem = emblemRect();
    if (message_.artwork.isEmpty()) {
        const double gap = emblem.width() * 0.08;
        paintIcon(painter, message_.icon, emblem.adjusted(gap, gap, -gap, -gap),
                  theme().onFill(message_.meaning));
        return;
    }
    paintArtwork(painter, message_.artwork, emblem);
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Banner::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        later(this, [this] { arrange(); });
    }
}

}  // namespace bellwether
