// What the program needs to put a game in front of a camera, beyond its rules.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "calibration/camera/profile.h"
#include "referee/game.h"
#include "vision/sources/frame_source.h"
#include "vision/watcher.h"

namespace bellwether {

struct CellArea {
    Cell cell;
    cv::Rect2f area;  ///< In board coordinates.
};

struct GameKit {
    std::string_view name;
    std::unique_ptr<Watcher> (*makeWatcher)(const Game&, const WatcherOptions&);
    /// Every square or field.
    std::vector<CellArea> (*cells)(const Game&);
    /// A film of a simulated table on which a game with fouls is played, as fast as it can be painted.
    std::unique_ptr<FrameSource> (*makeDemo)(const Game&);

    // The rest is null for a game that needs no such thing. Each throws a `Failure`.

    /// Learns a set of pieces from a picture of all standing and one of all sleeping, for `addToProfile`.
    Profile (*learnPieces)(const Game&, const cv::Mat& standing, const cv::Mat& sleeping,
                           std::optional<Corners> corners) = nullptr;
    /// Writes what there is to print for the game, on the paper of the user's country.
    void (*printMat)(const std::string& pdfFile) = nullptr;
};

[[nodiscard]] std::vector<GameKit>& gameKits();
[[nodiscard]] const GameKit& kitFor(const Game& game);

/// The game, other than `except`, whose board is in the picture; empty if there is none.
[[nodiscard]] std::string gameInPicture(const cv::Mat& picture, std::string_view except = {});

}  // namespace bellwether
