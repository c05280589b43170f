#pragma once

#include <QString>
#include <filesystem>

#include "db/exchange/export.h"
#include "vision/sources/frame_source.h"

namespace bellwether {

struct FilmOutcome {
    std::vector<GameId> games;  ///< All that the log has of this film.
    bool failed = false;
    QString text;  ///< What came of it, or the cause and the remedy.
};

/// Referees and logs every game in a video file at full speed, under the usual house rules. Which games they
/// are is told from the picture. What was ruled before a failure or a stop stays in the log.
[[nodiscard]] FilmOutcome refereeFilm(const std::filesystem::path& file, int spedUp,
                                      const std::filesystem::path& log, const StopFlag& stop,
                                      const Progress& progress);

}  // namespace bellwether
