#include "ui/table/session/film_views.h"

#include <QStringList>

#include "ui/base/text.h"
#include "ui/table/session/board_feed.h"
#include "ui/table/session/overlay.h"
#include "ui/table/table.h"

namespace bellwether {

std::optional<FilmView> FilmViewNoter::see(const BoardFeed& feed, const Observation& seen,
                                           const Table& table) {
    constexpr double noticeable = 0.005;
    constexpr int leastMillisecondsApart = 500;
    if (!seen.pose || table.history().empty()) {
        return std::nullopt;
    }
    if (std::exchange(gameBegan_, table.history().front().time) != gameBegan_) {
        last_.reset();
    }
    FilmView view{cvRound(feed.frame().time.count() * 1000), {}, {}};
    if (last_ && view.milliseconds - last_->milliseconds < leastMillisecondsApart) {
        return std::nullopt;
    }
    const cv::Size size = feed.frame().picture.size();
    std::size_t index = 0;
    for (const cv::Point2f corner : feed.originalCorners(*seen.pose)) {
        view.corners.at(index++) = std::round(1e4 * corner.x / size.width) / 1e4;
        view.corners.at(index++) = std::round(1e4 * corner.y / size.height) / 1e4;
    }
    for (const CellArea& area : kitFor(table.game()).cells(table.game())) {
        const std::optional<std::string> name = table.nameOf(area.cell);
        if (!name) {
            return std::nullopt;
        }
        view.places += (view.places.empty() ? "" : " ") + *name;
    }
    const bool same = last_ && last_->places == view.places &&
                      std::ranges::equal(last_->corners, view.corners, [](double was, double is) {
                          return std::abs(was - is) < noticeable;
                      });
    return same ? std::nullopt : last_ = view;
}

std::map<std::string, QPolygonF> placesInFilm(const Game& game, const std::vector<FilmView>& views,
                                              Seconds time) {
    constexpr int scale = 1000;
    if (views.empty()) {
        return {};
    }
    const auto later = std::ranges::upper_bound(views, time.count() * 1000, {}, &FilmView::milliseconds);
    const FilmView& view = later == views.begin() ? *later : *(later - 1);
    Corners corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners.at(index) = cv::Point2d(std::clamp(view.corners.at(2 * index), -9.0, 9.0),
                                        std::clamp(view.corners.at(2 * index + 1), -9.0, 9.0)) *
                            scale;
    }
    const QList<QPolygonF> outlines =
        cellOutlines(kitFor(game).cells(game), BoardPose(corners), {scale, scale});
    const QStringList names = qt(view.places).split(' ');
    std::map<std::string, QPolygonF> places;
    for (qsizetype index = 0; names.size() == outlines.size() && index < names.size(); ++index) {
        places[names[index].toStdString()] = outlines[index];
    }
    return places;
}

}  // namespace bellwether
