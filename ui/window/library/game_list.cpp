#include "ui/window/library/game_list.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QMimeData>
#include <QShortcut>
#include <QShowEvent>

#include "ui/base/text.h"
#include "ui/window/library/dialogs.h"
#include "ui/window/library/film/video_queue.h"
#include "ui/window/library/filter_bar.h"
#include "ui/window/library/transfer.h"

namespace bellwether {

GameList::GameList(const std::filesystem::path& log, std::function<void(GameId, int)> onOpen)
    : onOpen_(std::move(onOpen)),
      transfer_(new Transfer(log, *message_, [this] { refresh(); })),
      videos_(new VideoQueue(
          log, [this] { refresh(); }, onOpen_)),
      filters_(new FilterBar([this] { load(); })),
      worker_(log, [this](const QString& failure) { message_->complain(failure); }) {
    setUpTable();
    setAcceptDrops(true);
    setPageContent(this, {makeHeader(), videos_, filters_, {table_, 1}, message_, transfer_, makeFooter()});
    enableActions();
    new QShortcut(QKeySequence::Find, this, [this] { filters_->focusSearch(); });
    new QShortcut(
        QKeySequence::Delete, table_, this, [this] { deleteSelected(); }, Qt::WidgetShortcut);
}

GameList::~GameList() {
    model_.disconnect(this);
    table_->selectionModel()->disconnect(this);
}

QLayout* GameList::makeHeader() {
    const auto editPlayers = [this] { askAboutPlayers(this, worker_, [this] { refresh(); }); };
    return makeRow(
        {{makeLabel(Text::tr("Library"), TextRole::title), 1},
         makePrimaryButton(Text::tr("Open a video"), Icon::film, [this] { videos_->askForVideos(); }),
         makeButton(Text::tr("Players"), Icon::people, editPlayers),
         makeButton(Text::tr("Pictures"), Icon::camera,
                    [this] { askAboutPictures(this, worker_, *message_); }),
         makeButton(Text::tr("Import"), Icon::open, [this] { transfer_->askForImport(); }),
         makeButton(Text::tr("Export all"), Icon::save, [this] { transfer_->askForExport(std::nullopt); })});
}

QLayout* GameList::makeFooter() {
    QPushButton* note = makeButton(Text::tr("Note"), Icon::edit, [this] { editNote(); });
    QPushButton* save =
        makeButton(Text::tr("Export"), Icon::save, [this] { transfer_->askForExport(selection()); });
    QPushButton* remove = makeButton(Text::tr("Delete"), Icon::trash, [this] { deleteSelected(); });
    QPushButton* open = makePrimaryButton(Text::tr("Review"), Icon::play, [this] { openSelected(); });
    needOne_ = {note, open};
    needAny_ = {save, remove};
    return makeRow({makeSortButton(), {count_, 1}, note, save, remove, open});
}

/// The heads of the columns do the same, but not for the keyboard.
QPushButton* GameList::makeSortButton() {
    QPushButton* button = makeButton(Text::tr("Sort by"), Icon::none, {}, ButtonRole::quiet);
    auto* menu = new QMenu(button);
    for (int column = 0; column < GameTableModel::columns; ++column) {
        menu->addAction(model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), this,
                        [this, column] {
                            const QHeaderView* heads = table_->horizontalHeader();
                            const bool again = heads->sortIndicatorSection() == column &&
                                               heads->sortIndicatorOrder() == Qt::AscendingOrder;
                            table_->sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
                        });
    }
    button->setMenu(menu);
    return button;
}

void GameList::setUpTable() {
    table_->setModel(&model_);
    table_->setAccessibleName(Text::tr("Games"));
    styleAsList(table_);
    table_->verticalHeader()->setDefaultSectionSize(36);
    QHeaderView* heads = table_->horizontalHeader();
    heads->setHighlightSections(false);
    heads->setSortIndicator(GameTableModel::date, Qt::DescendingOrder);
    table_->setSortingEnabled(true);
    constexpr std::array<int, GameTableModel::columns> widths{146, 256, 0, 126, 72, 90, 66, 120};
    for (int column = 0; column < GameTableModel::columns; ++column) {
        heads->resizeSection(column, widths.at(column));
    }
    heads->setSectionResizeMode(GameTableModel::players, QHeaderView::Stretch);
    nothing_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(table_->viewport()))->addWidget(nothing_);

    connect(heads, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        model_.sort(column, order);
        current_.reset();
        load();
    });
    connect(table_, &QTableView::doubleClicked, this, [this] { openSelected(); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(
            key, table_, this, [this] { openSelected(); }, Qt::WidgetShortcut);
    }
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { enableActions(); });
    connect(&model_, &QAbstractItemModel::modelReset, this, [this] { showLoaded(); });
}

void GameList::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        message_->tell({});
        refresh();
        table_->setFocus();
    }
}

void GameList::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->setDropAction(Qt::CopyAction);  // Or the file manager might delete what it takes for moved.
        event->accept();
    }
}

void GameList::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            videos_->add(url.toLocalFile());
        }
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void GameList::load() {
    model_.load(filters_->filter());
}

void GameList::refresh() {
    load();
    filters_->refreshChoices(worker_);
    videos_->showQuestions(worker_);
}

void GameList::showLoaded() {
    const std::vector<GameId>& games = model_.games();
    count_->setText(Text::tr("Games: %1").arg(games.size()));
    nothing_->setText(filters_->filter() == GameFilter()
                          ? Text::tr("No games yet. Each game that is refereed appears here. You can also "
                                     "drop a video of a game here.")
                          : Text::tr("No game fits the filters."));
    nothing_->setVisible(games.empty());
    const auto kept = std::ranges::find(games, current_.value_or(GameId{}));
    if (!games.empty()) {
        table_->selectRow(kept == games.end() ? 0 : static_cast<int>(kept - games.begin()));
        table_->scrollTo(table_->currentIndex());
    }
    enableActions();
}

std::vector<GameId> GameList::selection() const {
    std::vector<GameId> games;
    for (const QItemSelectionRange& rows : table_->selectionModel()->selection()) {
        games.insert(games.end(), model_.games().begin() + rows.top(),
                     model_.games().begin() + rows.bottom() + 1);
    }
    return games;
}

void GameList::enableActions() {
    const std::vector<GameId> games = selection();
    for (QPushButton* button : needOne_) {
        button->setEnabled(games.size() == 1);
    }
    for (QPushButton* button : needAny_) {
        button->setEnabled(!games.empty());
    }
}

void GameList::openSelected() {
    if (const std::vector<GameId> games = selection(); !games.empty()) {
        current_ = games.front();
        onOpen_(games.front(), 1);
    }
}

void GameList::editNote() {
    if (const std::vector<GameId> games = selection(); !games.empty()) {
        current_ = games.front();
        askForNote(this, worker_, games.front(), [this] { refresh(); });
    }
}

void GameList::deleteSelected() {
    const std::vector<GameId> games = selection();
    if (games.empty()) {
        return;
    }
    const QString question =
        games.size() == 1 ? Text::tr("Delete this game and its pictures for good?")
                          : Text::tr("Delete these %1 games and their pictures for good?").arg(games.size());
    confirm(this, question, Text::tr("Delete"), [this, games] {
        worker_.run([games](GameLog& log) { log.remove(games); },
                    [this, count = games.size()] {
                        message_->tell(Text::tr("Games deleted: %1.").arg(count));
                        refresh();
                    });
    });
}

}  // namespace bellwether
