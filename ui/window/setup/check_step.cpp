// The board as the camera sees it, with advice, and the ways to calibrate.
#include <QCheckBox>

#include "ui/base/text.h"
#include "ui/storage/profile_store.h"
#include "ui/table/games/game_kit.h"
#include "ui/window/live/live_picture.h"
#include "ui/window/live/table_thread.h"
#include "ui/window/play/commentary.h"
#include "ui/window/setup/step.h"
#include "ui/words/phrases.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

/// A tick or a warning sign, and a sentence.
class CheckLine final : public QWidget {
public:
    explicit CheckLine(const char* name) {
        text_->setObjectName(name);
        setContent(this, makeRow({{sign_, 0, Qt::AlignTop}, {text_, 1}}, 10));
        hide();
    }

    void say(bool good, const QString& text) {
        setVisible(!text.isEmpty());
        if (text != text_->text()) {
            text_->setText(text);
            const QIcon sign =
                iconOf(good ? Icon::tick : Icon::info, theme().ink(good ? Meaning::good : Meaning::question));
            sign_->setPixmap(sign.pixmap(QSize(22, 22), devicePixelRatioF()));
        }
    }

private:
    QLabel* sign_ = new QLabel;
    QLabel* text_ = makeLabel({});
};

QString calibrationText(const std::string& name, const Profile& profile) {
    QStringList parts;
    for (const auto& [held, part] : {std::pair(profile.pieceSet || profile.looks, Text::tr("your pieces")),
                                     {profile.lens.has_value(), Text::tr("the lens")},
                                     {profile.corners.has_value(), Text::tr("the corners")},
                                     {profile.mirrored.value_or(false), Text::tr("the mirroring")}}) {
        if (held) {
            parts << part;
        }
    }
    return parts.empty() ? QString()
                         : Text::tr("Learnt and in use: %1 (profile \"%2\").")
                               .arg(parts.join(", "), wording::shown(name));
}

class CheckStep final : public SetupStep {
public:
    CheckStep(Setup& setup, const CheckWays& ways)
        : SetupStep(Text::tr("Point the camera at the board"),
                    Text::tr("It should see the whole board, from as high up as you can put it.")),
          setup_(setup),
          ways_(ways),
          game_(setup.game()),
          thread_({.game = game_, .pictures = false}, listener()) {
        body_->addLayout(makeRow({{picture_, 11}, {makeFindings(), 9}}), 1);
        body_->addLayout(makeRow(
            {makeTip("laptop", Text::tr("Laptop"),
                     Text::tr("Put it on a box, and tilt the lid down toward the board.")),
             makeTip("webcam", Text::tr("Webcam"), Text::tr("Clip it to a lamp or a shelf above the board.")),
             makeTip("phone", Text::tr("Phone"),
                     Text::tr("Lay it on a pile of books, with the lens over the edge."))}));
        showTips(false);
        addBack(Text::tr("Another camera"), ways.back);
        setFocusProxy(addForward(Text::tr("Play", "begin the game"), Icon::play, ways.forward));
        picture_->setOnRoom([this](QSize room) { thread_.setPictureSize(room); });
        thread_.watch(setup.source, setup.view());
        showCalibration();
        showFindings();
    }
    ~CheckStep() override { picture_->setOnRoom({}); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        showTips(window()->width() >= 1200 && window()->height() >= 660);
    }

private:
    /// A way to prop a camera.
    LayoutItem makeTip(const QString& drawing, const QString& heading, const QString& help) {
        tips_.emplace_back(new Guide(drawing, heading, help, 8))->setToolTip(help);
        return {tips_.back(), 1};
    }

    /// Where room is short, their pictures and their names have to do.
    void showTips(bool roomy) {
        for (Guide* tip : tips_) {
            tip->picture->setFixedSize(roomy ? QSize(150, 100) : QSize(66, 44));
            tip->words->setVisible(roomy);
        }
    }

    TableThread::Listener listener() {
        return {[this](const TableNews& news) { hear(news.events, news.table); },
                [this](const LiveView& view) {
                    picture_->present(view);
                    showFindings();
                },
                [this](const SourceState& state) {
                    picture_->setState(state);
                    seeing_ =
                        state.kind == SourceState::Kind::running || state.kind == SourceState::Kind::ended;
                    showFindings();
                },
                [this](const QString& remark) { fault_->setText(remark); }};
    }

    QWidget* makeFindings() {
        const GameKit& kit = kitFor(*game_);
        QList<QWidget*> tools{makeButton(Text::tr("Mark the corners"), Icon::corners,
                                         [this] { ways_.corners(picture_->view().sourceCorners); }),
                              makeButton(Text::tr("Correct the lens"), Icon::lens, ways_.lens)};
        if (kit.learnPieces != nullptr) {
            tools << makeButton(Text::tr("Teach the pieces"), Icon::lesson, ways_.pieces);
        }
        if (kit.printMat != nullptr) {
            tools << makeMatButton(kit.printMat);
        }
        tools << mirrored_;
        connect(mirrored_, &QCheckBox::clicked, this, [this](bool on) { saveMirroring(on, ways_.again); });
        if (!setup_.view().profile.empty()) {
            tools << makeButton(
                Text::tr("Forget calibration"), Icon::trash, [this] { askToForget(); }, ButtonRole::quiet);
        }
        auto* grid = new QGridLayout;
        grid->setSpacing(6);
        for (int index = 0; index < tools.size(); ++index) {
            grid->addWidget(tools[index], index / 2, index % 2);
            grid->setColumnStretch(index % 2, 1);
        }
        QLabel* title = makeLabel(setup_.source ? setup_.source->title : QString(), TextRole::heading);
        QLabel* optional = makeLabel(Text::tr("Only if you need it:"), TextRole::muted);
        return makeCard(makeColumn(
            {title, board_, advice_, pieces_, calibration_, switch_, Stretch(), optional, grid}, 6));
    }

    void hear(const Events& events, const TableSnapshot& table) {
        ready_ = table.phase != Phase::settingUp ||
                 (table.question && table.question->kind == QuestionKind::guessedStart);
        for (const Event& event : events) {
            if (const auto* notice = event.as<NoticeEvent>();
                notice != nullptr && worthShowing(*notice) && !ready_) {
                aboutPieces_ = qt(wording::describe(event));
            }
        }
        showFindings();
    }

    void showFindings() {
        const LiveView& view = picture_->view();
        const bool seeing = seeing_ && !view.picture.isNull();
        const bool found = seeing && !view.cells.empty();
        switch_->setVisible(!view.otherGame.empty());
        switch_->setText(
            Text::tr("Switch to %1").arg(wording::phrase(wording::Topic::title, view.otherGame)));
        mirrored_->setEnabled(seeing);
        mirrored_->setChecked(view.mirrored);
        board_->say(found, found    ? Text::tr("The board is in view.")
                           : seeing ? view.advice.value(0)
                                    : Text::tr("There is no picture yet."));
        const QString advice = view.advice.value(found ? 0 : 1);
        advice_->say(advice.isEmpty(), !seeing ? QString()
                                       : found && advice.isEmpty()
                                           ? Text::tr("The light and the angle are good.")
                                           : advice);
        const QString howToStart = aboutPieces_.isEmpty()
                                       ? wording::phrase(wording::Topic::howToStart, game_->name())
                                       : aboutPieces_;
        pieces_->say(ready_, !found ? QString() : ready_ ? Text::tr("The pieces are set up.") : howToStart);
        // Mirroring that was found by itself is kept, as teaching the pieces needs it too.
        if (view.mirrored && !std::exchange(keptMirroring_, true)) {
            saveMirroring(true, [] {});
        }
    }

    void saveMirroring(bool mirrored, const Then& done) {
        const auto news = std::make_shared<Profile>();
        news->picture = {picture_->view().sourceSize.width(), picture_->view().sourceSize.height()};
        news->mirrored = mirrored;
        keptMirroring_ = true;
        attempt([setup = setup_, news] { saveForAllGames(setup, *news); }, done);
    }

    void askToForget() {
        confirm(
            this,
            Text::tr("Forget the corners, the lens and the pieces that were saved for this camera and game?"),
            Text::tr("Forget"), [this] {
                attempt([name = setup_.profileName()] { forgetProfile(name); },
                        [this] {
                            setup_.given.profile.clear();
                            setup_.given.corners.clear();
                            ways_.again();
                        });
            });
    }

    void showCalibration() {
        const auto words = [name = setup_.view().profile]() -> QString {
            try {
                return name.empty() ? QString() : calibrationText(name, loadProfile(name));
            } catch (const std::exception&) {
                return {};  // The picture tells why.
            }
        };
        profileReader_.run(words, [this](const QString& text) { calibration_->say(true, text); });
    }

    Setup& setup_;
    CheckWays ways_;
    std::shared_ptr<const Game> game_;
    LivePicture* picture_ = new LivePicture;
    CheckLine* board_ = new CheckLine("board found");
    CheckLine* advice_ = new CheckLine("picture advice");
    CheckLine* pieces_ = new CheckLine("pieces found");
    CheckLine* calibration_ = new CheckLine("calibration");
    QPushButton* switch_ = makePrimaryButton({}, Icon::none, [this] {
        setup_.switchTo(picture_->view().otherGame);
        ways_.again();
    });
    QCheckBox* mirrored_ = new QCheckBox(Text::tr("The camera mirrors"));
    QList<Guide*> tips_;
    QString aboutPieces_;
    bool seeing_ = false;
    bool ready_ = false;
    bool keptMirroring_ = false;
    Worker profileReader_;
    TableThread thread_;
};

}  // namespace

SetupStep* makeCheckStep(Setup& setup, const CheckWays& ways) {
    return new CheckStep(setup, ways);
}

}  // namespace bellwether
