// Pairs eight Swiss rounds for the most players allowed, with random results. It fails if one takes a second.
#include <chrono>
#include <cstdio>
#include <random>

#include "referee/tournament/tournament.h"

int main() {
    using namespace bellwether::tournament;
    Tournament swiss{System::swiss, usualRounds(mostPlayers), std::vector<Player>(mostPlayers)};
    std::mt19937 luck(1);
    std::chrono::duration<double> longest{};
    while (goesOn(swiss)) {
        const auto began = std::chrono::steady_clock::now();
        std::vector<Pairing> pairings = nextPairings(swiss);
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
        std::printf("round %zu: %zu tables in %.3f s\n", swiss.rounds.size() + 1, pairings.size(),
                    taken.count());
        longest = std::max(longest, taken);
        for (Pairing& pairing : pairings) {
            pairing.entered = static_cast<HalfPoints>(luck() % 3) * perGame;
        }
        swiss.rounds.push_back({{}, pairings});
    }
    return longest < std::chrono::seconds(1) ? 0 : 1;
}
