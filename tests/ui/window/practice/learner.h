#pragma once

#include <functional>

#include "referee/lessons/drill.h"
#include "tests/ui/window/window_driver.h"
#include "ui/window/practice/note.h"

namespace bellwether {

/// A user of the lessons and of play on screen.
class Learner : public WindowDriver {
public:
    /// Called whenever there is something new to read, with a name for that moment.
    using Reader = std::function<void(const QString& moment)>;

    /// Clicks the piece and its target, once the board takes a move.
    void move(const std::string& from, const std::string& to) const;
    void move(const Game& game, const Move& move) const;
    /// Does not wait out the pause before a reply.
    void awaitPosition(const std::string& position) const;
    void awaitOwnTurn() const;
    [[nodiscard]] Remark remark() const { return find<Note>().remark(); }
    void chooseByText(const QString& box, const QString& text) const;

    /// From the overview and back to it. It errs once in the first drill, then asks for a hint, and is right
    /// ever after.
    void takeLesson(const Lesson& lesson, const Reader& read) const;

private:
    void hurry() const;
    void err(const Game& game, const Drill& drill, const Reader& read) const;
};

}  // namespace bellwether
