#include "ui/window/main_window.h"

#include <QCloseEvent>
#include <QShortcut>

#include "ui/base/text.h"
#include "ui/storage/game_setup.h"
#include "ui/window/club/overview_page.h"
#include "ui/window/later.h"
#include "ui/window/look/artwork.h"
#include "ui/window/page_rail.h"
#include "ui/window/page_stack.h"
#include "ui/window/settings_page.h"
#include "ui/window/tournament/tournament_page.h"
#include "ui/words/language.h"

namespace bellwether {
namespace {

constexpr const char* tableId = "table";
constexpr const char* settingsId = "settings";

}  // namespace

MainWindow::MainWindow(WindowOptions options)
    : options_(std::move(options)),
      preferences_(loadPreferences()),
      applied_(preferences_),
      announcer_([this](const QString& complaint) { later(this, [this, complaint] { remark(complaint); }); },
                 options_.loudspeaker) {
    useLanguage(languageFor(options_.language.empty() ? preferences_.language : options_.language));
    useTheme(preferences_.theme);
    setWindowTitle("Bellwether");
    setWindowIcon(artworkIcon("bellwether"));
    setContent(this, makeColumn({}, 0));
    new QShortcut(QKeySequence("Ctrl+Q"), this, this, [this] { close(); });
    remarkTime_.setSingleShot(true);
    connect(&remarkTime_, &QTimer::timeout, this, [this] { remark({}); });
    club_ = std::make_unique<Club>(
        Club::Window{*this, options_, features_, preferences_, [this] { storePreferences(); },
                     [this](const Announcement& announcement, int table) { announce(announcement, table); },
                     [this](const QString& text, bool lasting) { remark(text, lasting); },
                     [this] { showPage(tableId); }, [this](bool large) { setLarge(large); }});
    director_ = std::make_unique<Director>(*club_, logPath());
    announcer_.setSettings(preferences_.soundSettings);
    connect(club_.get(), &QWidget::windowTitleChanged, this, &QWidget::setWindowTitle);
    build();
    resize(1280, 720);
}

MainWindow::~MainWindow() {
    removePages();  // They refer to the tables and to the window.
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (mayQuit_ || !club_->anyInMidGame()) {
        return;
    }
    event->ignore();
    confirm(this, Text::tr("A game is under way. It stays in the log, but nobody referees it. Quit?"),
            Text::tr("Quit"), [this] {
                mayQuit_ = true;
                later(this, [this] { close(); });
            });
}

void MainWindow::removePages() {
    club_->setParent(nullptr);
    delete frame_;
    pages_.clear();
}

void MainWindow::build() {
    removePages();
    features_ = features();
    entries_ = {
        {tableId, Text::tr("Table"), Icon::board, [this](Shell& /*shell*/) { return makeTablePage(); }},
        {"club", Text::tr("Club"), Icon::people,
         [this](Shell& /*shell*/) { return makeOverviewPage(*club_); }}};
    for (const Feature& feature : features_) {
        entries_.insert(entries_.end(), feature.pages.begin(), feature.pages.end());
    }
    entries_.push_back({"tournament", Text::tr("Tournament"), Icon::trophy,
                        [this](Shell& /*shell*/) { return makeTournamentPage(*director_); }});
    entries_.push_back(
        {settingsId, Text::tr("Settings"), Icon::settings, [this](Shell& /*shell*/) {
             return makeSettingsPage(
                 preferences_, [this] { later(this, [this] { applyPreferences(); }); },
                 [this] {
                     announce({Cue::restored, Text::tr("This is your referee. Have a good game!")});
                 });
         }});

    rail_ = new PageRail(entries_, [this](const std::string& id) { showPage(id); });
    stack_ = new PageStack;
    frame_ = makePane(makeRow({rail_, {makeColumn({{stack_, 1}, makeRemarkBar()}, 0), 1}}, 0));
    layout()->addWidget(frame_);
    remark({});
    showPage(tableId);
}

void MainWindow::storePreferences() {
    saver_.run([now = preferences_] { return savePreferences(now); },
               [this](const QString& failure) {
                   if (!failure.isEmpty()) {
                       remark(failure);
                   }
               });
}

void MainWindow::applyPreferences() {
    storePreferences();
    const Preferences before = std::exchange(applied_, preferences_);
    if (before.theme != preferences_.theme) {
        useTheme(preferences_.theme);
    }
    announcer_.setSettings(preferences_.soundSettings);
    if (!preferences_.sound) {
        announcer_.hush();
    }
    if (before.language != preferences_.language) {
        useLanguage(languageFor(preferences_.language));
        build();
        club_->rebuild();
        showPage(settingsId);
    }
}

QWidget* MainWindow::makeTablePage() {
    banners_ = makePane(makeColumn({}, 0));
    for (const Feature& feature : features_) {
        if (QWidget* banner = feature.makeBanner ? feature.makeBanner(*this) : nullptr) {
            banners_->layout()->addWidget(banner);
        }
    }
    QWidget* area = makePane(makeColumn({banners_, {club_.get(), 1}}, 0));
    club_->show();
    return area;
}

QWidget* MainWindow::makeRemarkBar() {
    auto* bar = new QFrame;
    bar->setObjectName("remarks");
    remark_ = makeLabel({});
    remark_->setObjectName("remark");
    remark_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* dismiss = makeIconButton(Text::tr("Close this note"), Icon::cross, [this] { remark({}); });
    setContent(bar, makeRow({{remark_, 1}, dismiss}), {18, 0, 8, 0});
    return bar;
}

void MainWindow::remark(const QString& text, bool lasting) {
    remark_->setText(text);
    remark_->parentWidget()->setVisible(!text.isEmpty());
    text.isEmpty() || lasting ? remarkTime_.stop() : remarkTime_.start(std::chrono::seconds(20));
}

std::filesystem::path MainWindow::logPath() const {
    return logFile(options_.game);
}

QWidget* MainWindow::showPage(const std::string& id) {
    const auto entry = std::ranges::find(entries_, id, &PageEntry::id);
    if (entry == entries_.end()) {
        return nullptr;
    }
    if (!pages_.contains(id)) {
        QWidget* page = entry->make(*this);
        pages_[id] = page;
    }
    if (id != tableId) {
        setLarge(false);
    }
    director_->refresh();
    stack_->showPage(pages_[id]);
    rail_->mark(id);
    return pages_[id];
}

void MainWindow::startTable(const TableRequest& request) {
    // Whoever asks may belong to the table that is about to go.
    later(this, [this, request] { club_->startTable(request); });
}

void MainWindow::announce(const Announcement& announcement) {
    announce(announcement, 0);
}

void MainWindow::announce(const Announcement& announcement, int table) {
    if (preferences_.sound && !options_.quiet) {
        announcer_.announce(announcement, table);
    }
}

void MainWindow::setLarge(bool large) {
    if (std::exchange(large_, large) == large) {
        return;
    }
    rail_->setVisible(!large);
    banners_->setVisible(!large);
    club_->setLarge(large);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, large));
}

}  // namespace bellwether
