#include "ui/window/live/view_maker.h"

#include <opencv2/imgproc.hpp>

#include "ui/table/session/board_feed.h"
#include "ui/table/session/overlay.h"
#include "ui/table/table.h"

namespace bellwether {

QImage displayCopy(const cv::Mat& picture, QSize room) {
    const QSize size = QSize(picture.cols, picture.rows).scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
    cv::Mat scaled;
    cv::resize(picture, scaled, {size.width(), size.height()}, 0, 0,
               3 * size.width() < picture.cols ? cv::INTER_AREA : cv::INTER_LINEAR);
    QImage image(size, QImage::Format_RGB32);
    cv::Mat pixels(scaled.size(), CV_8UC4, image.bits(), image.bytesPerLine());
    cv::cvtColor(scaled, pixels, cv::COLOR_BGR2BGRA);
    return image;
}

LiveView viewOf(const BoardFeed& feed, const Observation& seen, const Table& table, QSize room) {
    const cv::Mat& picture = feed.frame().picture;
    LiveView view;
    view.picture = displayCopy(picture, room);
    view.advice = adviceOn(seen);
    view.progress = feed.source().progress();
    view.sourceSize = {picture.cols, picture.rows};
    view.mirrored = feed.mirrored();
    view.otherGame = seen.otherGame;
    if (!seen.pose) {
        return view;
    }
    const std::vector<CellArea> cells = kitFor(table.game()).cells(table.game());
    view.cells = cellOutlines(cells, *seen.pose, picture.size());
    for (int index = 0; index < view.cells.size(); ++index) {
        if (const std::optional<std::string> name = table.nameOf(cells[index].cell)) {
            view.places[*name] = view.cells[index];
        }
    }
    for (const PieceMark& piece : seen.pieces) {
        view.pieces << LiveView::Piece{ringIn(piece.outline, *seen.pose, picture.size()), piece.dark};
    }
    for (const cv::Point2f corner : feed.originalCorners(*seen.pose)) {
        view.sourceCorners << QPointF(corner.x, corner.y);
    }
    return view;
}

bool DisplayPace::due(const Frame& frame, QSize room) {
    using namespace std::chrono_literals;
    constexpr double moreThanNoise = 20;
    constexpr int thumbnailWidth = 400;
    const auto now = std::chrono::steady_clock::now();
    if (!frame.photo && room.width() < thumbnailWidth && now - shownAt_ < 180ms) {
        return false;
    }
    cv::Mat sample;
    cv::resize(frame.picture, sample, {96, 54}, 0, 0, cv::INTER_NEAREST);
    cv::blur(sample, sample, {2, 2});
    if (shown_.empty() || cv::norm(sample, shown_, cv::NORM_INF) > moreThanNoise) {
        movedAt_ = now;
    }
    if (!frame.photo && now - movedAt_ > 700ms && now - shownAt_ < 200ms) {
        return false;
    }
    shown_ = sample;
    shownAt_ = now;
    return true;
}

}  // namespace bellwether
