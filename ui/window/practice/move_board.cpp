#include "ui/window/practice/move_board.h"

#include <algorithm>
#include <tuple>
#include "ui/base/text.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

/// Leaves the moves as they are if none passes.
template <typename Test>
void prefer(std::vector<Move>& moves, Test test) {
    if (std::ranges::any_of(moves, test)) {
        std::erase_if(moves, [&](const Move& move) { return !test(move); });
    }
}

std::vector<bool> travellers(const Position& before, const Move& move) {
    std::vector<bool> moved(before.pieces.size());
    for (std::size_t index = 0; index < moved.size(); ++index) {
        moved[index] = before.pieces[index].place != move.after.pieces[index].place;
    }
    return moved;
}

}  // namespace

MoveBoard::MoveBoard(std::function<void(const Move&)> onMove, std::function<void(const Remark&)> onIllegal)
    : onMove_(std::move(onMove)), onIllegal_(std::move(onIllegal)) {
    setObjectName("move board");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setOnClick([this](const BoardSpot& spot) { choose(spot); });
}

void MoveBoard::present(std::shared_ptr<const Game> game, const Position& position, std::vector<Move> moves,
                        BoardMarks marks) {
    game_ = std::move(game);
    shown_ = position;
    moves_ = std::move(moves);
    backdrop_ = std::move(marks);
    chosen_.reset();
    setPosition(game_->name(), game_->text(position));
    draw();
}

void MoveBoard::choose(const BoardSpot& spot) {
    const auto leadsHere = [&](const Move& move) { return game_->placeName(move.shift.to) == spot.place; };
    // The wolf needs no picking up, as nothing else of its side could be meant.
    const bool lonePiece =
        !moves_.empty() &&
        std::ranges::count(shown_.pieces, shown_.at(moves_[0].shift.piece).side, &Piece::side) == 1;
    std::vector<Move> open = chosen_ ? movesOf(*chosen_) : std::vector<Move>();
    if (lonePiece && !dropping()) {
        open = moves_;
    }
    if (const auto made = std::ranges::find_if(open, leadsHere); made != open.end()) {
        present(game_, made->after, {}, {});
        onMove_(*made);
        return;
    }
    const bool tried = chosen_ && chosen_->place != spot.place && (dropping() || !spot.piece);
    if (tried && onIllegal_ && !moves_.empty()) {
        onIllegal_(whyNot(*chosen_, spot.place));
    }
    chosen_ = tried || !spot.piece || moves_.empty() ? std::nullopt : std::optional(spot);
    draw();
}

Remark MoveBoard::whyNot(const BoardSpot& piece, const std::string& to) const {
    const BoardArt& art = *artFor(game_->name());
    // A piece in a stack may be meant alone or with the others, and the kinder reading counts.
    std::string together = position();
    for (const Piece& other : shown_.pieces) {
        together = game_->placeName(other.place) == piece.place ? art.moved(together, {piece.place, 0}, to)
                                                                : together;
    }
    std::optional<std::set<Foul>> fewest;
    for (const std::string& text : {art.moved(position(), piece, to), together}) {
        for (const Move& move : {moves_.front(), moves_.back()}) {
            if (const auto tried = game_->parse(text)) {
                const Explanation explanation =
                    game_->explain(shown_, shown_.at(move.shift.piece).side, *tried);
                std::set<Foul> fouls = explanation.of(Side::first).fouls;
                fouls.insert(explanation.of(Side::second).fouls.begin(),
                             explanation.of(Side::second).fouls.end());
                fewest = !fouls.empty() && (!fewest || fouls.size() < fewest->size()) ? fouls : fewest;
            }
        }
    }
    QStringList rules;
    for (const Foul foul : fewest.value_or(std::set<Foul>())) {
        rules << wording::phrase(wording::Topic::foul, game_->foulName(foul), game_->name());
    }
    return {Meaning::question, Icon::info, Text::tr("That is not allowed."),
            wording::joined(rules << Text::tr("The dots show where a piece may go."))};
}

std::vector<Move> MoveBoard::movesOf(const BoardSpot& spot) const {
    std::vector<Move> moves = moves_;
    std::erase_if(moves, [&](const Move& move) { return game_->placeName(move.shift.from) != spot.place; });
    const auto takesTheSame = [&](const Move& move) {
        return travellers(shown_, move) == travellers(shown_, moves.front());
    };
    if (std::ranges::all_of(moves, takesTheSame)) {
        return moves;
    }
    // Different pieces can leave this place, so it matters which one was meant.
    std::vector<Piece> there = shown_.pieces;
    std::erase_if(there, [&](const Piece& piece) { return piece.place != moves.front().shift.from; });
    std::ranges::sort(there, {},
                      [](const Piece& piece) { return std::tuple(piece.level, piece.side, piece.status); });
    const Piece& first = shown_.at(moves.front().shift.piece);
    const Piece& clicked = there.at(std::min<std::size_t>(spot.piece.value_or(0), there.size() - 1));
    const Piece meant = clicked.side == first.side ? clicked : first;
    prefer(moves, [&](const Move& move) { return shown_.at(move.shift.piece).status == meant.status; });
    prefer(moves, [&](const Move& move) { return shown_.at(move.shift.piece).level == meant.level; });
    return moves;
}

void MoveBoard::draw() {
    BoardMarks marks = backdrop_;
    if (chosen_) {
        for (const Move& move : movesOf(*chosen_)) {
            marks.push_back({BoardMark::Shape::dot, {game_->placeName(move.shift.to)}, Meaning::good});
        }
    }
    setPicked(chosen_);
    setMarks(marks);
}

}  // namespace bellwether
