// A report of a wrong ruling, as plain values. docs/development/formats.md describes its file.
#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "referee/event.h"
#include "referee/weighing_settings.h"

namespace bellwether {

/// The board, cut out of one frame. All measures are in pixels of that frame.
struct ReportPicture {
    Seconds time{};
    std::array<int, 2> frame{};      ///< Width and height.
    std::array<int, 4> box{};        ///< Left, top, width and height of the part that `jpeg` shows.
    std::array<float, 8> corners{};  ///< Of the playing area, as x and y in turn.
    std::string jpeg;

    bool operator==(const ReportPicture&) const = default;
};

struct Report {
    std::string program{};  ///< The version that wrote it.
    std::string game{};
    std::vector<std::string> rules{};  ///< As NAME=VALUE.
    /// Only what a user can set is stored, so that a replay shows the effect of any other change.
    WeighingSettings weighing{};
    std::string profile{};  ///< The text of a profile file, or nothing.
    Events before{};        ///< Of the game, up to the first input.
    std::string inputs{};   ///< As `InputWriter` writes them.
    Events events{};        ///< What came of the inputs.
    std::vector<ReportPicture> pictures{};
};

inline constexpr std::size_t largestReportMegabytes = 64;

class ReportError : public std::runtime_error {
public:
    enum class Kind { damaged, tooNew, tooLarge };

    explicit ReportError(Kind kind = Kind::damaged) : std::runtime_error("unreadable report"), kind_(kind) {}

    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Kind kind_;
};

/// For what has to hold of a sound report.
inline void requireOfReport(bool holds) {
    if (!holds) {
        throw ReportError();
    }
}

}  // namespace bellwether
