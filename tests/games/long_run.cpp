// Referees seeded games on ever new simulated tables, and holds the rulings against the scripts.
//
//   long_run CATALOGUE FIRST_SEED MOVES FOULS   plays until there have been that many of each
//   long_run CATALOGUE FIRST_SEED any-pieces TABLES   short games with draughts, chessmen and counters in
//   turn long_run CATALOGUE SEED FOLDER              prints one game, and writes its frames and sightings
//   there
//
// Tune on `familiar` and `awkward` alone. `held-out` has materials and hands that the reader has never met.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <opencv2/imgcodecs.hpp>

#include "tests/games/random_case.h"
#include "tests/games/refereeing.h"

namespace bellwether::scripted {
namespace {

using namespace simulation;

double percentile95(std::vector<Seconds> delays) {
    std::ranges::sort(delays);
    return delays.empty() ? 0 : delays[delays.size() * 95 / 100].count();
}

void print(const std::string& name, const Tally& tally) {
    std::cout << name << ": " << tally.moves << " moves, " << tally.fouls << " fouls; " << tally.right
              << " of " << tally.rulings << " rulings right, " << tally.invented << " invented, "
              << tally.early << " early, " << tally.falseAccusations << " false accusations, "
              << tally.foulsPassed << " fouls passed, " << tally.questions << " questions" << std::endl;
}

bool playMany(Catalogue catalogue, std::uint64_t firstSeed, int moves, int fouls) {
    Tally all;
    std::uint64_t seed = firstSeed;
    for (; all.moves < moves || all.fouls < fouls; ++seed) {
        const auto [game, framesPerSecond] = randomCase(catalogue, seed);
        const Events said = referee(game, framesPerSecond);
        const Tally one = tally(game, said);
        if (!one.exact() || one.questions > 0) {
            print("seed " + std::to_string(seed), one);
            std::cout << transcript(game, said,
                                    {one.firstTrouble - Seconds(5), one.firstTrouble + Seconds(4)})
                      << std::flush;
        }
        all += one;
    }
    print(std::to_string(seed - firstSeed) + " tables", all);
    std::cout << cv::format(
        "95 %% of moves ruled within %.2f s of the hand leaving, and of fouls within %.2f s\n",
        percentile95(all.moveDelays), percentile95(all.foulDelays));
    return all.falseAccusations == 0 && all.foulsPassed == 0 &&
           all.right >= 0.995 * std::max(all.rulings, all.right + all.invented) &&
           all.questions <= 0.01 * all.rulings;
}

bool playWithAnyPieces(Catalogue catalogue, std::uint64_t firstSeed, int tables) {
    constexpr int movesEach = 10;
    constexpr std::array names{"draughts", "chessmen", "counters"};
    std::array<Tally, names.size()> tallies;
    int exact = 0;
    for (std::uint64_t seed = firstSeed; seed < firstSeed + tables; ++seed) {
        const std::size_t kind = seed % names.size();
        auto [table, framesPerSecond] = randomCamera(catalogue, seed, static_cast<PieceKind>(kind));
        ScriptedGame game(std::move(table), seed);
        game.playAtRandom(movesEach);
        const Tally one = tally(game, referee(game, framesPerSecond));
        exact += one.exact() ? 1 : 0;
        tallies.at(kind) += one;
        if (!one.exact()) {
            print("seed " + std::to_string(seed) + ", " + names.at(kind), one);
        }
    }
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        print(names.at(kind), tallies.at(kind));
    }
    std::cout << exact << " of " << tables << " games exact\n";
    return exact >= 0.97 * tables && std::ranges::all_of(tallies, [](const Tally& all) {
               return all.falseAccusations + all.foulsPassed == 0;
           });
}

/// Row by row: `.`, `w` or `b` at rest, `~` busy, `#` hidden; then whatever is in doubt, and the discs
/// beside.
std::string summaryOf(const CheckerboardSighting& sighting) {
    std::string rows;
    std::string remarks = sighting.boardInView ? "" : " out of view";
    for (int index = 0; index < GridCell::count; ++index) {
        const GridCell cell = GridCell::at(index);
        const SquareSighting& square = sighting.at(cell);
        const auto [empty, light, dark] = square.content;
        const char content = empty > 0.5F ? '.' : light > dark ? 'w' : 'b';
        rows += square.view == View::resting ? content : square.view == View::busy ? '~' : '#';
        rows += cell.column == GridCell::perSide - 1 ? " " : "";
        if (square.view == View::resting &&
            (std::max({empty, light, dark}) < 0.95F || square.piled > 0.3F || square.astride)) {
            remarks += cv::format(" %d%d:w%.2f,b%.2f,piled%.2f%s", cell.row, cell.column, light, dark,
                                  square.piled, square.astride ? ",astride" : "");
        }
    }
    for (const BesideDisc& disc : sighting.beside) {
        remarks +=
            cv::format(" [w%.1f,b%.1f,%.1f]", disc.content.light, disc.content.dark, disc.since.count());
    }
    return rows + remarks;
}

bool showOne(Catalogue catalogue, std::uint64_t seed, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    const auto [game, framesPerSecond] = randomCase(catalogue, seed);
    std::ofstream views(folder / "views.txt");
    const Events said = referee(game, framesPerSecond, [&](const Frame& frame, const Observation& seen) {
        const std::string time = cv::format("%06.2f", frame.time.count());
        cv::imwrite(folder / (time + ".jpg"), frame.picture);
        views << time << ' ' << summaryOf(std::get<CheckerboardSighting>(seen.sighting)) << '\n';
    });
    std::cout << transcript(game, said);
    return tally(game, said).exact();
}

}  // namespace
}  // namespace bellwether::scripted

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): a developer's tool
    using namespace bellwether::scripted;
    const std::vector<std::string> words(arguments + 1, arguments + count);
    using bellwether::simulation::Catalogue;
    const std::map<std::string, Catalogue> catalogues{
        {"familiar", Catalogue::familiar}, {"awkward", Catalogue::awkward}, {"held-out", Catalogue::heldOut}};
    if (words.size() < 3 || words.size() > 4 || !catalogues.contains(words[0])) {
        std::cerr << "usage: long_run familiar|awkward|held-out FIRST_SEED MOVES FOULS\n"
                     "       long_run familiar|awkward|held-out FIRST_SEED any-pieces TABLES\n"
                     "       long_run familiar|awkward|held-out SEED FOLDER\n";
        return 2;
    }
    cv::setNumThreads(1);
    const Catalogue catalogue = catalogues.at(words[0]);
    const std::uint64_t seed = std::stoull(words[1]);
    const bool good = words.size() == 3 ? showOne(catalogue, seed, words[2])
                      : words[2] == "any-pieces"
                          ? playWithAnyPieces(catalogue, seed, std::stoi(words[3]))
                          : playMany(catalogue, seed, std::stoi(words[2]), std::stoi(words[3]));
    return good ? 0 : 1;
}
