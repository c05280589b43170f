#include "ui/window/practice/note.h"

#include <QPainter>

#include "ui/window/look/artwork.h"

namespace bellwether {
namespace {

constexpr int margin = 14;
constexpr int pictureSize = 36;

}  // namespace

Note::Note() {
    setObjectName("note");
    setMinimumHeight(pictureSize + 2 * margin);
    setContent(this, makeColumn({headline_, details_}, 6),
               {2 * margin + pictureSize - 2, margin + 5, margin, margin + 5});
}

void Note::say(const Remark& remark) {
    remark_ = remark;
    headline_->setText(remark.headline);
    details_->setText(remark.details);
    details_->setVisible(!remark.details.isEmpty());
    setAccessibleName(remark.headline + " " + remark.details);
    update();
}

void Note::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool plain = remark_.meaning == Meaning::plain;
    const QColor ink = theme().ink(remark_.meaning);
    const QRectF card = QRectF(rect()).adjusted(1, 1, -1, -1);
    painter.setPen(plain ? QPen(theme().line, 1) : QPen(ink, 2));
    for (const QColor& fill : {theme().card, QColor(ink.red(), ink.green(), ink.blue(), plain ? 0 : 22)}) {
        painter.setBrush(fill);
        painter.drawRoundedRect(card, margin, margin);
    }
    const QRectF picture(margin, margin, pictureSize, pictureSize);
    if (remark_.artwork.isEmpty()) {
        paintIcon(painter, remark_.icon, picture.adjusted(2, 2, -2, -2), ink);
    } else {
        paintArtwork(painter, remark_.artwork, picture);
    }
}

}  // namespace bellwether
