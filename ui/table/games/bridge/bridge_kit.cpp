#include "ui/table/games/bridge/bridge_kit.h"

#include "referee/bridge/bridge_game.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/pdf_file.h"
#include "ui/table/games/bridge/bridge_demo.h"
#include "ui/table/games/bridge/bridge_print.h"
#include "vision/bridge/learning.h"
#include "vision/bridge/watcher.h"

namespace bellwether::bridge {
namespace {

std::unique_ptr<Watcher> makeWatcher(const Game& game, const WatcherOptions& options) {
    return makeBridgeWatcher(rulesOf(game).spaces, options);
}

std::vector<CellArea> fields(const Game& game) {
    const MatShape shape{rulesOf(game).spaces};
    std::vector<CellArea> all;
    all.reserve(shape.fieldCount());
    for (int field = 0; field < shape.fieldCount(); ++field) {
        all.push_back({Cell::at(field), shape.toBoard(shape.field(field))});
    }
    return all;
}

QString describe(const LearnError& error) {
    const QString photo = error.photo == 0 ? Text::tr("the photo of the standing sheep")
                                           : Text::tr("the photo of the sleeping sheep");
    switch (error.fault) {
        case LearnFault::noMat:
            return Text::tr(
                       "No mat was found in %1. Show the printed mat with at least two of its four markers, "
                       "or mark a home-made bridge by its corners.")
                .arg(photo);
        case LearnFault::blurred:
            return Text::
                tr("There is too much blur in %1. Hold the camera still, let it focus, and take it again.")
                    .arg(photo);
        case LearnFault::pieceCount:
            return Text::tr(
                       "In %1, the number of pieces found is %2 on white's bank and %3 on black's. Put five "
                       "of one kind on each bank, a little apart.")
                .arg(photo, QString::number(error.counts[0]), QString::number(error.counts[1]));
        case LearnFault::photosSwapped:
            return Text::tr(
                "The photos are swapped: the sheep sleep in the first and stand in the second. Give them the "
                "other way round.");
        case LearnFault::sidesSwapped:
            return Text::tr(
                "The sides are swapped. In both photos, put white's five on the bank beside space 1, and "
                "black's on the other.");
        case LearnFault::photosAlike:
            return Text::tr(
                "The pieces look alike in both photos. Take one with all ten standing (heads) and one with "
                "all ten sleeping (tails).");
        case LearnFault::statusUnclear:
            return Text::tr(
                       "This camera cannot tell standing from sleeping on these pieces, which are %1 pixels "
                       "across. Move it closer, put a sticker on each head, or use the printed tokens.")
                .arg(std::min(error.counts[0], error.counts[1]));
        case LearnFault::sidesAlike:
            return Text::tr(
                "White's and black's pieces look the same. Use coins of two sizes, or the printed tokens.");
        case LearnFault::meeplesUnclear:
            break;
    }
    return Text::tr(
        "Not all meeples are seen to stand in the first photo and to lie in the second. Check all ten; if "
        "they do, move the camera closer or use the printed tokens.");
}

Profile learnPieces(const Game& game, const cv::Mat& standing, const cv::Mat& sleeping,
                    std::optional<Corners> corners) {
    try {
        Profile profile{standing.size(), {}, {}, {}};
        if (std::optional<PieceSet> coins = learnSet(standing, sleeping, corners, rulesOf(game).spaces)) {
            profile.pieceSet = std::make_shared<PieceSet>(std::move(*coins));
        }
        return profile;
    } catch (const LearnError& error) {
        throw Failure(describe(error));
    }
}

void printOnLocalPaper(const std::string& pdfFile) {
    printMat(pdfFile, localPageSize());
}

}  // namespace

GameKit kit() {
    return {"bridge", makeWatcher, fields, makeDemo, learnPieces, printOnLocalPaper};
}

}  // namespace bellwether::bridge
