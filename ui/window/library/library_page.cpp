#include "ui/window/library/library_page.h"

#include "ui/window/library/game_list.h"
#include "ui/window/library/review_page.h"

namespace bellwether {

LibraryPage::LibraryPage(const std::filesystem::path& log, std::function<void(const GameRecord&)> onResume)
    : list_(new GameList(log, [this](GameId game, int event) { review(game, event); })),
      review_(new ReviewPage(
          log, [this] { setCurrentWidget(list_); }, std::move(onResume))) {
    addWidget(list_);
    addWidget(review_);
}

void LibraryPage::review(GameId game, int event) {
    review_->open(game, event);
    setCurrentWidget(review_);
}

}  // namespace bellwether
