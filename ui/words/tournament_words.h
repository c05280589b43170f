// A tournament as lines and tables of text, for the screen, the terminal and paper alike.
#pragma once

#include <QStringList>

#include "db/tournaments.h"

namespace bellwether::tournament {

/// The first row is the heading.
using TextTable = QList<QStringList>;

[[nodiscard]] QString systemTitle(System system);
/// "Round 2 of 4".
[[nodiscard]] QString roundText(const Tournament& now, int round);
/// The open one, or else the latest; 0 before the first.
[[nodiscard]] int roundShown(const Tournament& now);

/// "1½–½".
[[nodiscard]] QString resultText(HalfPoints ofFirst);
/// The result; after one game the score so far; "Bye"; or nothing.
[[nodiscard]] QString stateText(const Pairing& pairing);

[[nodiscard]] TextTable pairingsTable(const TournamentState& state, int round);
[[nodiscard]] TextTable standingsTable(const Tournament& now);
/// In the order of the standings, whose numbers name the opponents: a column for each opponent in a round
/// robin, and for each round in a Swiss tournament.
[[nodiscard]] TextTable crossTable(const Tournament& now);

/// With a semicolon, numbers get a decimal comma.
[[nodiscard]] std::string standingsCsv(const Tournament& now, char separator);

}  // namespace bellwether::tournament
