#include "ui/window/club/table_area.h"

#include <QPointer>

#include "ui/base/text.h"
#include "ui/devices/cameras/open_source.h"
#include "ui/window/later.h"
#include "ui/window/phone/screen_dialog.h"
#include "ui/window/play/table_page.h"

namespace bellwether {
namespace {

using Stage = SetupPage::Stage;
using Password = RememberedTable::Password;

bool isLive(const Setup& setup) {
    return setup.source && setup.source->kind == SourceChoice::Kind::live;
}

std::optional<SourceChoice> lastCamera(const RememberedTable& table) {
    // Nothing may listen for a phone unasked.
    if (table.camera.empty() || table.camera == "phone" || table.password == Password::leftOut) {
        return std::nullopt;
    }
    SourceChoice camera = namedSource(SourceChoice::Kind::live, table.camera, table.cameraTitle);
    camera.keepsPassword = table.password == Password::kept;
    return camera;
}

}  // namespace

TableArea::TableArea(RememberedTable last, ViewChoices given, TableHost& host)
    : host_(host),
      remembered_(std::move(last)),
      given_(std::move(given)),
      setup_{{remembered_.game, remembered_.rules, remembered_.seating}, std::nullopt, given_},
      plan_{setup_} {
    // A game's number means nothing in another log.
    if (const std::string log = std::filesystem::absolute(logPath()).string();
        std::exchange(remembered_.log, log) != log) {
        remembered_.lastGame.reset();
    }
    setup_.table = plan_.setup.table = number();
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

TableArea::~TableArea() {
    delete content_;  // It refers to the model.
}

QString TableArea::name() const {
    return Text::tr("Table %1").arg(number());
}

bool TableArea::inMidGame() const {
    return model_ && model_->snapshot().anyRuling && !model_->snapshot().end;
}

const std::shared_ptr<phone::Link>& TableArea::link() const {
    return setup_.source && setup_.source->phone ? setup_.source->phone : screenLink_;
}

bool TableArea::refereesLive() const {
    return inPlay() && isLive(setup_) && !setup_.request.panel;
}

void TableArea::switchGame() {
    if (const std::string& other = model_->state().otherGame; !other.empty()) {
        Setup switched = setup_;
        switched.switchTo(other);
        finishSetup(switched, true);
    }
}

void TableArea::addScreen() {
    askAboutScreen(this, link(), given_.listen, [this](std::shared_ptr<phone::Link> made) {
        screenLink_ = std::move(made);
        model_->showOn(inPlay() ? link() : nullptr);
    });
}

void TableArea::rememberSeating() {
    const TableSnapshot& table = model_->snapshot();
    const Seating& next = table.nextSeating ? *table.nextSeating : table.seating;
    if (inPlay() && std::exchange(setup_.request.seating, next) != next && isLive(setup_)) {
        remember();
        host_.remember();
    }
}

int TableArea::quarterTurns() const {
    return inPlay() ? page_->quarterTurns() : 0;
}

Message TableArea::message() const {
    if (inPlay()) {
        return messageFor(model_->state());
    }
    return {Meaning::plain, Icon::camera, {}, Text::tr("This table is being set up.")};
}

void TableArea::start(const TableRequest& request, Stage otherwise) {
    const Setup setup{.request = request,
                      .source = isLive(setup_) ? setup_.source : lastCamera(remembered_),
                      .given = request.game == setup_.request.game ? setup_.given : given_,
                      .table = number()};
    if (remembered_.password == Password::none && mayHoldPassword(remembered_.camera)) {
        host_.remark(
            *this,
            Text::tr("The camera's address may hold a password, and is no longer saved. To save it, press K, "
                     "choose another camera, and type the address again."));
    }
    setup.source ? finishSetup(setup, true) : showSetup({setup, otherwise});
}

void TableArea::open(const TableRequest& request, const SourceChoice& source) {
    finishSetup({.request = request, .source = source, .given = given_, .table = number()}, true);
}

void TableArea::setInFront(bool inFront) {
    if (std::exchange(inFront_, inFront) == inFront || inPlay()) {
        return;
    }
    model_ ? finishSetup(setup_, false) : showSetup(plan_);
}

void TableArea::setLarge(bool large) {
    large_ = large;
    if (page_ != nullptr) {
        page_->setLarge(large);
    }
}

void TableArea::rebuild() {
    inPlay() ? showPlay() : showSetup(plan_);
}

void TableArea::showSetup(SetupPlan plan) {
    replaceContent(nullptr);
    plan_ = plan;
    Then leave = host_.wayOutOf(*this);
    if (model_) {
        model_->watch(std::nullopt);
        model_->showOn(nullptr);
        leave = [this] { later(this, [this] { finishSetup(setup_, false); }); };
    } else {
        setup_ = plan.setup;
    }
    const auto done = [this, newGame = plan.newGame](const Setup& chosen) {
        // A game goes on under another camera, but not in a recording.
        later(this, [this, chosen,
                     fresh = newGame || chosen.request.game != setup_.request.game || !isLive(chosen) ||
                             !isLive(setup_)] { finishSetup(chosen, fresh); });
    };
    if (inFront_) {
        plan.setup.taken = host_.sourcesBeside(*this);
        plan.setup.addressed = [table = QPointer(this)](const QString& sentence) {
            return table ? table->host_.addressed(*table, sentence) : sentence;
        };
        replaceContent(new SetupPage(plan.setup, plan.first, done, leave));
    }
    host_.arranged(*this);
}

void TableArea::finishSetup(const Setup& setup, bool newGame) {
    replaceContent(nullptr);
    setup_ = setup;
    plan_ = {};  // Its source may be a phone, which is listened for as long as it is kept.
    if (newGame) {
        const GameChoices& choices = host_.options().game;
        const bool madeUp = setup_.source && setup_.source->kind == SourceChoice::Kind::demo;
        TablePlan plan{setup_.game(), std::nullopt, choices.weighing, !choices.noPictures};
        plan.holdsRecordings = true;
        if (setup_.request.logged && (!madeUp || !choices.log.empty())) {
            plan.log = logPath();
        }
        model_ = std::make_unique<TableModel>(
            plan, setup_.request,
            TableModel::Host{
                [this](const Event& event, const Seating& seating) { host_.announce(*this, event, seating); },
                [this](const QString& text) { host_.remark(*this, text); },
                [this] {
                    rememberSeating();
                    rememberGame();
                    host_.changed(*this);
                }});
        // It has been done, and must not be done to another table.
        setup_.request.prepare = {};
        setup_.request.resumes.reset();
    }
    // A recording that was left would start from its beginning, in the middle of its own game.
    newGame || isLive(setup_) ? model_->watch(setup_.source, setup_.view()) : model_->markEnded();
    if (setup_.source && setup_.source->phone) {
        screenLink_.reset();
    }
    model_->showOn(link());
    if (isLive(setup_)) {
        remember();
    }
    showPlay();
}

void TableArea::showPlay() {
    std::vector<PanelMaker> panels;
    for (const Feature& feature : host_.features()) {
        if (feature.makePanel) {
            panels.emplace_back(
                [this, make = feature.makePanel](TableAccess& table) { return make(*this, table); });
        }
    }
    if (model_->request().panel) {
        panels = {model_->request().panel};
    }
    const auto setUp = [this](Stage first, bool newGame) {
        return [=, this] { later(this, [=, this] { showSetup({setup_, first, newGame}); }); };
    };
    replaceContent(nullptr);
    auto* page =
        new TablePage(*model_, panels,
                      {setUp(Stage::game, true), setUp(isLive(setup_) ? Stage::board : Stage::camera, false),
                       [this] { host_.toggleFullScreen(); }, [this] { model_->saveReport(); },
                       [this] { model_->swapSides(); }, [this] { later(this, [this] { switchGame(); }); },
                       [this] { addScreen(); }});
    replaceContent(page);
    page_ = page;
    page->setLarge(large_);
    host_.arranged(*this);
}

void TableArea::replaceContent(QWidget* content) {
    page_ = nullptr;
    delete std::exchange(content_, content);
    setFocusProxy(content);
    if (content != nullptr) {
        layout()->addWidget(content);
        content->show();
    }
}

void TableArea::remember() {
    if (!setup_.request.panel) {
        remembered_.game = setup_.request.game;
        remembered_.rules = setup_.request.rules;
        remembered_.seating = setup_.request.seating;
    }
    const SourceChoice& camera = *setup_.source;
    const Password ifAny = camera.keepsPassword ? Password::kept : Password::leftOut;
    remembered_.password = mayHoldPassword(camera.name) ? ifAny : Password::none;
    remembered_.camera = remembered_.password == Password::leftOut ? shownName(camera.name) : camera.name;
    remembered_.cameraTitle = camera.title;
}

void TableArea::rememberGame() {
    const TableSnapshot& table = model_->snapshot();
    if (table.anyRuling && table.game && isLive(setup_) &&
        std::exchange(remembered_.lastGame, table.game) != table.game) {
        host_.remember();
    }
}

}  // namespace bellwether
