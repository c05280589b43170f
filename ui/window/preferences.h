// What the window remembers from one start to the next.
#pragma once

#include <QObject>
#include <QString>
#include <optional>
#include <string>
#include <vector>

#include "db/record.h"
#include "referee/catalogue.h"
#include "referee/opponents/seating.h"
#include "ui/base/announcement.h"
#include "ui/window/look/theme.h"

namespace bellwether {

/// Each table has a key of its own, `Alt` with its number.
inline constexpr int highestTable = 9;

struct RememberedTable {
    int number = 1;
    std::string game = defaultGame();
    std::vector<std::string> rules{};
    Seating seating{};
    std::string camera{};  ///< A name or an address; empty if none has been used.
    QString cameraTitle{};
    /// For an address that may hold a password.
    enum class Password {
        none,     ///< Or it was saved unasked, by version 0.1.
        kept,     ///< As the user wished.
        leftOut,  ///< `camera` is the host alone, and has to be typed again.
    };
    Password password = Password::none;
    /// The latest game in which something was ruled here, and the log that it is in.
    std::optional<GameId> lastGame{};
    std::string log{};

    bool operator==(const RememberedTable&) const = default;
};

struct Preferences {
    std::string language;  ///< Empty for the system's.
    ThemeChoice theme = ThemeChoice::system;
    bool sound = true;
    bool speakMoves = false;
    SoundSettings soundSettings;
    /// Those that had a camera, by their numbers.
    std::vector<RememberedTable> tables;
};

/// What is missing from the file, or makes no sense there, keeps its default.
[[nodiscard]] Preferences loadPreferences();
/// Returns a sentence for the user if that fails.
[[nodiscard]] QString savePreferences(const Preferences& preferences);

}  // namespace bellwether
