#include "ui/window/practice/coach_panel.h"

#include <QRandomGenerator>

#include "referee/opponents/computer.h"
#include "ui/base/text.h"
#include "ui/base/worker.h"
#include "ui/table/companion.h"
#include "ui/window/look/widgets.h"
#include "ui/window/practice/counsel.h"
#include "ui/words/move_words.h"

namespace bellwether {
namespace {

class CoachPanel final : public TablePanel {
public:
    CoachPanel(Shell& shell, TableAccess& table)
        : shell_(shell),
          table_(table),
          game_(table.game()),
          computer_(std::make_shared<std::optional<Computer>>()) {
        hint_->setToolTip(Text::tr("Ask the coach (%1)").arg(hint_->shortcut().toString()));
        begin_->setObjectName("computer begins");
        state_->setObjectName("coach");
        setContent(this, makeRow({hint_, {begin_, 1}, {state_, 1}}));
        CoachPanel::changed(table.snapshot());
    }

    /// Whoever slipped has probably not caught the computer's move, so it is said again.
    void heard(const Event& event) override {
        const std::optional<CallEvent>& called = table_.snapshot().called;
        if (event.is<RestoredEvent>() && called) {
            shell_.announce(
                {Cue::none, coaching::rulingOn(*called, table_.snapshot().seating).details, false});
        }
        if (!event.is<HintEvent, NoticeEvent>()) {
            sight_ = {};  // Even where the position is the same again, as after a foul.
        }
    }

    void changed(const TableSnapshot& table) override {
        if (const Moment now{table.position, table.toMove, table.moves.size()}; now != moment_) {
            moment_ = now;
            sight_ = {};
            decision_ = Decision::none;
        }
        if (const std::optional<Side> side = coaching::computersTurn(*game_, table)) {
            play(*side);
        }
        refresh();
    }

private:
    /// What the computer's thoughts are about. Those about another moment are dropped.
    using Moment = std::tuple<std::string, std::string, std::size_t>;
    enum class Decision { none, thinking, calls, passes };

    /// The computer is made on the thinker's thread too, as that solves a game.
    template <typename Job, typename Done>
    void think(const Job& job, const Done& done) {
        thinker_.run(
            [job, computer = computer_, game = game_, stop = thinker_.stopToken()] {
                if (!*computer) {
                    computer->emplace(game, QRandomGenerator::global()->generate(), stop);
                }
                return job(computer->value());
            },
            [this, done, moment = moment_](const auto& result) {
                if (moment == moment_) {
                    done(result);
                    refresh();
                }
            });
    }

    void play(Side side) {
        if (decision_ == Decision::calls) {
            table_.correct(call_);  // Again, as one that came during a pause was refused.
        }
        if (decision_ != Decision::none) {
            return;
        }
        decision_ = Decision::thinking;
        const TableSnapshot& table = table_.snapshot();
        think([seating = table.seating, position = table.confirmed,
               side](Computer& computer) { return computer.move(seating, position, side); },
              [this, position = table.confirmed](const std::optional<Move>& move) {
                  decision_ = move ? Decision::calls : Decision::passes;
                  if (move) {
                      call_ = callOf(*game_, position, *move);
                      table_.correct(call_);
                  }
              });
    }

    [[nodiscard]] std::optional<Side> computerThatMayBegin() const {
        const TableSnapshot& table = table_.snapshot();
        const std::optional<Side> person = coaching::personsTurn(*game_, table);
        const bool may = person && table.toMove == eitherSide &&
                         opponentOn(*game_, table.seating, opponent(*person)) != nullptr;
        return may ? std::optional(opponent(*person)) : std::nullopt;
    }

    void letComputerBegin() {
        if (const std::optional<Side> side = computerThatMayBegin()) {
            play(*side);
            refresh();
        }
    }

    void askForHint() {
        const std::optional<Side> side = coaching::personsTurn(*game_, table_.snapshot());
        if (!side) {
            return;
        }
        think([position = table_.snapshot().confirmed, side = *side](
                  Computer& computer) { return coaching::counsel(computer.solver(), position, side); },
              [this](const std::optional<coaching::Counsel>& counsel) {
                  if (counsel) {
                      sight_ = counsel->sight;
                      table_.correct(counsel->hint);
                  }
              });
    }

    void refresh() {
        const TableSnapshot& table = table_.snapshot();
        const bool playing = table.phase == Phase::playing;
        hint_->setEnabled(coaching::personsTurn(*game_, table).has_value());
        begin_->setVisible(computerThatMayBegin() && decision_ == Decision::none);
        state_->setVisible(begin_->isHidden());
        if (decision_ == Decision::thinking) {
            state_->setText(Text::tr("The computer is thinking."));
        } else if (decision_ == Decision::passes && sight_.title.isEmpty()) {
            state_->setText(Text::tr("The computer's sheep waits. One of you moves."));
        } else {
            state_->setText(sight_.title);
        }
        state_->setToolTip(sight_.text);
        table_.setMarks(
            "coach", playing ? coaching::layered(coaching::teamMarks(*game_, table.seating, table.confirmed),
                                                 sight_.marks)
                             : BoardMarks());
    }

    Shell& shell_;
    TableAccess& table_;
    std::shared_ptr<const Game> game_;
    QPushButton* hint_ = makeHintButton([this] { askForHint(); });
    QPushButton* begin_ =
        makeButton(Text::tr("Computer begins"), Icon::screen, [this] { letComputerBegin(); });
    QLabel* state_ = makeLabel({}, TextRole::muted);
    Moment moment_;
    Decision decision_ = Decision::none;
    CallMove call_;
    coaching::Sight sight_;
    std::shared_ptr<std::optional<Computer>> computer_;
    Worker thinker_;
};

}  // namespace

TablePanel* makeCoachPanel(Shell& shell, TableAccess& table) {
    return new CoachPanel(shell, table);
}

}  // namespace bellwether
