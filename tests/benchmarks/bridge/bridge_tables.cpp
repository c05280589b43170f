// Referees random games with fouls and mishaps on simulated tables, for every kind of piece and print.
// usage: bridge_tables [TABLES [FIRST_SEED [held-out]]]
#include <cstdio>
#include <opencv2/core/utility.hpp>

#include "tests/support/bridge_game.h"

namespace {

using namespace bellwether;
using namespace bellwether::bridge;
using simulation::Catalogue;
using simulation::Mishap;
using Gists = std::vector<std::string>;

struct Tally {
    int exact = 0;
    int refused = 0;
    int accusations = 0;
    int foulsPassed = 0;
    int questions = 0;
};

MatTable randomTable(int seed, Catalogue catalogue) {
    constexpr std::array pieceNames{"tokens",        "coins",          "stickered coins",
                                    "sheep meeples", "people meeples", "other meeples"};
    constexpr std::array printNames{"colour", "grey", "lines only", "freehand"};
    simulation::Dice dice(seed);
    const int style = std::min(seed % 7, 5);
    // The faces of plain coins need many pixels, and a view from above.
    const bool plainCoins = style == 1;
    const float side = (plainCoins ? 180.F : 90.F) * dice.below(4);
    const MatOptions options{.pictureSize = plainCoins ? cv::Size(1920, 1080) : cv::Size(960, 540),
                             .tiltDegrees = dice.between(0, plainCoins ? 45 : 60),
                             .turnDegrees = side + dice.between(-30, 30),
                             .pieces = static_cast<PieceStyle>(style),
                             .print = static_cast<PrintStyle>(seed % 4),
                             .catalogue = catalogue,
                             .harshness = dice.between(0, 0.5F)};
    std::printf("%4d  %-15s  %-10s  tilt %2.0f  ", seed, pieceNames.at(style), printNames.at(seed % 4),
                options.tiltDegrees);
    return makeMatTable(seed, options);
}

ScriptedGame randomGame(const MatTable& table, int seed) {
    simulation::Dice dice(~seed);
    ScriptedGame script(table, onBanks("WWWww", seed % 2 == 0 ? "BBbbb" : "BBBBb"), seed);
    script.playAtRandom(5);
    script.foul(dice.oneOf({badJump, backward, statusChanged, outOfTurn}));
    script.suffer(dice.oneOf({Mishap::switchLamp, Mishap::bumpBoard, Mishap::bumpCamera,
                              Mishap::passingShadow, Mishap::coverLens}),
                  Seconds(0.8));
    script.playAtRandom(5);
    script.foul(dice.oneOf({splitStack, badStack, offBoard}));
    script.playAtRandom(3);
    script.wait(Seconds(1.5));
    return script;
}

void compare(const Gists& wanted, const Gists& got, Tally& tally) {
    const auto isFoul = [](const std::string& gist) { return gist.starts_with("foul"); };
    const auto isMove = [](const std::string& gist) {
        return gist.starts_with("white") || gist.starts_with("black");
    };
    const auto [right, wrong] = std::ranges::mismatch(wanted, got);
    const bool accused = std::ranges::any_of(std::array{" white", " black"}, [&](const char* side) {
        const auto blames = [&](const std::string& gist) {
            return isFoul(gist) && gist.find(side) != std::string::npos;
        };
        return std::ranges::count_if(got, blames) > std::ranges::count_if(wanted, blames);
    });
    const bool passed = right != wanted.end() && wrong != got.end() && isFoul(*right) && isMove(*wrong) &&
                        (wanted.end() - right < 3 || *wrong != right[2]);
    tally.exact += wanted == got ? 1 : 0;
    tally.accusations += accused ? 1 : 0;
    tally.foulsPassed += passed ? 1 : 0;
    tally.questions += static_cast<int>(
        std::ranges::count_if(got, [](const std::string& gist) { return gist.starts_with("question"); }));
    if (wanted == got) {
        std::printf("exact, %zu events\n", wanted.size());
    } else {
        std::printf("event %td: wanted [%s], got [%s]%s%s\n", right - wanted.begin(),
                    right == wanted.end() ? "" : right->c_str(), wrong == got.end() ? "" : wrong->c_str(),
                    accused ? ", wrong accusation" : "", passed ? ", foul passed" : "");
    }
}

void runTable(int seed, Catalogue catalogue, Tally& tally) {
    const MatTable table = randomTable(seed, catalogue);
    WatcherOptions watching;
    try {
        watching.pieceSet = seed % 7 == 0 ? nullptr : learnFrom(table);
    } catch (const LearnError& error) {
        std::printf("set refused, fault %d\n", static_cast<int>(error.fault));
        ++tally.refused;
        return;
    }
    ScriptedGame script = randomGame(table, seed);
    compare(script.rulings(), refereeFilmOf(script, watching), tally);
}

}  // namespace

int main(int argc, char** argv) try {
    cv::setNumThreads(1);
    const int tables = argc > 1 ? std::stoi(argv[1]) : 14;
    const int first = argc > 2 ? std::stoi(argv[2]) : 1;
    Tally tally;
    for (int seed = first; seed < first + tables; ++seed) {
        runTable(seed, argc > 3 ? Catalogue::heldOut : Catalogue::familiar, tally);
        std::fflush(stdout);
    }
    std::printf(
        "%d of %d games exact, %d sets refused, %d games with a wrong accusation, %d with a foul passed, %d "
        "questions\n",
        tally.exact, tables, tally.refused, tally.accusations, tally.foulsPassed, tally.questions);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
