#include "tests/ui/window/window_driver.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QTest>
#include <csignal>

#include <QFileDialog>
#include "db/game_log.h"
#include "ui/base/text.h"
#include "ui/devices/libraries.h"
#include "ui/devices/sound/tones.h"
#include "ui/window/live/live_picture.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

constexpr std::chrono::seconds patience{90};

/// The X server and the application stay until the program ends, as Qt's camera thread does.
void startApplicationOnce() {
    static int argumentCount = 1;
    static std::string name = "bellwether";
    static std::array<char*, 2> arguments{name.data()};
    if (QCoreApplication::instance() != nullptr) {
        return;
    }
    static auto* server = new QProcess;
    server->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    server->setStandardErrorFile(QProcess::nullDevice());
    const QString screen = qEnvironmentVariable("QT_SCALE_FACTOR") == "2" ? "2560x1440x24" : "1280x720x24";
    server->start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", screen});
    while (!server->canReadLine()) {
        if (!server->waitForReadyRead(static_cast<int>(patience.count()) * 1000)) {
            throw std::runtime_error("Xvfb does not start; install the package xvfb");
        }
    }
    qputenv("DISPLAY", ":" + server->readLine().trimmed());
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("QT_LOGGING_RULES", "*.warning=false;*.debug=false");
    qputenv("MADE_UP_DEV", TestCamera::folder().c_str());
    for (const char* variable :
         {"QT_MEDIA_BACKEND", "QT_QPA_PLATFORMTHEME", "XDG_CURRENT_DESKTOP", "WAYLAND_DISPLAY"}) {
        qunsetenv(variable);
    }
    setUpLibraries();
    new QApplication(argumentCount, arguments.data());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setQuitOnLastWindowClosed(false);
}

QString nameOf(const QAbstractButton& button) {
    return button.accessibleName().isEmpty() ? button.text().trimmed() : button.accessibleName();
}

}  // namespace

/// Takes the loudspeaker's place. Speech counts as heard only if there was sound beyond the tone.
class WindowDriver::Ear final : public Loudspeaker {
public:
    explicit Ear(WindowDriver& driver) : driver_(driver) {}

    bool play(const Samples& sound, const Announcement& what) override {
        const bool spoken = sound.size() > toneOf(what.cue).size() + samplesPerSecond / 4;
        const std::scoped_lock lock(driver_.mutex_);
        driver_.heard_.push_back({what.cue, spoken ? what.speech : QString(), what.ruling});
        return true;
    }
    [[nodiscard]] bool playing() const override { return false; }
    void stop() override {}

private:
    WindowDriver& driver_;
};

WindowDriver::WindowDriver() {
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().c_str());
    }
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    startApplicationOnce();
    options.language = qEnvironmentVariable("SCREENSHOT_LANGUAGE", "en").toStdString();
    options.game.weighing.slideShow = true;
    options.game.log = home / "games.db";
    options.loudspeaker = [this] { return std::make_unique<Ear>(*this); };
}

WindowDriver::~WindowDriver() {
    quit();
}

MainWindow& WindowDriver::start() {
    quit();
    window_ = std::make_unique<MainWindow>(options);
    window_->begin();
    window_->show();
    window_->activateWindow();
    await("the window", [this] { return window_->isActiveWindow(); });
    return *window_;
}

void WindowDriver::quit() {
    window_.reset();
    Worker::awaitStragglers();
}

void WindowDriver::goToBoardCheck(const std::string& game, const cv::Mat& picture) {
    camera.plugIn(picture);
    start();
    click(wording::phrase(wording::Topic::title, game));
    click(Text::tr("Next"));
    click("Table Cam");
}

void WindowDriver::setUpTable(const std::string& game, const cv::Mat& picture) {
    goToBoardCheck(game, picture);
    awaitText(Text::tr("The board is in view."));
    click(Text::tr("Play", "begin the game"));
}

void WindowDriver::await(const QString& what, const std::function<bool()>& condition) const {
    for (const QDeadlineTimer deadline(patience); !condition(); pass(std::chrono::milliseconds(20))) {
        if (deadline.hasExpired()) {
            throw std::runtime_error(
                ("waited in vain for " + what + "; the window shows: " + texts().join(" | ")).toStdString());
        }
    }
}

void WindowDriver::pass(std::chrono::milliseconds time) const {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

QStringList WindowDriver::texts() const {
    QStringList all;
    for (const QWidget* widget : window_->findChildren<QWidget*>()) {
        const QString text = dynamic_cast<const LivePicture*>(widget) != nullptr
                                 ? widget->accessibleDescription()
                                 : widget->property("text").toString();
        if (widget->isVisible() && !text.isEmpty()) {
            all << text;
        }
    }
    return all;
}

bool WindowDriver::shows(const QString& text) const {
    return !texts().filter(text).empty();
}

void WindowDriver::awaitText(const QString& text) const {
    await('"' + text + '"', [&] {
        if (shows(wording::Wording::tr("Do the pieces stand as the screen shows?"))) {
            press(Qt::Key_Y);
        }
        return shows(text);
    });
}

Announcement WindowDriver::awaitSpeech(const QString& text) {
    Announcement found;
    await("the speech \"" + text + '"', [&] {
        const std::scoped_lock lock(mutex_);
        while (awaited_ < heard_.size()) {
            if (found = heard_[awaited_++]; found.speech.contains(text)) {
                return true;
            }
        }
        return false;
    });
    return found;
}

std::vector<Announcement> WindowDriver::announcements() const {
    const std::scoped_lock lock(mutex_);
    return heard_;
}

QWidget* WindowDriver::front() const {
    return QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window_.get();
}

QWidget& WindowDriver::findWidget(const QString& name, const std::function<bool(QWidget*)>& fits) const {
    QWidget* found = nullptr;
    await("the widget \"" + name + '"', [&] {
        const QList<QWidget*> all = front()->findChildren<QWidget*>();
        const auto match = std::ranges::find_if(all, [&](QWidget* one) {
            const auto* button = qobject_cast<QAbstractButton*>(one);
            const bool named = name.isEmpty() || one->objectName() == name ||
                               (button != nullptr ? nameOf(*button) : one->accessibleName()) == name;
            return named && one->isVisible() && one->isEnabled() && fits(one);
        });
        found = match == all.end() ? nullptr : *match;
        return found != nullptr;
    });
    return *found;
}

void WindowDriver::click(const QString& name) const {
    auto& button = find<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {std::min(14, button.width() / 2), button.height() / 2});
    pass(std::chrono::milliseconds(0));
}

void WindowDriver::click(const BoardSpot& spot) const {
    auto& diagram = find<BoardDiagram>();
    const BoardLayout layout = diagram.boardLayout();
    const auto piece = std::ranges::find(layout.pieces, spot, &DrawnPiece::spot);
    const QPointF at =
        piece != layout.pieces.end() ? piece->box.center() : middleOf(layout.markPlaces.at(spot.place));
    QTest::mouseClick(&diagram, Qt::LeftButton, {}, at.toPoint());
}

void WindowDriver::drag(const BoardSpot& piece, const std::string& to) const {
    auto& diagram = find<BoardDiagram>();
    const BoardLayout layout = diagram.boardLayout();
    const QPoint target = middleOf(layout.markPlaces.at(to)).toPoint();
    QTest::mousePress(&diagram, Qt::LeftButton, {},
                      std::ranges::find(layout.pieces, piece, &DrawnPiece::spot)->box.center().toPoint());
    QTest::mouseMove(&diagram, target);
    QTest::mouseRelease(&diagram, Qt::LeftButton, {}, target);
}

void WindowDriver::chooseFile(const std::string& file) const {
    await("a file dialog", [this] { return qobject_cast<QFileDialog*>(front()) != nullptr; });
    type("fileNameEdit", qt(file));
    QMetaObject::invokeMethod(front(), "accept");
    pass(std::chrono::milliseconds(0));
}

void WindowDriver::keepScreenshot(const QString& name, QWidget* widget) const {
    if (const QString folder = qEnvironmentVariable("SCREENSHOTS"); !folder.isEmpty()) {
        pass(std::chrono::milliseconds(400));
        (widget != nullptr ? widget : front())->grab().save(folder + '/' + name + ".png");
    }
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    // There is no window manager to pass the focus on.
    await("the focus", [this] {
        front()->activateWindow();
        return QApplication::activeWindow() == front();
    });
    QTest::keyClick(front()->windowHandle(), key, modifiers);
    pass(std::chrono::milliseconds(0));
}

void WindowDriver::type(const QString& field, const QString& text) const {
    auto& edit = find<QLineEdit>(field);
    edit.selectAll();
    edit.insert(text);
}

void WindowDriver::choose(const QString& box, int index) const {
    find<QComboBox>(box).setCurrentIndex(index);
    pass(std::chrono::milliseconds(0));
}

std::vector<Events> WindowDriver::loggedGames() const {
    const GameLog log(options.game.log);
    std::vector<Events> games;
    for (int number = 1; const std::optional<GameSummary> game = log.find(std::to_string(number)); ++number) {
        games.push_back(log.events(game->id));
    }
    return games;
}

}  // namespace bellwether
