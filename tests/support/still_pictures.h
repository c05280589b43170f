// Simulated tables with the pieces at rest. Shown one after another they make a game that waits for the test.
#pragma once

#include <opencv2/core/mat.hpp>
#include <string>

#include "calibration/board_pose.h"

namespace bellwether {

inline const cv::Size stillSize{800, 450};
inline const std::string wolfStart = "h8/a1,c1,e1,g1";

/// A piece that is "off" is nowhere to be seen.
[[nodiscard]] cv::Mat wolfPicture(const std::string& position, cv::Size size = stillSize);
[[nodiscard]] Corners wolfCorners(cv::Size size = stillSize);

inline const std::string bridgeStart = "WWWww|-|-|-|-|BBbbb";

enum class BridgeSet { tokens, coins, drawnBridge };

/// At 720p.
[[nodiscard]] cv::Mat bridgePicture(const std::string& position, BridgeSet set = BridgeSet::tokens);
[[nodiscard]] Corners bridgeCorners();

}  // namespace bellwether
