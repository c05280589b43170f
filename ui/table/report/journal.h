#pragma once

#include <deque>
#include <optional>

#include "ui/table/report/inputs.h"
#include "ui/table/report/report.h"
#include "ui/table/table_witness.h"

namespace bellwether {

/// The latest inputs of a table and its events, in chapters. The oldest chapter goes when the room is used
/// up.
class Journal final : public TableWitness {
public:
    static constexpr std::size_t usualBytes = 2 << 20;

    explicit Journal(std::size_t mostBytes = usualBytes) : mostBytes_(mostBytes) {}

    void observing(const Sighting& sighting, const Referee& referee) override;
    void correcting(const Correction& correction) override { writer_.add(correction); }
    void notifying(const NoticeEvent& notice) override { writer_.add(notice); }
    void lookingAfresh() override { writer_.add(FreshLook{}); }
    void resuming(const Events& stored) override;
    void heard(const Event& event) override;

    /// When the sightings last changed.
    [[nodiscard]] Seconds lastChange() const { return lastChange_; }
    /// When something was last ruled, and when somebody was last accused or asked.
    [[nodiscard]] std::optional<Seconds> lastRuling() const { return lastRuling_; }
    [[nodiscard]] std::optional<Seconds> lastDoubt() const { return lastDoubt_; }
    /// Of the inputs that it holds.
    [[nodiscard]] std::size_t bytes() const { return closedBytes_ + writer_.lines().size(); }

    /// Fills in the inputs and events of a report, from `since` or earlier as far as they are known. A
    /// weigher that joins a game lacks what the table's own has learnt, so each start is tried out, and the
    /// latest that gives the same rulings is taken. False if none does.
    [[nodiscard]] bool fillIn(Report& report, Seconds since) const;

private:
    struct Chapter {
        Seconds began{};
        // Both count all events that there ever were.
        std::size_t firstOfGame = 0;
        std::size_t firstEvent = 0;
        std::string inputs{};  ///< Empty while the chapter is open.
    };

    void beginChapter(Seconds now);
    void fillInFrom(std::size_t chapter, Report& report) const;
    [[nodiscard]] std::size_t eventCount() const { return forgottenEvents_ + events_.size(); }

    std::size_t mostBytes_;
    std::deque<Chapter> chapters_{Chapter{}};
    std::size_t closedBytes_ = 0;
    InputWriter writer_;
    std::deque<Event> events_;
    std::size_t forgottenEvents_ = 0;
    std::size_t firstOfGame_ = 0;
    Seconds lastChange_{};
    std::optional<Seconds> lastRuling_;
    std::optional<Seconds> lastDoubt_;
};

}  // namespace bellwether
