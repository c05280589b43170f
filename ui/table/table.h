#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "db/record.h"
#include "referee/any_sighting.h"
#include "referee/opponents/seating.h"
#include "referee/referee.h"
#include "referee/weighing_settings.h"
#include "ui/base/table_snapshot.h"

namespace bellwether {

/// The moves that may be made next.
[[nodiscard]] std::vector<MoveEvent> legalMoves(const Game& game, const TableSnapshot& table);

namespace tracking {
class Follower;
}
class Recorder;
class Table;
class TableWitness;

/// Takes part in the game from the table's own thread, as an opponent does.
class TableCompanion {
public:
    virtual ~TableCompanion() = default;

    /// Called between inputs, and about 20 times a second while a live source gives none.
    virtual void settled(Table& table) = 0;
};

/// The one controller behind the window and the command line. It feeds the referee, stores each event of a
/// game, and only then announces it. Use it from one thread.
class Table {
public:
    using Listener = std::function<void(const Event&)>;

    using PictureSource = std::function<Pictures(const Event&)>;

    /// `recorder` is not owned; with none, nothing is stored.
    Table(std::shared_ptr<const Game> game, Recorder* recorder, Listener listener,
          const WeighingSettings& weighing = {});
    ~Table();

    void observe(const Sighting& sighting);
    /// Rules on a typed position. Its time is its index among them.
    void judge(const Position& position);
    /// See `Event::origin`.
    [[nodiscard]] std::optional<CorrectionError> correct(const Correction& correction,
                                                         const std::string& origin = {});
    /// Announces something that the rules have no part in, at the time of the latest input.
    void notify(NoticeEvent notice, const std::string& origin = {});

    /// Forgets how the board lay in the picture, for another camera. The game goes on.
    void lookAfresh();

    /// Goes on with a stored game under this table's house rules, with its seating. The events that follow
    /// guide the players to its position. False, with nothing changed, if it is no such unfinished game.
    [[nodiscard]] bool resume(const GameRecord& stored);

    /// Puts a new table where these events of one game left another, in silence. False if they do not add up,
    /// which leaves the table of no further use.
    [[nodiscard]] bool recall(const Events& ofOneGame);

    /// Not owned.
    void setWitness(TableWitness* witness) { witness_ = witness; }
    void setSeating(Seating seating);
    /// At once if nothing has been ruled in this game yet.
    void seatNextGame(const Seating& seating);
    /// Between two games. A second call before the next one takes it back.
    void swapSides();
    /// Where the pictures come from that are stored with the events. It may be empty.
    void setPictureSource(PictureSource source) { pictureSource_ = std::move(source); }
    void keepNoPictures() { keepsPictures_ = false; }
    [[nodiscard]] bool keepsPictures() const { return keepsPictures_; }
    /// Call it while the event is being announced.
    [[nodiscard]] Pictures picturesFor(const Event& event) const;
    void addCompanion(std::shared_ptr<TableCompanion> companion) {
        companions_.push_back(std::move(companion));
    }
    /// Gives the companions their turn.
    void attend();

    [[nodiscard]] const Seating& seating() const { return seating_; }
    [[nodiscard]] const Game& game() const { return referee_.game(); }
    [[nodiscard]] TableSnapshot snapshot() const;
    [[nodiscard]] bool paused() const { return referee_.paused(); }
    /// The events of the latest game, cancelled ones too, but no notices.
    [[nodiscard]] const Events& history() const { return history_; }
    /// The name of the square that the camera sees in a cell, once a start position has told it.
    [[nodiscard]] std::optional<std::string> nameOf(Cell cell) const;
    /// Whether the game's board has such a cell.
    [[nodiscard]] bool has(Cell cell) const;

private:
    /// A game that is joined in progress may be one that the log has.
    void resumeIfKnown(const Verdict& verdict);
    void takeUp(const GameRecord& stored);
    /// The first event is the one that was asked for.
    void publish(std::string origin = {});
    void beginNextOfMatch();
    void reseat(const Seating& seating);
    void store(const Event& event);
    void remember(const Event& event);

    Referee referee_;
    WeighingSettings weighing_;
    std::unique_ptr<tracking::Follower> follower_;
    Recorder* recorder_;
    Listener listener_;
    TableWitness* witness_ = nullptr;
    PictureSource pictureSource_;
    bool keepsPictures_ = true;
    Timing timing_ = Timing::index;
    Events rulings_;  ///< The events of this game that a snapshot draws on.
    Events history_;
    Seating seating_;
    std::optional<Seating> nextSeating_;
    MatchScore score_;  ///< Of the earlier games.
    bool callsForHelp_ = false;
    int moment_ = 0;
    std::vector<std::shared_ptr<TableCompanion>> companions_;
    int typedPositions_ = 0;
};

}  // namespace bellwether
