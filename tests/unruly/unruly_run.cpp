// Referees seeded games of unruly players, and holds the rulings against what they did.
//
//   unruly_run wolf|bridge sightings|flawless|pixels FIRST_SEED MOVES [SHOWN]
//
// `sightings` are made up with the reader's measured errors, and `flawless` ones with none. `pixels` films
// the games, and also prints the errors that it counts. The first SHOWN games that go wrong are printed.
#include <iostream>
#include <opencv2/core.hpp>

#include "tests/unruly/made_up_camera.h"
#include "tests/unruly/tally.h"

namespace bellwether::unruly {
namespace {

void print(const std::string& name, const Tally& tally) {
    std::cout << name << ": " << tally.moves << " moves; " << tally.foulsCalled << " fouls called, "
              << tally.falseAccusations << " false accusations, " << tally.foulsPassed << " of "
              << tally.fouls << " fouls passed; in step after " << tally.recoveries << " of " << tally.upsets
              << " upsets; " << tally.trueResults << " of " << tally.games << " true results; "
              << tally.questions << " questions" << std::endl;
}

bool run(const std::string& game, const std::string& camera, std::uint64_t seed, long moves, int shown) {
    const bool pixels = camera == "pixels";
    const ReaderErrors errors = camera == "sightings" ? measuredErrors(game) : ReaderErrors();
    ReaderErrors counted;
    Tally all;
    for (; all.moves < moves; ++seed) {
        Script script = writeScript(game, seed);
        Audience audience(script);
        ErrorCounter counter(script, counted);
        if (!pixels) {
            makeUpSightings(script, errors, seed,
                            [&](const Sighting& sighting) { audience.watch(sighting); });
        } else if (!film(script, seed, [&](const Sighting& sighting) {
                       audience.watch(sighting);
                       counter.watch(sighting);
                   })) {
            std::cout << "seed " << seed << ": the set of pieces is refused\n";
            continue;
        }
        const Tally one = audience.tally();
        if (!one.flawless() && shown-- > 0) {
            print("seed " + std::to_string(seed), one);
            std::cout << audience.transcript({one.firstTrouble - Seconds(14), one.firstTrouble + Seconds(2)});
        }
        all += one;
    }
    print(game, all);
    if (pixels) {
        std::cout << counted.text();
        return all.falseAccusations == 0 && all.trueResults >= 0.99 * all.games;
    }
    return std::max(all.falseAccusations, all.foulsPassed) * 100'000 < all.moves &&
           all.recoveries >= 0.999 * all.upsets && all.trueResults >= 0.995 * all.games;
}

}  // namespace
}  // namespace bellwether::unruly

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): a developer's tool
    const std::vector<std::string> words(arguments + 1, arguments + count);
    if (words.size() < 4 || (words[0] != "wolf" && words[0] != "bridge") ||
        (words[1] != "sightings" && words[1] != "flawless" && words[1] != "pixels")) {
        std::cerr << "usage: unruly_run wolf|bridge sightings|flawless|pixels FIRST_SEED MOVES [SHOWN]\n";
        return 2;
    }
    cv::setNumThreads(1);
    return bellwether::unruly::run(words[0], words[1], std::stoull(words[2]), std::stol(words[3]),
                                   words.size() > 4 ? std::stoi(words[4]) : 0)
               ? 0
               : 1;
}
