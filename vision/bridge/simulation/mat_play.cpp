#include "vision/bridge/simulation/mat_play.h"

#include <algorithm>

namespace bellwether::bridge {
namespace {

using namespace simulation;

constexpr int perSide = simulatedPieces / 2;
constexpr float outOfSight = 600;  // Millimetres.

cv::Vec3f up(float height) {
    return {0, 0, height};
}

}  // namespace

MatPlay::MatPlay(MatTable table, std::string_view position, std::uint64_t seed)
    : table_(std::move(table)),
      dice_(seed),
      room_(table_.room, seed),
      pieces_(simulatedPieces, {Track({}, {2 * outOfSight, 0, 0}), {{{}, 0, false}}, offMat}) {
    constexpr std::string_view letters = "WwBb";
    std::array<int, 2> counts{};
    std::array<int, 4> onField{};
    int field = 0;
    for (const char letter : position) {
        if (letter == '|') {
            ++field;
            onField = {};
        }
        const std::size_t kind = letters.find(letter);
        if (kind == std::string_view::npos) {
            continue;
        }
        // A piece's place and turn follow from its kind and its field alone, so that two positions show the
        // pieces that they share in the same places.
        const int side = static_cast<int>(kind / 2);
        const int slot = side * perSide + (kind % 2 == 0 ? onField[kind]++ : perSide - 1 - onField[kind]++);
        const int piece = side * perSide + counts.at(side)++;
        dice_ = Dice(seed + 100 * field + slot);
        pieces_.at(piece) = {
            Track({}, placeFor(piece, field, slot)), {{{}, dice_.angle(), kind % 2 == 1}}, field};
    }
    dice_ = Dice(seed);
}

float MatPlay::heightOf(int piece) const {
    return table_.pieces.at(piece).height(pieces_.at(piece).turnings.back().sleeping);
}

cv::Vec3f MatPlay::placeFor(int piece, int field, int slot) {
    const MatShape& shape = table_.shape;
    const auto isTaken = [&](cv::Point2f at) {
        return std::ranges::any_of(pieces_, [&](const Piece& other) {
            return &other != &pieces_[piece] &&
                   cv::norm(cv::Point2f(other.track.last()[0], other.track.last()[1]) - at) < 15;
        });
    };
    if (field == offMat || shape.isBank(field)) {
        const auto placeOf = [&](int number) {
            const int row = number % perSide;
            const float y = shape.depth * (row + 0.5F) / perSide;
            if (field == offMat) {
                return cv::Point2f(number < perSide ? -30 : shape.area().width + 30, y * 0.8F + 18);
            }
            return cv::Point2f(shape.field(field).x + ((row + number / perSide) % 2 == 0 ? 16 : 46), y);
        };
        while (isTaken(placeOf(slot))) {
            slot = (slot + 1) % simulatedPieces;
        }
        const cv::Point2f at = placeOf(slot) + cv::Point2f(dice_.between(-1.5F, 1.5F), dice_.between(-3, 3));
        return {at.x, at.y, 0};
    }
    const cv::Point2f middle = middleOf(shape.field(field));
    cv::Vec3f top(middle.x + dice_.between(-2.5F, 2.5F), middle.y + dice_.between(-4, 4), 0);
    for (int other = 0; other < simulatedPieces; ++other) {
        if (const cv::Vec3f onIt = pieces_[other].track.last() + up(heightOf(other));
            other != piece && pieces_[other].field == field && onIt[2] > top[2]) {
            top = onIt + cv::Vec3f(dice_.between(-1.2F, 1.2F), dice_.between(-1.2F, 1.2F), 0);
        }
    }
    return top;
}

void MatPlay::carry(bool byWhite, const std::vector<int>& pieces, int field, bool turnOver) {
    const cv::Point2f towardArm = heading((byWhite ? 0.7 : -0.3) * CV_PI + dice_.between(-0.4F, 0.4F));
    const cv::Vec3f away(towardArm.x * outOfSight, towardArm.y * outOfSight, 60);
    const auto grip = [&] { return pieces_.at(pieces.back()).track.last() + up(heightOf(pieces.back())); };
    Track hand(now_, grip() + away);
    hand.moveOn(Seconds(0.45), grip());
    const bool singly = field == offMat || table_.shape.isBank(field);
    for (auto lowest = pieces.begin(); lowest != pieces.end(); lowest = singly ? lowest + 1 : pieces.end()) {
        const cv::Vec3f goal = placeFor(*lowest, field, *lowest);
        const Seconds begin = hand.end() + Seconds(0.08);
        const Seconds halfway = begin + Seconds(0.2);
        const Seconds end = halfway + Seconds(0.2);
        const cv::Vec3f way = goal - pieces_.at(*lowest).track.last();
        const float spin = dice_.between(0.4F, 2);
        hand.move(begin, halfway, grip() + way / 2 + up(25));
        for (auto held = lowest; held != pieces.end(); ++held) {
            Piece& piece = pieces_.at(*held);
            const cv::Vec3f from = piece.track.last();
            piece.track.move(begin, halfway, from + way / 2 + up(25));
            piece.track.move(halfway, end, from + way);
            const bool turns = turnOver && *held == pieces.back() && (!singly || held == lowest);
            piece.turnings.push_back(
                {halfway, piece.turnings.back().turn + spin, piece.turnings.back().sleeping != turns});
            piece.field = field;
        }
        hand.move(halfway, end, grip());
    }
    hand.move(hand.end() + Seconds(0.08), hand.end() + Seconds(0.6), grip() + away);
    now_ = hand.end();
    visits_.push_back({byWhite, towardArm, hand});
}

void MatPlay::hover(bool byWhite, Seconds duration) {
    now_ = room_.idle(now_, byWhite ? Seat::behindRow7 : Seat::behindRow0, Idling::hover, {4, 4}, duration);
}

void MatPlay::suffer(Mishap mishap, Seconds duration) {
    now_ = room_.suffer(now_, mishap, duration);
}

MatMoment MatPlay::momentAt(Seconds time) const {
    MatMoment moment{room_.momentAt(time), {}};
    const auto onTable = [&](const Track& track) {
        const cv::Vec3f unbumped = table_.toTable(track.at(time));
        const cv::Point2f at = project(moment.room.placement.boardToTable(), {unbumped[0], unbumped[1]});
        return cv::Vec3f(at.x, at.y, unbumped[2]);
    };
    for (const Piece& piece : pieces_) {
        const PieceModel& model = table_.pieces.at(moment.pieces.size());
        const Turning& turning = *(std::ranges::upper_bound(piece.turnings, time, {}, &Turning::from) - 1);
        moment.pieces.push_back(
            {&model, onTable(piece.track), turning.turn + moment.room.placement.turn, turning.sleeping});
    }
    for (const Visit& visit : visits_) {
        if (visit.track.begin() < time && time < visit.track.end()) {
            const HandPose pose{Gesture::pinch, onTable(visit.track), visit.towardArm,
                                11 / millimetresPerSquare};
            moment.room.hands.push_back({limbsOf(table_.room.hands[visit.byWhite ? 1 : 0], pose)});
        }
    }
    return moment;
}

}  // namespace bellwether::bridge
