#include "ui/window/play/table_page.h"

#include <QMenu>

#include "ui/base/text.h"
#include "ui/window/look/artwork.h"
#include "ui/window/play/call_strip.h"

namespace bellwether {
namespace {

constexpr int sideWidth = 330;
constexpr int panelGap = 12;

}  // namespace

TablePage::TablePage(TableModel& model, const std::vector<PanelMaker>& panels, const TableWishes& wishes)
    : model_(model),
      call_(makeCallStrip([&model] { model.endCall(); })),
      actions_(this, model, *diagram_, wishes, [this] { turnDiagram(); }) {
    setObjectName("table");
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(840, 440);  // Its parts follow its size, so they must not set it.
    addOffers();
    advice_->setObjectName("advice");
    advice_->hide();
    leaveLarge_ = makeButton(Text::tr("Leave full screen (Esc)"), Icon::none, wishes.toggleFullScreen);
    leaveLarge_->setShortcut(Qt::Key_Escape);
    QBoxLayout* onPicture =
        makeColumn({{leaveLarge_, 0, Qt::AlignLeft}, call_, Stretch(), rebuild_, advice_});
    picture_->setLayout(onPicture);
    toolbar_ = makeToolbar();
    QBoxLayout* below = setContent(belowDiagram_, makeColumn({}, panelGap));
    for (const PanelMaker& make : panels) {
        if (TablePanel* panel = make(model)) {
            panel->liesOnPicture() ? onPicture->insertWidget(2, panel, 0, Qt::AlignRight)
                                   : below->addWidget(panel);
            panels_.push_back(panel);
        }
    }
    below->addWidget(makeRecord(), 1);
    constexpr int beforeAllElse = 100;
    setContent(side_, makeColumn({{diagram_, beforeAllElse}, {belowDiagram_, 1}}, panelGap));
    QLayout* columns = makeRow({{makeColumn({{picture_, 1}, toolbar_}), 1}, side_});
    setContent(this, makeColumn({banner_, {columns, 1}}, panelGap), {16, 14, 16, 14});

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
    const auto wide = [this](QAction* action, ButtonRole role) {
        return whenWide_.emplace_back(buttonFor(action, role));
    };
    const auto narrow = [this](QAction* action, ButtonRole role) {
        return whenNarrow_.emplace_back(buttonFor(action, role, QString()));
    };
    using enum ButtonRole;
    return makePane(makeRow(
        {buttonFor(actions_.pause), wide(actions_.takeBack, normal), narrow(actions_.takeBack, normal),
         correct, Stretch(), wide(actions_.newGame, quiet), narrow(actions_.newGame, quiet),
         wide(actions_.camera, quiet), narrow(actions_.camera, quiet),
         buttonFor(actions_.screen, quiet, QString()), buttonFor(actions_.turn, quiet, QString()),
         buttonFor(actions_.fullScreen, quiet, QString())},
        6));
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
