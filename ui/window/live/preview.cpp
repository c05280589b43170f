#include "ui/window/live/preview.h"

#include "ui/table/session/board_feed.h"
#include "ui/window/live/view_maker.h"
#include "ui/words/explain.h"
#include "vision/sources/steady_source.h"

namespace bellwether {

Preview::Preview(const SourceChoice& source, const ViewChoices& view, const Tap& tap)
    : job_([this, source, view, tap, room = room_](WindowLink& window) {
          SourceState told;
          const auto report = [&](const SourceState& state) {
              if (std::exchange(told, state) != state) {
                  window.post([this, state] { setState(state); });
              }
          };
          const auto whileWaiting = [&](const std::optional<SourceError>& trouble) {
              if (trouble) {
                  report({SourceState::Kind::troubled, explain(*trouble)});
              }
          };
          try {
              BoardFeed feed(source.open(window.calledOff, {whileWaiting, true}), source.title.toStdString(),
                             view);
              while (!window.calledOff && feed.advance()) {
                  const cv::Mat& picture = feed.frame().picture;
                  LiveView shown;
                  shown.picture = displayCopy(picture, room->load().expandedTo({160, 90}));
                  shown.sourceSize = {picture.cols, picture.rows};
                  if (tap) {
                      tap(feed, shown, window);
                  }
                  report({SourceState::Kind::running});
                  window.postNewest([this, shown] { present(shown); });
              }
          } catch (const std::exception& error) {
              report({SourceState::Kind::failed, explain(error)});
          }
      }) {
    setOnRoom([room = room_](QSize size) { *room = size; });
}

}  // namespace bellwether
