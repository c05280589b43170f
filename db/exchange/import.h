#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <string>
#include <vector>

#include "db/exchange/import_error.h"
#include "db/game_log.h"

namespace bellwether {

/// Something that the import could not take as it stands.
struct ImportRemark {
    enum class Kind { unknownTag, vagueDate, otherTournament };
    Kind kind{};
    std::size_t line = 0;
    std::string culprit{};

    bool operator==(const ImportRemark&) const = default;
};

/// How many games met each `Stored::Outcome`.
struct ImportReport {
    int added = 0;
    int completed = 0;
    int known = 0;
    int differing = 0;
    GameId firstDiffering{};  ///< The log's own version of it.
    int otherwiseNamed = 0;
    GameId firstOtherwiseNamed{};
    std::vector<ImportRemark> remarks{};  ///< Each culprit once, and the first few alone.
};

/// Says something of a JPEG. The log itself knows nothing of pictures.
using PictureTest = std::function<bool(std::string_view)>;

/// Reads a `json` or `text` export, whichever it is, a game at a time and in one transaction: if anything
/// throws, such as an `ImportError`, the log is as it was. `progress` hears the bytes read, and may throw.
ImportReport importGames(GameLog& log, std::istream& file,
                         const std::function<void(std::uint64_t)>& progress = {},
                         const PictureTest& isTooLarge = {});

}  // namespace bellwether
