#include "tests/support/still_pictures.h"

#include <map>

#include "vision/bridge/simulation/mat_film.h"
#include "vision/simulation/showcase.h"
#include "vision/simulation/table_film.h"

namespace bellwether {
namespace {

using namespace simulation;

constexpr std::uint64_t seed = 11;

TablePlay emptyTable(cv::Size size) {
    return {showcaseSetup(size), seed};
}

bridge::MatTable matTable(BridgeSet set) {
    bridge::MatOptions options;
    options.pieces =
        set == BridgeSet::coins ? bridge::PieceStyle::stickeredCoins : bridge::PieceStyle::tokens;
    if (set == BridgeSet::drawnBridge) {
        options.shape = {4, 180, false};
    }
    return bridge::makeMatTable(seed, options);
}

}  // namespace

cv::Mat wolfPicture(const std::string& position, cv::Size size) {
    TablePlay play = emptyTable(size);
    for (std::size_t at = 0; at + 1 < position.size() && position[at] != 'o'; at += 3) {
        play.add(at == 0 ? DiscSet::dark : DiscSet::light,
                 cv::Point2f(position[at] - 'a', '8' - position[at + 1]) + cv::Point2f(0.5F, 0.5F));
    }
    return TableFilm(play, seed).frameAt(Seconds(0)).picture.clone();
}

Corners wolfCorners(cv::Size size) {
    const TablePlay play = emptyTable(size);
    return TableFilm(play, seed).poseAt(Seconds(0)).corners();
}

cv::Mat bridgePicture(const std::string& position, BridgeSet set) {
    static std::map<BridgeSet, bridge::MatTable> tables;
    if (!tables.contains(set)) {
        tables.emplace(set, matTable(set));
    }
    return bridge::photoOf(tables.at(set), position);
}

Corners bridgeCorners() {
    return matTable(BridgeSet::drawnBridge).corners();
}

}  // namespace bellwether
