// Takes a picture of every screen. Arguments: a folder, a language, "light" or "dark", and the scenes, if not
// all.
#include <QApplication>
#include <QPainter>
#include <QTest>
#include <iostream>
#include <thread>

#include "tests/support/still_pictures.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/window/setup/corner_editor.h"
#include "ui/words/phrases.h"
#include "vision/sources/frame_source.h"

namespace bellwether {
namespace {

using namespace std::chrono_literals;
using wording::phrase;
using wording::Topic;

const cv::Size cameraSize{1280, 720};

class Photographer : public WindowDriver {
public:
    Photographer(QString folder, const std::string& language, ThemeChoice theme)
        : folder_(std::move(folder)) {
        qputenv("HOME", home.path().c_str());  // Reports go there.
        options.language = language;
        options.game.weighing.reminderAfter = Seconds(1);
        options.game.weighing.questionAfter = Seconds(2);
        Preferences preferences;
        preferences.theme = theme;
        if (const QString failure = savePreferences(preferences); !failure.isEmpty()) {
            qFatal("%s", qPrintable(failure));
        }
    }

    void shoot(const QString& name) const {
        pass(400ms);
        QPixmap picture = window().grab();
        if (front() != &window()) {
            QPainter painter(&picture);
            painter.fillRect(window().rect(), QColor(0, 0, 0, 90));
            painter.drawPixmap(window().rect().center() - front()->rect().center(), front()->grab());
        }
        if (!picture.save(folder_ + "/" + name + ".png")) {
            throw std::runtime_error("cannot write to " + folder_.toStdString());
        }
    }

    void shootDialog(Qt::Key key, const QString& name, const std::optional<BoardSpot>& spot = {}) const {
        press(key);
        if (spot) {
            click(*spot);
        }
        shoot(name);
        click(Text::tr("Cancel"));
    }

private:
    QString folder_;
};

void demo(Photographer& user) {
    MainWindow& window = user.start();
    user.awaitText(Text::tr("What shall we play?"));
    const Setup setup{{"wolf"}, {}, {}};
    window.openTable(setup.request, demoSource(setup.game()));
    user.awaitText(Text::tr("The move stands"));
    user.pass(900ms);  // For the hand to leave.
    user.shoot("demo");
}

void setUp(Photographer& user) {
    user.start();
    user.awaitText(Text::tr("What shall we play?"));
    user.shoot("first-start");
    user.click(phrase(Topic::title, "bridge"));
    user.shoot("first-start-bridge");
    user.click(phrase(Topic::title, "wolf"));
    user.click(Text::tr("Next"));
    user.awaitText(Text::tr("No camera was found."));
    user.shoot("no-camera");
    const TestCamera second(1);
    second.suffer("busy", true);
    second.plugIn(wolfPicture(wolfStart));
    user.camera.plugIn(wolfPicture(wolfStart, cameraSize));
    user.await("the previews",
               [&] { return user.shows("Laptop Cam") && !user.find<LivePicture>().view().picture.isNull(); });
    user.shoot("cameras");
    user.click("Table Cam");
    user.awaitText(Text::tr("The pieces are set up."));
    user.shoot("board-check");
    user.click(Text::tr("Mark the corners"));
    user.await("the picture", [&] { return !user.find<CornerEditor>().view().picture.isNull(); });
    user.press(Qt::Key_4);
    user.shoot("corners");
    user.click(Text::tr("Cancel"));
    user.click(Text::tr("Correct the lens"));
    user.await("the picture", [&] { return !user.find<LivePicture>().view().picture.isNull(); });
    user.shoot("lens");
    user.click(Text::tr("Settings"));
    user.shoot("settings");
    user.click(Text::tr("Rules"));
    user.shoot("rules-first");
}

void wolfTable(Photographer& user) {
    const auto see = [&](const std::string& position, const QString& text) {
        user.camera.see(wolfPicture(position, cameraSize));
        user.awaitText(text);
    };
    user.setUpTable("wolf", wolfPicture(wolfStart, cameraSize));
    user.awaitText(phrase(Topic::toMove, "wolf"));
    see("g7/a1,c1,e1,g1", phrase(Topic::toMove, "sheep"));
    see("g7/b2,c1,e1,g1", phrase(Topic::toMove, "wolf"));
    user.shoot("table");
    user.shootDialog(Qt::Key_M, "enter-move", BoardSpot{"g7", 0});
    user.shootDialog(Qt::Key_S, "set-position");
    user.shootDialog(Qt::Key_E, "end-game");
    see("g7/b2,c1,e1,off", Text::tr("Yes"));
    user.shoot("question");
    see("e4/b2,c1,e1,g1", Text::tr("The move stands"));
    user.press(Qt::Key_F11);
    user.shoot("full-screen");
    user.press(Qt::Key_Escape);
    user.camera.unplug();
    user.awaitText(Text::tr("The camera gives no picture."));
    user.shoot("unplugged");
    user.camera.plugIn(wolfPicture("g7/b2,c1,e1,g1", cameraSize));
    user.awaitText(phrase(Topic::toMove, "sheep"));
    user.press(Qt::Key_E);
    user.click(phrase(Topic::wins, "sheep"));
    user.shoot("won");
}

void bridgeTable(Photographer& user) {
    const auto see = [&](const std::string& position, const QString& text) {
        user.camera.see(bridgePicture(position));
        user.awaitText(text);
    };
    user.goToBoardCheck("bridge", bridgePicture(bridgeStart));
    user.awaitText(Text::tr("The pieces are set up."));
    user.shoot("bridge-check");
    user.click(Text::tr("Teach the pieces"));
    user.await("the picture", [&] { return !user.find<LivePicture>().view().picture.isNull(); });
    user.shoot("teach-pieces");
    user.click(Text::tr("Cancel"));
    user.click(Text::tr("Play", "begin the game"));
    user.awaitText(phrase(Topic::toMove, eitherSide));
    user.shoot("bridge-toss");
    user.shootDialog(Qt::Key_T, "correct-toss");
    see("WWww|W|-|-|-|BBbbb", phrase(Topic::toMove, "black"));
    see("WWww|W|-|-|b|BBbb", phrase(Topic::toMove, "white"));
    see("WWww|-|W|-|b|BBbb", phrase(Topic::toMove, "black"));
    see("WWww|-|W|b|-|BBbb", phrase(Topic::toMove, "white"));
    see("WWww|-|-|bW|-|BBbb", phrase(Topic::toMove, "black"));
    see("WWww|-|b|bW|-|BBb", Text::tr("The move stands"));
    user.shoot("bridge-foul");
    user.press(Qt::Key_P);
    user.shoot("bridge-paused");
    user.press(Qt::Key_P);
    user.press(Qt::Key_F11);
    user.shoot("bridge-full-screen");
}

/// Shows each picture for a few seconds of its own time, and the last one for good.
class Slides final : public FrameSource {
public:
    explicit Slides(std::vector<cv::Mat> pictures) : pictures_(std::move(pictures)) {}

    bool read(Frame& frame) override {
        constexpr std::size_t framesEach = 20;
        std::this_thread::sleep_for(count_ < framesEach * pictures_.size() ? 0ms : 200ms);
        frame = {pictures_[std::min(count_ / framesEach, pictures_.size() - 1)], Seconds(0.2) * count_};
        ++count_;
        return true;
    }

private:
    std::vector<cv::Mat> pictures_;
    std::size_t count_ = 0;
};

void club(Photographer& user) {
    MainWindow& window = user.start();
    const auto seat = [&](const std::string& game, const Seating& seating,
                          const std::vector<std::string>& positions) {
        std::vector<cv::Mat> pictures;
        pictures.reserve(positions.size());
        for (const std::string& position : positions) {
            pictures.push_back(game == "wolf" ? wolfPicture(position) : bridgePicture(position));
        }
        window.openTable({.game = game, .seating = seating},
                         {SourceChoice::Kind::recording, "slides", "Slides",
                          [pictures](const StopFlag& /*stop*/, const Upkeep& /*upkeep*/) {
                              return std::make_unique<Slides>(pictures);
                          }});
    };
    seat("wolf", {{"wolf", {}, "Mia"}, {"sheep", {}, "Jonas"}}, {wolfStart, "g7/a1,c1,e1,g1"});
    user.awaitText("Jonas");
    user.click(Text::tr("Club"));
    user.shoot("club-first");
    window.club().addTable();
    user.shoot("club-setup");
    seat("bridge", {{"white", {}, "Lena"}, {"black", {}, "Emil"}}, {bridgeStart, "WWww|W|-|-|-|BBbbb"});
    window.club().addTable();
    seat("wolf", {}, {wolfStart, "h8/a1,c1,e1,off"});
    window.club().addTable();
    seat("wolf", {{"wolf", {}, "Noah"}, {"sheep", {}, "Ida"}}, {wolfStart, "e5/a1,c1,e1,g1"});
    user.awaitText(Text::tr("The move stands"));
    user.press(Qt::Key_R);
    user.awaitText("bellwether-report");
    user.shoot("club-table");
    window.resize(960, 520);
    user.shoot("small-club-table");
    user.click(Text::tr("Close this note"));
    user.click(Text::tr("Club"));
    user.await("the question", [&] { return user.shows(Text::tr("Yes")); });
    user.pass(600ms);
    user.shoot("small-club");
    window.resize(1280, 720);
    user.pass(600ms);
    user.shoot("club");
}

/// What is left of a full-HD screen at 200 % scale.
void smallScreen(Photographer& user) {
    user.camera.plugIn(wolfPicture(wolfStart));
    user.start().resize(960, 520);
    user.shoot("small-first-start");
    user.click(Text::tr("Next"));
    user.click("Table Cam");
    user.awaitText(Text::tr("The pieces are set up."));
    user.shoot("small-board-check");
    user.press(Qt::Key_Return);
    user.awaitText(phrase(Topic::toMove, "wolf"));
    user.camera.see(wolfPicture("e4/a1,c1,e1,g1"));
    user.awaitText(Text::tr("The move stands"));
    user.shoot("small-foul");
}

void shootAll(const QStringList& arguments) {
    const std::map<QString, std::function<void(Photographer&)>> scenes{
        {"bridge", bridgeTable}, {"club", club},         {"demo", demo},
        {"setup", setUp},        {"small", smallScreen}, {"wolf", wolfTable},
    };
    for (const auto& [name, scene] : scenes) {
        if (arguments.size() == 3 || arguments.mid(3).contains(name)) {
            Photographer user(arguments[0], arguments[1].toStdString(),
                              arguments[2] == "dark" ? ThemeChoice::dark : ThemeChoice::light);
            scene(user);
        }
    }
}

}  // namespace
}  // namespace bellwether

int main(int argc, char** argv) {
    try {
        if (argc < 4) {
            throw std::runtime_error("usage: take_screenshots FOLDER en|de light|dark [SCENE...]");
        }
        bellwether::shootAll(QStringList(argv + 1, argv + argc));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
