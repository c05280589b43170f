// Random games of Black Sheep and White Sheep on the simulated mat, and what the referee makes of their film.
#pragma once

#include <random>

#include "referee/bridge/bridge_game.h"
#include "referee/bridge/handful.h"
#include "referee/bridge/notation.h"
#include "referee/follower/follower.h"
#include "referee/referee.h"
#include "vision/bridge/learning.h"
#include "vision/bridge/simulation/mat_film.h"
#include "vision/bridge/watcher.h"

namespace bellwether::bridge {

/// A ruling or a question in a few words; empty for anything else.
inline std::string gistOf(const Event& event) {
    if (const auto* start = event.as<StartEvent>()) {
        return "start " + start->position;
    }
    if (const auto* move = event.as<MoveEvent>()) {
        return move->side + " " + move->position;
    }
    if (const auto* violation = event.as<ViolationEvent>()) {
        std::string gist = "foul";
        for (const auto* words : {&violation->offenders, &violation->kinds}) {
            for (const std::string& word : *words) {
                gist += " " + word;
            }
        }
        return gist;
    }
    if (const auto* end = event.as<EndEvent>()) {
        return "end " + end->reason;
    }
    if (const auto* question = event.as<QuestionEvent>()) {
        return "question " + question->position;
    }
    return event.as<RestoredEvent>() != nullptr ? "restored" : "";
}

inline void addGists(std::vector<std::string>& gists, Referee& referee) {
    for (const Event& event : referee.takeEvents()) {
        if (std::string gist = gistOf(event); !gist.empty()) {
            gists.push_back(std::move(gist));
        }
    }
}

/// Scripts the hands, and tells a referee of its own the true positions.
class ScriptedGame {
public:
    ScriptedGame(const MatTable& table, const std::string& start, std::uint64_t seed)
        : game_(*makeGame("bridge", std::vector{"spaces=" + std::to_string(table.shape.spaces)})),
          rules_(rulesOf(*game_)),
          layout_(*parseLayout(start, rules_.spaces)),
          truth_(game_),
          play_(table, start, seed),
          dice_(seed) {
        truth_.see(layout_.position());
        play_.wait(Seconds(1.2));
    }

    void playAtRandom(int moves) {
        while (moves-- > 0 && truth_.underWay()) {
            const std::vector<Handful> legal = legalHandfuls(layout_, truth_.toMove(), rules_);
            carry(legal[dice_() % legal.size()], truth_.toMove() == white, Seconds(0.6));
        }
    }

    /// Commits a random foul that includes that kind, if there is one, and puts it right.
    void foul(Foul kind) {
        std::vector<Handful> fouls;
        for (int from = 0; from < layout_.fieldCount() && truth_.underWay(); ++from) {
            for (const Pile& sheep : liftable(layout_, Layout::field(from))) {
                for (int to = -1; to < layout_.fieldCount() &&
                                  (sheep.size() == 1 || layout_.onBridge(Layout::field(from)));
                     ++to) {
                    Handful wrong{Layout::field(from), to < 0 ? Place::off : Layout::field(to), sheep};
                    wrong.turned = to == from ? std::vector{sheep.back().id} : std::vector<PieceId>();
                    if ((to != from || sheep.size() == 1) &&
                        judge(layout_, wrong, truth_.toMove(), rules_).fouls.contains(kind) &&
                        !game_->isStart(after(layout_, wrong).position())) {
                        fouls.push_back(wrong);
                    }
                }
            }
        }
        if (!fouls.empty()) {
            Handful wrong = fouls[dice_() % fouls.size()];
            const bool byWhite = truth_.toMove() == white;
            carry(wrong, byWhite, Seconds(3.2));  // Long enough for a doubt to become a question.
            std::swap(wrong.from, wrong.to);
            if (wrong.from == wrong.to || layout_.onBridge(wrong.from)) {
                carry(wrong, byWhite, Seconds(0.6));
                return;
            }
            for (const Sheep& one : wrong.sheep) {
                carry({wrong.from, wrong.to, {one}}, byWhite, Seconds(0.6));
            }
        }
    }

    void suffer(simulation::Mishap mishap, Seconds duration) {
        play_.suffer(mishap, duration);
        play_.wait(Seconds(1.2));
    }

    void wait(Seconds duration) { play_.wait(duration); }

    [[nodiscard]] const MatPlay& play() const { return play_; }
    [[nodiscard]] const std::shared_ptr<const Game>& game() const { return game_; }
    [[nodiscard]] const std::vector<std::string>& rulings() {
        addGists(rulings_, truth_);
        return rulings_;
    }

private:
    void carry(const Handful& handful, bool byWhite, Seconds pause) {
        std::vector<int> pieces(handful.sheep.size());
        std::ranges::transform(handful.sheep, pieces.begin(),
                               [](const Sheep& sheep) { return static_cast<int>(sheep.id); });
        play_.carry(byWhite, pieces, handful.to == Place::off ? MatPlay::offMat : Layout::number(handful.to),
                    !handful.turned.empty());
        play_.wait(pause);
        layout_ = after(layout_, handful);
        truth_.see(layout_.position());
    }

    std::shared_ptr<const Game> game_;
    Rules rules_;
    Layout layout_;
    Referee truth_;
    MatPlay play_;
    std::mt19937_64 dice_;
    std::vector<std::string> rulings_;
};

/// A position with each side's five on its bank.
inline std::string onBanks(const std::string& whites, const std::string& blacks, int spaces = printedSpaces) {
    std::string text = whites + "|";
    for (int space = 0; space < spaces; ++space) {
        text += "-|";
    }
    return text + blacks;
}

inline std::shared_ptr<const PieceSet> learnFrom(const MatTable& table) {
    const int spaces = table.shape.spaces;
    const std::optional<PieceSet> coins =
        learnSet(photoOf(table, onBanks("WWWWW", "BBBBB", spaces), 71),
                 photoOf(table, onBanks("wwwww", "bbbbb", spaces), 72),
                 table.shape.printed ? std::nullopt : std::optional(table.corners()), spaces);
    return coins ? std::make_shared<PieceSet>(*coins) : nullptr;
}

inline std::vector<std::string> refereeFilmOf(const ScriptedGame& script, const WatcherOptions& options,
                                              double framesPerSecond = 8) {
    Referee referee(script.game());
    Follower follower(referee.game());
    const auto watcher = makeBridgeWatcher(script.play().table().shape.spaces, options);
    const auto film = filmOf(script.play(), framesPerSecond);
    std::vector<std::string> gists;
    for (Frame frame; film->read(frame);) {
        referee.accept(follower.follow(watcher->observe(frame).sighting, referee));
        addGists(gists, referee);
    }
    return gists;
}

}  // namespace bellwether::bridge
