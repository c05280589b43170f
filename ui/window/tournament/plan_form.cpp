#include "ui/window/tournament/plan_form.h"

#include <QComboBox>
#include <QDate>
#include <QLineEdit>
#include <QPushButton>

#include "referee/catalogue.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/table/tournament/desk.h"
#include "ui/window/look/widgets.h"
#include "ui/window/tournament/player_editor.h"
#include "ui/words/phrases.h"
#include "ui/words/tournament_words.h"

namespace bellwether {

namespace {

class PlanForm final : public QWidget {
public:
    PlanForm(Director& director, const std::function<void()>& back, std::function<void()> begun)
        : director_(director), begun_(std::move(begun)) {
        name_->setMaxLength(longestName);
        name_->setText(
            Text::tr("Games afternoon %1").arg(QDate::currentDate().toString(Text::tr("yyyy-MM-dd"))));
        for (const GameEntry& entry : gameCatalogue()) {
            game_->addItem(wording::phrase(wording::Topic::title, entry.name), qt(entry.name));
        }
        system_->addItem(Text::tr("Round robin: everybody meets everybody"));
        system_->addItem(Text::tr("Swiss: a few rounds, and equals meet"));
        penalty_->addItem(wording::phrase(wording::Topic::houseRule, "penalty=forfeit"), "penalty=forfeit");
        penalty_->addItem(wording::phrase(wording::Topic::houseRule, "penalty=retry"), "penalty=retry");
        QBoxLayout* form = makeColumn({}, 4);
        for (const auto& [label, field] : std::initializer_list<std::pair<QString, QWidget*>>{
                 {Text::tr("Name"), name_},
                 {Text::tr("Game"), game_},
                 {wording::phrase(wording::Topic::houseRule, "penalty"), penalty_},
                 {Text::tr("System"), system_},
                 {Text::tr("Rounds"), rounds_}}) {
            field->setAccessibleName(label);
            form->addWidget(makeLabel(label, TextRole::muted));
            form->addWidget(field);
        }
        form->addStretch();
        form->addWidget(makeLabel(Text::tr("Each pairing plays two games, and swaps sides in between."),
                                  TextRole::muted));
        QWidget* list =
            makeCard(makeColumn({makeLabel(Text::tr("Players"), TextRole::heading), {players_, 1}}));
        QPushButton* start =
            makePrimaryButton(Text::tr("Begin the tournament"), Icon::trophy, [this] { begin(); });
        QBoxLayout* buttons = makeRow({{fault_, 1}, start});
        if (back) {
            buttons->insertWidget(0, makeButton(Text::tr("Back"), Icon::back, back));
        }
        QLabel* title = makeLabel(Text::tr("A new tournament"), TextRole::title);
        setPageContent(this, {title, {makeRow({{makeCard(form), 1}, {list, 1}}), 1}, buttons});

        connect(players_->text(), &QPlainTextEdit::textChanged, this, [this] { offerRounds(); });
        connect(system_, &QComboBox::currentIndexChanged, this, [this] { offerRounds(); });
        const auto hear = [this](const QString& failure) {
            fault_->setText(failure);
            if (players_->text()->toPlainText().isEmpty()) {
                players_->setNames(director_.news().listedPlayers);
            }
        };
        director.listen(this, hear);
        hear({});
        offerRounds();
    }

private:
    void offerRounds() {
        const std::size_t count = std::max<std::size_t>(2, players_->names() ? players_->names()->size() : 0);
        rounds_->clear();
        for (int rounds = 1; rounds <= tournament::mostRounds(count); ++rounds) {
            rounds_->addItem(QString::number(rounds));
        }
        rounds_->setEnabled(swiss());
        rounds_->setCurrentIndex((swiss() ? tournament::usualRounds(count) : tournament::mostRounds(count)) -
                                 1);
    }

    [[nodiscard]] bool swiss() const { return system_->currentIndex() == 1; }

    void begin() {
        try {
            if (!players_->names()) {
                players_->setFocus();
                return;
            }
            const TournamentRecord record = tournament::recordFor(
                {name_->text().toStdString(),
                 *makeGame(game_->currentData().toString().toStdString(),
                           std::vector{penalty_->currentData().toString().toStdString()}),
                 *players_->names(), swiss() ? tournament::System::swiss : tournament::System::roundRobin,
                 swiss() ? rounds_->currentIndex() + 1 : 0});
            director_.act([record](GameLog& log) { tournament::begin(log, record); },
                          [form = QPointer(this)] {
                              if (form) {
                                  form->begun_();
                              }
                          });
        } catch (const Failure& failure) {
            fault_->setText(failure.what());
        }
    }

    Director& director_;
    std::function<void()> begun_;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* game_ = new QComboBox;
    QComboBox* penalty_ = new QComboBox;
    QComboBox* system_ = new QComboBox;
    QComboBox* rounds_ = new QComboBox;
    PlayerEditor* players_ = new PlayerEditor;
    QLabel* fault_ = makeLabel({}, TextRole::error);
};

}  // namespace

QWidget* makePlanForm(Director& director, const std::function<void()>& back, std::function<void()> begun) {
    return new PlanForm(director, back, std::move(begun));
}

}  // namespace bellwether
