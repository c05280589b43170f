#include <gtest/gtest.h>

#include "calibration/camera/lens_fit.h"
#include "calibration/camera/profile.h"
#include "tests/calibration/camera/pattern_photos.h"

namespace bellwether {
namespace {

const cv::Size printed(9, 6);

std::vector<PatternView> viewsAt(const std::vector<PatternPlace>& places, cv::Size pattern,
                                 uchar margin = 230) {
    std::vector<PatternView> views;
    for (const PatternPlace& place : places) {
        if (auto view = findPattern(photographPattern(pattern + cv::Size(1, 1), place, margin), pattern)) {
            views.push_back(*view);
        }
    }
    EXPECT_EQ(views.size(), places.size());
    return views;
}

void expectTheTrueLens(const std::variant<LensFit, LensRefusal>& result) {
    ASSERT_TRUE(std::holds_alternative<LensFit>(result));
    const Lens& lens = std::get<LensFit>(result).lens;
    EXPECT_NEAR(lens.fx, wideLens.fx, 5);
    EXPECT_NEAR(lens.fy, wideLens.fy, 5);
    EXPECT_NEAR(lens.cx, wideLens.cx, 4);
    EXPECT_NEAR(lens.cy, wideLens.cy, 4);
    EXPECT_NEAR(lens.distortion[0], wideLens.distortion[0], 0.02);
}

TEST(LensFit, FindsTheLensFromAPrintedPattern) {
    expectTheTrueLens(fitLens(viewsAt(variedPlaces, printed), photoSize));
}

TEST(LensFit, FindsTheLensFromABoardWithADarkFrame) {
    expectTheTrueLens(fitLens(viewsAt(variedPlaces, ownBoardPattern, 40), photoSize));
}

TEST(LensFit, LeavesK3AloneForAnOrdinaryLens) {
    EXPECT_EQ(std::get<LensFit>(fitLens(viewsAt(variedPlaces, printed), photoSize)).lens.distortion.back(),
              0);
}

TEST(LensFit, FindsK3OfAnActionCamera) {
    const Lens action{290, 290, 322, 238, {-0.26, 0.09, 0, 0, -0.012}};
    cv::RNG noise(1);
    std::vector<PatternView> views;
    for (const PatternPlace& place : variedPlaces) {
        PatternView& view = views.emplace_back();
        for (int index = 0; index < printed.area(); ++index) {
            const cv::Point site(index % printed.width, index / printed.width);
            std::vector<cv::Point2f> seen;
            cv::projectPoints(std::vector{cv::Point3f(site.x - 4.F, site.y - 2.5F, 0)}, place.turn,
                              place.middle.mul({1, 1, 0.4}), action.matrix(), action.distortion, seen);
            view.push_back(
                {site, seen[0] + cv::Point2f{noise.uniform(-0.1F, 0.1F), noise.uniform(-0.1F, 0.1F)}});
        }
    }
    const Lens lens = std::get<LensFit>(fitLens(views, photoSize)).lens;
    EXPECT_NEAR(lens.fx, action.fx, 1);
    EXPECT_NEAR(lens.distortion.back(), action.distortion.back(), 0.002);
}

TEST(LensFit, LeavesOutABentPattern) {
    std::vector<PatternView> views = viewsAt(variedPlaces, printed);
    for (Crossing& crossing : views.at(2)) {
        crossing.inPicture.y += 4 * std::sin(static_cast<float>(crossing.onBoard.x));
    }
    const auto result = fitLens(views, photoSize);
    expectTheTrueLens(result);
    EXPECT_EQ(std::get<LensFit>(result).misfits, std::vector<std::size_t>{2});
}

TEST(LensFit, RefusesWhatCannotFixTheFocalLength) {
    const auto refusalOf = [](const std::vector<PatternPlace>& places) {
        return std::get<LensRefusal>(fitLens(viewsAt(places, printed), photoSize));
    };
    EXPECT_EQ(refusalOf({variedPlaces[0], variedPlaces[1]}), LensRefusal::tooFewViews);
    EXPECT_EQ(refusalOf(std::vector(5, variedPlaces[4])), LensRefusal::focalLengthOpen);
    EXPECT_EQ(refusalOf({{{0, 0, 0}, {0, 0, 14}},
                         {{0, 0, 0.3}, {2, 1, 17}},
                         {{0, 0, -0.2}, {-2, -1, 16}},
                         {{0, 0, 0.1}, {-1, 1, 20}}}),
              LensRefusal::focalLengthOpen);
}

TEST(PatternView, IsNotFoundInABlankOrTinyPicture) {
    EXPECT_FALSE(findPattern(cv::Mat(photoSize, CV_8UC3, cv::Scalar::all(128)), printed));
    EXPECT_FALSE(findPattern(cv::Mat(1, 1, CV_8UC3, cv::Scalar::all(128)), printed));
}

TEST(LensCorrection, StraightensThePatternAndMapsItsPointsBack) {
    const cv::Mat photo = photographPattern({10, 7}, variedPlaces[2]);
    const LensCorrection correction(wideLens, photoSize);
    cv::Mat corrected;
    correction.apply(photo, corrected);
    const PatternView before = findPattern(photo, printed).value_or(PatternView());
    const PatternView after = findPattern(corrected, printed).value_or(PatternView());
    ASSERT_EQ(before.size(), 54);
    ASSERT_EQ(after.size(), 54);

    const auto bend = [](const PatternView& view) {
        const cv::Point2f along = view[8].inPicture - view[0].inPicture;
        return std::abs(along.cross(view[4].inPicture - view[0].inPicture)) / cv::norm(along);
    };
    EXPECT_GT(bend(before), 1);
    EXPECT_LT(bend(after), 0.2);
    for (std::size_t i = 0; i < after.size(); ++i) {
        EXPECT_LT(cv::norm(correction.toOriginal(after[i].inPicture) - before[i].inPicture), 0.4);
        EXPECT_LT(cv::norm(correction.toCorrected(before[i].inPicture) - after[i].inPicture), 0.4);
    }
}

TEST(Profile, IsScaledToAPictureOfTheSameShapeAlone) {
    const Profile profile{photoSize, wideLens, Corners{{{10, 10}, {300, 10}, {300, 200}, {10, 200}}}, {}};
    const Profile doubled = scaledTo(profile, {1280, 960}).value_or(Profile());
    EXPECT_EQ(doubled.lens, (Lens{1120, 1120, 656.5, 470.5, wideLens.distortion}));
    EXPECT_EQ(doubled.corners.value_or(Corners())[2], cv::Point2f(600.5, 400.5));
    EXPECT_FALSE(scaledTo(profile, {1280, 720}));
    EXPECT_FALSE(scaledTo(profile, {480, 640}));
}

}  // namespace
}  // namespace bellwether
