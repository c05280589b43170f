#include "ui/window/library/game_table_model.h"

#include "ui/base/text.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

constexpr std::size_t pageRows = 100;
constexpr std::size_t mostRowsKept = 5000;

std::span<const GameId> pageOf(std::span<const GameId> games, int page) {
    const std::span<const GameId> rest = games.subspan(page * pageRows);
    return rest.first(std::min(pageRows, rest.size()));
}

Qt::Alignment alignmentOf(int column) {
    const bool number = column >= GameTableModel::moves && column <= GameTableModel::duration;
    return Qt::AlignVCenter | (number ? Qt::AlignHCenter : Qt::AlignLeft);
}

QString cellOf(const GameSummary& game, int column) {
    switch (column) {
        case GameTableModel::date:
            return records::dateText(game.started);
        case GameTableModel::game:
            return wording::phrase(wording::Topic::title, game.game);
        case GameTableModel::players:
            return records::playersText(game.seating);
        case GameTableModel::result:
            return records::resultText(resultOf(game.end));
        case GameTableModel::moves:
            return QString::number(game.moves);
        case GameTableModel::fouls:
            return QString::number(game.violations);
        case GameTableModel::duration:
            return game.timing == Timing::seconds ? records::durationText(game.duration) : QString();
        default:
            return qt(game.note).simplified();
    }
}

}  // namespace

void GameTableModel::load(const GameFilter& filter) {
    using Found = std::pair<std::vector<GameId>, std::vector<GameSummary>>;
    const int load = ++latestLoad_;
    worker_.run(
        [this, load, filter, order = order_](const GameLog& log) {
            std::vector<GameId> games = load == latestLoad_ ? log.ids(filter, order) : std::vector<GameId>();
            std::vector<GameSummary> firstPage = log.summaries(pageOf(games, 0));
            return Found(std::move(games), std::move(firstPage));
        },
        [this, load](Found found) {
            if (load == latestLoad_) {
                beginResetModel();
                games_ = std::move(found.first);
                fetched_.clear();
                pagesAskedFor_ = {0};
                keep(std::move(found.second));
                endResetModel();
            }
        });
}

const GameSummary* GameTableModel::summaryAt(int row) const {
    const auto found = fetched_.find(games_.at(row));
    if (found != fetched_.end()) {
        return &found->second;
    }
    const_cast<GameTableModel*>(this)->fetch(row / static_cast<int>(pageRows));  // Qt asks through const.
    return nullptr;
}

void GameTableModel::fetch(int page) {
    if (!pagesAskedFor_.insert(page).second) {
        return;
    }
    const std::span<const GameId> wanted = pageOf(games_, page);
    worker_.run([games = std::vector(wanted.begin(), wanted.end())](
                    const GameLog& log) { return log.summaries(games); },
                [this](std::vector<GameSummary> summaries) {
                    if (fetched_.size() > mostRowsKept) {
                        fetched_.clear();
                        pagesAskedFor_.clear();
                    }
                    keep(std::move(summaries));
                    Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columns - 1));
                });
}

void GameTableModel::keep(std::vector<GameSummary> summaries) {
    for (GameSummary& summary : summaries) {
        const GameId id = summary.id;
        fetched_[id] = std::move(summary);
    }
}

int GameTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(games_.size());
}

int GameTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : columns;
}

QVariant GameTableModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column()).toInt();
    }
    const GameSummary* summary =
        role == Qt::DisplayRole || role == Qt::ToolTipRole ? summaryAt(index.row()) : nullptr;
    if (summary == nullptr) {
        return {};
    }
    const QString text = cellOf(*summary, index.column());
    if (role == Qt::DisplayRole) {
        return text;
    }
    // A tip guesses whether its text is markup, so it is given markup that says the text.
    const bool mayBeCut = index.column() == game || index.column() == players || index.column() == note;
    return mayBeCut && !text.isEmpty() ? QVariant("<p>" + text.toHtmlEscaped() + "</p>") : QVariant();
}

QVariant GameTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{Text::tr("Date"),  Text::tr("Game"),  Text::tr("Players"), Text::tr("Result"),
                           Text::tr("Moves"), Text::tr("Fouls"), Text::tr("Time"),    Text::tr("Note")}
            .value(section);
    }
    return role == Qt::TextAlignmentRole ? QVariant(alignmentOf(section).toInt()) : QVariant();
}

void GameTableModel::sort(int column, Qt::SortOrder order) {
    using Key = GameOrder::Key;
    constexpr std::array<Key, columns> keys{Key::date,  Key::game,  Key::players,  Key::result,
                                            Key::moves, Key::fouls, Key::duration, Key::note};
    order_ = {keys.at(column), order == Qt::DescendingOrder};
}

}  // namespace bellwether
