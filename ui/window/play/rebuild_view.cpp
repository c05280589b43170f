#include "ui/window/play/rebuild_view.h"

#include <QPainter>

#include "ui/base/text.h"
#include "ui/window/look/artwork.h"
#include "ui/window/look/icons.h"

namespace bellwether {

namespace {

constexpr int cardWidth = 190;

std::vector<DrawnPiece> piecesOn(const BoardLayout& layout, const std::string& place) {
    std::vector<DrawnPiece> pieces = layout.pieces;
    std::erase_if(pieces, [&](const DrawnPiece& piece) { return piece.spot.place != place; });
    return pieces;
}

/// In the arrangement that they have in the diagram, with their feet on the box's lower edge.
void paintPile(QPainter& painter, const std::vector<DrawnPiece>& pieces, const QRectF& box, double scale) {
    QRectF bounds;
    for (const DrawnPiece& piece : pieces) {
        bounds |= piece.box;
    }
    const QTransform place = QTransform::fromTranslate(box.center().x(), box.bottom())
                                 .scale(scale, scale)
                                 .translate(-bounds.center().x(), -bounds.bottom());
    for (const DrawnPiece& piece : pieces) {
        paintArtwork(painter, piece.artwork, place.mapRect(piece.box), piece.mirrored);
    }
}

}  // namespace

RebuildView::RebuildView() {
    setAccessibleName(Text::tr("What to rebuild"));
    setFixedHeight(150);
    hide();
}

void RebuildView::present(const Game& game, const TableSnapshot& table, int quarterTurns) {
    differences_.clear();
    QStringList wanted;
    if (const BoardArt* art = artFor(game.name()); art != nullptr && table.needsRebuilding(game)) {
        const QRectF box(0, 0, 400 * art->aspect(), 400);
        const BoardLayout is = art->layOut(table.seen, box, quarterTurns);
        const BoardLayout should = art->layOut(table.position, box, quarterTurns);
        for (const auto& [place, outline] : should.places) {
            const Difference one{Text::tr("Field %1").arg(qt(place)),
                                 {piecesOn(is, place), piecesOn(should, place)}};
            if (!std::ranges::equal(one.pieces[0], one.pieces[1], {}, &DrawnPiece::artwork,
                                    &DrawnPiece::artwork)) {
                differences_.insert(quarterTurns >= 2 ? differences_.begin() : differences_.end(), one);
                for (const DrawnPiece& piece : one.pieces[1]) {
                    wanted << Text::tr("%1 on %2").arg(piece.name, qt(place));
                }
            }
        }
    }
    setAccessibleDescription(wanted.join(", "));
    setVisible(!differences_.empty());
    update();
}

void RebuildView::paintEvent(QPaintEvent* /*event*/) {
    const QColor ink(0x23201B);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double step = std::min<double>(
        cardWidth + 8, static_cast<double>(width()) / std::max<double>(1, std::ssize(differences_)));
    QRectF card(0, 0, step - 8, height());
    QFont letters = font();
    letters.setPixelSize(13);
    for (const Difference& difference : differences_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xDCECF4));
        painter.drawRoundedRect(card, 10, 10);
        const QRectF is(card.left() + 6, 26, card.width() / 2 - 18, height() - 50);
        const QRectF should = is.translated(card.width() / 2 + 6, 0);
        double scale = 1;
        for (const std::vector<DrawnPiece>& pile : difference.pieces) {
            QRectF bounds(pile.empty() ? QRectF(0, 0, 1, 1) : pile.front().box);
            for (const DrawnPiece& piece : pile) {
                bounds |= piece.box;
            }
            scale = std::min({scale, is.width() / bounds.width(), is.height() / bounds.height()});
        }
        paintPile(painter, difference.pieces[0], is, scale);
        paintPile(painter, difference.pieces[1], should, scale);
        paintIcon(painter, Icon::forward, QRectF(card.center().x() - 10, is.bottom() - 30, 20, 20), ink);
        painter.setPen(ink);
        letters.setBold(true);
        painter.setFont(letters);
        painter.drawText(card.adjusted(0, 5, 0, 0), Qt::AlignHCenter, difference.title);
        constexpr int below = Qt::AlignHCenter | Qt::TextDontClip;
        painter.drawText(should.translated(0, is.height() + 3), below,
                         difference.pieces[1].empty() ? Text::tr("Empty") : Text::tr("Build this"));
        letters.setBold(false);
        painter.setFont(letters);
        painter.drawText(is.translated(0, is.height() + 3), below, Text::tr("Now"));
        card.translate(step, 0);
    }
}

}  // namespace bellwether
