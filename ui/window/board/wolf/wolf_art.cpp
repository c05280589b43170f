// Wolf and Sheep from above.
#include <QPainter>
#include <QRegularExpression>

#include "ui/base/text.h"
#include "ui/window/board/board_art.h"

namespace bellwether::wolf {
namespace {

constexpr int perSide = 8;
constexpr double frameShare = 0.05;

std::string squareName(int file, int rank) {
    return {static_cast<char>('a' + file), static_cast<char>('1' + rank)};
}

/// The wolf's square, then the sheep's.
QStringList squaresIn(const std::string& position) {
    static const QRegularExpression separator("[/,]");
    return qt(position).split(separator, Qt::SkipEmptyParts);
}

class WolfArt final : public BoardArt {
public:
    [[nodiscard]] double aspect() const override { return 1; }
    [[nodiscard]] int turnStep() const override { return 1; }
    [[nodiscard]] std::string showcase() const override { return "e5/b2,d2,e3,g3"; }
    [[nodiscard]] QString emblem(std::string_view side) const override {
        return side == "wolf" ? "wolf" : "sheep";
    }

    [[nodiscard]] BoardLayout layOut(const std::string& position, const QRectF& box,
                                     int quarterTurns) const override {
        BoardLayout layout{box, quarterTurns, {}, {}, {}};
        const double side = box.width() * (1 - 2 * frameShare) / perSide;
        const QTransform turn =
            QTransform::fromTranslate(box.center().x(), box.center().y()).rotate(90 * quarterTurns);
        for (int file = 0; file < perSide; ++file) {
            for (int rank = 0; rank < perSide; ++rank) {
                const QRectF square((file - perSide / 2.0) * side, (perSide / 2.0 - 1 - rank) * side, side,
                                    side);
                layout.places[squareName(file, rank)] = outlineOf(turn.mapRect(square));
            }
        }
        layout.markPlaces = layout.places;
        std::map<std::string, int> piled;
        const QStringList squares = squaresIn(position);
        for (int index = 0; index < squares.size(); ++index) {
            const auto place = layout.places.find(squares[index].toStdString());
            if (place != layout.places.end()) {
                const int level = piled[place->first]++;
                const double gap = side * 0.04;
                const QRectF disc = place->second.boundingRect().adjusted(gap, gap, -gap, -gap);
                layout.pieces.push_back({{place->first, level},
                                         disc.translated(level * side * 0.16, -level * side * 0.16),
                                         index == 0 ? "wolf" : "sheep",
                                         false,
                                         index == 0 ? Text::tr("Wolf") : Text::tr("Sheep", "one")});
            }
        }
        return layout;
    }

    void paintBoard(QPainter& painter, const BoardLayout& layout) const override {
        const double frame = layout.whole.width() * frameShare;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x5B4130));
        painter.drawRoundedRect(layout.whole, frame * 0.7, frame * 0.7);
        // The squares that are played on are dark, whichever way round the board was put down.
        const auto parity = [](const std::string& name) { return (name[0] - 'a' + name[1] - '1') % 2; };
        const auto onOdd = std::ranges::count_if(
            layout.pieces, [&](const DrawnPiece& piece) { return parity(piece.spot.place) == 1; });
        const int dark = 2 * onOdd > std::ssize(layout.pieces) ? 1 : 0;
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const auto& [name, outline] : layout.places) {
            painter.fillRect(outline.boundingRect(),
                             parity(name) == dark ? QColor(0x7FA36B) : QColor(0xF1E8CF));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        paintNames(painter, layout, frame);
    }

    [[nodiscard]] std::string moved(const std::string& position, const BoardSpot& piece,
                                    const std::string& to) const override {
        QStringList squares = squaresIn(position);
        const qsizetype index = squares.indexOf(qt(piece.place));
        if (index < 0) {
            return position;
        }
        squares[index] = qt(to);
        const QString wolf = squares.takeFirst();
        squares.sort();
        return (wolf + "/" + squares.join(',')).toStdString();
    }

private:
    /// Along the left and the bottom edge, whichever of files and ranks run there.
    static void paintNames(QPainter& painter, const BoardLayout& layout, double frame) {
        constexpr double smallestLegible = 9;
        if (frame < smallestLegible) {
            return;
        }
        QFont font = painter.font();
        font.setPixelSize(qRound(frame * 0.75));
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(QColor(0xF1E8CF));
        const int across = layout.quarterTurns % 2;
        constexpr int centred = Qt::AlignCenter | Qt::TextDontClip;
        for (const auto& [name, outline] : layout.places) {
            const QRectF square = outline.boundingRect();
            if (square.bottom() > layout.whole.bottom() - 1.5 * frame) {
                painter.drawText(QRectF(square.left(), square.bottom(), square.width(), frame), centred,
                                 QChar(name[across]));
            }
            if (square.left() < layout.whole.left() + 1.5 * frame) {
                painter.drawText(QRectF(layout.whole.left(), square.top(), frame, square.height()), centred,
                                 QChar(name[1 - across]));
            }
        }
    }
};

}  // namespace

GameArt art() {
    return {"wolf", std::make_shared<WolfArt>()};
}

}  // namespace bellwether::wolf
