#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "referee/correction.h"
#include "referee/event.h"
#include "referee/game.h"
#include "referee/verdict.h"

namespace bellwether {

enum class Phase {
    settingUp,  ///< No game has begun.
    playing,
    restoring,  ///< The confirmed position has to be put on the board, and nothing is penalised meanwhile.
    over,
};

/// The state machine that all games share: resting positions and corrections go in, and events come out.
/// It reads no clock; `setTime` says when the inputs that follow took place.
class Referee {
public:
    explicit Referee(std::shared_ptr<const Game> game);

    void setTime(Seconds time) { time_ = time; }
    /// Rules on a resting position that is beyond doubt.
    void see(const Position& seen);
    /// Acts on what a follower has made of a camera's sighting.
    void accept(const Verdict& verdict);
    /// Begins a new game from a start position, abandoning one that is under way.
    void begin(const Position& start);
    [[nodiscard]] std::optional<CorrectionError> correct(const Correction& correction);
    void notify(NoticeEvent notice);
    /// Opens a question, unless that very question is open already. A ruling closes it again.
    void ask(const Question& question);
    /// Takes up a stored, unfinished game, and waits for its confirmed position to be on the board, unless
    /// that is `onBoard`. False, with nothing changed, if the events do not add up to such a game.
    [[nodiscard]] bool resume(const Events& ofOneGame, const std::optional<Position>& onBoard = std::nullopt);
    /// Follows the next stored event of a game without announcing it. False if it cannot have happened here,
    /// which leaves this referee of no further use.
    [[nodiscard]] bool recall(const Event& event);
    /// Goes back to before the event with that number, and cancels what was ruled from there on.
    void reopen(int event);

    /// The events since the last call.
    [[nodiscard]] Events takeEvents();

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool underWay() const { return phase_ == Phase::playing || phase_ == Phase::restoring; }
    [[nodiscard]] const Position& confirmed() const { return confirmed_; }
    [[nodiscard]] Side toMove() const { return toMove_; }
    /// Whether either side may still begin. `toMove` then means nothing.
    [[nodiscard]] bool turnOpen() const;
    /// The side to move as events name it.
    [[nodiscard]] std::string nextName() const { return turnOpen() ? eitherSide : nameOf(toMove_); }
    /// Whether anything has been ruled since the start.
    [[nodiscard]] bool anyRuling() const { return !rulings_.empty(); }
    /// The position that the latest ruling called a foul; null if that ruling was none.
    [[nodiscard]] const Position* latestFoul() const;
    /// Whether the board still shows moves that were undone, which must not be taken for new ones.
    [[nodiscard]] bool undoing() const { return undoing_; }
    /// Counts the times that the person in charge has stepped in.
    [[nodiscard]] int timesOverruled() const { return timesOverruled_; }
    [[nodiscard]] const std::optional<Position>& lastSeen() const { return lastSeen_; }
    /// The computer's move, until it is made.
    [[nodiscard]] const std::optional<Move>& called() const { return called_; }
    /// Of the side to move, or of both while the turn is open.
    [[nodiscard]] std::vector<Move> movesNow() const;
    /// The legal move that would be accepted now and leads to `seen`.
    [[nodiscard]] std::optional<Move> legalMoveTo(const Position& seen) const;
    /// The side that counts as being to move, if `seen` is ruled on next.
    [[nodiscard]] Side moverOf(const Position& seen) const;
    /// What is left to do while restoring, each shift leading to the piece's confirmed place.
    [[nodiscard]] const std::vector<Shift>& toPutBack() const { return toPutBack_; }
    [[nodiscard]] std::vector<PutBack> describe(const std::vector<Shift>& shifts) const;
    [[nodiscard]] std::optional<QuestionEvent> openQuestion() const;
    [[nodiscard]] bool asking() const { return question_.has_value(); }
    /// Whether a start position would now begin a new game, if it is no legal move and no restoration.
    [[nodiscard]] bool readyForNewGame() const;
    [[nodiscard]] bool beginsNewGame(const Position& seen) const;
    /// Whether the move just made draws the game.
    [[nodiscard]] bool repeatedTooOften() const;

private:
    /// A decision that can be undone, with the state before it.
    struct Ruling {
        enum class Kind { move, violation, decree };
        Kind kind{};
        Position confirmed;
        Side toMove{};
        std::vector<int> events;
        std::optional<Position> foul{};  ///< What was seen, for a violation.
    };
    using Refusal = std::optional<CorrectionError>;

    void rule(const Position& seen);
    void startFrom(const Position& position, Side toMove);
    void awaitRestoration(const Position& seen);
    void play(const Move& move);
    void penalise(const Explanation& explanation, const std::vector<Side>& offenders);
    void putSlipRight(const Explanation& explanation, const Move& called);
    void checkForEnd();
    void finish(EndEvent end);
    void abandon();
    void openRuling(Ruling::Kind kind);
    void recordRuling(Fact fact);
    void record(Fact fact);
    [[nodiscard]] int movesMade() const;
    [[nodiscard]] bool isCurrent(const std::string& position, const std::string& side) const;
    [[nodiscard]] std::string nameOf(Side side) const { return std::string(game_->sideName(side)); }
    [[nodiscard]] QuestionEvent describe(const Question& question) const;

    Refusal apply(const CancelRuling&);
    Refusal apply(const MoveStands&);
    Refusal apply(const PlayAgain&);
    Refusal apply(const GoOnFromBoard& goOn);
    Refusal apply(const TakeBack& takeBack);
    Refusal apply(const EnterMove& entered);
    Refusal apply(const SetPosition& set);
    Refusal apply(const SetStart& start);
    Refusal apply(const GiveHint& given);
    Refusal apply(const CallMove& call);
    Refusal apply(const Pause&);
    Refusal apply(const Resume&);
    Refusal apply(const EndGame& end);
    Refusal apply(const Answer& answer);
    std::vector<int> undoRulingsFrom(std::size_t first);
    void undo(std::size_t firstRuling, CorrectionKind kind);
    std::vector<int> undoEventsFrom(int event);
    void goOnFrom(const Position& position, Side toMove, CorrectionKind kind, std::vector<int> cancels = {});
    [[nodiscard]] Side nextAfter(const Position& seen) const;
    void awaitBoard();
    [[nodiscard]] CorrectionEvent correction(CorrectionKind kind, std::vector<int> cancels = {}) const;

    void take(const Verdict::Start& start) { begin(start.position); }
    void take(const Verdict::Rule& ruled) { see(ruled.position); }
    void take(const Verdict::Glimpse& glimpse);
    void take(const Verdict::PlayOn& playOn);
    void take(const Verdict::Revise& revised);
    void take(const Question& question) { ask(question); }
    void take(const NoticeEvent& notice) { notify(notice); }

    bool recall(const StartEvent& start);
    bool recall(const MoveEvent& made);
    bool recall(const ViolationEvent& violation);
    bool recall(const CorrectionEvent& corrected);

    std::shared_ptr<const Game> game_;
    Seconds time_{};
    Phase phase_ = Phase::settingUp;
    bool paused_ = false;
    Position confirmed_;
    Side toMove_{};
    std::optional<Position> lastSeen_;
    std::optional<Side> nextOnBoard_;  ///< Whom a follower takes to be next in `lastSeen_`.
    std::vector<Shift> toPutBack_;
    bool undoing_ = false;
    std::optional<Question> question_;
    QuestionEvent asked_;
    std::optional<Move> called_;
    int timesOverruled_ = 0;
    std::vector<Ruling> rulings_;
    int eventNumber_ = 0;
    int endNumber_ = 0;  ///< Of the latest end.
    Events events_;
};

/// Every shift of an explanation, reversed.
[[nodiscard]] std::vector<Shift> shiftsBack(const Explanation& explanation);

}  // namespace bellwether
