#include "vision/checkerboard/square_history.h"

#include "vision/checkerboard/settings.h"

namespace bellwether {
namespace {

Likelihood contentOf(const DiscReading& disc, const DiscSets& sets) {
    const float present = probabilityOf(disc.odds - (disc.odds < 8 ? sets.strangeness(disc) : 0));
    const float light = present * sets.lightShare(disc.piledOdds > 0 ? disc.topColour : disc.colour);
    return {1 - present, light, present - light};
}

std::optional<DiscSet> likeliest(const Likelihood& content) {
    if (content.empty > 0.5F) {
        return std::nullopt;
    }
    return content.light > content.dark ? DiscSet::light : DiscSet::dark;
}

}  // namespace

void SquareHistory::update(View view, const DiscReading& disc, cv::Point2f middle, const DiscSets& sets,
                           Seconds time, Seconds lastMotion) {
    hand_.follow(view == View::resting, lastMotion, time);
    const bool wasResting = sighting_.view == View::resting;
    sighting_.view = view;
    if (wasResting && view != View::resting) {
        sighting_.lastUnrest.began = time;
    }
    if (!wasResting || view != View::resting) {
        sighting_.lastUnrest.ended = time;
    }
    if (view != View::resting) {
        return;
    }

    const Likelihood content = contentOf(disc, sets);
    const auto set = likeliest(content);
    const bool sameSet = rested_ && set == likeliest(contentOf(*rested_, sets));
    const bool shifted = sameSet && set &&
                         (cv::norm(disc.top - rested_->top) > watcherSettings.shiftDistance ||
                          (disc.doubledOdds() > -1) != (rested_->doubledOdds() > -1));
    if (!sameSet || shifted) {
        // A photo changes with no unrest before it, and a faint disc may only show at a second look.
        constexpr Seconds secondLookWithin{0.9};
        const bool afterUnrest = time - sighting_.lastUnrest.ended <= secondLookWithin;
        sighting_.lastChange = afterUnrest ? sighting_.lastUnrest : Unrest{time, time};
        sighting_.byHand = afterUnrest && hand_.sawHand();
    }
    rested_ = disc;
    sighting_.content = content;
    sighting_.piled = !set ? 0 : probabilityOf(disc.doubledOdds());
    const cv::Point2f offset = disc.foot - middle;
    sighting_.astride =
        set && std::max(std::abs(offset.x), std::abs(offset.y)) > watcherSettings.astrideOffset;
}

}  // namespace bellwether
