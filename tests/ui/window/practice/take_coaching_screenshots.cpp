// Takes pictures of the lessons, of play on screen and of the coach, and prints what a learner reads.
// Arguments: a folder, a language, and "light" or "dark".
#include <QComboBox>
#include <iostream>

#include "tests/support/still_pictures.h"
#include "tests/ui/window/practice/learner.h"
#include "ui/base/text.h"
#include "ui/window/practice/review/try_dialog.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

class Photographer : public Learner {
public:
    Photographer(QString folder, const std::string& language, ThemeChoice theme)
        : folder_(std::move(folder)) {
        options.language = language;
        Preferences preferences;
        preferences.theme = theme;
        if (const QString failure = savePreferences(preferences); !failure.isEmpty()) {
            qFatal("%s", qPrintable(failure));
        }
    }

    void shoot(const QString& name) const {
        pass(std::chrono::milliseconds(60));
        if (!front()->grab().save(folder_ + "/" + name + ".png")) {
            throw std::runtime_error("cannot write to " + folder_.toStdString());
        }
    }

    void chooseTeam() const {
        chooseByText("player of wolf", Text::tr("Blocks sheep 3"));
        chooseByText("player of sheep", Text::tr("Four players"));
        type("name of sheep1", "Anna");
        type("name of sheep4", "Ben");
        type("name of sheep3", "Cem");
        click("computer for sheep2");
    }

    void takeHint() const {
        awaitOwnTurn();
        click("hint");
        awaitOwnTurn();
    }

private:
    QString folder_;
};

void takeLessons(Photographer& user) {
    user.start().showPage("lessons");
    user.find<QComboBox>("learner").setEditText("Anna");
    for (const Lesson& lesson : lessons()) {
        user.takeLesson(lesson, [&](const QString& moment) {
            user.shoot(qt(lesson.name) + "-" + moment);
            if (moment != "explanation") {
                const Remark remark = user.remark();
                std::cout << lesson.name << ": " << (remark.headline + " " + remark.details).toStdString()
                          << '\n';
            }
        });
        if (lesson.name == "block-3") {
            user.awaitText(Text::tr("Stars: %1 of %2").arg(12).arg(32));
            user.shoot("lessons");
        }
    }
}

void playOnScreen(Photographer& user) {
    user.start().showPage("screen");
    user.chooseTeam();
    user.shoot("play-choice");
    user.click("start");
    do {
        user.takeHint();
        user.click("hint");
        user.awaitText(Text::tr("Follow the green arrow."));
        user.shoot("play-hint");
        const BoardMark advised = user.find<BoardDiagram>().marks().back();
        if (user.shows(Text::tr("The wolf blocks sheep %1, so another sheep steps in.").arg(3))) {
            break;
        }
        user.move(advised.places.at(0), advised.places.at(1));
    } while (true);

    user.start().showPage("screen");
    user.click(wording::phrase(wording::Topic::title, "bridge"));
    user.click("start");
    user.awaitOwnTurn();
    user.click(BoardSpot{"5", 0});
    user.shoot("play-bridge");
}

void tryOtherMoves(Photographer& user) {
    const std::shared_ptr<const Game> game = lessonGame();
    openTryDialog(&user.start(), game, *game->parse("c3/b2,d2,e3,g3"), Side::second);
    user.awaitText(Text::tr("The answer is %1.").arg("g3-f4"));
    user.shoot("try");
}

void playAtTheBoard(Photographer& user) {
    user.camera.plugIn(wolfPicture(wolfStart));
    user.start();
    user.chooseTeam();
    user.click(Text::tr("Next"));
    user.click("Table Cam");
    user.awaitText(Text::tr("The board is in view."));
    user.click(Text::tr("Play", "begin the game"));
    user.awaitText(Text::tr("Please make the computer's move."));
    user.shoot("board-call");
    user.camera.see(wolfPicture("g7/a1,c1,e1,g1"));
    user.takeHint();
    user.awaitText(Text::tr("The line"));
    user.awaitText(Text::tr("Keep the line: sheep %1 is next.").arg(1));
    user.shoot("board-hint");

    user.camera.see(wolfPicture(wolfStart));
    user.window().showPage("lessons");
    user.click("lesson block-2");
    user.click("at the board");
    user.awaitText(Text::tr("Move the pieces along the arrows."));
    user.shoot("board-lesson");
}

}  // namespace
}  // namespace bellwether

int main(int argc, char** argv) try {
    using namespace bellwether;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    for (const auto scene : {playOnScreen, tryOtherMoves, takeLessons, playAtTheBoard}) {
        Photographer user(qt(arguments.at(0)), arguments.at(1),
                          arguments.at(2) == "dark" ? ThemeChoice::dark : ThemeChoice::light);
        scene(user);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
