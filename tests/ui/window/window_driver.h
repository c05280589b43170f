#pragma once

#include <QAbstractButton>
#include <QStringList>
#include <mutex>

#include "tests/support/scratch_folder.h"
#include "tests/ui/window/test_camera.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/main_window.h"

namespace bellwether {

/// Works the real window as a user would, on an X server of its own and with an empty home. Whatever it waits
/// for and does not get, it throws as a `std::runtime_error` that says what the window showed instead.
class WindowDriver {
public:
    WindowDriver();
    WindowDriver(const WindowDriver&) = delete;
    WindowDriver& operator=(const WindowDriver&) = delete;
    ~WindowDriver();

    /// Starts the program, after closing it if it runs.
    MainWindow& start();
    void quit();
    /// From the first start to the last step, with the first camera, which is plugged in with that picture.
    void goToBoardCheck(const std::string& game, const cv::Mat& picture);
    /// The same, and on to the table.
    void setUpTable(const std::string& game, const cv::Mat& picture);

    void await(const QString& what, const std::function<bool()>& condition) const;
    void pass(std::chrono::milliseconds time) const;
    /// Until some label or button on the screen has this in its text. A busy machine leaves gaps between
    /// frames, after which the referee rightly asks whether it saw a foul; that is answered with yes.
    void awaitText(const QString& text) const;
    [[nodiscard]] bool shows(const QString& text) const;
    /// The first announcement since the last one that was awaited that has this in its speech.
    Announcement awaitSpeech(const QString& text);
    [[nodiscard]] std::vector<Announcement> announcements() const;

    /// The enabled button with this text or accessible name.
    void click(const QString& name) const;
    void click(const BoardSpot& spot) const;
    void drag(const BoardSpot& piece, const std::string& to) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& field, const QString& text) const;
    void choose(const QString& box, int index) const;

    /// Answers the open file dialog.
    void chooseFile(const std::string& file) const;

    /// Writes the window, or that widget, as NAME.png into the folder that SCREENSHOTS names, if that is set.
    void keepScreenshot(const QString& name, QWidget* widget = nullptr) const;

    /// The open dialog, or else the window.
    [[nodiscard]] QWidget* front() const;
    [[nodiscard]] MainWindow& window() const { return *window_; }
    /// The first on the screen of that type, and of that object name or accessible name if one is given.
    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name = {}) const {
        return dynamic_cast<Widget&>(
            findWidget(name, [](QWidget* one) { return dynamic_cast<Widget*>(one) != nullptr; }));
    }
    [[nodiscard]] QString text(const QString& label) const { return find<QLabel>(label).text(); }
    /// The events of each game in the log.
    [[nodiscard]] std::vector<Events> loggedGames() const;

    ScratchFolder home;
    WindowOptions options;
    TestCamera camera;

private:
    class Ear;
    [[nodiscard]] QWidget& findWidget(const QString& name, const std::function<bool(QWidget*)>& fits) const;
    [[nodiscard]] QStringList texts() const;

    mutable std::mutex mutex_;
    std::vector<Announcement> heard_;
    std::size_t awaited_ = 0;
    std::unique_ptr<MainWindow> window_;
};

}  // namespace bellwether
