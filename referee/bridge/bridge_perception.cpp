#include "referee/bridge/bridge_perception.h"

#include <algorithm>

#include "referee/bridge/bridge_game.h"
#include "referee/bridge/handful.h"
#include "referee/bridge/misfit.h"
#include "referee/bridge/readings.h"

namespace bellwether::bridge {

using namespace tracking;

namespace {

// The bits of a bearing. Those for the faces are in the order of the sides.
constexpr unsigned facesSwapped = 3;
constexpr unsigned reversed = 4;
constexpr unsigned bearingCount = 8;

/// From the players' name for a kind to the camera's, and back.
int renamed(int kind, Bearing bearing) {
    return kind ^ static_cast<int>(static_cast<unsigned>(bearing) >> (kind / 2) & 1U);
}

class BridgePerception final : public Perception {
public:
    BridgePerception(const Game& game, const WeighingSettings& settings)
        : rules_(rulesOf(game)), settings_(settings) {
        for (int field = 0; field < rules_.spaces + 2; ++field) {
            fields_.emplace_back(field == 0 || field > rules_.spaces, settings);
            cells_.set(Cell::at(field));
        }
    }

    Cells see(const Sighting& sighting) override {
        const auto& mat = std::get<BridgeSighting>(sighting);
        Cells revised;
        for (const Cell cell : cells_) {
            revised.set(cell,
                        fields_[cell.index()].see(mat.fields.at(cell.index()), mat, looks_[cell.index()]));
        }
        mat_.endsKnown = mat.endsKnown;
        mat_.set = mat.set;
        mat_.statusUnclear = mat.statusUnclear;
        mat_.unknownOnBanks = mat.unknownOnBanks;
        mat_.beside = mat.beside;
        mat_.inRiver = mat.inRiver;
        noteNewBeside();
        return revised;
    }

    Cells cells() const override { return cells_; }
    std::vector<Misfit> bearings() const override {
        std::vector<Misfit> rarities;
        for (unsigned bits = 0; bits < bearingCount; ++bits) {
            const bool impossible = ((bits & reversed) != 0 && mat_.endsKnown) ||
                                    ((bits & facesSwapped) != 0 && mat_.set != SetKnowledge::unnamed);
            // Play is the same with every status swapped, so one of each such pair has to come first.
            rarities.push_back(impossible ? 3 * certain
                                          : (bits & 1U) * settings_.faint +
                                                (bits >> 1U & 1U) * settings_.correctingLead);
        }
        return rarities;
    }
    Cell cellOf(Place place, Bearing bearing) const override {
        return Cell::at(fromFirstCorner(Layout::number(place), bearing));
    }
    Place placeOf(Cell cell, Bearing bearing) const override {
        return Layout::field(fromFirstCorner(static_cast<int>(cell.index()), bearing));
    }

    Fit fit(const Position& position, Bearing bearing, Cell cell) const override {
        const Place place = placeOf(cell, bearing);
        std::array<int, 2 * sheepPerSide> kinds{};
        std::size_t count = 0;
        for (const Piece& piece : position.pieces) {
            if (piece.place == place) {
                kinds.at(look(cell).piecemeal ? count : piece.level) =
                    renamed(Sheep{piece.side, piece.status}.kind(), bearing);
                ++count;
            }
        }
        if (look(cell).piecemeal) {
            std::ranges::sort(std::span(kinds).first(count));
        }
        return fields_[cell.index()].fit(std::span(kinds).first(count));
    }

    Misfit misfitOfLeaving(const Position& before, const Position& after, Bearing bearing,
                           Cell cell) const override {
        KindCounts lost{};
        for (const auto& [position, sign] : {std::pair(&before, 1), std::pair(&after, -1)}) {
            for (const Piece& piece : position->pieces) {
                lost.at(renamed(Sheep{piece.side, piece.status}.kind(), bearing)) +=
                    piece.place == placeOf(cell, bearing) ? sign : 0;
            }
        }
        std::ranges::for_each(lost, [](int& count) { count = std::max(count, 0); });
        return look(cell).piecemeal && lost != KindCounts{} ? fields_[cell.index()].misfitOfGone(lost) : 0;
    }

    Misfit misfitBeside(const Position& position, Bearing /*bearing*/) const override {
        if (newBeside_.empty()) {
            return 0;
        }
        KindCounts off{};
        for (const Piece& piece : position.pieces) {
            off.at(Sheep{piece.side}.kind()) += piece.place == Place::off ? 1 : 0;
        }
        return misfitOfSingles(newBeside_, off, settings_.unseenBeside);
    }
    void dismissBeside() override {
        dismissed_.resize(mat_.beside.size());
        std::ranges::transform(mat_.beside, dismissed_.begin(), &PileSighting::id);
        newBeside_.clear();
    }

    std::vector<Deed> deeds(const Position& position, Bearing bearing, Cells open) const override {
        const Layout layout(position, rules_.spaces);
        std::vector<Place> places{Place::off};
        for (const Cell cell : cells_) {
            if (open.has(cell) ||
                (look(cell).view == View::resting && look(cell).unnoticed <= settings_.behindSomething)) {
                places.push_back(placeOf(cell, bearing));
            }
        }
        std::vector<Deed> all;
        for (const Place from : places) {
            for (const Pile& sheep : liftable(layout, from)) {
                const bool tooMany = from != Place::off && !layout.onBridge(from) &&
                                     std::ssize(sheep) > settings_.mostHands && layout.at(Place::off).empty();
                for (const Place to : places) {
                    if (to != from && !tooMany) {
                        all.push_back(deedOf(layout, {from, to, sheep}));
                    }
                    if (sheep.size() == 1 && to != Place::off) {
                        all.push_back(deedOf(layout, {from, to, sheep, {sheep.front().id}}));
                    }
                }
            }
        }
        return all;
    }

    std::optional<Position> withoutLacking(const Position& position, Bearing bearing,
                                           Cell cell) const override {
        const Layout layout(position, rules_.spaces);
        std::optional<Position> best;
        for (const Pile& sheep :
             mat_.inRiver.empty() ? liftable(layout, placeOf(cell, bearing)) : std::vector<Pile>()) {
            Position without = after(layout, {placeOf(cell, bearing), Place::off, sheep}).position();
            if (!best || fit(without, bearing, cell).misfit < fit(*best, bearing, cell).misfit) {
                best = std::move(without);
            }
        }
        return best;
    }

    std::vector<Reading> readings(Wanted wanted) const override {
        std::vector<Reading> all;
        for (const Cell cell : cells_) {
            if (look(cell).view != View::resting || look(cell).partlyCovered) {
                return all;
            }
        }
        std::vector<Arrangement> arrangements = startsOn(fields_, settings_);
        if (wanted == Wanted::any && arrangements.empty()) {
            arrangements = arrangementsOn(fields_, settings_);
        }
        const std::vector<Misfit> rarities = bearings();
        for (std::size_t index = 0; index < rarities.size(); ++index) {
            for (std::size_t one = 0; one < arrangements.size() && rarities[index] < certain; ++one) {
                all.push_back({positionOf(arrangements[one], static_cast<Bearing>(index)),
                               static_cast<Bearing>(index), rarities[index]});
            }
        }
        return all;
    }

    bool startIsGuessed() const override {
        const auto isTossUp = [&](const PieceSighting& piece) {
            const auto kind = std::ranges::min_element(piece.as) - piece.as.begin();
            return piece.as.at(kind ^ 1) < settings_.moveLead;
        };
        return mat_.set != SetKnowledge::complete ||
               std::ranges::any_of(fields_.front().pieces(), isTossUp) ||
               std::ranges::any_of(fields_.back().pieces(), isTossUp);
    }
    std::optional<NoticeKind> remarkOn(const Reading& /*start*/) const override {
        return mat_.statusUnclear ? std::optional(NoticeKind::statusUnclear) : std::nullopt;
    }

    std::optional<NoticeEvent> whyNoStart() const override {
        const bool unknown = mat_.set == SetKnowledge::none;
        const std::vector<int> counts =
            unknown ? std::vector{mat_.unknownOnBanks[0], mat_.unknownOnBanks[1]}
                    : std::vector{fields_.front().solidPieces(), fields_.back().solidPieces()};
        if (unknown && std::ranges::max(counts) == sheepPerSide && std::ranges::min(counts) == 0) {
            return NoticeEvent{
                .kind = NoticeKind::statusUnclear};  // Five meeples, of which none shows its outline.
        }
        return counts == std::vector{sheepPerSide, sheepPerSide}
                   ? std::nullopt
                   : std::optional(NoticeEvent{.kind = NoticeKind::pieceCount, .counts = counts});
    }

private:
    void noteNewBeside() {
        newBeside_.clear();
        for (const PileSighting& pile : mat_.beside) {
            PieceSighting top = pile.pieces.back();
            if (top.asNothing < settings_.solid || std::ranges::count(dismissed_, pile.id) > 0) {
                continue;
            }
            // Off the mat, a sheep may lie any way up.
            for (int kind = 0; kind < sheepKinds; ++kind) {
                top.as.at(kind) = std::min(top.as.at(kind), top.as.at(kind ^ 1));
            }
            // That it came just as a piece was handled counts for as much again as its look.
            top.asNothing = std::min(2 * (top.asNothing - 1), settings_.strayBeside);
            newBeside_.push_back(top);
        }
    }

    int fromFirstCorner(int field, Bearing bearing) const {
        return (static_cast<unsigned>(bearing) & reversed) != 0 ? rules_.spaces + 1 - field : field;
    }

    Deed deedOf(const Layout& layout, const Handful& handful) const {
        const bool moved = handful.from != handful.to;
        const Misfit rarity = handful.to == Place::off           ? settings_.sheepUnseen
                              : moved && !handful.turned.empty() ? settings_.turnedOnTheWay
                                                                 : 0;
        const bool splits =
            moved && layout.onBridge(handful.from) && handful.sheep.size() < layout.at(handful.from).size();
        return {after(layout, handful).position(), moverOf(handful, white), rarity, splits};
    }

    Position positionOf(const Arrangement& arrangement, Bearing bearing) const {
        Layout layout(rules_.spaces);
        std::uint8_t count = 0;
        for (const Cell cell : cells_) {
            for (const int seen : arrangement[cell.index()]) {
                const int kind = renamed(seen, bearing);
                layout.add(placeOf(cell, bearing),
                           {static_cast<Side>(kind / 2), static_cast<Status>(kind % 2), PieceId{count++}});
            }
        }
        return layout.position();
    }

    Rules rules_;
    const WeighingSettings& settings_;
    Cells cells_;
    std::vector<FieldEvidence> fields_;
    BridgeSighting mat_;  ///< Without its fields.
    std::vector<std::uint64_t> dismissed_;
    std::vector<PieceSighting>
        newBeside_;  ///< The tops of the piles beside the mat that have not been dismissed.
};

}  // namespace

std::unique_ptr<Perception> makePerception(const Game& game, const WeighingSettings& settings) {
    return std::make_unique<BridgePerception>(game, settings);
}

}  // namespace bellwether::bridge
