#pragma once

#include <optional>
#include <vector>

#include "vision/checkerboard/disc_sets.h"
#include "vision/checkerboard/table_memory.h"

namespace bellwether {

/// Keeps track of the discs on the table round the board, to tell a newcomer from a spare.
class BesideDiscs {
public:
    /// While the board is `shifting`, whatever lies beside it seems to move.
    [[nodiscard]] std::vector<BesideDisc> update(const TableMemory& table, const DiscSets& sets, Seconds time,
                                                 bool shifting);

private:
    struct Known {
        cv::Point2f foot;
        cv::Point square;
        Seconds since;
        float odds;  ///< The best so far.
    };

    /// Whether a bump of the board could seem to bring a spare disc here, known or from further out.
    [[nodiscard]] bool mayReceiveSpare(cv::Point square) const;

    std::vector<Known> known_;
    std::vector<cv::Point2f> fadedSpares_;  ///< Where discs lay from the first that no longer show.
    /// The odds of a disc when the place was last seen free, unless the board has shifted over it since.
    TableGrid<std::optional<float>> freeOdds_;
};

}  // namespace bellwether
