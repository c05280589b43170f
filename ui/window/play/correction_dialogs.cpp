#include "ui/window/play/correction_dialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <algorithm>

#include "ui/base/text.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/look/artwork.h"
#include "ui/window/look/widgets.h"
#include "ui/words/phrases.h"
#include "ui/words/ruling.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

using wording::phrase;
using wording::Topic;

class CorrectionDialog : public QDialog {
public:
    CorrectionDialog(const DialogSetting& setting, const QString& title, const QString& help)
        : QDialog(setting.parent), table_(setting.table), game_(table_.game()) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        setMinimumWidth(560);

        QPushButton* cancel = makeButton(Text::tr("Cancel"), Icon::none, [this] { reject(); });
        cancel->setAutoDefault(false);
        buttons_ = makeRow({Stretch(), cancel});
        rows_ = setPageContent(
            this, {makeLabel(title, TextRole::title), makeLabel(help, TextRole::muted), buttons_});
        rows_->setSpacing(10);
    }

    void add(QWidget* widget) { rows_->insertWidget(rows_->count() - 1, widget); }

    void submit(const Correction& correction) {
        table_.correct(correction);
        accept();
    }

protected:
    BoardDiagram* addDiagram(const std::string& position, int quarterTurns) {
        auto* diagram = new BoardDiagram;
        diagram->setPosition(game_->name(), position);
        diagram->setQuarterTurns(quarterTurns);
        diagram->setMinimumHeight(300);
        add(diagram);
        diagram->setFocus();
        return diagram;
    }

    TableAccess& table_;
    std::shared_ptr<const Game> game_;
    QBoxLayout* rows_;
    QBoxLayout* buttons_;
};

class MoveDialog final : public CorrectionDialog {
public:
    explicit MoveDialog(const DialogSetting& setting)
        : CorrectionDialog(setting, Text::tr("Enter a move"),
                           wording::joined({wording::whoseTurn(setting.table.snapshot().toMove,
                                                               setting.table.snapshot().seating),
                                            Text::tr("Click the piece, and then where it went.")})),
          position_(table_.snapshot().confirmed),
          moves_(legalMoves(*game_, table_.snapshot())),
          diagram_(addDiagram(table_.snapshot().position, setting.quarterTurns)) {
        diagram_->setOnClick([this](const BoardSpot& spot) { click(spot); });
    }

private:
    void click(const BoardSpot& spot) {
        if (const auto move = std::ranges::find(offered_, spot.place, &MoveEvent::to);
            move != offered_.end()) {
            submit(EnterMove{move->from, move->to, move->position});
            return;
        }
        offered_.clear();
        std::ranges::copy_if(moves_, std::back_inserter(offered_),
                             [&](const MoveEvent& move) { return move.from == spot.place; });
        // Where sheep of both kinds could make a move, the one that was clicked makes it.
        const std::optional<Status> status = statusAt(spot);
        const auto byAnother = [&](const MoveEvent& move) { return position_.at(move.id).status != status; };
        if (!std::ranges::all_of(offered_, byAnother)) {
            std::erase_if(offered_, byAnother);
        }
        BoardMark targets{BoardMark::Shape::dot, {}};
        std::ranges::transform(offered_, std::back_inserter(targets.places), &MoveEvent::to);
        diagram_->setMarks({targets});
        diagram_->setPicked(offered_.empty() ? std::nullopt : std::optional(spot));
    }

    /// A parsed position lists its pieces in the order of its text, as the diagram does.
    [[nodiscard]] std::optional<Status> statusAt(const BoardSpot& spot) const {
        const auto listed = game_->parse(diagram_->position());
        int index = 0;
        for (const Piece& piece : listed ? listed->pieces : std::vector<Piece>()) {
            if (game_->placeName(piece.place) == spot.place && index++ == spot.piece) {
                return piece.status;
            }
        }
        return std::nullopt;
    }

    Position position_;
    std::vector<MoveEvent> moves_;
    std::vector<MoveEvent> offered_;
    BoardDiagram* diagram_;
};

std::string positionToEdit(const TableAccess& table) {
    const TableSnapshot& now = table.snapshot();
    if (now.question && now.question->kind == QuestionKind::guessedStart) {
        return now.question->position;
    }
    return now.position.empty() ? table.game()->text(table.game()->usualStart()) : now.position;
}

class PositionDialog final : public CorrectionDialog {
public:
    PositionDialog(const DialogSetting& setting, const QString& help)
        : CorrectionDialog(setting, Text::tr("Set the position"), help),
          diagram_(addDiagram(positionToEdit(table_), setting.quarterTurns)),
          text_(new QLineEdit(qt(diagram_->position()))) {
        text_->setAccessibleName(Text::tr("The position as text"));
        toMove_->setAccessibleName(Text::tr("Who moves next"));
        for (const Side side : {Side::first, Side::second}) {
            toMove_->addItem(phrase(Topic::toMove, game_->sideName(side)));
        }
        toMove_->setCurrentIndex(table_.snapshot().toMove == game_->sideName(Side::second) ? 1 : 0);
        rows_->insertLayout(rows_->count() - 1, makeRow({{text_, 1}, {toMove_, 1}}));
        add(fault_);
        set_->setDefault(true);
        buttons_->addWidget(set_);
        diagram_->setOnClick([this](const BoardSpot& spot) { click(spot); });
        connect(text_, &QLineEdit::textChanged, this, [this] { check(); });
        check();
    }

private:
    void click(const BoardSpot& spot) {
        if (picked_) {
            text_->setText(qt(artFor(game_->name())->moved(diagram_->position(), *picked_, spot.place)));
        }
        picked_ = !picked_ && spot.piece ? std::optional(spot) : std::nullopt;
        diagram_->setPicked(picked_);
    }

    void check() {
        const auto position = game_->parse(text_->text().toStdString());
        const bool playable = position && game_->isPlayable(*position);
        if (position) {
            diagram_->setPosition(game_->name(), game_->text(*position));
        }
        fault_->setText(playable ? QString()
                                 : qt(position ? wording::describe(CorrectionError::unplayablePosition)
                                               : wording::describe(position.error())));
        set_->setEnabled(playable);
    }

    void submitPosition() {
        submit(SetPosition{diagram_->position(), toMove_->currentIndex() == 0 ? Side::first : Side::second});
    }

    BoardDiagram* diagram_;
    QLineEdit* text_;
    QComboBox* toMove_ = new QComboBox;
    QLabel* fault_ = makeLabel({}, TextRole::error);
    QPushButton* set_ =
        makePrimaryButton(Text::tr("Go on from here"), Icon::tick, [this] { submitPosition(); });
    std::optional<BoardSpot> picked_;
};

class StartDialog final : public CorrectionDialog {
public:
    explicit StartDialog(const DialogSetting& setting)
        : CorrectionDialog(
              setting, wording::phrase(wording::Topic::guessedStart, setting.table.game()->name(), "title"),
              wording::phrase(wording::Topic::guessedStart, setting.table.game()->name(), "how")) {
        BoardDiagram* diagram = addDiagram(positionToEdit(table_), setting.quarterTurns);
        QLabel* count = makeLabel(wording::guessedStartIn(diagram->position()));
        add(count);
        diagram->setOnClick([this, diagram, count](const BoardSpot& spot) {
            diagram->setPosition(game_->name(),
                                 artFor(game_->name())->moved(diagram->position(), spot, spot.place));
            count->setText(wording::guessedStartIn(diagram->position()));
        });
        QPushButton* done =
            makePrimaryButton(wording::phrase(wording::Topic::guessedStart, game_->name(), "done"),
                              Icon::tick, [this, diagram] { submit(SetStart{diagram->position()}); });
        done->setDefault(true);
        buttons_->addWidget(done);
    }
};

}  // namespace

void askForMove(const DialogSetting& setting) {
    (new MoveDialog(setting))->open();
}

void askForPosition(const DialogSetting& setting) {
    const bool turnable = !setting.table.game()->statusName(Status::standing).empty();
    (new PositionDialog(
         setting, wording::joined({Text::tr("Click a piece, and then where it belongs."),
                                   turnable ? Text::tr("Click it twice to turn it over.") : QString()})))
        ->open();
}

void askForStart(const DialogSetting& setting) {
    (new StartDialog(setting))->open();
}

void askHowGameEnds(const DialogSetting& setting) {
    auto* dialog = new CorrectionDialog(setting, Text::tr("End the game"), Text::tr("How does it count?"));
    const std::shared_ptr<const Game> game = setting.table.game();
    for (const Side side : {Side::first, Side::second}) {
        const EndEvent end{std::string(game->sideName(side)), "declared"};
        const QString result = wording::rulingOn(end, setting.table.snapshot().seating).headline;
        QPushButton* wins = makeButton(withoutMnemonics(result), Icon::trophy,
                                       [dialog, side] { dialog->submit(EndGame{side}); });
        wins->setIcon(artworkIcon(artFor(game->name())->emblem(game->sideName(side))));
        wins->setIconSize({32, 32});
        dialog->add(wins);
    }
    if (game->hasDraws()) {
        dialog->add(makeButton(wording::phrase(wording::Topic::wins, "draw"), Icon::flag, [dialog] {
            dialog->submit(EndGame{std::nullopt, true});
        }));
    }
    dialog->add(makeButton(Text::tr("Nobody wins: the game is abandoned."), Icon::flag,
                           [dialog] { dialog->submit(EndGame{}); }));
    dialog->open();
}

}  // namespace bellwether
