#include "ui/window/tournament/projector.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QShortcut>

#include "ui/base/text.h"
#include "ui/window/board/board_art.h"
#include "ui/window/later.h"
#include "ui/words/phrases.h"
#include "ui/words/tournament_words.h"

namespace bellwether {

namespace {

// Projectors wash out colours, so it has its own, whatever the theme.
constexpr QRgb night = 0x14201A;
constexpr QRgb slate = 0x24352C;
constexpr QRgb chalk = 0xF4F1E8;
constexpr QRgb gold = 0xF8CF5E;

void write(QPainter& painter, const QRectF& box, const QString& text, double pixels, const QColor& colour,
           Qt::Alignment across = Qt::AlignLeft) {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(pixels)));
    const double needed = QFontMetricsF(font).horizontalAdvance(text) + 4;
    font.setPixelSize(std::max(1, static_cast<int>(pixels * std::clamp(box.width() / needed, 0.6, 1.0))));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(across | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

class Projector final : public QWidget {
public:
    Projector(Director& director, QWidget* parent) : QWidget(parent, Qt::Window), director_(director) {
        setObjectName("projector");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_QuitOnClose, false);
        setWindowTitle(Text::tr("Bellwether – move this to the projector, and press F11"));
        resize(1280, 720);
        new QShortcut(Qt::Key_F11, this, this,
                      [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
        new QShortcut(Qt::Key_Escape, this, this, [this] { close(); });
        repeat(this, std::chrono::milliseconds(700), [this] { update(); });
        shownSince_.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), night);
        if (!director_.news().state) {
            return;
        }
        const TournamentState& state = *director_.news().state;
        const int round = tournament::roundShown(state.now);
        const bool over = !state.now.openRound() && !director_.news().goesOn;
        const double unit = height() / 36.0;
        const QRectF page = QRectF(rect()).adjusted(unit, unit / 2, -unit, -unit);
        const QRectF left(page.left(), page.top() + 4 * unit, page.width() * 0.67, page.height() - 4 * unit);
        const QRectF right(left.topRight() + QPointF(1.5 * unit, 0), page.bottomRight());
        write(painter, {page.topLeft(), QSizeF(left.width() * 0.68, 3.5 * unit)},
              wording::shown(state.record.name), 2 * unit, chalk);
        write(painter, {right.left(), page.top(), right.width(), 3.5 * unit},
              over ? Text::tr("Final standings") : Text::tr("Standings"), 1.7 * unit, gold);
        if (round > 0) {
            write(painter, {left.left() + left.width() * 0.7, page.top(), left.width() * 0.3, 3.5 * unit},
                  tournament::roundText(state.now, round), 1.7 * unit, gold, Qt::AlignRight);
            paintPairings(painter, left, state, round, unit);
        }
        paintStandings(painter, right, state.now, unit);
    }

private:
    /// The index of the first of `count` things that is shown now.
    [[nodiscard]] qsizetype firstShown(qsizetype count, qsizetype perTurn) const {
        constexpr int millisecondsPerTurn = 10'000;
        return shownSince_.elapsed() / millisecondsPerTurn % ((count + perTurn - 1) / perTurn) * perTurn;
    }

    void paintPairings(QPainter& painter, QRectF box, const TournamentState& state, int round,
                       double unit) const {
        QStringList calling;
        for (const auto& [number, table] : director_.club().tables()) {
            if (table->callsForHelp()) {
                calling << table->name();
            }
        }
        if (!calling.empty()) {
            const QRectF strip(box.left(), box.bottom() - 2.4 * unit, box.width(), 2.4 * unit);
            painter.fillRect(strip, gold);
            write(painter, strip, Text::tr("Calling for help: %1").arg(calling.join(", ")), 1.4 * unit, night,
                  Qt::AlignHCenter);
            box.setBottom(strip.top() - unit / 2);
        }
        const std::vector<tournament::Pairing>& pairings = state.now.rounds[round - 1].pairings;
        const qsizetype perTurn = std::min<qsizetype>(std::ssize(pairings), 12);
        const int columns = perTurn > 6 ? 3 : perTurn > 3 ? 2 : 1;
        const auto rows = std::max<qsizetype>(2, (perTurn + columns - 1) / columns);
        const QSizeF cell((box.width() + unit / 2) / columns,
                          (box.height() + unit / 2) / static_cast<double>(rows));
        const qsizetype first = firstShown(std::ssize(pairings), perTurn);
        for (int index = 0; index < perTurn && first + index < std::ssize(pairings); ++index) {
            const auto [row, column] = std::div(index, columns);
            const int table = static_cast<int>(first) + index + 1;
            const QRectF card(box.topLeft() + QPointF(column * cell.width(), row * cell.height()),
                              cell - QSizeF(unit, unit) / 2);
            paintPairing(painter, card, state, pairings[table - 1], table, director_.tableOf(round, table));
        }
    }

    static void paintPairing(QPainter& painter, const QRectF& card, const TournamentState& state,
                             const tournament::Pairing& pairing, int table, const TableArea* live) {
        const double gap = card.height() * 0.06;
        painter.setPen(live != nullptr && live->callsForHelp() ? QPen(QColor(gold), gap / 2)
                                                               : QPen(Qt::NoPen));
        painter.setBrush(QColor(slate));
        painter.drawRoundedRect(card, gap, gap);
        QRectF words = card.adjusted(2 * gap, gap, -gap, -gap);
        if (live != nullptr) {
            const TableModel& model = *live->model();
            const double width =
                std::min(words.height() * artFor(model.game()->name())->aspect(), words.width() * 0.48);
            paintDiagram(painter, model.game()->name(), positionToShow(model.state()), {},
                         {words.right() - width, words.top(), width, words.height()});
            words.setRight(words.right() - width - gap);
        }
        const QRectF line(words.topLeft(), QSizeF(words.width(), words.height() / 4));
        const double size = std::min(line.height() * 0.78, card.width() / 11);
        write(painter, line,
              pairing.second ? Text::tr("Table %1").arg(table) : tournament::stateText(pairing), size * 0.75,
              gold);
        write(painter, line.translated(0, line.height()), wording::shown(state.now.nameOf(pairing.first)),
              size, chalk);
        if (pairing.second) {
            write(painter, line.translated(0, 2 * line.height()),
                  wording::shown(state.now.nameOf(*pairing.second)), size, chalk);
            write(painter, line.translated(0, 3 * line.height()), tournament::stateText(pairing), size * 0.75,
                  gold);
        }
    }

    void paintStandings(QPainter& painter, const QRectF& box, const tournament::Tournament& now,
                        double unit) const {
        constexpr qsizetype perTurn = 16;
        const tournament::TextTable rows = tournament::standingsTable(now).mid(1);
        QRectF line(box.topLeft(),
                    QSizeF(box.width(), box.height() / static_cast<double>(
                                                           std::clamp<qsizetype>(rows.size(), 10, perTurn))));
        const double size = line.height() * 0.58;
        for (const QStringList& row :
             rows.mid(rows.empty() ? 0 : firstShown(rows.size(), perTurn), perTurn)) {
            write(painter, {line.left(), line.top(), 2.2 * unit, line.height()}, row[0], size, gold,
                  Qt::AlignRight);
            write(painter, line.adjusted(3 * unit, 0, -3.4 * unit, 0), row[1], size, chalk);
            write(painter, line, row[2], size, chalk, Qt::AlignRight);
            line.translate(0, line.height());
        }
    }

    Director& director_;

    QElapsedTimer shownSince_;
};

}  // namespace

QWidget* makeProjector(Director& director, QWidget* parent) {
    return new Projector(director, parent);
}

}  // namespace bellwether
