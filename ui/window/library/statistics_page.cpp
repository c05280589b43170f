#include "ui/window/library/statistics_page.h"

#include <QHeaderView>
#include <QShowEvent>
#include <QTableWidget>

#include "ui/base/text.h"
#include "ui/table/chosen_play.h"
#include "ui/window/library/charts.h"
#include "ui/window/library/filter_bar.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

using wording::phrase;
using wording::Topic;
using enum BarChart::Shape;

QWidget* makeChart(const QString& title, const QString& remark, BarChart::Shape shape,
                   std::vector<Bar> bars) {
    QBoxLayout* lines = makeColumn({makeLabel(title, TextRole::heading)});
    if (!remark.isEmpty()) {
        lines->addWidget(makeLabel(remark, TextRole::muted));
    }
    lines->addWidget(new BarChart(title, shape, std::move(bars)));
    lines->addStretch();
    return makeCard(lines);
}

QWidget* makeResults(const Statistics& statistics) {
    std::vector<Bar> bars;
    for (const std::string& result : resultNames()) {
        int count = 0;
        for (const GameResults& game : statistics.byGame) {
            count += game.results.contains(result) ? game.results.at(result) : 0;
        }
        if (count > 0) {
            const Meaning meaning = wording::hasPhrase(Topic::side, result) ? Meaning::good : Meaning::plain;
            bars.push_back({records::resultText(result), {{count, meaning}}});
        }
    }
    return makeChart(Text::tr("Results by side"), {}, rows, std::move(bars));
}

QWidget* makePlayers(const Statistics& statistics) {
    std::vector<Bar> bars;
    for (const PlayerTotals& totals : totalsByPlayer(statistics.players)) {
        if (const PlayerResults& player = totals.all; player.won + player.drawn + player.lost > 0) {
            bars.push_back(
                {records::playerCells(totals).front(),
                 {{player.won, Meaning::good}, {player.drawn, Meaning::plain}, {player.lost, Meaning::foul}},
                 QStringLiteral("%1 – %2 – %3").arg(player.won).arg(player.drawn).arg(player.lost)});
        }
    }
    return makeChart(Text::tr("Results by player"), Text::tr("Won – drawn – lost"), rows, std::move(bars));
}

QWidget* makeFoulKinds(const Statistics& statistics) {
    std::vector<Bar> bars;
    bars.reserve(statistics.foulKinds.size());
    for (const FoulCount& foul : statistics.foulKinds) {
        bars.push_back({phrase(Topic::foulTitle, foul.kind), {{foul.count, Meaning::foul}}});
    }
    return makeChart(Text::tr("Fouls by kind"), {}, rows, std::move(bars));
}

/// For each game, so that a busy evening does not look like a careless one.
QWidget* makeFoulsOverTime(const Statistics& statistics) {
    std::vector<Bar> bars;
    bars.reserve(statistics.periods.size());
    for (const Period& period : statistics.periods) {
        const double perGame = static_cast<double>(period.fouls) / period.games;
        bars.push_back(
            {qt(period.name), {{qRound(perGame * 100), Meaning::foul}}, records::withOneDecimal(perGame)});
    }
    return makeChart(Text::tr("Fouls over time"), Text::tr("Fouls in a game, on average"), columns,
                     std::move(bars));
}

QWidget* makeLengths(const GameResults& game) {
    constexpr int mostBars = 12;
    const int longest = game.lengths.rbegin()->first;
    const int span = 5 * (longest / (5 * mostBars) + 1);
    std::vector<Bar> bars;
    for (int least = 0; least <= longest; least += span) {
        bars.push_back({QStringLiteral("%1–%2").arg(least).arg(least + span - 1), {{0, Meaning::hint}}});
    }
    for (const auto& [moves, games] : game.lengths) {
        bars.at(moves / span).parts.front().count += games;
    }
    return makeChart(Text::tr("Game length: %1").arg(phrase(Topic::title, game.game)),
                     records::lengthText(game), columns, std::move(bars));
}

QWidget* makePlayerTable(const std::vector<PlayerTotals>& players) {
    constexpr int tableRowHeight = 32;
    constexpr int mostRowsInView = 12;
    const QStringList heads = records::playerColumns();
    auto* table = new QTableWidget(static_cast<int>(players.size()), static_cast<int>(heads.size()));
    table->setAccessibleName(Text::tr("Players"));
    table->setHorizontalHeaderLabels(heads);
    for (int row = 0; row < table->rowCount(); ++row) {
        const QStringList cells = records::playerCells(players[row]);
        for (int column = 0; column < cells.size(); ++column) {
            auto* item = new QTableWidgetItem;
            item->setData(Qt::DisplayRole,
                          column < 2 ? QVariant(cells[column]) : QVariant(cells[column].toInt()));
            table->setItem(row, column, item);
        }
    }
    styleAsList(table);
    table->verticalHeader()->setDefaultSectionSize(tableRowHeight);
    QHeaderView* header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->resizeColumnsToContents();
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->setFixedHeight(tableRowHeight * std::min(table->rowCount(), mostRowsInView) + 46);
    return table;
}

}  // namespace

StatisticsPage::StatisticsPage(const std::filesystem::path& log)
    : filters_(new FilterBar([this] { load(); })),
      worker_(log, [this](const QString& failure) { message_->complain(failure); }) {
    totals_->setWordWrap(false);
    charts_->setWidgetResizable(true);
    charts_->setAccessibleName(Text::tr("Statistics"));
    QLayout* header = makeRow({{makeLabel(Text::tr("Statistics"), TextRole::title), 1}, totals_});
    setPageContent(this, {header, filters_, message_, {charts_, 1}});
}

void StatisticsPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        message_->tell({});
        load();
        filters_->refreshChoices(worker_);
    }
}

void StatisticsPage::load() {
    const int load = ++latestLoad_;
    worker_.run(
        [this, load, filter = filters_->filter()](const GameLog& log) {
            return load == latestLoad_ ? statisticsOf(log, filter) : Statistics();
        },
        [this, load](const Statistics& statistics) {
            if (load == latestLoad_) {
                showCharts(statistics);
            }
        });
}

void StatisticsPage::showCharts(const Statistics& statistics) {
    totals_->setText(records::totalsText(statistics));
    std::vector cards{makeResults(statistics), makePlayers(statistics), makeFoulKinds(statistics),
                      makeFoulsOverTime(statistics)};
    for (const GameResults& game : statistics.byGame) {
        if (!game.lengths.empty()) {
            cards.push_back(makeLengths(game));
        }
    }
    auto* grid = new QGridLayout;
    grid->setSpacing(14);
    for (int index = 0; index < static_cast<int>(cards.size()); ++index) {
        grid->addWidget(cards[index], index / 2, index % 2);
        grid->setColumnStretch(index % 2, 1);
    }
    if (!statistics.players.empty()) {
        grid->addWidget(makePlayerTable(totalsByPlayer(statistics.players)), grid->rowCount(), 0, 1, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    charts_->setWidget(makePane(grid));
}

}  // namespace bellwether
