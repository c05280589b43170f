#include "ui/table/tournament/sheets.h"

#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/pdf_file.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"
#include "ui/words/ruling.h"
#include "ui/words/tournament_words.h"

namespace bellwether::tournament {

namespace {

QString tagged(const QString& tag, const QString& text, const QString& attributes = {}) {
    return '<' + tag + ' ' + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

/// The columns with names are set to the left.
QString tableHtml(const TextTable& rows, qsizetype lastNameColumn) {
    QString html =
        R"(<table width="100%" border="1" cellspacing="0" cellpadding="5" style="border-collapse:collapse; border-color:#888">)";
    for (const QStringList& row : rows) {
        const bool heading = &row == &rows.front();
        html += heading ? R"(<thead><tr bgcolor="#e6e6e6">)" : "<tr>";
        for (qsizetype column = 0; column < row.size(); ++column) {
            html += tagged(heading ? "th" : "td", row[column],
                           column > 0 && column <= lastNameColumn ? "align=left"
                                                                  : "align=center style=white-space:nowrap");
        }
        html += heading ? "</tr></thead>" : "</tr>";
    }
    return html + "</table>";
}

QString dayOf(const Round& round) {
    return records::dateText(round.started).section(' ', 0, 0);
}

QString headingHtml(const TournamentState& state, const QString& what) {
    const QStringList about{wording::phrase(wording::Topic::title, state.record.game),
                            systemTitle(state.now.system), dayOf(state.now.rounds.front())};
    return tagged("h1", wording::shown(state.record.name)) + tagged("p", about.join(" · ")) +
           tagged("h2", what);
}

QString pairingsHtml(const TournamentState& state) {
    const int round = roundShown(state.now);
    return headingHtml(state, roundText(state.now, round)) + tableHtml(pairingsTable(state, round), 2) +
           tagged("p", Text::tr("Play two games, and swap sides after the first."));
}

QString standingsHtml(const TournamentState& state) {
    const bool swiss = state.now.system == System::swiss;
    const qsizetype columnsAcross = swiss ? 7 : 14;
    QString html = headingHtml(state, Text::tr("Standings")) + tableHtml(standingsTable(state.now), 1);
    const TextTable cross = crossTable(state.now);
    for (qsizetype first = 2; first < cross.front().size(); first += columnsAcross) {
        TextTable part;
        for (const QStringList& row : cross) {
            part << row.first(2) + row.mid(first, columnsAcross);
        }
        html +=
            tagged("h2", Text::tr("Cross table"), cross.size() > 11 ? "style=page-break-before:always" : "") +
            tableHtml(part, 1);
    }
    return html +
           tagged(
               "p",
               swiss
                   ? Text::tr(
                         "Points won in each round, with the opponent's number in brackets. A dash is a bye.")
                   : Text::tr("Points won against the player with the column's number."));
}

void paintCertificate(QPainter& painter, const QRectF& page, const TournamentState& state,
                      const Standing& standing) {
    const QColor green(0x27694A);
    const double unit = page.height() / 100;
    painter.setBrush(Qt::NoBrush);
    for (const auto& [inset, width] : {std::pair(1.0, 0.7), std::pair(2.4, 0.15)}) {
        painter.setPen(QPen(green, width * unit));
        painter.drawRoundedRect(page.adjusted(inset * unit, inset * unit, -inset * unit, -inset * unit), unit,
                                unit);
    }
    const auto write = [&](const QString& text, double top, double height, double size, const QColor& colour,
                           bool bold) {
        const QRectF box(page.left() + 6 * unit, page.top() + top * unit, page.width() - 12 * unit,
                         height * unit);
        QFont font("Lato");
        font.setBold(bold);
        painter.setPen(colour);
        drawFitted(painter, box, Qt::AlignCenter, text, font, qRound(size * unit));
    };
    write(Text::tr("Certificate"), 11, 12, 8, green, true);
    write(wording::shown(state.now.nameOf(standing.player)), 28, 15, 6, Qt::black, true);
    write(Text::tr("Place %1 of %2").arg(standing.rank).arg(state.now.players.size()), 45, 7, 4.2, green,
          true);
    write(Text::tr("Points: %1").arg(wording::pointsText(standing.points)), 52, 5, 2.6, Qt::black, false);
    write(wording::shown(state.record.name), 62, 9, 3.4, Qt::black, true);
    write(wording::phrase(wording::Topic::title, state.record.game) + " · " + dayOf(state.now.rounds.back()),
          71, 5, 2.2, Qt::black, false);
    painter.setPen(QPen(Qt::black, 0.08 * unit));
    painter.drawLine(QPointF(page.center().x() - 16 * unit, page.top() + 87 * unit),
                     QPointF(page.center().x() + 16 * unit, page.top() + 87 * unit));
    write(Text::tr("Signature"), 87.5, 3, 1.5, Qt::darkGray, false);
}

void paintCertificates(QPdfWriter& writer, const TournamentState& state) {
    QPainter painter(&writer);
    bool first = true;
    for (const Standing& standing : standingsOf(state.now)) {
        if (!std::exchange(first, false)) {
            writer.newPage();
        }
        paintCertificate(painter, QRectF(0, 0, writer.width(), writer.height()), state, standing);
    }
}

}  // namespace

QByteArray pdfOf(const TournamentState& state, Sheet sheet) {
    if (state.now.rounds.empty()) {
        throw Failure(Text::tr("There is nothing to print yet. Start the first round."));
    }
    const QString title = wording::shown(state.record.name);
    if (sheet == Sheet::certificates) {
        return makePdf(title, 12, [&](QPdfWriter& writer) { paintCertificates(writer, state); });
    }
    QTextDocument document;
    document.setDefaultFont(QFont("Lato", sheet == Sheet::pairings ? 14 : 11));
    document.setHtml(sheet == Sheet::pairings ? pairingsHtml(state) : standingsHtml(state));
    // A document adds margins of its own.
    return makePdf(title, 0, [&](QPdfWriter& writer) { document.print(&writer); });
}

}  // namespace bellwether::tournament
