// Two pictures of one table, between which discs were nudged, piled, swapped or left alone. Most discs are
// as dark or as light as their squares, because only such discs get a close look.
#include <algorithm>

#include "vision/checkerboard/close_up.h"
#include "vision/simulation/palette.h"
#include "vision/simulation/room.h"
#include "vision/training/blemishes.h"
#include "vision/training/example_scene.h"
#include "vision/training/examples.h"

namespace bellwether::simulation {
namespace {

/// What stands on one square in each of the two pictures, from the bottom up.
struct Stand {
    std::array<std::vector<Disc>, 2> discs;
    bool camouflaged = false;
};

struct Shot {
    Canvas bare;
    Canvas withDiscs;
    cv::Mat1f cover;
    cv::Mat picture;
    BoardPose pose;
    SquareColours colours;
};

Stand standOn(Dice& dice, cv::Point square, const Surfaces& surfaces, const PieceMix& mix) {
    const bool dark = ((square.x + square.y) % 2 == 0) == surfaces.firstCellDark;
    const Colour ground = dark ? surfaces.darkSquare : surfaces.lightSquare;
    Stand stand{{}, dice.chance(0.55F)};
    Disc disc{anyDiscLook(dice, ground, surfaces, mix), cv::Point2f(square) + cv::Point2f(0.5F, 0.5F)};
    disc.at += dice.offset(0.07F);
    if (stand.camouflaged && disc.look.height > 0.1F) {
        disc.look.colour = similarColour(dice, ground, dice.between(0.03F, 0.25F));
    }
    disc.spin = dice.angle();
    stand.discs[0] = {disc};
    Disc other = disc;
    other.at += dice.offset(dice.scaleBetween(0.015F, 0.16F));
    other.spin = dice.angle();
    if (dice.chance(0.25F)) {
        other.look.colour = dice.oneOf({paleColour(dice), darkColour(dice), vividColour(dice)});
    }
    const float fate = dice.between(0, 1);
    if (fate < 0.36F && disc.look.height > 0.1F && !disc.look.figure) {
        other.lift = disc.look.height;
        const cv::Point2f push = dice.offset(dice.chance(0.25F) ? 0.04F : 0);
        disc.at += push;
        other.at += push;
        stand.discs[1] = {disc, other};
    } else if (fate < 0.78F && (fate > 0.2F || !disc.look.figure)) {
        stand.discs[1] = {fate < 0.68F ? other : disc};
    }
    return stand;
}

std::vector<Stand> randomStands(Dice& dice, const Surfaces& surfaces) {
    const PieceMix mix = dice.chance(0.3F) ? PieceMix{} : anyPieceMix(dice);
    const float lightShare = mix.men > 0.5F ? 0.5F : dice.oneOf({0.1F, 0.1F, 0.1F, 0.9F});
    std::vector<Stand> stands;
    for (int index = 0; index < boardSquares * boardSquares; ++index) {
        const cv::Point square(index % boardSquares, index / boardSquares);
        const bool dark = ((square.x + square.y) % 2 == 0) == surfaces.firstCellDark;
        if (dice.chance(0.55F * (dark ? 1 - lightShare : lightShare))) {
            stands.push_back(standOn(dice, square, surfaces, mix));
        }
    }
    return stands;
}

Shot shoot(Dice& dice, const ExampleTable& table, const Canvas& bare, const std::vector<Disc>& discs,
           const Sensor& sensor, const BoardPose& pose) {
    const Projection view(table.camera);
    Shot shot{bare, bare.clone(), cv::Mat1f::zeros(bare.size()), {}, pose, {}};
    paintDiscs(shot.withDiscs, discs, view, table.lighting);
    Canvas canvas = shot.withDiscs.clone();
    if (dice.chance(0.35F)) {
        const std::vector<Limb> limbs = anyHand(dice, {});
        paintLimbs(canvas, limbs, view, table.lighting,
                   {.shadowOnly = dice.chance(0.6F), .cover = &shot.cover});
    }
    shot.picture = Grain(dice, canvas.size(), sensor).addTo(develop(canvas, sensor), dice);
    shot.colours = squareColoursOf(rectify(shot.picture, pose, boardWithMargin(0), 12, Sampling::quick));
    return shot;
}

class Writer {
public:
    Writer(Dice& dice, const Camera& camera, std::ostream& file) : dice_(dice), view_(camera), file_(file) {}

    void writeDisc(const Shot& shot, cv::Point2f at, bool present) {
        const CloseUpPlace place = placeNear(at, shot);
        if (isClear(shot, at)) {
            write(of(shot, place), emptyCloseUp(shot.colours, place), {present ? 1.F : 0.F, unlabelled});
        }
    }

    /// Against a picture in which the place was empty.
    void writeArrival(const Shot& empty, const Shot& now, cv::Point2f at, bool present) {
        const CloseUpPlace place = placeNear(at, now);
        if (isClear(empty, at) && isClear(now, at)) {
            write(of(now, place), of(empty, place), {present ? 1.F : 0.F, unlabelled});
        }
    }

    void writePair(const Shot& before, const Shot& after, cv::Point2f at, bool piled) {
        const CloseUpPlace place = placeNear(at, before);
        if (isClear(before, at) && isClear(after, at)) {
            write(of(after, place), of(before, place), {unlabelled, piled ? 1.F : 0.F});
        }
    }

private:
    static CloseUp of(const Shot& shot, const CloseUpPlace& place) {
        return closeUpOf(shot.picture, shot.pose, shot.colours, place);
    }

    CloseUpPlace placeNear(cv::Point2f at, const Shot& shot) {
        const cv::Point2f seen = project(shot.pose.homography().inv(), view_.toPicture({at.x, at.y, 0}));
        return {seen + dice_.offset(dice_.between(0.01F, 0.07F))};
    }

    [[nodiscard]] bool isClear(const Shot& shot, cv::Point2f at) const {
        const cv::Point pixel = view_.toPicture({at.x, at.y, 0.1F});
        const int reach = cvRound(0.45F * view_.pixelsPerSquare({at.x, at.y, 0}));
        const cv::Rect area(pixel - cv::Point(reach, reach), cv::Size(2 * reach, 2 * reach));
        return (area & cv::Rect({}, shot.cover.size())) == area && cv::mean(shot.cover(area))[0] < 0.1;
    }

    void write(const CloseUp& now, const CloseUp& reference, std::array<float, 2> wanted) {
        writeInput(comparisonInput(now, reference), file_);
        file_.write(reinterpret_cast<const char*>(wanted.data()), sizeof wanted);
    }

    Dice& dice_;
    Projection view_;
    std::ostream& file_;
};

}  // namespace

void writeCloseUps(Dice& dice, std::ostream& file) {
    ExampleTable table = randomExampleTable(dice, {19, 60});
    const Projection view(table.camera);
    const std::vector<Stand> stands = randomStands(dice, table.surfaces);
    Sensor sensor = anySensor(dice);
    const BoardPose pose = roughPose(dice, table.camera);
    const Dice sameBlemishes(dice.below(1 << 30));

    std::vector<Shot> shots;
    for (std::size_t moment = 0; moment < 2; ++moment) {
        Canvas bare = table.ground.clone();
        Dice blemishing = sameBlemishes;
        paintBlemishes(blemishing, bare, view);
        paintBlemishes(blemishing, bare, view);
        std::vector<Disc> discs;
        for (const Stand& stand : stands) {
            discs.insert(discs.end(), stand.discs[moment].begin(), stand.discs[moment].end());
        }
        const bool shaken = moment == 1 && dice.chance(0.25F);
        shots.push_back(
            shoot(dice, table, bare, discs, sensor, shaken ? roughPose(dice, table.camera) : pose));
        sensor.gain = sensor.gain.mul(similarColour(dice, Colour::all(0.5F), 0.07F) * 2);
        if (moment == 0 && dice.chance(0.12F)) {
            table.lighting = randomLighting(dice, 0.5F);
            table.ground = paintGround(table.surfaces, {}, table.camera, table.lighting);
        }
    }

    Writer writer(dice, table.camera, file);
    for (const Stand& stand : stands) {
        const Disc& disc = stand.discs[0].front();
        if (leavesTrace(disc, shots[0].withDiscs, shots[0].bare, view, sensor)) {
            if (stand.camouflaged || dice.chance(0.3F)) {
                writer.writeDisc(shots[0], disc.at, true);
            }
            if (!stand.discs[1].empty()) {
                writer.writePair(shots[0], shots[1], disc.at, stand.discs[1].size() > 1);
            } else {
                writer.writeArrival(shots[1], shots[0], disc.at, true);
            }
        }
    }
    // Of two places each, the one that differs more from its square is the likelier to be taken for a disc.
    const auto oddness = [&](cv::Point2f at) {
        return boldnessOf(closeUpOf(shots[0].picture, pose, shots[0].colours, {at}));
    };
    std::vector<cv::Point2f> free;
    for (int index = 0; index < boardSquares * boardSquares; ++index) {
        const cv::Point2f at = cv::Point2f(cv::Point(index % boardSquares, index / boardSquares)) +
                               cv::Point2f(0.5F, 0.5F) + dice.offset(0.08F);
        const bool dark =
            ((index % boardSquares + index / boardSquares) % 2 == 0) == table.surfaces.firstCellDark;
        if (dice.chance(dark ? 0.9F : 0.6F) && std::ranges::none_of(stands, [&](const Stand& stand) {
                return cv::norm(stand.discs[0].front().at - at) < 0.5;
            })) {
            free.push_back(at);
        }
    }
    for (std::size_t index = 1; index < free.size(); index += 2) {
        const cv::Point2f at = std::ranges::max(free[index - 1], free[index], {}, oddness);
        writer.writeDisc(shots[0], at, false);
        if (dice.chance(0.4F)) {
            writer.writeArrival(shots[1], shots[0], at, false);
        }
    }
}

}  // namespace bellwether::simulation
