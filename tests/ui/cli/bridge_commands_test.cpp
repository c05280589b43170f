// `print bridge` and `calibrate pieces`, through the real program.
#include <gtest/gtest.h>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "calibration/bridge/artwork.h"
#include "calibration/bridge/markers.h"
#include "tests/support/bridge_game.h"
#include "tests/support/process.h"

namespace bellwether::bridge {
namespace {

constexpr float pageScale = 5;  ///< Pixels per millimetre at 127 dots per inch.

class BridgeCommands : public testing::Test {
protected:
    ProcessResult run(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {"env", "XDG_CONFIG_HOME=" + files_.path(),
                                             "XDG_DATA_HOME=" + files_.path(), PROGRAM});
        arguments.insert(arguments.end(), {"--lang", "en"});
        return Process(arguments).finish();
    }

    std::array<cv::Mat3b, 2> printedPages(const std::string& paper) const {
        EXPECT_EQ(run({"print", "bridge", files_ / "mat.pdf", "--paper", paper}).status, 0);
        EXPECT_EQ(Process({"pdftoppm", "-r", "127", files_ / "mat.pdf", files_ / "page"}).finish().status, 0);
        return {cv::imread(files_ / "page-1.ppm"), cv::imread(files_ / "page-2.ppm")};
    }

    std::string saved(const std::string& name, const cv::Mat& picture) const {
        cv::imwrite(files_ / name, picture);
        return files_ / name;
    }

    ScratchFolder files_;
};

TEST_F(BridgeCommands, TheMatHasItsTrueSizeOnBothPapers) {
    for (const auto& [paper, size] :
         {std::pair("a4", cv::Size2f(297, 210)), std::pair("letter", cv::Size2f(279.4F, 215.9F))}) {
        const cv::Mat3b page = printedPages(paper)[0];
        EXPECT_NEAR(page.cols / pageScale, size.width, 0.4);
        EXPECT_NEAR(page.rows / pageScale, size.height, 0.4);
        const MatPose pose = findMat(page).value_or(MatPose({}, cv::Matx33d::eye(), page.size()));
        const cv::Point2f margin((size.width - 260) / 2, (size.height - 180) / 2);
        for (const cv::Point2f corner :
             {cv::Point2f(0, 0), cv::Point2f(260, 0), cv::Point2f(260, 180), cv::Point2f(0, 180)}) {
            EXPECT_LT(cv::norm(pose.toPicture(corner) / pageScale - margin - corner), 0.35)
                << paper << corner;
        }
    }
    EXPECT_EQ(files_.read("mat.pdf").find("/Subtype /Image"), std::string::npos);
}

TEST_F(BridgeCommands, AGameWithThePrintedMatAndTokensNeedsNoProfile) {
    const auto [matPage, tokenPage] = printedPages("a4");
    const Grid paper{{-18.5F, -15}, pageScale, matPage.size()};
    const auto cutOut = [&](const cv::Mat3b& page, cv::Rect2f box) { return page(paper.pixelsOf(box)); };
    MatOptions options{.pictureSize = {800, 450},
                       .turnDegrees = 170,
                       .print = PrintStyle::grey,
                       .matPicture = cutOut(matPage, MatShape().area())};
    const std::array<float, 4> firstTokens{51.5F, 82, 119.5F, 150};
    for (std::size_t kind = 0; kind < firstTokens.size(); ++kind) {
        options.tokenPictures[kind] = cutOut(tokenPage, grown({14, firstTokens[kind], 0, 0}, tokenRadius));
    }
    ScriptedGame script(makeMatTable(5, options), onBanks("WWWww", "BBbbb"), 4);
    script.playAtRandom(7);
    script.foul(splitStack);
    script.foul(statusChanged);
    script.playAtRandom(2);
    EXPECT_EQ(refereeFilmOf(script, {}), script.rulings());
}

TEST_F(BridgeCommands, ALearntSetIsSavedAndReadsTheToss) {
    for (const PieceStyle style : {PieceStyle::coins, PieceStyle::sheepMeeples}) {
        const MatTable table = makeMatTable(5, {.pieces = style});
        const ProcessResult learnt =
            run({"calibrate", "pieces", "--standing",
                 saved("up.jpg", photoOf(table, onBanks("WWWWW", "BBBBB"), 1)), "--sleeping",
                 saved("down.jpg", photoOf(table, onBanks("wwwww", "bbbbb"), 2)), "--save", "ours"});
        ASSERT_EQ(learnt.status, 0) << learnt.err;
        std::filesystem::create_directory(files_ / "game");
        saved("game/1.jpg", photoOf(table, onBanks("WWWWw", "BBbbb"), 3));
        saved("game/2.jpg", photoOf(table, "WWWW|w|-|-|-|BBbbb", 3));
        const ProcessResult watched =
            run({"watch", files_ / "game", "--game", "bridge", "--profile", "ours", "--json"});
        EXPECT_NE(watched.out.find(R"("from":"0","to":"1","position":"WWWW|w|-|-|-|BBbbb")"),
                  std::string::npos)
            << watched.out << watched.err;
    }
}

TEST_F(BridgeCommands, CornersAreThoseOfThePhotoAlsoWhereTheCameraMirrors) {
    constexpr int margin = 400;  // So that the mirror moves the bridge.
    MatOptions homeMade{.pieces = PieceStyle::stickeredCoins};
    homeMade.shape = {4, 180, false};  // Markers would be preferred to the corners.
    const MatTable table = makeMatTable(5, homeMade);
    const auto mirrored = [&](const std::string& name, const std::string& position) {
        cv::Mat picture;
        cv::copyMakeBorder(photoOf(table, position), picture, 0, 0, 0, margin, cv::BORDER_REPLICATE);
        cv::flip(picture, picture, 1);
        return saved(name, picture);
    };
    const std::string up = mirrored("up.bmp", onBanks("WWWWW", "BBBBB"));
    const std::string down = mirrored("down.bmp", onBanks("wwwww", "bbbbb"));
    const cv::Size size = cv::imread(up).size();
    std::string corners;
    for (const cv::Point2f corner : table.corners()) {
        corners.insert(0, cv::format("%d,%d,", size.width - 1 - cvRound(corner.x), cvRound(corner.y)));
    }
    const std::string profile =
        files_.write("set.json", cv::format(R"({"format":"bellwether-profile","version":1,"mirrored":true,)"
                                            R"("picture":{"width":%d,"height":%d}})",
                                            size.width, size.height));
    const ProcessResult learnt = run({"calibrate", "pieces", "--standing", up, "--sleeping", down,
                                      "--corners", corners, "--save", profile});
    EXPECT_EQ(learnt.status, 0) << learnt.err;
}

TEST_F(BridgeCommands, BadPhotosGetOneLineAndNoProfile) {
    const MatTable table = makeMatTable(5, {.pictureSize = {800, 450}});
    const std::string up = saved("up.png", photoOf(table, onBanks("WWWWW", "BBBBB")));
    const std::string down = saved("down.png", photoOf(table, onBanks("wwwww", "bbbbb")));
    const std::vector<std::array<std::string, 3>> cases{
        {down, up, "photos are swapped"},
        {up, up, "alike in both photos"},
        {up, saved("four.png", photoOf(table, onBanks("wwww", "bbbbb"))), "4 on white's bank and 5"},
        {saved("bare.png", cv::Mat3b(450, 800, cv::Vec3b(90, 120, 160))), down,
         "No mat was found in the photo of the standing"}};
    for (const auto& [standing, sleeping, cause] : cases) {
        const ProcessResult result = run({"calibrate", "pieces", "--standing", standing, "--sleeping",
                                          sleeping, "--save", files_ / "set.json"});
        EXPECT_EQ(result.status, 1);
        EXPECT_NE(result.err.find(cause), std::string::npos) << result.err;
        EXPECT_EQ(std::ranges::count(result.err, '\n'), 1);
        EXPECT_FALSE(std::filesystem::exists(files_ / "set.json"));
    }
}

}  // namespace
}  // namespace bellwether::bridge
