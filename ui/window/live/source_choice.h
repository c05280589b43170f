#pragma once

#include <QString>
#include <atomic>
#include <functional>
#include <memory>
#include <string>

namespace bellwether {

class FrameSource;
class Game;
struct Upkeep;

namespace phone {
class Link;
}

/// A source that the user has picked, but that is not open yet.
struct SourceChoice {
    enum class Kind {
        live,
        recording,
        demo,  ///< A made-up table stays out of the user's own log, and no profile applies to it.
    };
    using Opener = std::function<std::unique_ptr<FrameSource>(const std::atomic<bool>& stop, const Upkeep&)>;

    Kind kind{};
    std::string name;  ///< As `namedSource` takes it.
    QString title;     ///< With no password in it.
    Opener open;
    /// Set for a phone, which can connect for as long as any copy of this choice lives.
    std::shared_ptr<phone::Link> phone{};
    bool keepsPassword = false;  ///< The user wants the whole address saved.
};

/// Whether it is an address with more after the host than a path of plain words, or anything before it.
[[nodiscard]] bool mayHoldPassword(const std::string& name);

/// A camera, address, file or folder, at its own pace. Without a title, the name serves.
[[nodiscard]] SourceChoice namedSource(SourceChoice::Kind kind, const std::string& name,
                                       const QString& title = {});
[[nodiscard]] SourceChoice phoneSource(const std::shared_ptr<phone::Link>& link);
/// The simulated table, at its own pace.
[[nodiscard]] SourceChoice demoSource(std::shared_ptr<const Game> game);

/// The name of the profile that the window keeps for a camera and a game. Phones have no names, so theirs
/// goes by the table.
[[nodiscard]] std::string profileNameFor(const SourceChoice& source, std::string_view game, int table);

}  // namespace bellwether
