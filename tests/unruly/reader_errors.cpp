#include "tests/unruly/reader_errors.h"

#include <algorithm>

#include "referee/bridge/layout.h"
#include "referee/wolf/board.h"
#include "referee/wolf/wolf_perception.h"

namespace bellwether::unruly {
namespace {

using tracking::Bearing;
using wolf::logOdds;

void add(Histogram& histogram, float odds) {
    ++histogram.at(std::ranges::upper_bound(binEdges, odds) - binEdges.begin());
}

int countOn(const Position& position, Place place) {
    return static_cast<int>(std::ranges::count(position.pieces, place, &Piece::place));
}

}  // namespace

std::string ReaderErrors::text() const {
    std::string text;
    for (const Histogram& histogram :
         {arrived, kind, left, stayed, bare, piled, beside, hand, held, status}) {
        for (std::size_t bin = 0; bin < histogram.size(); ++bin) {
            text += (bin == 0 ? "{" : ", ") + std::to_string(histogram.at(bin));
        }
        text += "},\n";
    }
    return text;
}

const ReaderErrors& measuredErrors(std::string_view game) {
    static const ReaderErrors wolf{{0, 0, 0, 0, 0, 1406}, {0, 0, 0, 7, 32, 1367},  {0, 1, 0, 0, 4, 1390},
                                   {0, 0, 0, 0, 0, 5920}, {0, 0, 0, 0, 23, 84849}, {0, 0, 0, 2, 2, 5},
                                   {0, 0, 0, 0, 5, 8},    {4, 0, 0, 0, 0, 2787},   {0, 0, 0, 0, 0, 1}};
    static const ReaderErrors bridge{{0, 0, 0, 0, 0, 345}, {0, 0, 2, 2, 1, 311}, {0, 0, 0, 0, 0, 214},
                                     {0, 0, 0, 0, 0, 962}, {0, 0, 0, 0, 0, 470}, {0, 0, 0, 0, 0, 0},
                                     {0, 0, 0, 0, 0, 1},   {0, 0, 0, 0, 0, 318}, {0, 0, 0, 0, 0, 0},
                                     {0, 0, 1, 2, 2, 311}};
    return game == "wolf" ? wolf : bridge;
}

void ErrorCounter::findBearing(const CheckerboardSighting& sighting) {
    for (int bearing = 0; bearing < 8; ++bearing) {
        const auto shows = [&](const Piece& piece) {
            const DiscSet set =
                (piece.side == wolf::wolfSide) == (bearing >= 4) ? DiscSet::light : DiscSet::dark;
            return piece.place != Place::off &&
                   sighting.at(wolf::cellOf(piece.place, static_cast<Bearing>(bearing))).content.of(set) >
                       0.5F;
        };
        bearing_ = std::ranges::all_of(script_.acts[act_].board.pieces, shows) ? bearing : bearing_;
    }
}

ErrorCounter::Seen ErrorCounter::seenOn(const Sighting& sighting, const Position& board, Place place) const {
    const Position& before = script_.before(act_);
    const Piece* top = nullptr;  // The one that came last.
    for (std::size_t index = 0; index < board.pieces.size(); ++index) {
        const Piece& piece = board.pieces[index];
        const bool came =
            piece.place != before.pieces[index].place || piece.status != before.pieces[index].status;
        top = piece.place == place &&
                      (top == nullptr || piece.level > top->level || (came && piece.level == top->level))
                  ? &piece
                  : top;
    }
    if (const auto* squares = std::get_if<CheckerboardSighting>(&sighting)) {
        const SquareSighting& square = squares->at(wolf::cellOf(place, static_cast<Bearing>(*bearing_)));
        const auto [empty, light, dark] = square.content;
        const bool isLight = top != nullptr && (top->side == wolf::wolfSide) == (*bearing_ >= 4);
        return {square.view == View::resting, logOdds(light + dark, empty),
                (isLight ? 1.F : -1.F) * logOdds(light, dark), logOdds(square.piled, 1 - square.piled),
                square.byHand};
    }
    const FieldSighting& field = std::get<BridgeSighting>(sighting).fields.at(bridge::Layout::number(place));
    const int wanted =
        bridge::Layout(bridge::Rules().spaces).onBridge(place) ? 1 : std::max(1, countOn(board, place));
    Seen seen{field.view == View::resting, -certain, certain, 0, field.byHand};
    if (std::ssize(field.piles) >= wanted) {
        const PieceSighting& piece =
            std::ranges::max_element(field.piles, {}, &PileSighting::id)->pieces.back();
        seen.present = piece.asNothing;
        if (top != nullptr) {
            const int kind = bridge::Sheep{top->side, top->status}.kind();
            const auto as = [&](int flipped) { return piece.as.at(kind ^ flipped); };
            seen.kind = std::min(as(2), as(3)) - std::min(as(0), as(1));
            seen.status = seen.kind < 0 ? as(3) - as(2) : as(1) - as(0);
        }
    }
    return seen;
}

void ErrorCounter::watch(const Sighting& sighting) {
    const Seconds now = commonPart(sighting).time;
    // An act is judged by the last frame before the next hand is near.
    for (; act_ + 1 < script_.acts.size() && now > script_.acts[act_ + 1].begin + Seconds(0.1); ++act_) {
        const Act& act = script_.acts[act_];
        const bool atRest =
            last_ && commonPart(*last_).boardInView && act.pause > Seconds(0.25) && !act.unwatched();
        if (const auto* squares = atRest ? std::get_if<CheckerboardSighting>(&*last_) : nullptr) {
            findBearing(*squares);
        }
        if (atRest && (bearing_ || script_.game->name() != "wolf")) {
            count(*last_);
        }
    }
    last_ = sighting;
}

void ErrorCounter::count(const Sighting& sighting) {
    const Act& act = script_.acts[act_];
    const Position& before = script_.before(act_);
    const bool isWolf = bearing_.has_value();
    std::optional<Place> stray;
    for (std::size_t earlier = 0; earlier <= act_; ++earlier) {
        const Act& one = script_.acts[earlier];
        stray = one.kind == Act::Kind::addStray      ? one.strayPlace
                : one.kind == Act::Kind::removeStray ? std::optional<Place>()
                                                     : stray;
    }
    for (int number = 0; number < (isWolf ? GridCell::count : bridge::Rules().spaces + 2); ++number) {
        const auto place = static_cast<Place>(number);
        const Seen seen = seenOn(sighting, act.board, place);
        const int pieces = countOn(act.board, place);
        const int gain = pieces - countOn(before, place);
        const float forTruth = pieces > 0 ? seen.present : -seen.present;
        if (act.kind == Act::Kind::hold) {
            if (gain > 0) {
                add(errors_.held, seen.resting && seen.present > 0 ? -certain : certain);
            }
            continue;
        }
        if (!seen.resting || place == stray) {
            continue;
        }
        if (gain > 0 || (gain < 0 && pieces == 0)) {
            add(gain > 0 ? errors_.arrived : errors_.left, forTruth);
            if (forTruth > 0 && pieces <= 1) {
                add(errors_.hand, seen.byHand ? certain : -certain);
            }
        } else if (gain == 0 && clear_.at(number)) {
            add(pieces > 0 ? errors_.stayed : errors_.bare, forTruth);
        }
        // On a bank there is no telling which of the piles is the one that came.
        if (gain > 0 && seen.present > 0 &&
            (isWolf || bridge::Layout(bridge::Rules().spaces).onBridge(place))) {
            add(errors_.kind, seen.kind);
            if (!isWolf) {
                add(errors_.status, seen.status);
            }
        }
        if (gain > 0 && pieces > 1 && isWolf) {
            add(errors_.piled, seen.piled);
        }
        clear_.at(number) = forTruth >= binEdges.at(3);
    }
    if (countOn(act.board, Place::off) > countOn(before, Place::off)) {
        float best = -certain;
        if (const auto* squares = std::get_if<CheckerboardSighting>(&sighting)) {
            for (const auto& [content, since] : squares->beside) {
                best = since > act.begin
                           ? std::max(best, logOdds(content.light + content.dark, content.empty))
                           : best;
            }
        } else {
            for (const PileSighting& pile : std::get<BridgeSighting>(sighting).beside) {
                best = std::max(best, pile.pieces.back().asNothing);
            }
        }
        add(errors_.beside, best);
    }
}

}  // namespace bellwether::unruly
