// The bridge from the side, so that every sheep of a stack can be seen.
#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <cmath>

#include "ui/base/text.h"
#include "ui/window/board/board_art.h"

namespace bellwether::bridge {
namespace {

constexpr int usualFields = 6;
constexpr double bankWidth = 1.75;  ///< In spaces.
constexpr double deckShare = 0.74;  ///< How far down the picture the sheep stand.
constexpr double sheepAspect = 0.76;

QStringList fieldsIn(const std::string& position) {
    QStringList fields = qt(position).remove('-').split('|');
    return fields.size() > 2 ? fields : QStringList(usualFields);
}

bool isWhite(QChar sheep) {
    return sheep.toLower() == 'w';
}

QString nameOf(QChar sheep) {
    if (isWhite(sheep)) {
        return sheep.isUpper() ? Text::tr("standing white sheep") : Text::tr("sleeping white sheep");
    }
    return sheep.isUpper() ? Text::tr("standing black sheep") : Text::tr("sleeping black sheep");
}

/// On a bank the sheep stand two abreast, up a hill.
QRectF boxOnBank(const QRectF& field, double width, int index, int count) {
    const int rows = (count + 1) / 2;
    const int row = index / 2;
    const double height = width * sheepAspect;
    const double rise = std::min(height * 0.95, (field.height() - height) / std::max(1, rows - 1));
    const bool alone = index == count - 1 && count % 2 == 1;
    const double x = alone ? field.center().x() - width / 2 : field.center().x() - width * (index % 2);
    return {x, field.bottom() - height - row * rise, width, height};
}

/// Each lies on the back of the one below, unless the stack has to be pressed together to fit.
QRectF boxInStack(const QRectF& field, double width, const QString& stack, int index) {
    const double height = width * sheepAspect;
    const auto heightOfFirst = [&](qsizetype count) {
        double sum = 0;
        for (const QChar sheep : stack.left(count)) {
            sum += height * (sheep.isUpper() ? 0.8 : 0.52);
        }
        return sum;
    };
    const double pressed =
        std::min(1.0, (field.height() - height) / std::max(1.0, heightOfFirst(stack.size() - 1)));
    return {field.center().x() - width / 2, field.bottom() - height - heightOfFirst(index) * pressed, width,
            height};
}

class BridgeArt final : public BoardArt {
public:
    [[nodiscard]] double aspect() const override { return 1.75; }
    [[nodiscard]] int turnStep() const override { return 2; }
    [[nodiscard]] std::string showcase() const override { return "WWw|-|wB|-|W|BBbb"; }
    [[nodiscard]] QString emblem(std::string_view side) const override {
        return side == "black" ? "badge-black-standing" : "badge-standing";
    }

    [[nodiscard]] BoardLayout layOut(const std::string& position, const QRectF& box,
                                     int quarterTurns) const override {
        BoardLayout layout{box, quarterTurns, {}, {}, {}};
        const QStringList fields = fieldsIn(position);
        const int last = static_cast<int>(fields.size()) - 1;
        const double space = box.width() / (last - 1 + 2 * bankWidth);
        const bool reversed = quarterTurns >= 2;
        const double deck = box.top() + box.height() * deckShare;
        for (int field = 0; field <= last; ++field) {
            const bool bank = field == 0 || field == last;
            const int slot = reversed ? last - field : field;
            const double left = box.left() + (slot == 0 ? 0 : (bankWidth + slot - 1) * space);
            const QRectF column(left, box.top(), bank ? bankWidth * space : space, box.height());
            const std::string name = std::to_string(field);
            layout.places[name] = outlineOf(column);
            const double markSide = std::min(space, (box.bottom() - deck) * 0.8);
            layout.markPlaces[name] = outlineOf(
                {column.center().x() - markSide / 2, box.bottom() - markSide * 1.05, markSide, markSide});

            const QRectF room(column.left(), box.top() + box.height() * 0.03, column.width(),
                              deck - box.top() - box.height() * 0.02);
            const int count = static_cast<int>(fields[field].size());
            for (int index = 0; index < count; ++index) {
                const QChar sheep = fields[field][index];
                layout.pieces.push_back(
                    {{name, index},
                     bank ? boxOnBank(room, space * 0.85, index, count)
                          : boxInStack(room, space * 0.96, fields[field], index),
                     QString(isWhite(sheep) ? "" : "black-") + (sheep.isUpper() ? "standing" : "sleeping"),
                     isWhite(sheep) == reversed,
                     nameOf(sheep)});
            }
        }
        return layout;
    }

    void paintBoard(QPainter& painter, const BoardLayout& layout) const override {
        const QRectF box = layout.whole;
        const double deck = box.top() + box.height() * deckShare;
        const double depth = box.bottom() - deck;
        QPainterPath rounded;
        rounded.addRoundedRect(box, box.height() * 0.05, box.height() * 0.05);
        QLinearGradient sky(box.topLeft(), box.bottomLeft());
        sky.setStops({{0, QColor(0xB9DDF0)},
                      {deckShare, QColor(0xE9F3EC)},
                      {deckShare + 0.1, QColor(0xE9F3EC)},
                      {deckShare + 0.101, QColor(0x6FB1DC)},
                      {1, QColor(0x4A90C4)}});
        painter.fillPath(rounded, sky);

        QFont font = painter.font();
        font.setPixelSize(std::max(9, qRound(depth * 0.27)));
        font.setBold(true);
        painter.setFont(font);
        const std::string lastName = std::to_string(layout.places.size() - 1);
        for (const auto& [name, outline] : layout.places) {
            const QRectF ground(outline[0].x(), deck, outline.boundingRect().width(), depth);
            QPainterPath shape;
            if (name == "0" || name == lastName) {
                const double outward = ground.center().x() < box.center().x() ? -depth : depth;
                shape.addRoundedRect(ground.united(ground.translated(outward, depth)), depth * 0.25,
                                     depth * 0.25);
                QPainterPath hill;
                const double height = (deck - box.top()) * 0.72;
                hill.addEllipse(QPointF(ground.center().x() + std::copysign(ground.width() * 0.25, outward),
                                        deck + depth * 0.3),
                                ground.width() * 0.75, height);
                painter.fillPath(hill.intersected(rounded), QColor(0xA9CF8C));
                painter.fillPath(shape.intersected(rounded), QColor(0x6FA257));
            } else {
                const QRectF plank(ground.left() + 1, deck, ground.width() - 2, depth * 0.32);
                shape.addRoundedRect(plank, depth * 0.06, depth * 0.06);
                painter.fillPath(shape, QColor(0x8A5A35));
                painter.setPen(Qt::white);
                painter.drawText(plank, Qt::AlignCenter | Qt::TextDontClip, qt(name));
            }
        }
    }

    [[nodiscard]] std::string moved(const std::string& position, const BoardSpot& piece,
                                    const std::string& to) const override {
        QStringList fields = fieldsIn(position);
        const int from = qt(piece.place).toInt();
        const int target = qt(to).toInt();
        if (!piece.piece || std::max(from, target) >= fields.size() || *piece.piece >= fields[from].size()) {
            return position;
        }
        QChar& sheep = fields[from][*piece.piece];
        if (from == target) {
            sheep = sheep.isUpper() ? sheep.toLower() : sheep.toUpper();
        } else {
            fields[target] += sheep;
            fields[from].remove(*piece.piece, 1);
        }
        for (QString* bank : {&fields.front(), &fields.back()}) {
            std::ranges::sort(*bank, {}, [](QChar one) { return QStringView(u"WwBb").indexOf(one); });
        }
        std::ranges::replace(fields, QString(), QStringLiteral("-"));
        return fields.join('|').toStdString();
    }
};

}  // namespace

GameArt art() {
    return {"bridge", std::make_shared<BridgeArt>()};
}

}  // namespace bellwether::bridge
