#include "ui/window/setup/game_chooser.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>

#include "referee/catalogue.h"
#include "ui/base/text.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/look/widgets.h"
#include "ui/window/setup/seating_editor.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

using wording::phrase;
using wording::Topic;

/// A large button that shows a game.
class GameCard final : public QPushButton {
public:
    explicit GameCard(const GameEntry& entry) {
        setCheckable(true);
        setAutoExclusive(true);
        setProperty("role", "tile");
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setAccessibleName(phrase(Topic::title, entry.name));
        setAccessibleDescription(phrase(Topic::summary, entry.name));
        auto* diagram = new BoardDiagram;
        diagram->setPosition(entry.name, artFor(entry.name)->showcase());
        diagram->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QLabel* title = makeLabel(accessibleName(), TextRole::heading);
        QLabel* summary = makeLabel(accessibleDescription(), TextRole::muted);
        QLayout* words = makeColumn({Stretch(), title, summary, chosen_, Stretch()}, 6);
        setContent(this, makeRow({{diagram, artFor(entry.name)->aspect() > 1 ? 9 : 7}, {words, 10}}, 18),
                   {18, 16, 18, 16});
        diagram->setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(this, &QPushButton::toggled, this,
                [this](bool on) { chosen_->setText(on ? "✓ " + Text::tr("Chosen") : QString()); });
    }

private:
    QLabel* chosen_ = makeLabel({}, TextRole::heading);
};

/// A card that scrolls where the window is too low for its content.
QScrollArea* addCard(QBoxLayout* row, const QString& heading) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setProperty("role", "clear");
    row->addWidget(makeCard(makeColumn({makeLabel(heading, TextRole::heading), {area, 1}})), 1);
    return area;
}

}  // namespace

GameChooser::GameChooser(TableRequest start) : start_(std::move(start)) {
    auto* top = new QWidget;
    top->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    top->setMinimumHeight(205);
    QBoxLayout* games = setContent(top, makeRow({}, 14));
    auto* details = new QHBoxLayout;
    setContent(this, makeColumn({{top, 5}, {details, 6}}, 14));
    for (const GameEntry& entry : gameCatalogue()) {
        auto* card = new GameCard(entry);
        games->addWidget(card, 1);
        connect(card, &QPushButton::toggled, this, [this, &entry](bool on) {
            if (on) {
                choose(entry);
            }
        });
    }
    players_ = addCard(details, Text::tr("Players"));
    players_->setMinimumHeight(185);
    rules_ = addCard(details, Text::tr("House rules"));
    const auto first =
        std::ranges::find(gameCatalogue(), start_.game, &GameEntry::name) - gameCatalogue().begin();
    static_cast<QPushButton*>(games->itemAt(static_cast<int>(first) % games->count())->widget())
        ->setChecked(true);
}

Seating withNamesCarried(Seating seating, const Game& from, const Game& to) {
    for (const Side side : {Side::first, Side::second}) {
        const Seat* was = seatOf(seating, from.sideName(side));
        const Seat* is = seatOf(seating, to.sideName(side));
        if (was != nullptr && !was->name.empty() && (is == nullptr || is->computer.empty())) {
            const Seat carried{.side = std::string(to.sideName(side)), .name = was->name};
            std::erase_if(seating, [&](const Seat& seat) { return seat.side == carried.side; });
            seating.push_back(carried);
        }
    }
    return seating;
}

void GameChooser::choose(const GameEntry& entry) {
    if (seating_ != nullptr) {
        const std::shared_ptr<const Game> left = *makeGame(game_);
        std::erase_if(start_.seating, [&](const Seat& seat) { return left->sideNamed(seat.side); });
        std::ranges::copy(seating_->seating(), std::back_inserter(start_.seating));
        start_.seating = withNamesCarried(start_.seating, *left, **makeGame(entry.name));
    }
    game_ = entry.name;
    const auto asked = makeGame(game_, game_ == start_.game ? start_.rules : std::vector<std::string>());
    const std::shared_ptr<const Game> game = asked ? *asked : *makeGame(game_);
    seating_ = new SeatingEditor(*game, start_.seating);
    players_->setWidget(seating_);
    seating_->setAutoFillBackground(false);
    auto* form = new QWidget;
    QFormLayout* rows = setContent(form, new QFormLayout);
    rows->setRowWrapPolicy(QFormLayout::WrapLongRows);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);

    rows->setVerticalSpacing(6);
    rows->setHorizontalSpacing(14);
    choices_.clear();
    for (const RuleDeclaration& rule : entry.rules) {
        auto* values = new QComboBox;
        values->setAccessibleName(phrase(Topic::houseRule, rule.name));
        for (const std::string& value : rule.values) {
            const std::string choice = rule.name + "=" + value;
            values->addItem(
                wording::hasPhrase(Topic::houseRule, choice) ? phrase(Topic::houseRule, choice) : qt(value),
                qt(choice));
        }
        values->setCurrentIndex(values->findData(qt(rule.name + "=" + game->rules().at(rule.name))));
        QLabel* name = makeLabel(values->accessibleName());
        name->setWordWrap(false);
        name->setContentsMargins(0, 5, 0, 0);  // Level with the text beside it.
        rows->addRow(name, values);
        choices_.push_back(values);
    }
    rules_->setWidget(form);
    form->setAutoFillBackground(false);
}

TableRequest GameChooser::request() const {
    TableRequest request{game_, {}, seating_->seating()};
    for (const QComboBox* values : choices_) {
        request.rules.push_back(values->currentData().toString().toStdString());
    }
    return request;
}

}  // namespace bellwether
