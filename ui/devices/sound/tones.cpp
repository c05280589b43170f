#include "ui/devices/sound/tones.h"

#include <cmath>
#include <numbers>

namespace bellwether {
Tune tuneOf(Cue cue) {
    switch (cue) {
        case Cue::move:
            return {{{784, 0.11}}};
        case Cue::foul:
            return {{{392, 0.14}, {294, 0.26}}, 0.6};
        case Cue::restored:
            return {{{523, 0.12}, {784, 0.26}}};
        case Cue::question:
            return {{{659, 0.1}, {587, 0.1}, {880, 0.26}}};
        case Cue::end:
            return {{{523, 0.15}, {659, 0.15}, {784, 0.15}, {1047, 0.55}}, 0.3};
        case Cue::none:
            break;
    }
    return {};
}

Samples toneOf(Cue cue) {
    constexpr double loudness = 11000;
    constexpr double fadeSeconds = 0.008;  // A sharper edge clicks.
    const Tune tune = tuneOf(cue);
    Samples samples;
    for (const Pitch& note : tune.notes) {
        const int count = static_cast<int>(note.seconds * samplesPerSecond);
        samples.reserve(samples.size() + count);
        for (int index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / samplesPerSecond;
            const double angle = 2 * std::numbers::pi * note.hertz * time;
            const double wave =
                std::sin(angle) + tune.overtones * (std::sin(2 * angle) + std::sin(3 * angle));
            const double swell = std::min({1.0, time / fadeSeconds, (note.seconds - time) / fadeSeconds});
            samples.push_back(
                static_cast<std::int16_t>(loudness * swell * std::exp(-2.5 * time / note.seconds) * wave));
        }
    }
    return samples;
}

}  // namespace bellwether
