#include "ui/table/games/bridge/bridge_print.h"

#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>

#include "calibration/bridge/artwork.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/pdf_file.h"

namespace bellwether::bridge {
namespace {

/// Qt's PDF pages are laid out in whole dots. At this resolution a millimetre is exactly fifty of them.
constexpr int dotsPerInch = 1270;
constexpr double dotsPerMillimetre = 50;
constexpr double pageWidth =
    260;  ///< What is drawn on either page fits on both papers, inside any printer's margins.

const QColor ink(38, 40, 46);
const QColor faintInk(110, 114, 122);

/// Draws in millimetres.
class Sheet {
public:
    Sheet(QPdfWriter& writer, QSizeF paper) : painter_(&writer) {
        const MatShape shape;
        painter_.translate(QPointF(paper.width() - shape.area().width, paper.height() - shape.depth) *
                           dotsPerMillimetre / 2);
        painter_.scale(dotsPerMillimetre, dotsPerMillimetre);
    }

    void draw(const Drawing& drawing, QPointF at = {}, double degrees = 0) {
        painter_.save();
        painter_.translate(at);
        painter_.rotate(degrees);
        for (const Patch& patch : drawing) {
            QPolygonF polygon;
            for (const cv::Point2f corner : patch.outline) {
                polygon << QPointF(corner.x, corner.y);
            }
            QPainterPath path;
            path.addPolygon(polygon);
            painter_.fillPath(path, QColor(patch.colour[2], patch.colour[1], patch.colour[0]));
        }
        painter_.restore();
    }

    void line(QPointF from, QPointF to, double width, Qt::PenStyle style = Qt::SolidLine) {
        painter_.setPen(QPen(ink, width, style, Qt::FlatCap));
        painter_.drawLine(from, to);
    }

    void outline(const QPainterPath& path) { painter_.strokePath(path, QPen(faintInk, 0.15)); }

    /// Returns where the text ends. A translation that is too long for the box is set smaller.
    double write(const QString& text, const QRectF& box, double size, int flags, const QColor& colour = ink,
                 bool bold = false) {
        painter_.save();
        painter_.scale(1 / dotsPerMillimetre, 1 / dotsPerMillimetre);
        const QRectF dots(box.topLeft() * dotsPerMillimetre, box.size() * dotsPerMillimetre);
        QFont font(QStringLiteral("DejaVu Sans"));
        font.setStyleHint(QFont::SansSerif);
        font.setBold(bold);
        painter_.setPen(colour);
        const QRectF needed = drawFitted(painter_, dots, flags, text, font, qRound(size * dotsPerMillimetre));
        painter_.restore();
        return needed.bottom() / dotsPerMillimetre;
    }

private:
    QPainter painter_;
};

void drawRuler(Sheet& sheet, QPointF start) {
    constexpr int length = 100;
    sheet.line(start, start + QPointF(length, 0), 0.25);
    for (int mark = 0; mark <= length; mark += 10) {
        sheet.line(start + QPointF(mark, 0), start + QPointF(mark, mark % 50 == 0 ? -2.6 : -1.4), 0.25);
    }
    sheet.write(Text::tr("This line is 100 mm long. If not, print again at 100 % (actual size)."),
                {start.x() + length + 3, start.y() - 3.4, pageWidth - length - 3, 4.5}, 2.8, Qt::AlignLeft,
                faintInk);
}

void drawMatPage(Sheet& sheet) {
    const MatShape shape;
    sheet.draw(matDrawing(shape));
    const QColor onWater(40, 84, 124);
    const QColor onGrass(84, 132, 70);
    for (int field = 0; field < shape.fieldCount(); ++field) {
        const cv::Rect2f box = shape.field(field);
        if (shape.isBank(field)) {
            sheet.write(field == 0 ? Text::tr("White starts here") : Text::tr("Black starts here"),
                        {box.x + 2, 3, box.width - 4, 7}, 4.2, Qt::AlignCenter, onGrass);
            sheet.write(QString::number(field), {box.x, box.height - 11, box.width, 8}, 5.5, Qt::AlignCenter,
                        onGrass);
        } else {
            sheet.write(QString::number(field), {box.x, box.br().y + 3, box.width, 8}, 5.5, Qt::AlignCenter,
                        onWater, true);
        }
    }
    sheet.write(Text::tr("Black Sheep and White Sheep"), {98, 8, 64, 16}, 5.5, Qt::AlignCenter, onWater,
                true);
    sheet.write(Text::tr("A game by Jason Lin"), {98, 24, 64, 6}, 3.2, Qt::AlignCenter, onWater);
    drawRuler(sheet, {0, shape.depth + 7});
}

/// Two faces, joined by a strip that goes round the edge of what is put between them.
void drawToken(Sheet& sheet, QPointF top, int side, double hinge) {
    constexpr double strip = 9;
    constexpr double rim = 0.5;
    const QPointF first = top + QPointF(0, tokenRadius + rim);
    const QPointF second = first + QPointF(0, 2 * (tokenRadius + rim) + hinge);
    QPainterPath faces;
    faces.addEllipse(first, tokenRadius + rim, tokenRadius + rim);
    faces.addEllipse(second, tokenRadius + rim, tokenRadius + rim);
    QPainterPath joint;
    joint.addRect(QRectF(first - QPointF(strip / 2, 0), second + QPointF(strip / 2, 0)));
    // Qt flattens curves to about a unit when it unites them, which in millimetres would show.
    const QTransform large = QTransform::fromScale(dotsPerMillimetre, dotsPerMillimetre);
    sheet.outline(large.inverted().map(large.map(faces).united(large.map(joint))));
    for (const double fold : {-hinge / 2, hinge / 2}) {
        const QPointF middle = (first + second) / 2 + QPointF(0, fold);
        sheet.line(middle - QPointF(strip / 2, 0), middle + QPointF(strip / 2, 0), 0.12, Qt::DashLine);
    }
    sheet.draw(tokenDrawing(2 * side), first);
    sheet.draw(tokenDrawing(2 * side + 1), second);
}

void drawRules(Sheet& sheet, const QRectF& column) {
    const QStringList paragraphs{
        Text::tr("Each side tosses its five sheep onto its own bank. A sheep lands standing or sleeping, and "
                 "stays that way."),
        Text::tr("Take turns to move one sheep toward the far bank. It may:"),
        Text::tr("• step to the next space, if that is empty;"),
        Text::tr("• jump spaces that hold a sheep of its own status, of either colour;"),
        Text::tr("• stack on a space that holds a sheep of the other status."),
        Text::tr("You may move any sheep of yours in a stack. Its status decides the move, and the whole "
                 "stack goes along. On a bank, lay the sheep out singly."),
        Text::tr("The first side with all five across wins. The same position for the third time is a draw."),
        Text::tr("After a foul, put the pieces back. The other side moves next.")};
    const double top =
        sheet.write(Text::tr("The rules in brief"), {column.topLeft(), QSizeF(column.width(), 8)}, 5.5,
                    Qt::AlignLeft, ink, true) +
        3;
    sheet.write(paragraphs.join(QStringLiteral("\n\n")),
                QRectF(QPointF(column.x(), top), column.bottomRight()), 3.7, Qt::AlignLeft);
}

void drawTokenPage(Sheet& sheet) {
    constexpr double pitch = 31;
    constexpr double hinge = 3.5;
    sheet.write(Text::tr("Sheep tokens"), {0, 0, 155, 8}, 5.5, Qt::AlignLeft, ink, true);
    sheet.write(Text::tr("Cut along the outline, fold on the dashed lines, and glue each token round a coin. "
                         "For a thick draughts disc, cut the strip through and glue one face on each side. "
                         "The referee knows these tokens with no set-up."),
                {0, 9.5, 152, 20}, 3.7, Qt::AlignLeft);
    for (int side = 0; side < 2; ++side) {
        for (int token = 0; token < 5; ++token) {
            drawToken(sheet, {14 + pitch * token, 38 + 68.0 * side}, side, hinge);
        }
    }
    drawRules(sheet, {168, 0, pageWidth - 168, 176});
    drawRuler(sheet, {0, printedDepth + 7});
}

}  // namespace

void printMat(const std::string& pdfFile, QPageSize::PageSizeId paper) {
    const auto paint = [paper](QPdfWriter& writer) {
        const QPageLayout layout(QPageSize(paper), QPageLayout::Landscape, {});
        writer.setPageLayout(layout);
        writer.setResolution(dotsPerInch);
        Sheet sheet(writer, layout.fullRect(QPageLayout::Millimeter).size());
        drawMatPage(sheet);
        writer.newPage();
        drawTokenPage(sheet);
    };
    savePdf(makePdf(Text::tr("Black Sheep and White Sheep"), 0, paint), pdfFile);
}

}  // namespace bellwether::bridge
