#include "tests/unruly/tally.h"

#include <algorithm>
#include <opencv2/core.hpp>

#include "tests/games/refereeing.h"

namespace bellwether::unruly {
namespace {

using Kind = Act::Kind;

/// How long after a change a ruling on it may still come.
constexpr Seconds latest{0.3};

/// The order within a stack cannot be seen, and no move depends on it.
bool isSame(const Game& game, const Position& one, const Position& other) {
    return tracking::fingerprintOf(one) == tracking::fingerprintOf(other) || game.repeats(one, other);
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
    for (long Tally::*count : {&Tally::games, &Tally::trueResults, &Tally::moves, &Tally::fouls,
                               &Tally::foulsCalled, &Tally::falseAccusations, &Tally::foulsPassed,
                               &Tally::upsets, &Tally::recoveries, &Tally::questions}) {
        this->*count += other.*count;
    }
    firstTrouble = std::min(firstTrouble, other.firstTrouble);
    return *this;
}

void Audience::watch(const Sighting& sighting) {
    referee_.accept(follower_.follow(sighting, referee_));
    std::ranges::move(referee_.takeEvents(), std::back_inserter(said_));
    // A quick reply may hide a move, which is then ruled with it.
    const std::vector<Act>& acts = script_.acts;
    const Seconds now = commonPart(sighting).time;
    inStep_.resize(acts.size());
    const auto done = std::ranges::upper_bound(acts, now, {}, &Act::release) - acts.begin();
    const auto act = static_cast<std::size_t>(done - 1);
    if (done == 0 || inStep_[act] || referee_.phase() == Phase::settingUp ||
        referee_.phase() == Phase::restoring ||
        (referee_.underWay() && referee_.toMove() != acts[act].next) ||
        !isSame(referee_.game(), referee_.confirmed(), acts[act].board)) {
        return;
    }
    inStep_[act] = true;
    for (std::size_t reply = act; reply > 0 && acts[reply - 1].pause < Seconds(); --reply) {
        inStep_[reply - 1] = true;
    }
}

bool Audience::isDeserved(const ViolationEvent& foul, Seconds time, bool turnWasTaken) const {
    const Game& game = *script_.game;
    const std::vector<Act>& acts = script_.acts;
    for (std::size_t index = 0; index < acts.size() && acts[index].begin <= time; ++index) {
        const Act& act = acts[index];
        const bool over = index + 2 < acts.size() && time > acts[index + 2].gone + latest;
        if (over || act.unwatched() || game.same(script_.before(index), act.board)) {
            continue;
        }
        // Players who ignore a penalty, or take one that was not given, do move out of turn.
        const bool wrongTurn = act.kind == Kind::move && turnWasTaken &&
                               isSame(game, *game.parse(foul.seen), act.board) &&
                               foul.offenders == std::vector{std::string(game.sideName(act.by))};
        const Side toMove = index == 0 ? act.by : acts[index - 1].next;
        const auto blames = [&](Side mover) {
            const Explanation explanation = game.explain(script_.before(index), mover, act.board);
            return std::ranges::all_of(foul.offenders, [&](const std::string& side) {
                return !explanation.of(side == game.sideName(Side::first) ? Side::first : Side::second)
                            .fouls.empty();
            });
        };
        if (wrongTurn ||
            (act.kind == Kind::foul && (blames(toMove) || (turnWasTaken && blames(opponent(toMove)))))) {
            return true;
        }
    }
    return false;
}

bool Audience::isPartOf(const MoveEvent& move, std::size_t act) const {
    const Game& game = *script_.game;
    const std::vector<Piece>& before = script_.before(act).pieces;
    for (std::size_t piece = 0; piece < before.size(); ++piece) {
        if (game.placeName(before[piece].place) == move.from &&
            game.placeName(script_.acts[act].board.pieces[piece].place) == move.to) {
            return true;
        }
    }
    return false;
}

/// A move that the next hand hides before it can be ruled is ruled with the next one, and needs no
/// correction.
bool Audience::isInStepAfter(std::size_t act) const {
    const std::vector<Act>& acts = script_.acts;
    return inStep_[act] ||
           (act + 1 < acts.size() && inStep_[act + 1] && std::ranges::none_of(said_, [&](const Event& event) {
                const bool setsPosition =
                    event.as<CorrectionEvent>() != nullptr || event.as<StartEvent>() != nullptr;
                return setsPosition && event.time > acts[act + 1].release &&
                       event.time < acts[act + 1].gone + Seconds(1);
            }));
}

void Audience::countRulings(Tally& tally) const {
    const Game& game = *script_.game;
    const std::vector<Act>& acts = script_.acts;
    // A deserved penalty has passed the turn, and no move has shown yet that the players agree.
    bool turnWasTaken = false;
    const auto shows = [&](const MoveEvent& move, const Position& board) {
        return isSame(game, *game.parse(move.position), board);
    };
    for (const Event& event : said_) {
        const auto onBoard = std::ranges::upper_bound(acts, event.time, {}, &Act::release) - acts.begin() - 1;
        const Act* act = onBoard < 0 ? nullptr : &acts[onBoard];
        bool wrong = false;
        if (const auto* foul = event.as<ViolationEvent>()) {
            wrong = !isDeserved(*foul, event.time, turnWasTaken);
            ++(wrong ? tally.falseAccusations : tally.foulsCalled);
            turnWasTaken = !wrong;
        } else if (const auto* move = event.as<MoveEvent>()) {
            // What the players take for a move out of turn may be in turn after a penalty that they ignored.
            const bool inTurn = act != nullptr && turnWasTaken && shows(*move, act->board);
            wrong = act != nullptr && act->kind == Kind::foul && !inTurn &&
                    !shows(*move, script_.before(onBoard)) && isPartOf(*move, onBoard);
            tally.foulsPassed += wrong ? 1 : 0;
            turnWasTaken =
                turnWasTaken && !(act != nullptr && act->kind == Kind::move &&
                                  move->side == game.sideName(act->by) && shows(*move, act->board));
        }
        tally.questions += event.as<QuestionEvent>() != nullptr ? 1 : 0;
        tally.firstTrouble = wrong ? std::min(tally.firstTrouble, event.time) : tally.firstTrouble;
    }
}

Tally Audience::tally() const {
    const std::vector<Act>& acts = script_.acts;
    Tally tally{.games = 1};
    countRulings(tally);
    constexpr int allowed = 4;
    int movesSinceUpset = allowed;
    for (std::size_t index = 0; index < script_.actsOfGame; ++index) {
        const Act& act = acts[index];
        tally.moves += act.kind == Kind::move ? 1 : 0;
        tally.fouls += act.kind == Kind::foul ? 1 : 0;
        if (act.upset != Upset::none || (act.kind == Kind::foul && movesSinceUpset < allowed)) {
            movesSinceUpset = 0;
        } else if (act.kind == Kind::move && ++movesSinceUpset == allowed) {
            ++tally.upsets;
            const bool recovered = isInStepAfter(index);
            tally.recoveries += recovered ? 1 : 0;
            tally.firstTrouble = recovered ? tally.firstTrouble : std::min(tally.firstTrouble, act.gone);
        }
    }
    const Events standing = standingEvents(said_);
    const auto end =
        std::ranges::find_if(standing, [](const Event& event) { return event.as<EndEvent>() != nullptr; });
    tally.trueResults = end != standing.end() && end->as<EndEvent>()->winner == script_.winner &&
                                (end->time >= acts.back().begin || script_.winner == "draw")
                            ? 1
                            : 0;
    if (tally.trueResults == 0) {
        tally.firstTrouble =
            std::min(tally.firstTrouble, end == standing.end() ? acts.back().gone : end->time);
    }
    return tally;
}

std::string Audience::transcript(Unrest span) const {
    constexpr std::array kinds{"move", "foul", "put back", "hold", "fidget", "stray on", "stray off"};
    const Game& game = *script_.game;
    std::vector<std::pair<Seconds, std::string>> lines;
    for (const Act& act : script_.acts) {
        const bool stray = act.kind == Kind::addStray || act.kind == Kind::removeStray;
        lines.emplace_back(act.release,
                           std::string(game.sideName(act.by)) + ' ' +
                               kinds.at(static_cast<std::size_t>(act.kind)) + ' ' +
                               (stray ? game.placeName(act.strayPlace) : game.text(act.board)) +
                               (act.upset == Upset::none ? "" : " (" + std::string(nameOf(act.upset)) + ')'));
    }
    for (const Event& event : said_) {
        lines.emplace_back(event.time, "        said: " + scripted::gist(event));
    }
    std::ranges::stable_sort(lines, {}, [](const auto& line) { return line.first; });
    std::string text;
    for (const auto& [time, line] : lines) {
        text +=
            span.began <= time && time <= span.ended ? cv::format("%6.1f  ", time.count()) + line + '\n' : "";
    }
    return text;
}

}  // namespace bellwether::unruly
