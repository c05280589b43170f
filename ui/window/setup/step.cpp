#include "ui/window/setup/step.h"

#include <QPainter>
#include <QShortcut>

#include "referee/catalogue.h"
#include "ui/base/text.h"
#include "ui/storage/game_setup.h"
#include "ui/storage/profile_store.h"
#include "ui/window/look/artwork.h"
#include "ui/window/look/file_dialogs.h"
#include "ui/window/setup/game_chooser.h"
#include "ui/words/explain.h"

namespace bellwether {
namespace {

class Drawing final : public QWidget {
public:
    explicit Drawing(QString name) : name_(std::move(name)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintArtwork(painter, name_, rect());
    }

private:
    QString name_;
};

}  // namespace

std::shared_ptr<const Game> Setup::game() const {
    return chosenGame({.name = request.game, .rules = request.rules});
}

std::string Setup::profileName() const {
    return given.profile.empty() && source ? profileNameFor(*source, request.game, table) : given.profile;
}

ViewChoices Setup::view() const {
    if (!source || source->kind == SourceChoice::Kind::demo) {
        return {{}, {}, given.debugFolder};
    }
    ViewChoices view = given;
    if (hasProfile(profileName())) {
        view.profile = profileName();
    }
    return view;
}

void Setup::choose(const SourceChoice& chosen) {
    if (source && (source->name != chosen.name || source->phone != chosen.phone)) {
        given.corners.clear();
    }
    source = chosen;
}

void Setup::switchTo(const std::string& other) {
    const std::shared_ptr<const Game> from = game();
    request = {other, {}, withNamesCarried(request.seating, *from, **makeGame(other))};
    std::erase_if(request.seating, [&](const Seat& seat) { return from->sideNamed(seat.side); });
    given.corners.clear();
}

void saveForAllGames(const Setup& setup, const Profile& news) {
    Setup other = setup;
    for (const GameEntry& game : gameCatalogue()) {
        other.request.game = game.name;
        addToProfile(other.profileName(), news);
    }
}

SetupStep::SetupStep(const QString& title, const QString& help)
    : help_(makeLabel(help, TextRole::muted)),
      body_(makeColumn({}, 14)),
      buttons_(makeRow({{fault_, 1}}, 10)) {
    setAccessibleName(title);

    QLabel* heading = makeLabel(title, TextRole::title);
    heading->setObjectName("title");
    fault_->setObjectName("fault");
    help_->setObjectName("help");
    setContent(this, makeColumn({heading, help_, Space{14}, {body_, 1}, Space{14}, buttons_}, 0));
}

void SetupStep::addBack(const QString& text, std::function<void()> onClick) {
    QPushButton* button = makeButton(text, Icon::back, std::move(onClick));
    button->setShortcut(Qt::Key_Escape);
    buttons_->insertWidget(0, button);
}

QPushButton* SetupStep::addForward(const QString& text, Icon icon, std::function<void()> onClick) {
    QPushButton* button = makePrimaryButton(text, icon, std::move(onClick));
    button->setMinimumWidth(170);
    buttons_->addWidget(button);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(QKeySequence(key), this, button, [this, button] {
            auto* focused = qobject_cast<QPushButton*>(window()->focusWidget());
            (focused != nullptr && !focused->isCheckable() ? focused : button)->click();
        });
    }
    return button;
}

void SetupStep::addBeside(QPushButton* button) {
    buttons_->addWidget(button);
}

QPushButton* SetupStep::makeMatButton(void (*print)(const std::string&)) {
    return makeButton(Text::tr("Print the mat"), Icon::print, [this, print] {
        askWhereToPrint(this, Text::tr("bridge-mat.pdf"), print,
                        [this](const QString& text, bool saved) { (saved ? help_ : fault_)->setText(text); });
    });
}

void SetupStep::attempt(std::function<void()> work, std::function<void()> done,
                        std::function<void()> failed) {
    fault_->clear();
    attempt_ = std::make_unique<Worker>([this, work = std::move(work), done = std::move(done),
                                         failed = std::move(failed)](WindowLink& window) {
        try {
            work();
            window.post(done);
        } catch (const std::exception& error) {
            window.post([this, failed, why = explain(error)] {
                fault_->setText(why);
                if (failed) {
                    failed();
                }
            });
        }
    });
}

Guide::Guide(const QString& drawing, const QString& heading, const QString& help, int padding)
    : picture(makeDrawing(drawing, heading)), words(makeLabel(help, TextRole::muted)) {
    setProperty("role", "card");
    QLayout* text = makeColumn({Stretch(), makeLabel(heading, TextRole::heading), words, Stretch()}, 2);
    setContent(this, makeRow({picture, {text, 1}}, 12), {8, padding, 8, padding});
}

QWidget* makeDrawing(const QString& name, const QString& description) {
    auto* drawing = new Drawing(name);
    drawing->setAccessibleName(description);
    return drawing;
}

}  // namespace bellwether
