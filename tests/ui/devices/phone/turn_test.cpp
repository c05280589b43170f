// A phone that is picked up and turned in the middle of a game, so that the board lies another way round.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>
#include "tests/support/still_pictures.h"
#include "tests/ui/devices/phone/phone_table.h"
#include "tests/ui/devices/phone/test_phone.h"

namespace bellwether {
namespace {

using testing::ElementsAre;

cv::Mat turned(const cv::Mat& picture, int degrees) {
    const double fits = degrees % 180 == 0 ? 1 : 0.65;
    const cv::Point2f middle(static_cast<float>(picture.cols) / 2, static_cast<float>(picture.rows) / 2);
    cv::Mat result;
    cv::warpAffine(picture, result, cv::getRotationMatrix2D(middle, degrees, fits), picture.size(),
                   cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return result;
}

/// The phone is turned before each move but the first.
std::vector<std::string> rulingsOn(const QString& game, const std::array<cv::Mat, 4>& positions) {
    PhoneTable table({"watch", "phone", "--game", game});
    FilmingPhone phone(table.url(), 'a', positions[0]);
    table.awaitRulings(1);
    phone.see(positions[1]);
    table.awaitRulings(2);
    for (const auto& [next, degrees] : {std::pair{2, 180}, {3, 90}}) {
        const QString before = phone.shows("grid");
        phone.setLocked(true);  // The page sends nothing while it turns.
        table.awaitLine("kind", "camera-lost");
        phone.see(turned(positions.at(next - 1), degrees));
        phone.setLocked(false);
        table.awaitLine("kind", "camera-back");
        awaitThat("the grid to follow", [&] {
            const QString grid = phone.shows("grid");
            return !grid.isEmpty() && grid != before;
        });
        std::this_thread::sleep_for(std::chrono::seconds(2));  // Time enough for a false accusation.
        phone.see(turned(positions.at(next), degrees));
        table.awaitRulings(next + 1);
    }
    EXPECT_EQ(table.close(), 0);
    return table.rulings();
}

TEST(PhoneTurn, CostsNothingInWolfAndSheep) {
    const auto picture = [](const std::string& position) { return wolfPicture(position, {1280, 720}); };
    EXPECT_THAT(rulingsOn("wolf", {picture(wolfStart), picture("g7/a1,c1,e1,g1"), picture("g7/b2,c1,e1,g1"),
                                   picture("f6/b2,c1,e1,g1")}),
                ElementsAre("start", "h8-g7", "a1-b2", "g7-f6"));
}

TEST(PhoneTurn, CostsNothingOnTheBridge) {
    EXPECT_THAT(rulingsOn("bridge", {bridgePicture(bridgeStart), bridgePicture("WWww|W|-|-|-|BBbbb"),
                                     bridgePicture("WWww|W|-|-|b|BBbb"), bridgePicture("WWww|-|W|-|b|BBbb")}),
                ElementsAre("start", "0-1", "5-4", "1-2"));
}

}  // namespace
}  // namespace bellwether
