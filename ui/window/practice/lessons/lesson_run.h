#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "db/lessons.h"
#include "referee/lessons/drill.h"
#include "ui/base/announcement.h"
#include "ui/base/worker.h"
#include "ui/storage/background_log.h"
#include "ui/window/practice/counsel.h"
#include "ui/window/practice/note.h"

namespace bellwether {

/// How a drill stands after one step, and what the coach says to it.
struct DrillNews {
    enum class Kind { begun, right, wrong, hint };

    Kind kind{};
    Position position;  ///< After the reply; unless the drill is finished, the learner is to move.
    Position played{};  ///< After the learner's move, right or wrong.
    std::optional<Move> reply{};
    bool finished = false;
    bool clean = false;
    Remark remark{};
    QString speech{};         ///< The remark without the names of squares, for the real board.
    BoardMarks marks{};       ///< For `position`.
    BoardMarks refutation{};  ///< For `played`, after a wrong move.
};

[[nodiscard]] Cue cueOf(const DrillNews& news);
/// A lesson's first drill with its tactic and the right move drawn in. It solves the game.
[[nodiscard]] BoardMarks exampleMarks(const Lesson& lesson);

/// Takes one learner through drills, on screen or at the real board, and stores how each went.
class LessonRun {
public:
    using Listener = std::function<void(const DrillNews&)>;

    LessonRun(const std::filesystem::path& log, Listener listener, BackgroundLog::OnFailure onLogFailure);

    /// `board` tells the colour of the squares to play on.
    void start(const Lesson& lesson, std::size_t drill, std::string player, const Position& board);
    /// A legal move of the learner.
    void play(const Move& move);
    /// Without the move it names only the idea.
    void hint(bool withMove = true);
    /// A drill with a wrong move that is left unfinished counts as a failed try.
    void leave();

    [[nodiscard]] const std::shared_ptr<const Game>& game() const { return game_; }
    [[nodiscard]] bool busy() const { return busy_; }
    [[nodiscard]] BackgroundLog& log() { return log_; }

private:
    struct Desk;

    void ask(const std::function<DrillNews(Desk&)>& step);
    void store(DrillResult result);

    std::shared_ptr<const Game> game_ = lessonGame();
    Listener listener_;
    const Lesson* lesson_ = nullptr;
    std::size_t drill_ = 0;
    std::string player_;
    bool busy_ = false;
    bool erred_ = false;
    BackgroundLog log_;
    std::shared_ptr<Desk> desk_;  ///< Only the thinker's thread looks into it.
    Worker thinker_;
};

}  // namespace bellwether
