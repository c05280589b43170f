#include "vision/bridge/mat_memory.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <utility>

#include "vision/bridge/debug_picture.h"
#include "vision/bridge/learning.h"
#include "vision/bridge/view_check.h"
#include "vision/reading/regions.h"

namespace bellwether::bridge {
namespace {

constexpr Seconds repeatInterval{0.19};
constexpr Seconds slowBeat{2.4};
constexpr Seconds armRestsAfter{0.45};
constexpr Seconds patience{0.8};

// In millimetres.
constexpr float pieceHeight = 16;
constexpr float fingerReach = 4;

// In patches.
constexpr int pieceReach = 2;
constexpr int context = 3;

cv::Rect patchesRound(cv::Point2f place, int reach) {
    return widened({cvFloor(place.x), cvFloor(place.y), 1, 1}, reach);
}

std::vector<cv::Point2f> outlineOver(cv::Rect2f box, float height, const SlantView& view,
                                     const MatPose& pose) {
    std::vector<cv::Point2f> places;
    for (const cv::Point2f corner : cornersOf(box)) {
        places.push_back(view.toView(corner));
        places.push_back(view.seenAt(pose, corner, height));
    }
    return places;
}

std::vector<std::uint64_t> idsOnFields(const PileMemory& memory) {
    std::vector<std::uint64_t> ids;
    for (const Pile& pile : memory.piles()) {
        if (pile.field && pile.shows()) {
            ids.push_back(pile.id);
        }
    }
    return ids;
}

}  // namespace

MatSurface& MatMemory::layOut(const Still& still, Seconds time) {
    const MatShape& shape = still.pose.shape();
    surface_ = std::make_unique<MatSurface>(still.pose);
    const SlantView& view = surface_->view();
    surface_->look(still, time, false);
    piles_.carryOver(view, still.pose);
    elsewhere_ = cv::Mat1b(view.all().size(), 255);
    fields_.assign(shape.fieldCount(), {});
    for (int number = 0; number < shape.fieldCount(); ++number) {
        Field& field = fields_[number];
        const cv::Rect2f box = shape.field(number);
        field.ground = surface_->zoneRound(outlineOver(grown(box, -7), 0, view, still.pose), 0);
        field.column = surface_->zoneRound(
            outlineOver(box, shape.isBank(number) ? 4 * pieceHeight : tallestStack, view, still.pose), 4);
        field.near = nearZoneOf(number, still.pose);
        if (!field.near.box.empty()) {
            elsewhere_(field.near.box).setTo(0, field.near.mask);
        }
    }
    return *surface_;
}

void MatMemory::interrupt(Seconds time) {
    surface_->disturb(time);
    for (Field& field : fields_) {
        field.mustRead = true;
    }
}

void MatMemory::teach(const PieceSet& coins) {
    piles_.teach(coins);
    piles_.clear();
    for (Field& field : fields_) {
        field.mustRead = true;
        field.view = View::busy;
    }
}

Zone MatMemory::nearZoneOf(int number, const MatPose& pose) const {
    const SlantView& view = surface_->view();
    const float height = piles_.type() == PieceType::meeple ? pieceHeight : 0;
    std::vector<cv::Point2f> places = outlineOver(grown(pose.shape().field(number), -8), height, view, pose);
    for (const Pile& pile : piles_.piles()) {
        if (pile.field == number && pile.shows()) {
            places.push_back(view.seenAt(pose, pile.foot, pile.reading.height + height));
        }
    }
    return surface_->zoneRound(places, 8);
}

cv::Rect MatMemory::toRead(int number, const Still& still) {
    Field& field = fields_[number];
    const Seconds sinceRead = time_ - field.lastRead;
    const Seconds lastMotion = field.unexplained ? surface_->lastMotionIn(field.column) : field.lastMotion;
    const bool stirred = lastMotion > field.checked;
    const bool slowly = time_ - field.checked >= slowBeat;
    if (!isStill(field.lastMotion) || field.near.box.empty()) {
        return {};
    }
    const bool bank = still.pose.shape().isBank(number);
    const cv::Rect whole = bank ? field.near.box : field.column.box;
    cv::Rect wanted = std::exchange(field.mustRead, false) ? whole : cv::Rect();
    if (wanted.empty() && (slowly || (stirred && isStill(lastMotion)))) {
        const cv::Mat1b marks =
            (surface_->changes().changed()(field.near.box) | surface_->cover().covered()(field.near.box)) &
            field.near.mask;
        const cv::Rect marked = cv::boundingRect(marks) + field.near.box.tl();
        wanted = field.unexplained             ? field.column.box
                 : cv::countNonZero(marks) > 1 ? widened(marked, pieceReach)
                                               : cv::Rect();
        for (const Pile& pile : piles_.piles()) {
            const cv::Rect round = patchesRound(pile.reading.top, pieceReach);
            if (pile.field == number && pile.shows() && !pile.screened && stirred &&
                (wanted & round) != round && !piles_.checkAfterMotion(pile, still, surface_->view())) {
                wanted |= round;
            }
        }
        // A hand that makes a move soon leaves, and its shadow with it. Then both ends of the move are read
        // at once.
        if (!wanted.empty() && time_ - field.lastMotion < patience &&
            !std::ranges::all_of(fields_, [&](const Field& one) { return isStill(one.lastMotion); })) {
            return {};
        }
        field.checked = time_;
    }
    for (const Pile& pile : piles_.piles()) {
        if (pile.field == number && pile.isFaint() && time_ - pile.lastRead >= repeatInterval &&
            sinceRead >= repeatInterval) {
            wanted |= patchesRound(pile.reading.top, pieceReach);
        }
    }
    if (wanted.empty()) {
        return {};
    }
    field.checked = field.lastRead = time_;
    if (bank) {
        return wanted;
    }
    // A stack is read whole, from its foot up to where the change ends.
    wanted |= field.near.box;
    const cv::Mat1b& changed = surface_->changes().changed();
    while (wanted.y > field.column.box.y && countIn(changed, {wanted.x, wanted.y - 1, wanted.width, 4}) > 1) {
        wanted |= wanted - cv::Point(0, 2);
    }
    return wanted;
}

std::vector<cv::Rect> MatMemory::changesElsewhere() {
    constexpr int largestPile = 400;  // Patches, with its shadow and a border. An arm has more.
    std::vector<cv::Rect> boxes;
    if (time_ - lastSurvey_ <
        (time_ - std::max(lastLoss_, lastArrival_) < 2 * slowBeat ? repeatInterval : slowBeat)) {
        return boxes;
    }
    lastSurvey_ = time_;
    // A piece of the table's own colour can go with too little change to be read for that alone.
    for (const Pile& pile : piles_.piles()) {
        if (!pile.field && pile.shows()) {
            const Seconds lastMotion =
                surface_->lastMotionIn(surface_->zoneRound({pile.reading.top}, pile.reading.radius));
            if (lastMotion > pile.lastRead && isStill(lastMotion)) {
                boxes.push_back(patchesRound(pile.reading.top, pieceReach));
            }
        }
    }
    const cv::Mat1b unread = surface_->unread() & elsewhere_;
    if (cv::countNonZero(unread) == 0) {
        return boxes;
    }
    // A dark sleeve may leave a dark table with no sign of it.
    cv::Mat1b blobs;
    cv::dilate((surface_->changes().changed() | surface_->cover().covered()) & unread, blobs, {});
    const cv::Mat1b restless = surface_->movedSince(time_ - 1.5 * stillTime);
    const bool calm = cv::countNonZero(surface_->movedSince(
                          time_ - (lastLoss_ > lastArrival_ ? 2 * stillTime : slowBeat))) == 0;
    cv::Mat1i labels;
    cv::Mat1i facts;
    cv::Mat middles;
    const int count = cv::connectedComponentsWithStats(blobs, labels, facts, middles);
    for (int label = 1; label < count; ++label) {
        const cv::Rect box(facts(label, cv::CC_STAT_LEFT), facts(label, cv::CC_STAT_TOP),
                           facts(label, cv::CC_STAT_WIDTH), facts(label, cv::CC_STAT_HEIGHT));
        const int area = facts(label, cv::CC_STAT_AREA);
        if (area >= 16 && (area < largestPile || calm) &&
            cv::countNonZero(restless(box) & (labels(box) == label)) == 0) {
            boxes.push_back(widened(box, 1));
        }
    }
    return boxes;
}

Circumstances MatMemory::circumstancesOf(const Still& still, cv::Rect settled) {
    const auto lastMotionAt = [this](const PileReading& pile) {
        return surface_->lastMotionIn(surface_->zoneRound({pile.top}, 0.6F * pile.radius));
    };
    const auto isFree = [this, lastMotionAt](const PileReading& pile) {
        return surface_->inPicture()(cv::Point(cvFloor(pile.top.x), cvFloor(pile.top.y))) != 0 &&
               isStill(lastMotionAt(pile)) &&
               surface_->cover().around(pile.top,
                                        (pile.radius + fingerReach) / SlantView::patchMillimetres) == 0;
    };
    return {reader_,
            still,
            surface_->view(),
            paperColour(still),
            time_,
            settled,
            settled.empty() ? cv::Mat1b() : surface_->changes().stale().clone(),
            isFree,
            [lastMotionAt](const PileReading& pile, Seconds since) { return lastMotionAt(pile) > since; }};
}

void MatMemory::read(const Still& still, cv::Rect patches) {
    const StageTimer timer(log_, "read");
    const Circumstances now = circumstancesOf(still, patches);
    const MatReading reading = reader_.read(still, now.view, widened(patches, context), now.paper,
                                            readings_++ % 2 == 0 ? Facing::plain : Facing::mirrored);
    surface_->absorb(reading, patches);
    const std::vector<std::uint64_t> before = idsOnFields(piles_);
    piles_.absorb(reading, now);
    const std::vector<std::uint64_t> after = idsOnFields(piles_);
    lastLoss_ = std::ranges::includes(after, before) ? lastLoss_ : time_;
    for (const Pile& pile : piles_.piles()) {
        if (lastLoss_ == time_ && pile.screened && pile.field && !piles_.isBehindStack(pile, now.view)) {
            fields_[*pile.field].mustRead = true;
        }
    }
    lastArrival_ = std::ranges::includes(before, after) ? lastArrival_ : time_;
    if (log_ != nullptr && log_->onPicture) {
        log_->onPicture("pieces", debugPicture(still, *surface_, piles_.piles(), patches));
    }
}

void MatMemory::lookForOtherEndOfMove() {
    // A piece of the mat's own colour can come or go with too little change to be read for that alone.
    constexpr Seconds oneMove{0.8};
    const bool calm = std::ranges::all_of(
        fields_, [&](const Field& field) { return time_ - field.lastMotion > 2 * stillTime; });
    const Seconds latest = std::max(lastLoss_, lastArrival_);
    if (calm && abs(lastLoss_ - lastArrival_) > oneMove && std::exchange(soughtFor_, latest) != latest) {
        const cv::Mat1b unread = surface_->unread();
        for (Field& field : fields_) {
            field.mustRead = field.mustRead || field.near.count(unread) > 0;
        }
    }
}

void MatMemory::lookAgainAtUnclearPiles(const Still& still) {
    for (std::size_t index = 0; index < piles_.piles().size(); ++index) {
        const Pile& pile = piles_.piles()[index];
        if (pile.isUnclear() &&
            time_ - pile.lastCloseLook >= (pile.reading.lead() < 2 ? 0.3 : 1.5) * repeatInterval &&
            pile.field && viewOf(*pile.field) == View::resting && !isPartlyHidden(*pile.field)) {
            const StageTimer timer(log_, "look again");
            piles_.lookAgain(index, circumstancesOf(still, {}));
        }
    }
}

void MatMemory::noteWhatIsHidden(int number, const MatShape& shape) {
    Field& field = fields_[number];
    const SlantView& view = surface_->view();
    const auto isOnPile = [&](cv::Point2f place, float share, bool ofOthers) {
        return std::ranges::any_of(piles_.piles(), [&](const Pile& pile) {
            return pile.shows() && (!ofOthers || pile.field != number) &&
                   pile.distanceTo(view, place) < share * pile.reading.radius;
        });
    };
    if (shape.isBank(number) || field.ground.box.empty()) {
        field.partlyHidden = field.near.count(surface_->cover().covered()) > 0;
        return;
    }
    std::vector<cv::Point> bodies;
    cv::findNonZero(surface_->bodies()(field.ground.box) & field.ground.mask, bodies);
    // Only a stack of meeples reaches far from its foot, and none is left for one while all are on the banks.
    const auto onBanks = std::ranges::count_if(piles_.piles(), [&](const Pile& pile) {
        return pile.shows() && pile.field && shape.isBank(*pile.field);
    });
    field.unexplained =
        piles_.type() == PieceType::meeple && onBanks < 2 * piecesPerBank &&
        std::ranges::count_if(bodies, [&](cv::Point patch) {
            return !isOnPile(cv::Point2f(patch + field.ground.box.tl()) + cv::Point2f(0.5F, 0.5F), 1.4F,
                             false);
        }) >= 3;
    const bool empty = std::ranges::none_of(
        piles_.piles(), [&](const Pile& pile) { return pile.field == number && pile.shows(); });
    field.partlyHidden = empty && isOnPile(view.toView(middleOf(shape.field(number))), 0.8F, true);
}

void MatMemory::updateView(int number, const MatPose& pose) {
    Field& field = fields_[number];
    const bool bank = pose.shape().isBank(number);
    const int covered = field.near.count(surface_->cover().covered());
    if (!pose.shows(middleOf(pose.shape().field(number))) ||
        covered > (bank ? cv::countNonZero(field.near.mask) / 2 : 0)) {
        field.view = View::hidden;
    } else if (field.checked < field.lastMotion || field.mustRead ||
               (covered > 0 && time_ - field.lastMotion < armRestsAfter)) {
        field.view = View::busy;
    } else {
        field.view = field.unexplained ? View::hidden : View::resting;
    }
}

void MatMemory::update(const Frame& frame, const MatPose& pose) {
    const Still still{frame.picture, pose};
    time_ = frame.time;
    if (frame.photo) {
        interrupt(time_ - patience);
        lastSurvey_ = Seconds(-1e9);
    } else {
        surface_->noteMotion();
    }
    std::vector<cv::Rect> regions;
    const auto want = [&](cv::Rect patches) {
        if (patches &= surface_->view().all(); !patches.empty()) {
            addRegion(regions, patches, context, 0);
        }
    };
    const auto count = static_cast<int>(fields_.size());
    for (Field& field : fields_) {
        field.lastMotion = surface_->lastMotionIn(field.near);
    }
    lookForOtherEndOfMove();
    for (int number = 0; number < count; ++number) {
        want(toRead(number, still));
    }
    std::ranges::for_each(changesElsewhere(), want);
    for (const cv::Rect region : regions) {
        read(still, region);
    }
    for (int number = 0; number < count; ++number) {
        if (!regions.empty()) {
            fields_[number].near = nearZoneOf(number, pose);
            noteWhatIsHidden(number, pose.shape());
        }
        updateView(number, pose);
    }
    lookAgainAtUnclearPiles(still);
}

}  // namespace bellwether::bridge
