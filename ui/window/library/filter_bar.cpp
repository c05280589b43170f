#include "ui/window/library/filter_bar.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDateEdit>

#include "ui/base/text.h"
#include "ui/table/chosen_play.h"
#include "ui/window/look/widgets.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

using wording::phrase;
using wording::Topic;

/// A period is a number of days up to today, or this.
constexpr int chosenDays = -1;

std::string valueOf(const QComboBox* choice) {
    return choice->currentData().toString().toStdString();
}

std::string midnightOf(QDate day) {
    return day.startOfDay().toUTC().toString(Qt::ISODate).toStdString();
}

QDateEdit* makeDate(const QString& name, QDate day) {
    auto* edit = new QDateEdit(day);
    edit->setAccessibleName(name);
    edit->setCalendarPopup(true);
    edit->setDisplayFormat(Text::tr("yyyy-MM-dd"));
    edit->setMinimumSize(140, 34);
    return edit;
}

/// Replaces all but the first `fixed` items. Returns whether the choice was lost.
bool refill(QComboBox* choice, int fixed, const std::vector<std::string>& values,
            const std::function<QString(const std::string&)>& textOf) {
    const QSignalBlocker quiet(choice);
    const QVariant chosen = choice->currentData();
    choice->model()->removeRows(fixed, choice->count() - fixed);
    for (const std::string& value : values) {
        choice->addItem(textOf(value), qt(value));
    }
    const int found = choice->findData(chosen);
    choice->setCurrentIndex(std::max(found, 0));
    return found < 0;
}

}  // namespace

FilterBar::FilterBar(std::function<void()> onChange)
    : onChange_(std::move(onChange)),
      first_(makeDate(Text::tr("First day"), QDate::currentDate().addMonths(-1))),
      last_(makeDate(Text::tr("Last day"), QDate::currentDate())) {
    QGridLayout* grid = setContent(this, new QGridLayout);
    grid->setSpacing(8);
    search_->setPlaceholderText(Text::tr("Search names and notes"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->addAction(iconOf(Icon::search), QLineEdit::LeadingPosition);
    grid->addWidget(search_, 0, 0);
    grid->setColumnStretch(0, 4);

    period_ = addChoice(Text::tr("Date"), Text::tr("Any date"));
    for (const auto& [text, days] : {std::pair{Text::tr("Today"), 1},
                                     {Text::tr("Last 7 days"), 7},
                                     {Text::tr("Last 30 days"), 30},
                                     {Text::tr("Last 365 days"), 365},
                                     {Text::tr("Choose days"), chosenDays}}) {
        period_->addItem(text, days);
    }
    game_ = addChoice(Text::tr("Game"), Text::tr("Any game"));
    refill(game_, 1, gameNames(), [](const std::string& game) { return phrase(Topic::title, game); });
    player_ = addChoice(Text::tr("Player"), Text::tr("Any player"));
    result_ = addChoice(Text::tr("Result"), Text::tr("Any result"));
    refill(result_, 1, resultNames(), records::resultText);
    fouls_ = addChoice(Text::tr("Fouls"), Text::tr("Fouls or none"));
    fouls_->addItem(Text::tr("With fouls"), "any");
    fouls_->addItem(Text::tr("Without fouls"), "none");

    setContent(dates_, makeRow({first_, makeLabel(QStringLiteral("–")), last_, Stretch()}));
    grid->addWidget(dates_, 1, 1, 1, -1);
    dates_->hide();

    connect(search_, &QLineEdit::textChanged, this, onChange_);
    connect(first_, &QDateEdit::dateChanged, this, onChange_);
    connect(last_, &QDateEdit::dateChanged, this, onChange_);
    connect(period_, &QComboBox::currentIndexChanged, this,
            [this] { dates_->setVisible(period_->currentData() == chosenDays); });
}

QComboBox* FilterBar::addChoice(const QString& name, const QString& everything) {
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(6);
    choice->setMaxVisibleItems(16);
    choice->addItem(everything, QString());
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->setColumnStretch(grid->count(), 3);
    grid->addWidget(choice, 0, grid->count());
    connect(choice, &QComboBox::currentIndexChanged, this, onChange_);
    return choice;
}

GameFilter FilterBar::filter() const {
    GameFilter filter{.game = valueOf(game_),
                      .player = valueOf(player_),
                      .result = valueOf(result_),
                      .fouls = valueOf(fouls_),
                      .search = search_->text().toStdString()};
    const int days = period_->currentData().toInt();
    if (days == chosenDays) {
        filter.since = midnightOf(first_->date());
        filter.before = midnightOf(last_->date().addDays(1));
    } else if (days > 0) {
        filter.since = midnightOf(QDate::currentDate().addDays(1 - days));
    }
    return filter;
}

void FilterBar::refreshChoices(BackgroundLog& worker) {
    worker.run(
        [](const GameLog& log) { return std::pair(log.players(), log.foulKinds()); },
        [this](const auto& found) {
            const bool lostPlayer = refill(player_, 1, found.first, wording::shown);
            const bool lostKind = refill(fouls_, 3, found.second, [](const std::string& kind) {
                return phrase(Topic::foulTitle, kind);
            });
            // The boxes are narrow, and their lists need not be.
            for (const QComboBox* choice : findChildren<QComboBox*>()) {
                choice->view()->setMinimumWidth(std::min(choice->view()->sizeHintForColumn(0) + 24, 420));
            }
            if (lostPlayer || lostKind) {
                onChange_();
            }
        });
}

void FilterBar::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

}  // namespace bellwether
