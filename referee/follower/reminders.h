// What the referee says when it cannot rule: questions, and notices about the table. It does not nag.
#pragma once

#include "referee/follower/beam.h"
#include "referee/follower/hold.h"

namespace bellwether::tracking {

class Reminders {
public:
    /// Says once when the board is moved, lost from view or back, and when the source is damaged.
    void aboutView(const BoardSighting& sighting, const WeighingSettings& settings, const Referee& referee,
                   Verdict& verdict);
    /// For a sighting on which nothing was ruled.
    void aboutTable(const Scene& scene, const Beam& beam, const Referee& referee, Verdict& verdict);
    /// The referee is in step again, so the next trouble is news.
    void settle();
    void forgetStrays() { saidStray_ = {}; }

private:
    struct Occasion {
        const Scene& scene;
        const Beam& beam;
        const History& official;
        const Referee& referee;
        Verdict& verdict;

        [[nodiscard]] std::vector<Place> placesOf(Cells cells) const;
        void notify(NoticeKind kind, Cells cells) const;
    };

    void aboutStart(const Scene& scene, Verdict& verdict);
    void aboutAstridePieces(const Occasion& now);
    void aboutStrays(const Occasion& now);
    void aboutMissingPiece(const Occasion& now);
    void aboutDoubt(const Occasion& now);
    void aboutPuttingBack(const Occasion& now);

    std::optional<Seconds> lastInView_;
    std::optional<Seconds> lastDamage_;
    bool saidLost_ = false;
    int boardMoves_ = 0;
    Hold<NoticeEvent> noStart_;
    std::optional<NoticeEvent> saidNoStart_;
    Hold<Fingerprint> doubt_;
    Cells saidAstride_;
    Cells saidStray_;
    Cells saidMissing_;

    /// Since the referee was last in step.
    struct Episode {
        bool spoke = false;
        int putBackReminders = 0;
        std::optional<Seconds> lastReminder;
        std::vector<Shift> toPutBack;
    };
    Episode episode_;
};

}  // namespace bellwether::tracking
