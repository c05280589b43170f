#include "ui/window/practice/review/try_dialog.h"

#include <QDialog>
#include <QKeyEvent>
#include <QListWidget>
#include <set>
#include <tuple>

#include "referee/coach/expertise.h"
#include "referee/opponents/computer.h"
#include "ui/base/text.h"
#include "ui/base/worker.h"
#include "ui/window/look/widgets.h"
#include "ui/window/practice/counsel.h"
#include "ui/window/practice/move_board.h"
#include "ui/window/practice/note.h"
#include "ui/words/coach_words.h"
#include "ui/words/move_words.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

struct Analysis {
    std::optional<Value> value;
    std::vector<RatedMove> moves;  ///< From the best; none where the game is too large.
    coaching::Sight sight;
};

Analysis analyse(Solver& solver, const Position& position, Side toMove) {
    Analysis analysis{solver.value(position, toMove),
                      solver.rate(position, toMove).value_or(std::vector<RatedMove>()),
                      coaching::sightOf(solver.game(), position, toMove)};
    std::set<std::string> results;
    std::erase_if(analysis.moves, [&](const RatedMove& rated) {
        return !results.insert(solver.game().text(rated.move.after)).second;
    });
    std::ranges::sort(analysis.moves, {}, [&](const RatedMove& rated) {
        return std::tuple(-rated.value.meritFor(toMove), rated.move.shift.from, rated.move.shift.to);
    });
    return analysis;
}

class TryDialog final : public QDialog {
public:
    TryDialog(QWidget* parent, std::shared_ptr<const Game> game, const Position& position, Side toMove)
        : QDialog(parent),
          game_(std::move(game)),
          line_{{position, toMove}},
          board_(new MoveBoard([this](const Move& move) { play(move); })),
          solver_(std::make_shared<std::unique_ptr<Solver>>()) {
        setObjectName("try dialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(Text::tr("Try other moves"));
        resize(1040, 620);
        list_->setAccessibleName(Text::tr("What each move is worth"));
        list_->setWordWrap(true);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(list_, &QListWidget::itemClicked, this, [this] { playChosen(); });
        back_->setShortcut(QKeySequence::Undo);
        QPushButton* done = makeButton(Text::tr("Close"), Icon::none, [this] { accept(); });
        back_->setAutoDefault(false);
        done->setAutoDefault(false);
        QLabel* heading = makeLabel(list_->accessibleName(), TextRole::heading);
        setPageContent(
            this, {makeBoardWithSide(board_, 380, {note_, heading, {list_, 1}, makeRow({back_, done})})});
        study();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (list_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            playChosen();
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    struct Stop {
        Position position;
        Side toMove{};
    };

    void play(const Move& move) {
        line_.push_back({move.after, opponent(line_.back().toMove)});
        study();
    }

    void playChosen() {
        if (const int row = list_->currentRow(); row >= 0 && row < std::ssize(listed_)) {
            play(listed_[row].move);
        }
    }

    void goBack() {
        line_.pop_back();
        study();
    }

    void study() {
        listed_.clear();
        back_->setEnabled(false);
        board_->present(game_, line_.back().position, {}, {});
        thinker_.run(
            [solver = solver_, game = game_, here = line_.back(), stop = thinker_.stopToken()] {
                if (!*solver) {
                    *solver = makeSolver(game, {.stop = stop});
                }
                return analyse(**solver, here.position, here.toMove);
            },
            [this](const Analysis& analysis) { present(analysis); });
    }

    void present(const Analysis& analysis) {
        const auto& [position, toMove] = line_.back();
        const bool over = game_->outcome(position, toMove).has_value();
        const std::string_view side = game_->sideName(toMove);
        board_->present(game_, position, over ? std::vector<Move>() : game_->legalMoves(position, toMove),
                        analysis.sight.marks);
        const QString value = analysis.value ? coaching::describe(*game_, *analysis.value)
                                             : Text::tr("At this point the game is too large to solve.");
        note_->say(over ? Remark{Meaning::good, Icon::flag, value}
                        : Remark{Meaning::plain, Icon::none, wording::phrase(wording::Topic::toMove, side),
                                 wording::joined({value, analysis.sight.text}),
                                 artFor(game_->name())->emblem(side)});
        back_->setEnabled(line_.size() > 1);
        listed_ = analysis.moves;
        list_->clear();
        for (const RatedMove& rated : listed_) {
            list_->addItem(itemFor(rated));
        }
    }

    [[nodiscard]] QListWidgetItem* itemFor(const RatedMove& rated) const {
        QString worth = Text::tr("%1 draws.");
        QIcon icon = iconOf(Icon::flag);
        if (rated.value.winner) {
            const bool wins = rated.value.winner == line_.back().toMove;
            worth = wins ? Text::tr("%1 wins in %2.") : Text::tr("%1 loses in %2.");
            icon = iconOf(wins ? Icon::tick : Icon::cross, theme().ink(wins ? Meaning::good : Meaning::foul));
        }
        const QString move = coaching::moveText(*game_, rated.move.shift);
        const QString piece = coaching::whichPiece(hintOf(*game_, line_.back().position, {rated.move}).hint);
        return new QListWidgetItem(
            icon,
            wording::joined(
                {rated.value.winner ? worth.arg(move).arg(rated.value.plies) : worth.arg(move), piece}));
    }

    std::shared_ptr<const Game> game_;
    std::vector<Stop> line_;
    std::vector<RatedMove> listed_;
    MoveBoard* board_;
    Note* note_ = new Note;
    QListWidget* list_ = new QListWidget;
    QPushButton* back_ = makeButton(Text::tr("Take back"), Icon::undo, [this] { goBack(); });
    std::shared_ptr<std::unique_ptr<Solver>> solver_;  ///< Only the thinker's thread looks into it.
    Worker thinker_;
};

}  // namespace

void openTryDialog(QWidget* parent, std::shared_ptr<const Game> game, const Position& position, Side toMove) {
    (new TryDialog(parent, std::move(game), position, toMove))->open();
}

}  // namespace bellwether
