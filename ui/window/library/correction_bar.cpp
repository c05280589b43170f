#include "ui/window/library/correction_bar.h"

#include <QLabel>

#include "db/identity.h"
#include "ui/base/text.h"
#include "ui/table/afterwards/correct_game.h"
#include "ui/window/library/dialogs.h"
#include "ui/window/library/transfer.h"
#include "ui/window/look/file_dialogs.h"
#include "ui/window/look/form_dialog.h"
#include "ui/window/look/widgets.h"
#include "ui/window/play/correction_dialogs.h"
#include "ui/words/records.h"

namespace bellwether {

CorrectionBar::CorrectionBar(Transfer& transfer)
    : transfer_(transfer),
      yes_(makeButton(Text::tr("Yes"), Icon::tick, [this] { correct(Answer{true}); })),
      no_(makeButton(Text::tr("No"), Icon::cross, [this] { correct(Answer{false}); })),
      cancel_(makeButton(Text::tr("That was no foul"), Icon::undo, [this] { correct(CancelRuling{}); })),
      move_(makeButton(
          Text::tr("Change the move…"), Icon::edit,
          [this] {
              askForMove({this, *this, quarterTurns_});
          },
          ButtonRole::quiet)) {
    setContent(this, makeRow({yes_, no_, cancel_, move_}));
    for (QPushButton* button : {yes_, no_, cancel_, move_}) {
        button->hide();
    }
}

void CorrectionBar::present(const GameRecord& game, const Step& step, int quarterTurns) {
    summary_ = game.summary;
    event_ = step.event.number;
    quarterTurns_ = quarterTurns;
    before_ = {};
    before_.seating = summary_.seating;
    const std::shared_ptr<const Game> rules = this->game();
    const bool counts = step.mainLine && !step.cancelled && rules;
    const auto* move = counts ? step.event.as<MoveEvent>() : nullptr;
    if (move != nullptr) {
        Referee referee(rules);
        if (std::ranges::all_of(std::span(game.events).first(event_ - 1),
                                [&](const Event& event) { return referee.recall(event); })) {
            before_.confirmed = referee.confirmed();
            before_.position = rules->text(before_.confirmed);
            before_.toMove = move->side;
        }
    }
    const bool open = counts && step.event.is<QuestionEvent>() &&
                      std::ranges::count(openQuestions(game.events), event_, &Event::number) > 0;
    yes_->setVisible(open);
    no_->setVisible(open);
    cancel_->setVisible(counts && step.event.is<ViolationEvent>());
    move_->setVisible(!before_.position.empty());
}

void CorrectionBar::correct(const Correction& correction) {
    transfer_.start(
        [id = summary_.id, amendment = Amendment{event_, correction}](
            GameLog& log, const Progress& progress) { return correctGame(log, id, amendment, progress); });
}

void CorrectionBar::askForResult() {
    if (game()) {
        askHowGameEnds({this, *this});
    }
}

void CorrectionBar::askForHeading() {
    const FormDialog box(this, Text::tr("Names and date"), Text::tr("Cancel"), Text::tr("Save"));
    const std::function<Seating()> seating = addNameFields(box.form, summary_);
    auto* date = new QLineEdit(records::dateText(summary_.started));
    date->setAccessibleName(Text::tr("Date"));
    box.form->addRow(date->accessibleName(), date);
    QLabel* fault = makeLabel({}, TextRole::error);
    box.form->addRow(fault);
    connect(date, &QLineEdit::textChanged, fault, [fault, accept = box.accept](const QString& text) {
        accept->setEnabled(parseTime(text.trimmed().toStdString()).has_value());
        fault->setText(accept->isEnabled()
                           ? QString()
                           : Text::tr("\"%1\" is no date. Write it like 2026-01-31.").arg(text));
    });
    box.open(date, [this, seating, date, stored = summary_] {
        const bool same = date->text() == records::dateText(stored.started);
        transfer_.start([id = stored.id, named = seating(),
                         started = same ? stored.started
                                        : utcText(parseTime(date->text().trimmed().toStdString()).value())](
                            GameLog& log, const Progress& /*progress*/) {
            correctHeading(log, id, named, started);
            return Text::tr("Corrected.");
        });
    });
}

void CorrectionBar::askForFilm() {
    askWhatToOpen(this, Text::tr("Find the film…"), {}, [this](const std::string& file) {
        transfer_.start([id = summary_.id, file](GameLog& log, const Progress& /*progress*/) {
            pointToFilm(log, id, file);
            return QString();
        });
    });
}

}  // namespace bellwether
