#include "ui/window/play/table_page.h"

#include <QListWidget>
#include <QMenu>

#include "ui/base/text.h"
#include "ui/window/live/live_picture.h"
#include "ui/window/look/artwork.h"
#include "ui/window/play/banner.h"
#include "ui/window/play/call_strip.h"
#include "ui/window/play/rebuild_view.h"

namespace bellwether {
namespace {

constexpr int sideWidth = 330;
constexpr int panelGap = 12;

QVBoxLayout* columnIn(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(panelGap);
    return column;
}

}  // namespace

TablePage::TablePage(TableModel& model, const std::vector<PanelMaker>& panels, const TableWishes& wishes)
    : model_(model),
      banner_(new Banner),
      picture_(new LivePicture),
      advice_(makeLabel({})),
      rebuild_(new RebuildView),
      call_(makeCallStrip([&model] { model.endCall(); })),
      diagram_(new BoardDiagram),
      actions_(this, model, *diagram_, wishes, [this] { turnDiagram(); }),
      record_(new QListWidget),
      side_(new QWidget),
      belowDiagram_(new QWidget) {
    setObjectName("table");
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(840, 440);  // Its parts follow its size, so they must not set it.
    addOffers();
    advice_->setObjectName("advice");
    advice_->hide();
    leaveLarge_ = makeButton(Text::tr("Leave full screen (Esc)"), Icon::none, wishes.toggleFullScreen);
    leaveLarge_->setShortcut(Qt::Key_Escape);
    auto* onPicture = new QVBoxLayout(picture_);
    onPicture->addWidget(leaveLarge_, 0, Qt::AlignLeft);
    onPicture->addWidget(call_);
    onPicture->addStretch();
    onPicture->addWidget(rebuild_);
    onPicture->addWidget(advice_);

    auto* left = new QVBoxLayout;
    left->addWidget(picture_, 1);
    left->addWidget(toolbar_ = makeToolbar());
    QVBoxLayout* below = columnIn(belowDiagram_);
    for (const PanelMaker& make : panels) {
        if (TablePanel* panel = make(model)) {
            panel->liesOnPicture() ? onPicture->insertWidget(2, panel, 0, Qt::AlignRight)
                                   : below->addWidget(panel);
            panels_.push_back(panel);
        }
    }
    below->addWidget(makeRecord(), 1);
    QVBoxLayout* right = columnIn(side_);
    constexpr int beforeAllElse = 100;
    right->addWidget(diagram_, beforeAllElse);
    right->addWidget(belowDiagram_, 1);

    auto* columns = new QHBoxLayout;
    columns->addLayout(left, 1);
    columns->addWidget(side_);
    QVBoxLayout* rows = columnIn(this);
    rows->setContentsMargins(16, 14, 16, 14);
    rows->addWidget(banner_);
    rows->addLayout(columns, 1);

    picture_->setOnRoom([&model](QSize room) { model.setPictureSize(room); });
    model.setDisplay(this);
    refresh(true);
    present(model.view());
    setLarge(false);
}

TablePage::~TablePage() {
    model_.setDisplay(nullptr);
}

void TablePage::addOffers() {
    const auto withKey = [](QAction* action) {
        return buttonFor(action, ButtonRole::normal,
                         QStringLiteral("%1 (%2)").arg(action->text(), action->shortcut().toString()));
    };
    banner_->addButton(Offer::answer, withKey(actions_.yes));
    banner_->addButton(Offer::answer, withKey(actions_.no));
    banner_->addButton(Offer::cancelRuling, buttonFor(actions_.moveStands));
    banner_->addButton(Offer::cancelRuling, buttonFor(actions_.playAgain));
    banner_->addButton(Offer::correctStart, buttonFor(actions_.correctStart));
    banner_->addButton(Offer::resume, buttonFor(actions_.pause));
    banner_->addButton(Offer::swapSides, buttonFor(actions_.swapSides));
    banner_->addButton(Offer::switchGame, buttonFor(actions_.switchGame));
    banner_->addButton(Offer::chooseCamera,
                       buttonFor(actions_.camera, ButtonRole::normal, Text::tr("Choose a camera")));
}

QWidget* TablePage::makeToolbar() {
    QPushButton* correct = makeButton(Text::tr("Correct"), Icon::edit, {});
    correct->setMenu(new QMenu(correct));
    correct->menu()->addActions({actions_.moveStands, actions_.playAgain, actions_.goOn,
                                 actions_.cancelRuling, actions_.enterMove, actions_.setPosition,
                                 actions_.correctStart, actions_.end});
    correct->menu()->addSeparator();
    correct->menu()->addAction(actions_.report);
    auto* toolbar = new QWidget;
    auto* row = new QHBoxLayout(toolbar);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(6);
    row->addWidget(buttonFor(actions_.pause));
    row->addWidget(whenWide_.emplace_back(buttonFor(actions_.takeBack)));
    row->addWidget(whenNarrow_.emplace_back(buttonFor(actions_.takeBack, ButtonRole::normal, QString())));
    row->addWidget(correct);
    row->addStretch();
    for (QAction* action : {actions_.newGame, actions_.camera}) {
        row->addWidget(whenWide_.emplace_back(buttonFor(action, ButtonRole::quiet)));
        row->addWidget(whenNarrow_.emplace_back(buttonFor(action, ButtonRole::quiet, QString())));
    }
    row->addWidget(buttonFor(actions_.screen, ButtonRole::quiet, QString()));
    row->addWidget(buttonFor(actions_.turn, ButtonRole::quiet, QString()));
    row->addWidget(buttonFor(actions_.fullScreen, ButtonRole::quiet, QString()));
    return toolbar;
}

QWidget* TablePage::makeRecord() {
    record_->setObjectName("record");
    record_->setAccessibleName(Text::tr("Moves"));
    record_->setSelectionMode(QAbstractItemView::NoSelection);
    record_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    record_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    record_->setWordWrap(true);
    record_->setSpacing(1);
    record_->setIconSize({22, 22});
    record_->setMinimumHeight(64);
    record_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    return record_;
}

void TablePage::setLarge(bool large) {
    large_ = large;
    toolbar_->setVisible(!large);
    belowDiagram_->setVisible(!large);
    leaveLarge_->setVisible(large);
    arrange();
}

void TablePage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// Sizes follow the page's alone, so that nothing jumps when the message changes.
void TablePage::arrange() {
    const BoardArt* art = artFor(model_.game()->name());
    const double aspect = art != nullptr ? art->aspect() : 1;
    const int bannerHeight = large_ ? qRound(height() * 0.38) : std::clamp(qRound(height() * 0.19), 112, 200);
    const int rest = height() - bannerHeight - 40;
    const double wanted = large_ ? std::min(rest * aspect, width() * 0.52)
                                 : std::min(rest * 0.58 * aspect, width() * (aspect > 1 ? 0.32 : 0.3));
    const int side = std::max(large_ ? 0 : std::min(sideWidth, qRound(width() * 0.29)), qRound(wanted));
    constexpr int margins = 50;
    int wideToolbar = margins;
    for (QWidget* button : toolbar_->findChildren<QPushButton*>()) {
        wideToolbar += whenNarrow_.contains(button)
                           ? 0
                           : std::min(button->sizeHint().width(), button->maximumWidth()) +
                                 toolbar_->layout()->spacing();
    }
    const bool wide = width() - side >= wideToolbar;
    for (qsizetype index = 0; index < whenWide_.size(); ++index) {
        whenWide_[index]->setVisible(wide);
        whenNarrow_[index]->setVisible(!wide);
    }
    banner_->setFixedHeight(bannerHeight);
    side_->setFixedWidth(side);
    diagram_->setMaximumHeight(large_ ? QWIDGETSIZE_MAX : qRound(side / aspect));
}

void TablePage::turnDiagram() {
    const int before = diagram_->quarterTurns();
    diagram_->turn();
    ownTurns_ += diagram_->quarterTurns() - before;
}

void TablePage::heard(const Event& event) {
    for (TablePanel* panel : panels_) {
        panel->heard(event);
    }
}

void TablePage::refresh(bool ruled) {
    const TableState& state = model_.state();
    if (ruled) {
        for (TablePanel* panel : panels_) {
            panel->changed(state.table);
        }
        actions_.follow(*state.game, state.table);
        showRecord();
        call_->setVisible(state.table.callsForHelp);
        rebuild_->present(*state.game, state.table, diagram_->quarterTurns());
        arrange();  // A button's words may be others.
    }
    const BoardMarks marks = model_.marks();
    banner_->present(messageFor(state));
    diagram_->setPosition(state.game->name(), positionToShow(state));
    diagram_->setMarks(marks);
    picture_->setMarks(marks);
    picture_->setState(state.source);
    if (state.source.kind != SourceState::Kind::running) {
        advice_->hide();
    }
}

void TablePage::showRecord() {
    QList<RecordLine> lines = recordOf(model_.state());
    if (lines.empty()) {
        lines << RecordLine{Text::tr("The moves will be listed here.")};
    }
    const auto kept = std::ranges::mismatch(lines, recordShown_).in1 - lines.begin();
    while (record_->count() > kept) {
        delete record_->takeItem(record_->count() - 1);
    }
    for (const RecordLine& line : lines.mid(kept)) {
        const QColor ink = line.icon == Icon::foul ? theme().ink(Meaning::foul) : QColor();
        record_->addItem(new QListWidgetItem(
            line.artwork.isEmpty() ? iconOf(line.icon, ink) : artworkIcon(line.artwork), line.text));
    }
    if (std::exchange(recordShown_, lines) != lines) {
        record_->scrollToBottom();
    }
}

void TablePage::present(const LiveView& view) {
    constexpr int worthShowingAfterMs = 1500;  // A passing sleeve spoils the picture for less.
    picture_->present(view);
    if (view.advice.empty() || !adviceLasts_.isValid()) {
        adviceLasts_.start();
    }
    advice_->setText(view.advice.value(0));
    advice_->setVisible(adviceLasts_.hasExpired(worthShowingAfterMs) &&
                        model_.state().source.kind == SourceState::Kind::running);
    if (const BoardArt* art = artFor(model_.game()->name()); art != nullptr && !view.places.empty()) {
        tableTurns_ = turnsToMatch(*art, diagram_->position(), view.places, tableTurns_);
    }
    diagram_->setQuarterTurns(tableTurns_ + ownTurns_);
}

}  // namespace bellwether
