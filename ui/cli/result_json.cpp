#include "ui/cli/result_json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "db/json.h"
#include "db/json_line.h"
#include "ui/base/setup_notice.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double value, double stepsPerUnit) {
    return std::round(value * stepsPerUnit) / stepsPerUnit;
}

Json adviceJson(const SetupAdvice& advice) {
    Json squares = Json::array();
    for (const Cell& cell : advice.squares) {
        const auto [row, column] = GridCell::of(cell);
        squares.push_back({row, column});
    }
    return {{"kind", noticeName(noticeKindOf(advice.fault))},
            {"squares", squares},
            {"text", wording::describe(advice)}};
}

}  // namespace

std::string readingJson(const BoardReading& reading) {
    Json json;
    if (reading.time) {
        json["t"] = rounded(reading.time->count(), 1000);
    }
    json["size"] = boardSquares;
    for (const cv::Point2f& corner : reading.corners) {
        json["corners"].push_back({rounded(corner.x, 10), rounded(corner.y, 10)});
    }
    json["rows"] = reading.rows;
    json["advice"] = Json::array();
    for (const SetupAdvice& advice : reading.advice) {
        json["advice"].push_back(adviceJson(advice));
    }
    return oneLine(json);
}

std::string otherBoardJson(cv::Size squares) {
    // Of a board of 8 by 10, the side that is not 8: nobody must take it for an ordinary one.
    const int size = squares.width == boardSquares ? squares.height : squares.width;
    return oneLine({{"size", size}, {"squares", {squares.width, squares.height}}});
}

std::string cameraJson(std::size_t number, const CameraInfo& camera) {
    return oneLine({{"number", number},
                    {"name", camera.name},
                    {"device", camera.device},
                    {"width", camera.picture.width},
                    {"height", camera.picture.height},
                    {"fps", rounded(camera.framesPerSecond, 100)}});
}

std::string lensJson(const LensFit& fit, std::size_t used, const std::vector<SkippedPhoto>& skipped) {
    Json json{{"used", used},
              {"rms", rounded(fit.rms, 1000)},
              {"fx", rounded(fit.lens.fx, 100)},
              {"fy", rounded(fit.lens.fy, 100)},
              {"cx", rounded(fit.lens.cx, 100)},
              {"cy", rounded(fit.lens.cy, 100)},
              {"distortion", fit.lens.distortion},
              {"skipped", Json::array()}};
    for (const SkippedPhoto& photo : skipped) {
        json["skipped"].push_back({{"file", photo.file}, {"reason", photo.reason}});
    }
    return oneLine(json);
}

}  // namespace bellwether
