#pragma once

#include <QByteArray>

#include "db/tournaments.h"

namespace bellwether::tournament {

enum class Sheet { pairings, standings, certificates };

/// It needs a `QGuiApplication` for its fonts. Throws `Failure` if no round has been paired.
[[nodiscard]] QByteArray pdfOf(const TournamentState& state, Sheet sheet);

}  // namespace bellwether::tournament
