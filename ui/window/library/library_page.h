#pragma once

#include <QStackedWidget>
#include <filesystem>
#include <functional>

#include "db/record.h"

namespace bellwether {

class GameList;
class ReviewPage;

/// The list of games, or the review of one of them.
class LibraryPage final : public QStackedWidget {
public:
    LibraryPage(const std::filesystem::path& log, std::function<void(const GameRecord&)> onResume);

    /// Opens a game at the event with that number.
    void review(GameId game, int event = 1);

private:
    GameList* list_;
    ReviewPage* review_;
};

}  // namespace bellwether
