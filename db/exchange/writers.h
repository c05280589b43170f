// One writer for each format. The stream and the narrator must outlive it.
#pragma once

#include <memory>
#include <ostream>
#include <vector>

#include "db/exchange/export.h"
#include "db/lessons.h"
#include "db/tournaments.h"

namespace bellwether {

class GameWriter {
public:
    virtual ~GameWriter() = default;

    virtual void write(const GameRecord& game) = 0;
    virtual void finish() {}
};

/// What a log holds beside its games.
struct LogExtras {
    std::vector<DrillProgress> lessons{};
    std::vector<std::string> players{};
    std::vector<TournamentRecord> tournaments{};
};

[[nodiscard]] std::unique_ptr<GameWriter> makeJsonWriter(std::ostream& out, LogExtras extras);
[[nodiscard]] std::unique_ptr<GameWriter> makeTextWriter(std::ostream& out, const Narrator& narrator);
[[nodiscard]] std::unique_ptr<GameWriter> makeCsvWriter(std::ostream& out, const Narrator& narrator,
                                                        char separator);
[[nodiscard]] std::unique_ptr<GameWriter> makeHtmlWriter(std::ostream& out, const Narrator& narrator);

inline constexpr std::string_view formatName = "bellwether-games";

}  // namespace bellwether
