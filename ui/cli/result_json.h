// The `--json` results that are not events, each as one line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "calibration/camera/lens_fit.h"
#include "ui/devices/cameras/camera.h"
#include "vision/checkerboard/position_log.h"
#include "vision/setup_advice.h"

namespace bellwether {

struct BoardReading {
    std::optional<Seconds> time;  ///< Unset for a single photo.
    Corners corners;
    Rows rows;
    std::vector<SetupAdvice> advice;
};

struct SkippedPhoto {
    std::string file;
    std::string reason;
};

[[nodiscard]] std::string readingJson(const BoardReading& reading);
[[nodiscard]] std::string otherBoardJson(cv::Size squares);
[[nodiscard]] std::string cameraJson(std::size_t number, const CameraInfo& camera);
[[nodiscard]] std::string lensJson(const LensFit& fit, std::size_t used,
                                   const std::vector<SkippedPhoto>& skipped);

}  // namespace bellwether
