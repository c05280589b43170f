#include "tests/unruly/filmed.h"

#include "referee/wolf/board.h"
#include "tests/games/random_case.h"
#include "tests/support/bridge_game.h"
#include "vision/checkerboard/sets_in_use.h"
#include "vision/simulation/table_film.h"

namespace bellwether::unruly {
namespace {

using namespace simulation;
using Kind = Act::Kind;

constexpr Seconds firstAct{2};

cv::Point2f middleOf(Place place) {
    const wolf::Square square = wolf::Square::of(place);
    return {square.file + 0.5F, wolf::Square::perSide - square.rank - 0.5F};
}

std::vector<std::size_t> handledPieces(const Position& before, const Position& after) {
    std::vector<std::size_t> handled;
    for (std::size_t index = 0; index < after.pieces.size(); ++index) {
        const Piece& piece = after.pieces[index];
        if (piece.place != before.pieces[index].place || piece.status != before.pieces[index].status) {
            handled.push_back(index);
        }
    }
    return handled;
}

TablePlay playWolf(Script& script, TableSetup table, Dice& dice) {
    table.surfaces.firstCellDark = wolf::wolfPlace(script.start) == wolf::Square{0, 7}.place();
    TablePlay play(std::move(table), dice.below(1 << 30));
    const bool darkWolf = dice.chance(0.8F);
    std::vector<DiscId> discs;
    discs.reserve(script.start.pieces.size());
    for (const Piece& piece : script.start.pieces) {
        discs.push_back(play.add((piece.side == wolf::wolfSide) == darkWolf ? DiscSet::dark : DiscSet::light,
                                 middleOf(piece.place)));
    }
    const cv::Point2f sparePlace(-2.3F, 4);
    const DiscId spare = play.add(dice.oneOf({DiscSet::light, DiscSet::dark}), sparePlace);
    Seconds now = firstAct;
    for (std::size_t index = 0; index < script.acts.size(); ++index) {
        Act& act = script.acts[index];
        const Seat seat = act.by == wolf::wolfSide ? Seat::behindRow0 : Seat::behindRow7;
        std::vector<std::size_t> handled = handledPieces(script.before(index), act.board);
        TablePlay::Timing timing{now, now};
        act.begin = now;
        if (act.kind == Kind::addStray || act.kind == Kind::removeStray) {
            timing = play.carry(now, seat, spare,
                                act.kind == Kind::addStray ? middleOf(act.strayPlace) : sparePlace);
        } else if (handled.empty()) {
            const std::size_t piece = dice.below(static_cast<int>(discs.size()));
            timing = play.carry(now, seat, discs[piece], middleOf(act.board.pieces[piece].place),
                                CarryStyle::slide);
        } else if (act.upset == Upset::swapped) {
            timing = play.swap(now, seat, discs[handled.front()], discs[handled.back()]);
        } else if (act.kind == Kind::hold) {
            Act& next = script.acts[++index];
            timing = play.carryBy(now, seat, discs[handled.front()],
                                  middleOf(act.board.pieces[handled.front()].place), act.pause,
                                  middleOf(next.board.pieces[handled.front()].place));
            act.release = now + Seconds(1);
            next.begin = act.gone = act.release + act.pause;
        } else {
            const Place to = act.board.pieces[handled.front()].place;
            const CarryStyle style =
                act.kind == Kind::move && dice.chance(0.15F)
                    ? dice.oneOf({CarryStyle::slide, CarryStyle::slide, CarryStyle::hold})
                    : CarryStyle::lift;
            timing = play.carry(now, seat, discs[handled.front()],
                                to == Place::off ? play.besideBoardInView() : middleOf(to), style);
        }
        Act& last = script.acts[index];
        last.release = timing.release;
        last.gone = timing.gone;
        now = last.gone + last.pause;
        if (last.upset == Upset::none && last.pause > Seconds() && dice.chance(0.04F)) {
            now = play.suffer(now,
                              dice.oneOf({Mishap::switchLamp, Mishap::passingShadow, Mishap::bumpBoard,
                                          Mishap::bumpCamera}),
                              Seconds(0.5)) +
                  Seconds(0.7);
        }
    }
    return play;
}

bridge::MatPlay playBridge(Script& script, const bridge::MatTable& table, Dice& dice) {
    bridge::MatPlay play(table, script.game->text(script.start), dice.below(1 << 30));
    const bridge::Layout fields(bridge::printedSpaces);
    play.wait(firstAct);
    for (std::size_t index = 0; index < script.acts.size(); ++index) {
        Act& act = script.acts[index];
        const Position& before = script.before(index);
        act.begin = play.now();
        std::vector<std::size_t> handled = handledPieces(before, act.board);
        const auto order = [&](std::size_t piece) {
            return std::tuple(fields.onBridge(act.board.pieces[piece].place), act.board.pieces[piece].level,
                              before.pieces[piece].level);
        };
        std::ranges::sort(handled, {}, order);
        for (auto first = handled.begin(); first != handled.end();) {
            const Piece& was = before.pieces[*first];
            const Piece& is = act.board.pieces[*first];
            const auto end =
                fields.onBridge(was.place)
                    ? std::find_if(first, handled.end(),
                                   [&](std::size_t piece) { return before.pieces[piece].place != was.place; })
                    : first + 1;
            play.carry(act.by == bridge::white, std::vector<int>(first, end),
                       is.place == Place::off ? bridge::MatPlay::offMat : bridge::Layout::number(is.place),
                       was.status != is.status);
            first = end;
        }
        if (handled.empty()) {
            play.hover(act.by == bridge::white, Seconds(0.5));  // The simulated mat has no spare piece.
        }
        act.gone = play.now();
        act.release = act.gone - Seconds(0.6);
        act.pause = act.kind == Kind::hold ? Seconds() : std::max(act.pause, Seconds());
        play.wait(act.pause);
    }
    play.wait(script.length() - play.now());
    return play;
}

void watch(FrameSource& source, Watcher& watcher, const Script& script, const Viewer& viewer) {
    Frame shown;
    for (Frame frame; source.read(frame);) {
        const Upset mishap = mishapAt(script, frame.time);
        if (mishap == Upset::cut || mishap == Upset::joinedLate) {
            continue;
        }
        shown = {mishap == Upset::frozen    ? shown.picture
                 : mishap == Upset::covered ? cv::Mat(frame.picture.size(), CV_8UC3, cv::Scalar(9, 10, 18))
                                            : frame.picture,
                 frame.time};
        viewer(watcher.observe(shown).sighting);
    }
}

}  // namespace

Upset mishapAt(const Script& script, Seconds time) {
    const auto after = std::ranges::upper_bound(script.acts, time, {}, &Act::begin);
    const Act& act = after == script.acts.begin() ? *after : *(after - 1);
    const bool goesOn = after != script.acts.end() && after->upset == act.upset;
    const bool during = (time >= act.begin || act.upset == Upset::joinedLate) && (time < act.gone || goesOn);
    return act.unwatched() && during ? act.upset : Upset::none;
}

bool film(Script& script, std::uint64_t seed, const Viewer& viewer) {
    Dice dice(~seed);
    if (script.game->name() == "wolf") {
        const auto [table, framesPerSecond] = scripted::randomCamera(Catalogue::heldOut, seed);
        TablePlay play = playWolf(script, table, dice);
        watch(*filmOf(std::move(play), script.length(), framesPerSecond),
              *makeWatcherOfSets(SetsInUse::oneAndFour), script, viewer);
        return true;
    }
    const bridge::MatOptions options{
        .tiltDegrees = dice.between(0, 48),
        .turnDegrees = dice.between(-30, 30) + (dice.chance(0.5F) ? 180.F : 0),
        .pieces = dice.oneOf(
            {bridge::PieceStyle::tokens, bridge::PieceStyle::coins, bridge::PieceStyle::stickeredCoins}),
        .print = static_cast<bridge::PrintStyle>(dice.below(3))};
    const bridge::MatTable table = bridge::makeMatTable(seed, options);
    WatcherOptions watching;
    try {
        watching.pieceSet = bridge::learnFrom(table);
    } catch (const bridge::LearnError&) {
        return false;
    }
    watch(*bridge::filmOf(playBridge(script, table, dice), 8),
          *bridge::makeBridgeWatcher(bridge::printedSpaces, watching), script, viewer);
    return true;
}

}  // namespace bellwether::unruly
