#include "vision/simulation/table_play.h"

#include "calibration/board_pose.h"

namespace bellwether::simulation {
namespace {

/// The spread of where people put a disc, in squares.
constexpr float sloppiness = 0.055F;

cv::Point2f flat(const cv::Vec3f& point) {
    return {point[0], point[1]};
}

cv::Vec3f up(float height) {
    return {0, 0, height};
}

Placement placementOf(const cv::Vec3f& shiftAndTurn) {
    return {flat(shiftAndTurn), shiftAndTurn[2]};
}

cv::Vec3f outOfSight(const cv::Vec3f& from, cv::Point2f towardArm) {
    return {from[0] + 16 * towardArm.x, from[1] + 16 * towardArm.y, 1.6F};
}

}  // namespace

TablePlay::TablePlay(TableSetup setup, std::uint64_t seed) : setup_(std::move(setup)), dice_(seed) {}

cv::Vec3f TablePlay::onTable(cv::Point2f onBoard, float height) const {
    const cv::Point2f at = project(placementOf(board_.last()).boardToTable(), onBoard);
    return {at.x, at.y, height};
}

DiscId TablePlay::add(DiscSet set, cv::Point2f at) {
    const Disc disc{setup_.lookOf(set), {}, 0, dice_.angle()};
    pieces_.push_back({disc, Track({}, onTable(at + dice_.offset(sloppiness)))});
    return DiscId{pieces_.size() - 1};
}

cv::Point2f TablePlay::besideBoardInView() {
    const Projection view(momentAt(camera_.end()).camera);
    constexpr int mostTries = 200;
    cv::Point2f place;
    for (int tries = 0; tries < mostTries; ++tries) {
        const float along = dice_.between(-1, 9);
        const float gap = dice_.between(0.6F, 2.2F);
        place = dice_.oneOf<cv::Point2f>({{-gap, along}, {8 + gap, along}, {along, -gap}, {along, 8 + gap}});
        const cv::Vec3f at = onTable(place);
        const float edge = (0.8F + setup_.cameraShake) * view.pixelsPerSquare(at);
        const cv::Rect2f inner({edge, edge}, cv::Size2f(setup_.camera.size) - cv::Size2f(2 * edge, 2 * edge));
        if (inner.contains(view.toPicture(at)) && std::ranges::none_of(pieces_, [&](const Piece& piece) {
                return cv::norm(piece.track.last() - at) < 1.2;
            })) {
            break;
        }
    }
    return place;
}

TablePlay::Visit& TablePlay::reachIn(Seconds begin, Seat seat, Gesture gesture, const cv::Vec3f& at) {
    const float bearing = (seat == Seat::behindRow0 ? -1 : 1) * CV_PI / 2;
    const HandPose pose{gesture, at, heading(bearing + dice_.between(-0.6F, 0.6F)), setup_.lightDiscs.radius};
    Track track(begin, outOfSight(at, pose.towardArm));
    track.moveOn(Seconds(dice_.between(0.4F, 0.6F)), at);
    return visits_.emplace_back(Visit{setup_.hands[static_cast<int>(seat)], pose, track});
}

Seconds TablePlay::withdraw(Visit& visit) {
    visit.track.moveOn(Seconds(dice_.between(0.45F, 0.7F)),
                       outOfSight(visit.track.last(), visit.pose.towardArm));
    return visit.track.end();
}

TablePlay::Timing TablePlay::carry(Seconds begin, Seat seat, DiscId disc, cv::Point2f to, CarryStyle style) {
    Piece& piece = pieces_.at(static_cast<std::size_t>(disc));
    cv::Vec3f goal = onTable(to + dice_.offset(sloppiness));
    for (const Piece& other : pieces_) {
        if (&other != &piece && cv::norm(flat(other.track.last() - goal)) < 0.5) {
            goal = other.track.last() +
                   cv::Vec3f{dice_.around(0.03F), dice_.around(0.03F), other.disc.look.height};
            break;
        }
    }
    return carryTo(begin, seat, piece, goal, style);
}

TablePlay::Timing TablePlay::carryBy(Seconds begin, Seat seat, DiscId disc, cv::Point2f stop, Seconds held,
                                     cv::Point2f to) {
    return carryTo(begin, seat, pieces_.at(static_cast<std::size_t>(disc)),
                   onTable(to + dice_.offset(sloppiness)), CarryStyle::lift, Stop{onTable(stop), held});
}

TablePlay::Timing TablePlay::swap(Seconds begin, Seat seat, DiscId one, DiscId other) {
    Piece& first = pieces_.at(static_cast<std::size_t>(one));
    Piece& second = pieces_.at(static_cast<std::size_t>(other));
    const cv::Vec3f firstPlace = first.track.last();
    const Timing left = carryTo(begin, seat, first, cv::Vec3f(second.track.last()), CarryStyle::lift);
    const Timing right = carryTo(begin, seat, second, firstPlace, CarryStyle::lift);
    return {std::max(left.release, right.release), std::max(left.gone, right.gone)};
}

TablePlay::Timing TablePlay::carryTo(Seconds begin, Seat seat, Piece& piece, const cv::Vec3f& goal,
                                     CarryStyle style, std::optional<Stop> stop) {
    const cv::Vec3f from = piece.track.last();
    const cv::Vec3f grip = up(piece.disc.look.height);
    Visit& visit = reachIn(begin, seat, Gesture::pinch, from + grip);
    const auto both = [&](float seconds, const cv::Vec3f& at) {
        piece.track.move(visit.track.end(), visit.track.end() + Seconds(seconds), at);
        visit.track.moveOn(Seconds(seconds), at + grip);
    };
    const auto hop = [&](const cv::Vec3f& at) {
        const float seconds = dice_.between(0.15F, 0.3F);
        const bool slid = style == CarryStyle::slide && at[2] == 0 && from[2] == 0;
        both(seconds, (piece.track.last() + at) / 2 + up(slid ? 0 : 0.5F));
        both(seconds, at);
    };
    both(0.1F, from);
    if (style == CarryStyle::hesitate) {
        const cv::Vec3f way = goal - from;
        const cv::Vec3f aside(from[0] - way[0], from[1] + way[1], 0);
        const bool free = std::ranges::none_of(
            pieces_, [&](const Piece& other) { return cv::norm(other.track.last() - aside) < 0.9; });
        hop(free ? aside : from + up(0.7F));
        both(dice_.between(1, 2.2F), piece.track.last());
    }
    if (stop) {
        hop(stop->at);
        both(static_cast<float>(stop->held.count()), stop->at);
    }
    hop(goal);
    both(style == CarryStyle::hold ? dice_.between(1.5F, 3) : 0.1F, goal);
    const Seconds release = visit.track.end();
    return {release, withdraw(visit)};
}

Seconds TablePlay::idle(Seconds begin, Seat seat, Idling idling, cv::Point2f at, Seconds duration) {
    Visit& visit = idling == Idling::hover   ? reachIn(begin, seat, Gesture::pinch, onTable(at, 1.3F))
                   : idling == Idling::point ? reachIn(begin, seat, Gesture::point, onTable(at, 0.45F))
                                             : reachIn(begin, seat, Gesture::flat, onTable(at, 0.3F));
    const float wander = idling == Idling::hover ? 0.5F : idling == Idling::point ? 0.1F : 0;
    const cv::Vec3f middle = visit.track.last();
    for (int sway = 0; sway < 3; ++sway) {
        visit.track.moveOn(duration / 3, middle + cv::Vec3f{dice_.around(wander), dice_.around(wander), 0});
    }
    return withdraw(visit);
}

void TablePlay::bumpBoard(Seconds begin, Seconds end) {
    const cv::Matx33d toBoard = placementOf(board_.last()).boardToTable().inv();
    board_.move(begin, end,
                {dice_.between(-0.6F, 0.6F), dice_.between(-0.6F, 0.6F), dice_.between(-0.12F, 0.12F)});
    for (Piece& piece : pieces_) {
        const cv::Point2f onBoard = project(toBoard, flat(piece.track.last()));
        if (cv::Rect2f(0, 0, boardSquares, boardSquares).contains(onBoard)) {
            piece.track.move(begin, end, onTable(onBoard + dice_.offset(0.02F), piece.track.last()[2]));
        }
    }
}

Seconds TablePlay::suffer(Seconds begin, Mishap mishap, Seconds duration) {
    const Seconds end = begin + duration;
    switch (mishap) {
        case Mishap::switchLamp:
            lampSwitches_.push_back(begin);
            break;
        case Mishap::passingShadow: {
            HandLook person = setup_.hands[0];
            person.size = 2.5F;
            Track track(begin, {-12, dice_.between(0, 4), 2});
            track.moveOn(duration, {20, dice_.between(0, 4), 2});
            visits_.push_back({person, {Gesture::fist, {}, {0, 1}}, track, true});
            break;
        }
        case Mishap::bumpBoard:
            bumpBoard(begin, end);
            break;
        case Mishap::bumpCamera:
            camera_.move(
                begin, end,
                {dice_.between(-0.5F, 0.5F), dice_.between(-0.5F, 0.5F), dice_.between(-0.12F, 0.12F)});
            break;
        case Mishap::coverLens:
            blackouts_.push_back({begin, end});
    }
    return end;
}

Moment TablePlay::momentAt(Seconds time) const {
    Moment moment;
    moment.camera = setup_.camera;
    moment.camera.lookAt += flat(camera_.at(time));
    moment.camera.turn += camera_.at(time)[2];
    moment.placement = placementOf(board_.at(time));
    moment.lampSwitched =
        std::ranges::count_if(lampSwitches_, [&](Seconds at) { return at <= time; }) % 2 == 1;
    moment.lensCovered = std::ranges::any_of(
        blackouts_, [&](const Unrest& dark) { return dark.began <= time && time < dark.ended; });
    for (const Piece& piece : pieces_) {
        const cv::Vec3f at = piece.track.at(time);
        moment.discs.push_back({piece.disc.look, flat(at), at[2], piece.disc.spin});
    }
    for (const Visit& visit : visits_) {
        if (visit.track.begin() < time && time < visit.track.end()) {
            HandPose pose = visit.pose;
            pose.at = visit.track.at(time);
            moment.hands.push_back({limbsOf(visit.look, pose), visit.shadowOnly});
        }
    }
    return moment;
}

}  // namespace bellwether::simulation
