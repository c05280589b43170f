#include "ui/window/practice/rules/rule_sheet.h"

#include <QPainter>
#include <QPdfWriter>

#include "referee/game_list.h"
#include "ui/storage/pdf_file.h"
#include "ui/window/board/board_art.h"

namespace bellwether {

std::vector<std::vector<RuleCard>> ruleLessonsOf(std::string_view game) {
    std::vector<std::vector<RuleCard>> lessons;
    for (const RuleCard& card : partOfGame(gameWords(), game)->rules) {
        if (lessons.empty() || std::string_view(lessons.back().front().lesson) != card.lesson) {
            lessons.emplace_back();
        }
        lessons.back().push_back(card);
    }
    return lessons;
}

BoardMarks marksOf(const RuleCard& card) {
    const std::string_view foul = card.foul;
    const Meaning meaning = foul.empty() ? Meaning::good : foul == "put-back" ? Meaning::hint : Meaning::foul;
    BoardMarks marks;
    if (!std::string_view(card.from).empty()) {
        marks.push_back({BoardMark::Shape::arrow, {card.from, card.to}, meaning});
    }
    if (meaning == Meaning::foul) {
        marks.push_back({BoardMark::Shape::label, {card.to}, meaning, "×"});
    }
    return marks;
}

namespace {

void paintRuleSheet(QPdfWriter& writer, std::string_view game, const QString& title) {
    using wording::Wording;
    constexpr int columns = 3;
    constexpr double gap = 60;
    constexpr double top = 190;
    const std::vector<RuleCard> cards = ruleLessonsOf(game).front();

    QPainter painter(&writer);
    const auto write = [&](const QString& text, const QRectF& box, int pixels, bool bold) {
        QFont font("Lato");
        font.setStyleStrategy(QFont::PreferNoShaping);  // A search or a screen reader loses ligatures.
        font.setBold(bold);
        painter.setPen(Qt::black);
        drawFitted(painter, box, Qt::AlignLeft, text, font, pixels);
    };
    write(title, QRectF(0, 0, writer.width(), top - gap), 96, true);
    const auto rows = (std::ssize(cards) + columns - 1) / columns;
    const QSizeF cell((writer.width() + gap) / columns - gap,
                      (writer.height() - top) / static_cast<double>(rows));
    const double diagramHeight = std::min(cell.width() / artFor(game)->aspect(), cell.height() * 0.62);
    int index = 0;
    for (const RuleCard& card : cards) {
        const auto [row, column] = std::div(index++, columns);
        const QPointF corner(column * (cell.width() + gap), top + row * cell.height());
        paintDiagram(painter, game, card.position, marksOf(card),
                     QRectF(corner, QSizeF(diagramHeight * artFor(game)->aspect(), diagramHeight)));
        const double y = corner.y() + diagramHeight + 16;
        write(Wording::tr(card.heading), QRectF(corner.x(), y, cell.width(), 64), 50, true);
        write(Wording::tr(card.text),
              QRectF(corner.x(), y + 66, cell.width(), cell.height() - diagramHeight - 110), 44, false);
    }
}

}  // namespace

QByteArray ruleSheetOf(std::string_view game) {
    const QString title = wording::phrase(wording::Topic::title, game);
    return makePdf(title, 14, [&](QPdfWriter& writer) { paintRuleSheet(writer, game, title); });
}

}  // namespace bellwether
