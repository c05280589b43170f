#include "tests/unruly/made_up_camera.h"

#include <algorithm>
#include <numeric>

#include "referee/bridge/layout.h"
#include "referee/wolf/board.h"
#include "referee/wolf/wolf_perception.h"
#include "vision/reading/network.h"
#include "vision/simulation/dice.h"

namespace bellwether::unruly {
namespace {

using tracking::Bearing;
using tracking::Cells;

using simulation::Dice;
using Kind = Act::Kind;

constexpr Seconds interval{0.25};
constexpr float plain = 12;

/// What the reader makes of one piece, or of a bare place, as log-odds for the truth.
struct Impression {
    float present = plain;
    float kind = plain;
    std::uint64_t id = 0;
    float status = plain;
};

class Camera {
public:
    Camera(Script& script, const ReaderErrors& errors, std::uint64_t seed, const Viewer& viewer)
        : script_(script),
          errors_(errors),
          dice_(seed * 3 + 1),
          viewer_(viewer),
          isWolf_(script.game->name() == "wolf"),
          places_(isWolf_ ? GridCell::count : bridge::Rules().spaces + 2),
          bearing_(static_cast<Bearing>(dice_.below(8))),
          board_(script.start),
          pieces_(board_.pieces.size()) {
        if (isWolf_) {
            sighting_.emplace<CheckerboardSighting>().firstCellDark = true;
        } else {
            auto& mat = sighting_.emplace<BridgeSighting>();
            mat.fields.resize(places_);
            mat.endsKnown = true;
            mat.set = SetKnowledge::complete;
        }
        std::ranges::generate(pieces_, [&] { return newImpression(); });
        stale_ = std::vector<bool>(places_, true);
    }

    void run() {
        Seconds planned{2};
        for (Act& act : script_.acts) {
            act.begin = planned;
            act.release = act.begin + 4 * interval;
            act.gone = act.release + (act.kind == Kind::hold ? Seconds() : 2 * interval);
            planned = act.gone + std::ceil(act.pause / interval - 0.5) * interval;
        }
        for (std::size_t index = 0; index < script_.acts.size(); ++index) {
            perform(script_.acts[index],
                    index + 1 < script_.acts.size() ? script_.acts[index + 1].begin : script_.length());
        }
    }

private:
    float draw(const Histogram& histogram) {
        const long all = std::reduce(histogram.begin(), histogram.end());
        long left = all == 0 ? 0 : dice_.below(static_cast<int>(all));
        for (std::size_t bin = 0; bin < binEdges.size() && all > 0; ++bin) {
            left -= histogram[bin];
            if (left < 0) {
                return dice_.between(bin == 0 ? -plain : binEdges[bin - 1], binEdges[bin]);
            }
        }
        return plain;
    }

    Impression newImpression() {
        return {draw(errors_.arrived), draw(errors_.kind), ++lastId_, draw(errors_.status)};
    }

    /// An arm reaches over the places between its player's edge and the piece.
    void reach(Place place, Side by, bool withPlace = true) {
        if (place == Place::off) {
            return;
        }
        const int step = isWolf_ == (by == Side::first) ? 1 : -1;
        const int first = isWolf_ ? wolf::Square::of(place).file * GridCell::perSide : 0;
        const int end = first + (isWolf_ ? GridCell::perSide : places_);
        for (int at = static_cast<int>(place) + (withPlace ? 0 : step); at >= first && at < end; at += step) {
            covered_.set(Cell::at(at));
        }
        if (isWolf_) {
            covered_.set(
                Cell::at(static_cast<int>(place) ^ GridCell::perSide));  // A hand is wider than a square.
        }
    }

    void perform(const Act& act, Seconds until) {
        showUntil(act.begin);
        std::vector<std::size_t> handled;
        for (std::size_t index = 0; index < pieces_.size(); ++index) {
            const Piece& piece = board_.pieces[index];
            if (piece.place != act.board.pieces[index].place ||
                piece.status != act.board.pieces[index].status) {
                handled.push_back(index);
            }
        }
        if (handled.empty() && act.kind == Kind::fidget) {
            handled.push_back(dice_.below(static_cast<int>(pieces_.size())));
        }
        const auto reachAll = [&](const Position& position, bool withPlace) {
            for (const std::size_t index : handled) {
                reach(position.pieces[index].place, act.by, withPlace);
            }
            if (handled.empty()) {
                reach(act.strayPlace, act.by, withPlace);
            }
        };
        reachAll(board_, true);
        showUntil(act.begin + 2 * interval);
        covered_ = dice_.chance(0.5F) ? covered_ : Cells();
        reachAll(act.board, true);
        for (const std::size_t index : handled) {
            noteHandled(board_.pieces[index].place);
            noteHandled(act.board.pieces[index].place);
            pieces_[index] = newImpression();
            pieces_[index].present =
                act.board.pieces[index].place == Place::off ? draw(errors_.beside) : pieces_[index].present;
            cameAt_ = act.release;
        }
        if (handled.empty()) {
            noteHandled(act.strayPlace);
            stray_ = act.kind == Kind::addStray ? std::optional(Piece{act.by, act.strayPlace}) : std::nullopt;
            strayLook_ = newImpression();
        }
        board_ = act.board;
        showUntil(act.release);
        if (act.kind != Kind::hold || draw(errors_.held) < 0) {
            covered_ = {};
            reachAll(act.board, false);
        }
        letOthersDrift();
        showUntil(std::min(until, act.gone));
        covered_ = act.kind == Kind::hold ? covered_ : Cells();
        showUntil(until);
    }

    void noteHandled(Place place) {
        if (place != Place::off) {
            bare_[static_cast<std::size_t>(place)] = {draw(errors_.left), plain, ++lastId_};
            stale_[static_cast<std::size_t>(place)] = true;
            piled_ = draw(errors_.piled);
        }
    }

    /// A look that no hand has been at may go wrong too, and clears up again after some moves.
    void letOthersDrift() {
        const auto drift = [&](Impression& look, const Histogram& histogram, Place place) {
            if (place == Place::off || stale_[static_cast<std::size_t>(place)]) {
                return;
            }
            const bool clear = look.present >= binEdges[3];
            const float present = clear ? draw(histogram) : dice_.chance(0.3F) ? plain : look.present;
            if (clear ? present < binEdges[3] : present != look.present) {
                look.present = present;
                stale_[static_cast<std::size_t>(place)] = true;
            }
        };
        for (std::size_t index = 0; index < pieces_.size(); ++index) {
            drift(pieces_[index], errors_.stayed, board_.pieces[index].place);
        }
        for (int place = 0; place < places_; ++place) {
            drift(bare_[place], errors_.bare, static_cast<Place>(place));
        }
    }

    /// The pieces on a place, the one on top last.
    std::vector<std::pair<Piece, Impression>> piecesOn(Place place) const {
        std::vector<std::pair<Piece, Impression>> there;
        for (std::size_t index = 0; index < pieces_.size(); ++index) {
            if (board_.pieces[index].place == place) {
                there.emplace_back(board_.pieces[index], pieces_[index]);
            }
        }
        if (stray_ && stray_->place == place) {
            there.emplace_back(*stray_, strayLook_);
        }
        std::ranges::sort(there, {},
                          [](const auto& one) { return std::pair(one.first.level, one.second.id); });
        return there;
    }

    Likelihood likelihoodOf(Side side, const Impression& look) const {
        const bool isLight = (side == wolf::wolfSide) == (static_cast<int>(bearing_) >= 4);
        const float present = probabilityOf(look.present);
        return {probabilityOf(-look.present), present * probabilityOf(isLight ? look.kind : -look.kind),
                present * probabilityOf(isLight ? -look.kind : look.kind)};
    }

    static PileSighting pileOf(const Piece& piece, const Impression& look) {
        PieceSighting seen{{certain, certain, certain, certain}, std::min(look.present, certain)};
        const int kind = bridge::Sheep{piece.side, piece.status}.kind();
        for (int flipped = 0; flipped < std::ssize(seen.as); ++flipped) {
            const float colour = std::max((flipped & 2) != 0 ? look.kind : -look.kind, 0.F);
            const float status = std::max((flipped & 1) != 0 ? look.status : -look.status, 0.F);
            seen.as.at(kind ^ flipped) = std::min(colour + status, certain);
        }
        return {look.id, {seen}};
    }

    void show(CheckerboardSighting& board, bool jumped) {
        for (int number = 0; number < places_; ++number) {
            const auto place = static_cast<Place>(number);
            SquareSighting& square = board.at(wolf::cellOf(place, bearing_));
            const bool resting = board.boardInView && !covered_.has(Cell::at(number));
            const bool wasResting =
                std::exchange(square.view, resting ? View::resting : View::hidden) == View::resting;
            square.lastUnrest.began = wasResting && !resting ? now_ : square.lastUnrest.began;
            square.lastUnrest.ended = wasResting && resting ? square.lastUnrest.ended : now_;
            if (!resting || !stale_[number]) {
                continue;
            }
            stale_[number] = false;
            const auto there = piecesOn(place);
            const SquareSighting before = square;
            square.content = there.empty() ? likelihoodOf(static_cast<Side>(bare_[number].id % 2),
                                                          {-bare_[number].present})
                                           : likelihoodOf(there.back().first.side, there.back().second);
            square.piled = probabilityOf(there.size() > 1 ? piled_ : -plain);
            const std::uint64_t top =
                there.empty() || square.content.empty > 0.5F ? 0 : there.back().second.id;
            if (std::exchange(tops_[number], top) != top ||
                (square.content.empty > 0.5F) != (before.content.empty > 0.5F)) {
                square.lastChange = wasResting ? Unrest{now_, now_} : square.lastUnrest;
                square.byHand = !wasResting && !jumped && draw(errors_.hand) > 0;
            }
        }
        board.beside.clear();
        for (const auto& [piece, look] : now_ >= cameAt_ ? piecesOn(Place::off) : decltype(piecesOn({}))()) {
            board.beside.push_back({likelihoodOf(piece.side, look), cameAt_});
        }
    }

    void show(BridgeSighting& mat, bool jumped) {
        for (int number = 0; number < places_; ++number) {
            FieldSighting& field = mat.fields[number];
            // A field that differs after a jump is busy for a frame, as it is to the reader.
            const bool resting =
                mat.boardInView && !covered_.has(Cell::at(number)) && !(jumped && stale_[number]);
            const bool wasResting =
                std::exchange(field.view, resting ? View::resting : View::hidden) == View::resting;
            if (!resting || !stale_[number]) {
                continue;
            }
            stale_[number] = false;
            auto there = piecesOn(static_cast<Place>(number));
            if (there.empty()) {
                there.emplace_back(Piece{static_cast<Side>(bare_[number].id % 2)},
                                   Impression{-bare_[number].present, 0, bare_[number].id});
            } else if (number > 0 && number + 1 < places_) {
                there = {there.back()};  // Of coins, only the top one shows.
                there.back().second.id += bare_[number].id << 32U;
            }
            field.byHand = !wasResting && now_ > jumpedAt_ + 1.5 * interval && draw(errors_.hand) > 0;
            field.piles.clear();
            for (const auto& [piece, look] : there) {
                if (look.present > 0) {
                    field.piles.push_back(pileOf(piece, look));
                }
            }
        }
        mat.beside.clear();
        for (const auto& [piece, look] : now_ >= cameAt_ ? piecesOn(Place::off) : decltype(piecesOn({}))()) {
            if (look.present > 0) {
                mat.beside.push_back(pileOf(piece, look));
            }
        }
    }

    void showUntil(Seconds end) {
        for (; now_ < end - interval / 2; now_ += interval) {
            const Upset mishap = mishapAt(script_, now_);
            const bool jumped = std::exchange(mishap_, mishap) != Upset::none;
            jumpedAt_ = jumped ? now_ : jumpedAt_;
            if (mishap == Upset::cut || mishap == Upset::joinedLate) {
                continue;
            }
            std::visit(
                [&](auto& board) {
                    board.time = now_;
                    board.repeated = mishap == Upset::frozen;
                    board.boardInView = mishap != Upset::covered;
                    if (!board.repeated) {
                        show(board, jumped);
                    }
                },
                sighting_);
            viewer_(sighting_);
        }
    }

    Script& script_;
    const ReaderErrors& errors_;
    Dice dice_;
    const Viewer& viewer_;
    bool isWolf_;
    int places_;
    Bearing bearing_;
    Position board_;
    std::vector<Impression> pieces_;
    std::array<Impression, GridCell::count> bare_{};
    std::array<std::uint64_t, GridCell::count> tops_{};
    std::vector<bool> stale_;  ///< By place: the sighting does not show it as it is now.
    Cells covered_;            ///< By place.
    std::optional<Piece> stray_;
    Impression strayLook_;
    float piled_ = 0;
    Seconds cameAt_{};
    Seconds jumpedAt_{-1};
    std::uint64_t lastId_ = 0;
    Upset mishap_ = Upset::none;
    Seconds now_{};
    Sighting sighting_;
};

}  // namespace

void makeUpSightings(Script& script, const ReaderErrors& errors, std::uint64_t seed, const Viewer& viewer) {
    Camera(script, errors, seed, viewer).run();
}

}  // namespace bellwether::unruly
