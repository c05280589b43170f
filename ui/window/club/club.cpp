#include "ui/window/club/club.h"

#include "referee/catalogue.h"
#include "ui/base/text.h"
#include "ui/devices/phone/link.h"
#include "ui/window/club/table_tabs.h"
#include "ui/window/later.h"
#include "ui/window/look/layouts.h"
#include "ui/words/phrases.h"
#include "ui/words/ruling.h"

namespace bellwether {

namespace {

using Stage = SetupPage::Stage;

/// With each rule from the command line that the game has, in place of its own.
std::vector<std::string> withTypedRules(const std::string& game, std::vector<std::string> rules,
                                        const GameChoices& typed) {
    for (const std::string& rule : typed.rules) {
        if (makeGame(game, std::vector{rule})) {
            std::erase_if(rules, [&](const std::string& own) {
                return own.starts_with(rule.substr(0, rule.find('=') + 1));
            });
            rules.push_back(rule);
        }
    }
    return rules;
}

}  // namespace

Club::Club(Window window)
    : window_(std::move(window)), tabs_(new TableTabs([this](int number) { showTable(number); })) {
    setContent(this, makeColumn({tabs_}, 0));
    const std::vector<RememberedTable>& last = window_.preferences.tables;
    RememberedTable first = last.empty() ? RememberedTable() : last.front();
    first.number = last.size() > 1 ? first.number : 1;
    front_ = makeTable(first).number();
    showTables();
}

Club::~Club() {
    tables_.clear();  // While this is still their host.
}

TableArea& Club::makeTable(const RememberedTable& last) {
    ViewChoices given = options().view;
    if (!tables_.empty()) {
        given.corners.clear();  // They are pixels of one camera's picture.
        if (!given.debugFolder.empty()) {
            given.debugFolder += "/table-" + std::to_string(last.number);
        }
    }
    auto& table = tables_[last.number] =
        std::make_unique<TableArea>(last, given, static_cast<TableHost&>(*this));
    static_cast<QBoxLayout*>(layout())->addWidget(table.get(), 1);
    table->setLarge(large_);
    return *table;
}

void Club::begin() {
    const std::vector<RememberedTable> last = window_.preferences.tables;
    for (std::size_t index = 1; index < last.size(); ++index) {
        makeTable(last[index]);
    }
    for (const auto& [number, table] : tables_) {
        TableRequest request = table->setup().request;
        if (const GameChoices& typed = options().game; number == front_ && !typed.rules.empty()) {
            request = {typed.name, typed.rules, request.game == typed.name ? request.seating : Seating()};
        } else {
            request.rules = withTypedRules(request.game, request.rules, typed);
        }
        table->start(request, table->remembered().camera.empty() ? Stage::game : Stage::camera);
    }
    showTable(front_);
}

void Club::startTable(const TableRequest& request) {
    for (const auto& [number, table] : tables_) {
        if (several() && request.resumes && table->model() != nullptr &&
            table->model()->snapshot().game == request.resumes) {
            showTable(number);
            return;
        }
    }
    for (const auto& [number, table] : tables_) {
        if (request.resumes && table->remembered().lastGame == request.resumes && !table->inMidGame()) {
            showTable(number);
        }
    }
    if (!several() || !front().inMidGame() || addTable()) {
        showTable(front_);
        front().start(request, Stage::camera);
    }
}

std::map<int, GameId> Club::gamesOfTables() const {
    const std::string log = std::filesystem::absolute(shell().logPath()).string();
    std::map<int, GameId> games;
    for (const RememberedTable& table : window_.preferences.tables) {
        if (table.lastGame && table.log == log) {
            games[table.number] = *table.lastGame;
        }
    }
    return games;
}

void Club::openTable(const TableRequest& request, const SourceChoice& source) {
    front().open(request, source);
    showTable(front_);
}

bool Club::addTable() {
    if (std::ssize(tables_) >= highestTable) {
        window_.remark(Text::tr("There can be %1 tables at most. Close one first.").arg(highestTable), false);
        return false;
    }
    RememberedTable next{.game = front().remembered().game, .rules = front().remembered().rules};
    next.rules = withTypedRules(next.game, next.rules, options().game);
    while (tables_.contains(next.number)) {
        ++next.number;
    }
    showTable(makeTable(next).number());
    return true;
}

void Club::closeTable(int number) {
    if (!several() || !tables_.contains(number)) {
        return;
    }
    window_.announce({}, number);
    tables_.erase(number);
    putInFront(tables_.contains(front_) ? front_ : tables_.begin()->first);
    if (!several() && !front().inPlay()) {
        front().rebuild();  // Its set-up no longer has a way out.
    }
    remember();
}

void Club::showTable(int number) {
    if (tables_.contains(number)) {
        window_.bringToFront();
        putInFront(number);
        front().setFocus();
    }
}

void Club::putInFront(int number) {
    front_ = number;
    for (const auto& [other, table] : tables_) {
        if (other != number) {
            table->setInFront(false);
        }
    }
    front().setInFront(true);
    showTables();
}

void Club::showTables() {
    for (const auto& [number, table] : tables_) {
        table->setVisible(number == front_);
    }
    tabs_->present(tables_, front_);
    tabs_->setVisible(several());
    showTitle();
    if (overview_ != nullptr) {
        overview_->tablesChanged();
    }
}

void Club::showTitle() {
    QStringList parts;
    if (several()) {
        parts << front().name();
    }
    if (front().inPlay()) {
        parts << wording::phrase(wording::Topic::title, front().setup().request.game);
    }
    setWindowTitle((parts << "Bellwether").join(" – "));
}

void Club::setLarge(bool large) {
    large_ = large;
    for (const auto& [number, table] : tables_) {
        table->setLarge(large);
    }
}

bool Club::anyInMidGame() const {
    return std::ranges::any_of(
        tables_, [](const auto& table) { return table.second->refereesLive() && table.second->inMidGame(); });
}

void Club::rebuild() {
    for (const auto& [number, table] : tables_) {
        table->rebuild();
    }
    showTables();
}

std::vector<std::string> Club::sourcesBeside(const TableArea& table) const {
    std::vector<std::string> names;
    for (const auto& [number, other] : tables_) {
        if (number != table.number() && other->model() != nullptr && other->setup().source) {
            names.push_back(other->setup().source->name);
        }
    }
    return names;
}

QString Club::addressed(const TableArea& table, const QString& sentence) const {
    return several() ? table.name() + ": " + sentence : sentence;
}

Then Club::wayOutOf(const TableArea& table) {
    if (!several()) {
        return {};
    }
    return [this, number = table.number()] { later(this, [this, number] { closeTable(number); }); };
}

void Club::announce(const TableArea& table, const Event& event, const Seating& seating) {
    if (const auto* notice = event.as<NoticeEvent>();
        notice != nullptr && notice->kind == NoticeKind::teacherCalled && !table.isVisible()) {
        remark(table, Text::tr("This table calls the teacher."));  // Whichever page is in front.
    }
    if (const auto announcement = wording::announcementOf(event, seating, window_.preferences.speakMoves)) {
        announce(table, *announcement);
    }
}

void Club::announce(const TableArea& table, const Announcement& whole) {
    const Preferences& preferences = window_.preferences;
    const auto sound =
        preferences.sound && !options().quiet ? std::optional(preferences.soundSettings) : std::nullopt;
    const Announcement announcement = table.link() ? table.link()->audience().pass(whole, sound) : whole;
    if (!several()) {
        window_.announce(announcement, 0);
    } else if (announcement.speech.isEmpty()) {
        // Nobody could tell whose tone it is. It still ends what was being said to that table.
        window_.announce({.ruling = announcement.ruling}, table.number());
    } else {
        window_.announce({announcement.cue, addressed(table, announcement.speech), announcement.ruling},
                         table.number());
    }
}

void Club::remark(const TableArea& table, const QString& text) {
    window_.remark(addressed(table, text), table.model() != nullptr && table.model()->snapshot().logTrouble);
}

void Club::arranged(TableArea& table) {
    if (table.inPlay()) {
        remember();
    }
    if (table.number() == front_) {
        if (!table.inPlay()) {
            window_.setFullScreen(false);
        }
        if (isVisible()) {
            table.setFocus();
        }
        showTitle();
    }
    changed(table);
}

void Club::changed(const TableArea& table) {
    if (several()) {
        tabs_->follow(table);
    }
    if (overview_ != nullptr) {
        overview_->tableChanged(table);
    }
}

void Club::remember() {
    std::vector<RememberedTable> all;
    for (const auto& [number, table] : tables_) {
        if (!table->remembered().camera.empty()) {
            all.push_back(table->remembered());
        }
    }
    if (std::exchange(window_.preferences.tables, all) != all) {
        window_.storePreferences();
    }
}

}  // namespace bellwether
