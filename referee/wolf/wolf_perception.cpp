#include "referee/wolf/wolf_perception.h"

#include <cmath>
#include <numeric>

#include "referee/wolf/board.h"
#include "referee/wolf/fouls.h"

namespace bellwether::wolf {

using namespace tracking;

namespace {

constexpr int last = GridCell::perSide - 1;
constexpr int fullTurn = 4;

GridCell turned(GridCell cell, int quarters) {
    for (int turn = 0; turn < quarters % fullTurn; ++turn) {
        cell = {cell.column, last - cell.row};
    }
    return cell;
}

bool shareAnEdge(GridCell one, GridCell other) {
    return std::abs(other.row - one.row) + std::abs(other.column - one.column) == 1;
}

bool isLight(Side side, Bearing bearing) {
    return (side == wolfSide) == (static_cast<int>(bearing) >= fullTurn);
}

/// What a square shows, more likely than not: a disc, a light one, and a pile.
std::array<bool, 3> shown(const SquareSighting& square) {
    const bool disc = square.content.empty < 0.5F;
    return {disc, disc && square.content.light > square.content.dark, disc && square.piled > 0.5F};
}

/// A square's likelihoods as log-odds.
struct Evidence {
    float disc = -certain;
    float light = 0;  ///< Rather than dark.
    float piled = -certain;
    bool nextToAstride = false;
};

class WolfPerception final : public Perception {
public:
    explicit WolfPerception(const WeighingSettings& settings) : settings_(settings) {
        for (int index = 0; index < GridCell::count; ++index) {
            cells_.set(Cell::at(index));
        }
    }

    Cells see(const Sighting& sighting) override {
        const auto& board = std::get<CheckerboardSighting>(sighting);
        Cells revised;
        bool astrideChanged = false;
        for (const Cell cell : cells_) {
            const SquareSighting& square = board.squares[cell.index()];
            const SquareSighting& before = seen_.squares[cell.index()];
            Look& look = looks_[cell.index()];
            look.view = square.view;
            look.lastUnrest = square.lastUnrest;
            look.astride = square.astride;
            look.unnoticed = settings_.unnoticed;
            // A disc that only seems to shift a little, with no hand at it, is as it was.
            const bool handled = square.byHand && square.lastChange.began < square.lastChange.ended;
            if (square.lastChange.ended != before.lastChange.ended &&
                (handled || board.photo || shown(square) != shown(before))) {
                look.lastChange = square.lastChange;
                look.byHand = handled;
            }
            const auto [empty, light, dark] = square.content;
            astrideChanged = astrideChanged || square.astride != before.astride;
            if (light != before.content.light || dark != before.content.dark ||
                square.piled != before.piled) {
                Evidence& evidence = evidence_[cell.index()];
                evidence = {logOdds(light + dark, empty), logOdds(light, dark),
                            logOdds(square.piled, 1 - square.piled), evidence.nextToAstride};
                revised.set(cell);
            }
        }
        seen_ = board;
        return astrideChanged ? markNeighboursOfAstride() : revised;
    }

    Cells cells() const override { return cells_; }
    std::vector<Misfit> bearings() const override { return std::vector<Misfit>(2 * fullTurn, 0); }
    Cell cellOf(Place place, Bearing bearing) const override { return wolf::cellOf(place, bearing); }
    Place placeOf(Cell cell, Bearing bearing) const override {
        const GridCell upright = turned(GridCell::of(cell), 2 * fullTurn - static_cast<int>(bearing));
        return Square{upright.column, last - upright.row}.place();
    }

    Fit fit(const Position& position, Bearing bearing, Cell cell) const override {
        const Evidence& seen = evidence_[cell.index()];
        const Place place = placeOf(cell, bearing);
        int pieces = 0;
        Misfit colour = settings_.wrongColour;
        for (const Piece& piece : position.pieces) {
            if (piece.place == place) {
                ++pieces;
                colour = std::clamp(isLight(piece.side, bearing) ? -seen.light : seen.light, 0.F, colour);
            }
        }
        if (pieces == 0) {
            return {std::clamp(seen.disc, 0.F, look(cell).astride ? settings_.astride : settings_.strayDisc),
                    seen.disc > 0 ? Fit::Gap::surplus : Fit::Gap::none};
        }
        if (seen.disc <= 0) {
            return {
                pieces * std::min(-seen.disc, seen.nextToAstride ? settings_.astride : settings_.discUnseen),
                Fit::Gap::lacking};
        }
        if (pieces > 1) {
            return {colour + (pieces - 2) * settings_.discUnseen +
                        std::clamp(-seen.piled, 0.F, settings_.discUnseen),
                    colour > settings_.faint ? Fit::Gap::surplus : Fit::Gap::none};
        }
        const Misfit piled = std::clamp(seen.piled, 0.F, settings_.wrongColour);
        return {colour + piled,
                colour > settings_.faint || piled > settings_.solid ? Fit::Gap::surplus : Fit::Gap::none};
    }

    Misfit misfitBeside(const Position& position, Bearing bearing) const override {
        Misfit sum = 0;
        std::array<int, 2> off{};  // Dark and light.
        for (const Piece& piece : position.pieces) {
            off.at(isLight(piece.side, bearing) ? 1 : 0) += piece.place == Place::off ? 1 : 0;
        }
        for (const auto& [content, since] : seen_.beside) {
            // That it came just as a piece went counts for as much again as its look.
            if (since > dismissedAt_ && content.empty < 0.5F &&
                off.at(content.light > content.dark ? 1 : 0)-- <= 0) {
                sum +=
                    std::min(2 * logOdds(content.light + content.dark, content.empty), settings_.strayDisc);
            }
        }
        return sum;
    }
    void dismissBeside() override { dismissedAt_ = seen_.time; }

    std::vector<Deed> deeds(const Position& position, Bearing bearing, Cells open) const override {
        std::vector<Place> goals;
        for (const Cell cell : cells_) {
            const Evidence& seen = evidence_[cell.index()];
            if (seen.disc > 0 &&
                (open.has(cell) || (seen.piled > -settings_.nudge && look(cell).view == View::resting))) {
                goals.push_back(placeOf(cell, bearing));
            }
        }
        goals.push_back(Place::off);
        std::vector<Deed> all;
        for (std::size_t index = 0; index < position.pieces.size(); ++index) {
            const Piece& piece = position.pieces[index];
            if (piece.place == Place::off || open.has(cellOf(piece.place, bearing))) {
                for (const Place goal : goals) {
                    addDeeds(position, {static_cast<PieceId>(index), piece.place, goal}, bearing, open, all);
                }
            }
        }
        return all;
    }

    std::optional<Position> withoutLacking(const Position& position, Bearing bearing,
                                           Cell cell) const override {
        Position without = position;
        for (Piece& piece : without.pieces) {
            piece.place = piece.place == placeOf(cell, bearing) ? Place::off : piece.place;
        }
        return without;
    }

    std::vector<Reading> readings(Wanted /*wanted*/) const override {
        std::vector<Cell> discs;
        for (const Cell cell : cells_) {
            if (evidence_[cell.index()].disc >= settings_.faint && look(cell).view == View::resting &&
                !look(cell).astride) {
                discs.push_back(cell);
            }
        }
        const auto odds = [this](Cell cell) { return std::min(evidence_[cell.index()].disc, certain); };
        std::ranges::sort(discs, std::greater{}, odds);
        // What is clearly fainter than five others is a vein or a stain. One spare disc may lie about too.
        constexpr std::size_t pieces = 1 + theSheep.size();
        while (discs.size() > pieces && odds(discs.back()) < odds(discs[pieces - 1]) - settings_.moveLead) {
            discs.pop_back();
        }
        std::vector<Reading> all;
        if (discs.size() == pieces) {
            addReadings(discs, all);
        }
        for (std::size_t spare = 0; discs.size() == pieces + 1 && spare <= pieces; ++spare) {
            std::vector<Cell> others = discs;
            others.erase(others.begin() + spare);
            addReadings(others, all);
        }
        return all;
    }

    std::optional<NoticeKind> remarkOn(const Reading& start) const override {
        const auto [row, column] = GridCell::of(cellOf(wolfPlace(start.position), start.bearing));
        const bool dark = ((row + column) % 2 == 0) == seen_.firstCellDark;
        return dark ? std::nullopt : std::optional(NoticeKind::lightSquares);
    }

    /// A start position with one piece short.
    std::optional<NoticeEvent> whyNoStart() const override {
        for (int turns = 0; turns < fullTurn; ++turns) {
            std::array<int, GridCell::perSide> onRank{};
            for (const Cell cell : cells_) {
                onRank.at(turned(GridCell::of(cell), turns).row) +=
                    evidence_[cell.index()].disc >= settings_.faint ? 1 : 0;
            }
            const auto flock = std::ssize(theSheep);
            if (std::reduce(onRank.begin(), onRank.end()) == flock &&
                onRank.front() + onRank.back() == flock && onRank.back() <= 1) {
                return NoticeEvent{.kind = NoticeKind::awaitingStart,
                                   .cause = onRank.back() == 0 ? "wolf-unseen" : "sheep-unseen"};
            }
        }
        return std::nullopt;
    }

private:
    Cells markNeighboursOfAstride() {
        for (const Cell cell : cells_) {
            bool& marked = evidence_[cell.index()].nextToAstride = false;
            for (const Cell other : cells_) {
                marked =
                    marked || (look(other).astride && shareAnEdge(GridCell::of(cell), GridCell::of(other)));
            }
        }
        return cells_;
    }

    bool anyNewBeside() const {
        return std::ranges::any_of(seen_.beside, [this](const auto& thing) {
            return thing.since > dismissedAt_ && thing.content.empty < 0.5F;
        });
    }

    /// A disc that is gone and does not show beside the board is explained no better by having been taken
    /// off.
    Misfit priceOfTakingOff() const {
        return settings_.takenOff + (anyNewBeside() ? 0 : settings_.discUnseen);
    }

    void addDeeds(const Position& position, const Shift& shift, Bearing bearing, Cells open,
                  std::vector<Deed>& all) const {
        if (shift.to == shift.from) {
            return;
        }
        const Side side = position.at(shift.piece).side;
        const bool onFellow =
            shift.to != Place::off && std::ranges::any_of(position.pieces, [&](const Piece& other) {
                return other.side == side && other.place == shift.to;
            });
        Deed deed{position, side,
                  shift.to == Place::off ? priceOfTakingOff()
                  : onFellow             ? settings_.onFellow
                                         : 0,
                  false, onFellow ? QuestionKind::piled : QuestionKind::unsure};
        deed.after.at(shift.piece).place = shift.to;
        all.push_back(deed);
        for (Piece& victim : deed.after.pieces) {
            if (victim.side != side && victim.place != Place::off && shift.from != Place::off &&
                open.has(cellOf(victim.place, bearing)) && captures(shift, victim.place)) {
                // A piece that another was put down beside may well be standing behind it.
                deed.rarity += victim.place == shift.to && !anyNewBeside() ? settings_.takenOff : 0;
                victim.place = Place::off;
                all.push_back(deed);
            }
        }
    }

    /// The lone piece is the wolf, whichever its colour.
    void addReadings(std::vector<Cell> discs, std::vector<Reading>& all) const {
        const auto isLightDisc = [this](Cell cell) { return evidence_[cell.index()].light > 0; };
        const auto lights = std::ranges::count_if(discs, isLightDisc);
        if (lights != 1 && lights != std::ssize(theSheep)) {
            return;
        }
        std::ranges::partition(discs, [&](Cell cell) { return isLightDisc(cell) == (lights == 1); });
        for (int turns = 0; turns < fullTurn; ++turns) {
            const auto bearing = static_cast<Bearing>(turns + (lights == 1 ? fullTurn : 0));
            Flock flock{};
            std::transform(discs.begin() + 1, discs.end(), flock.begin(),
                           [&](Cell cell) { return placeOf(cell, bearing); });
            const auto [rear, front] =
                std::ranges::minmax(flock, {}, [](Place place) { return Square::of(place).rank; });
            all.push_back({positionOf(placeOf(discs.front(), bearing), flock), bearing,
                           settings_.perRankApart * (Square::of(front).rank - Square::of(rear).rank)});
        }
    }

    const WeighingSettings& settings_;
    Cells cells_;
    CheckerboardSighting seen_;
    std::array<Evidence, GridCell::count> evidence_;
    Seconds dismissedAt_{};
};

}  // namespace

float logOdds(float one, float other) {
    constexpr float least = 1e-7F;
    return std::log((std::max(one, 0.F) + least) / (std::max(other, 0.F) + least));
}

Cell cellOf(Place place, Bearing bearing) {
    const Square square = Square::of(place);
    return turned({last - square.rank, square.file}, static_cast<int>(bearing));
}

std::unique_ptr<Perception> makePerception(const WeighingSettings& settings) {
    return std::make_unique<WolfPerception>(settings);
}

}  // namespace bellwether::wolf
