// What the steps of setting up a table have in common.
#pragma once

#include <QWidget>

#include "ui/base/choices.h"
#include "ui/base/worker.h"
#include "ui/window/feature.h"
#include "ui/window/live/source_choice.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

struct Profile;

/// What has been chosen so far.
struct Setup {
    TableRequest request;
    std::optional<SourceChoice> source;
    /// What the command line gave, and corners that were marked just now.
    ViewChoices given;
    /// The names of the sources that other tables use.
    std::vector<std::string> taken{};
    /// Puts the table's name before a sentence, if there are several tables by then.
    std::function<QString(const QString&)> addressed = std::identity();
    int table = 1;

    [[nodiscard]] std::shared_ptr<const Game> game() const;
    /// The profile that calibration goes into.
    [[nodiscard]] std::string profileName() const;
    /// `given`, with the source's own profile if it has one.
    [[nodiscard]] ViewChoices view() const;
    /// Corners that were marked for another source are forgotten.
    void choose(const SourceChoice& chosen);

    /// Under that game's usual rules, with the same names.
    void switchTo(const std::string& other);
};

/// A title, a line of help, a body, and a row of buttons. A step holds a camera only while it exists.
class SetupStep : public QWidget {
protected:
    SetupStep(const QString& title, const QString& help);

    /// Esc presses it too.
    void addBack(const QString& text, std::function<void()> onClick);
    /// Enter presses it too.
    QPushButton* addForward(const QString& text, Icon icon, std::function<void()> onClick);
    void addBeside(QPushButton* button);
    [[nodiscard]] QPushButton* makeMatButton(void (*print)(const std::string&));

    /// Runs `work` off the window's thread, and then `done`; or shows what it throws, and then runs `failed`.
    void attempt(std::function<void()> work, std::function<void()> done, std::function<void()> failed = {});

    QLabel* help_;
    QBoxLayout* body_;
    QLabel* fault_ = makeLabel({}, TextRole::error);

private:
    QBoxLayout* buttons_;
    std::unique_ptr<Worker> attempt_;
};

/// A card with a drawing of art/, a heading and a few words of help.
struct Guide final : QFrame {
    Guide(const QString& drawing, const QString& heading, const QString& help, int padding);

    QWidget* picture;
    QLabel* words;
};

/// Shows a drawing of art/ as large as fits.
[[nodiscard]] QWidget* makeDrawing(const QString& name, const QString& description);

/// What belongs to the camera itself, its lens and its mirroring, is saved for every game.
void saveForAllGames(const Setup& setup, const Profile& news);

using Then = std::function<void()>;

// Each step changes `setup`, which must outlive it.

/// With no `back`, there is nowhere to go back to.
[[nodiscard]] SetupStep* makeGameStep(Setup& setup, const Then& back, Then forward);
[[nodiscard]] SetupStep* makeCameraStep(Setup& setup, Then back, Then forward, Then toPhone);

struct CheckWays {
    Then back;
    Then forward;
    Then again;
    /// Gets the board's corners in the source's picture, where it was found.
    std::function<void(const QPolygonF&)> corners;
    Then lens;
    Then pieces;
};
[[nodiscard]] SetupStep* makeCheckStep(Setup& setup, const CheckWays& ways);

[[nodiscard]] SetupStep* makeCornersStep(Setup& setup, const SourceChoice& source, const QPolygonF& found,
                                         const Then& done);
[[nodiscard]] SetupStep* makeLensStep(const Setup& setup, const SourceChoice& source, const Then& done);
[[nodiscard]] SetupStep* makePiecesStep(const Setup& setup, const SourceChoice& source, const Then& done);

}  // namespace bellwether
