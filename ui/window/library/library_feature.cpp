#include "ui/window/library/library_feature.h"

#include <QPointer>

#include "ui/base/text.h"
#include "ui/window/library/library_page.h"
#include "ui/window/library/replay_dialog.h"
#include "ui/window/library/resume_offer.h"
#include "ui/window/library/statistics_page.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

namespace {

constexpr const char* libraryId = "library";

/// Leads from a foul to its replay, and from the end of a game to its review.
class ReviewLink final : public TablePanel {
public:
    ReviewLink(Shell& shell, TableAccess& table, std::shared_ptr<QPointer<ResumeOffer>> offer)
        : shell_(shell), table_(table), offer_(std::move(offer)) {
        setContent(this, makeRow({button_}));
        hide();
    }

    [[nodiscard]] bool liesOnPicture() const override { return true; }

    void heard(const Event& event) override {
        const auto* correction = event.as<CorrectionEvent>();
        if (event.is<ViolationEvent>()) {
            foul_ = event.number;
        } else if (event.is<MoveEvent, StartEvent>() ||
                   (correction != nullptr && !correction->cancels.empty())) {
            foul_.reset();
        }
    }

    void changed(const TableSnapshot& table) override {
        if (table.anyRuling && table.game && *offer_) {
            (*offer_)->withdraw(shell_.tableNumber());
        }
        button_->setText(' ' + (foul_ ? Text::tr("Look at the foul") : Text::tr("Review this game")));
        setVisible(table.game && (foul_ || table.end));
    }

private:
    void review() {
        const std::optional<GameId> game = table_.snapshot().game;
        auto* library = dynamic_cast<LibraryPage*>(shell_.showPage(libraryId));
        if (game && library != nullptr) {
            library->review(*game, foul_.value_or(1));
        }
    }

    Shell& shell_;
    TableAccess& table_;
    std::shared_ptr<QPointer<ResumeOffer>> offer_;
    QPushButton* button_ = makeButton({}, Icon::search, [this] {
        foul_ ? showReplay(this, shell_.logPath(), table_, *foul_, [this] { review(); }) : review();
    });
    std::optional<int> foul_;  ///< The number of the event, until play goes on.
};

}  // namespace

Feature libraryFeature() {
    const auto makeLibrary = [](Shell& shell) {
        return new LibraryPage(shell.logPath(),
                               [&shell](const GameRecord& game) { shell.startTable(requestToResume(game)); });
    };
    const auto makeStatistics = [](Shell& shell) { return new StatisticsPage(shell.logPath()); };
    const auto offer = std::make_shared<QPointer<ResumeOffer>>();
    return {.pages = {{libraryId, Text::tr("Library"), Icon::library, makeLibrary},
                      {"statistics", Text::tr("Statistics"), Icon::chart, makeStatistics}},
            .makePanel = [offer](Shell& shell,
                                 TableAccess& table) { return new ReviewLink(shell, table, offer); },
            .makeBanner = [offer](Shell& shell) { return (*offer = new ResumeOffer(shell)).data(); }};
}

}  // namespace bellwether
