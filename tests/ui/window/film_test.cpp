// Reviewing filmed games in the real window.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTreeWidget>

#include "db/exchange/import.h"
#include "tests/support/filmed_game.h"
#include "tests/support/process.h"
#include "tests/ui/window/logged.h"
#include "tests/ui/window/window_driver.h"
#include "ui/base/text.h"
#include "ui/storage/log_exchange.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/library/evidence_view.h"
#include "ui/window/library/film/film_player.h"
#include "ui/window/library/game_list.h"

namespace bellwether {
namespace {

using testing::HasSubstr;

class FilmReview : public testing::Test {
protected:
    FilmReview() { user_.options.game.weighing = {}; }

    void drop(const std::vector<std::string>& files) const {
        QList<QUrl> urls;
        for (const std::string& file : files) {
            urls << QUrl::fromLocalFile(qt(file));
        }
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user_.find<GameList>(), &enter);
        QApplication::sendEvent(&user_.find<GameList>(), &release);
    }

    void awaitFrameAt(Seconds time) const {
        user_.await("the frame", [&] {
            return std::chrono::abs(user_.find<FilmPlayer>().time().value_or(Seconds(-1)) - time) <
                   Seconds(0.01);
        });
    }

    WindowDriver user_;
    std::string film_ = user_.home / "game.mp4";
};

TEST_F(FilmReview, AFoulIsOverruledAndTheLaterRulingsChange) {
    filmWolfGame(film_, {"h8-g7", "a1-b2", "g7-e5", "c1-d2", "e5-f4"});
    user_.home.write("notes.mp4", "no film");
    ffmpeg({"-f", "lavfi", "-i", "color=gray:size=320x180:rate=5:duration=1", user_.home / "wall.mp4"});
    user_.start();
    user_.click("Library");
    drop({user_.home / "notes.mp4", user_.home / "wall.mp4", film_, film_});
    user_.awaitText("in the log already (game 1)");
    EXPECT_TRUE(user_.shows("notes.mp4\""));
    EXPECT_TRUE(user_.shows("No board or mat was found in \"wall.mp4\""));
    user_.keepScreenshot("videos");
    ASSERT_EQ(user_.loggedGames().size(), 1U);
    const Events before = user_.loggedGames().front();
    ASSERT_THAT(outlineOf(before),
                testing::ElementsAre("start h8/a1,c1,e1,g1", "h8-g7", "a1-b2", "foul not-adjacent"));

    user_.click("Review");
    awaitFrameAt(before[0].time);
    user_.click("Next foul");
    awaitFrameAt(before[3].time);
    EXPECT_EQ(user_.find<FilmPlayer>().places().size(), 64U);
    user_.keepScreenshot("film");
    user_.click("One frame back");
    awaitFrameAt(before[3].time - Seconds(0.125));
    EXPECT_EQ(user_.find<BoardDiagram>().position(), "g7/b2,c1,e1,g1") << "the diagram follows the film";
    user_.click("Play");
    user_.await("the foul", [&] { return user_.shows("That was no foul"); });
    user_.click("That was no foul");
    user_.awaitText("refereed again from the film");
    user_.await("the later moves", [&] { return user_.find<QTreeWidget>().topLevelItemCount() > 4; });
    user_.keepScreenshot("film-corrected");

    GameLog log(user_.options.game.log);
    const GameRecord after = *log.record(GameId{1});
    EXPECT_EQ(Events(after.events.begin(), after.events.begin() + std::ssize(before)), before);
    EXPECT_EQ(std::pair(after.summary.moves, after.summary.violations), std::pair(4, 0));
    user_.click("Export");
    user_.chooseFile(user_.home / "page");
    user_.awaitText("Games exported");
    EXPECT_THAT(user_.home.read("page.html"),
                testing::AllOf(HasSubstr("Moves: 4 · Fouls: 0"), HasSubstr(R"("replay":[{"earlier")")));
    for (const ExportFormat format : {ExportFormat::json, ExportFormat::text}) {
        const ScratchFolder elsewhere;
        exportToFile(log, log.ids(), elsewhere / "games", {format});
        GameLog other(elsewhere / "games.db");
        importFromFile(other, elsewhere / "games", [](double /*part*/) {});
        EXPECT_EQ(other.events(GameId{1}), after.events);
    }

    std::filesystem::rename(film_, user_.home / "moved.mp4");
    user_.press(Qt::Key_Escape);
    user_.click("Review");
    user_.await("the pictures in its place",
                [&] { return !user_.find<PictureView>("At the ruling").picture().isNull(); });
    user_.click("Find the film…");
    user_.chooseFile(user_.home / "moved.mp4");
    awaitFrameAt(before[0].time);
}

TEST_F(FilmReview, APauseHoldsARecordingAndItsFoulIsReplayedAtTheTable) {
    filmWolfGame(film_, {"h8-f6"});
    user_.start().openTable({"wolf"}, namedSource(SourceChoice::Kind::recording, film_));
    user_.awaitText("The wolf is to move.");
    user_.click("Pause");
    user_.awaitText("The game is paused.");
    user_.pass(std::chrono::seconds(7));  // Longer than the film.
    user_.click("Go on");
    user_.click("Look at the foul");
    auto& replay = user_.find<PictureView>("Replay of the foul");
    const qint64 first = replay.picture().cacheKey();
    user_.await("the next frame", [&] { return replay.picture().cacheKey() != first; });
    user_.keepScreenshot("replay");
    user_.press(Qt::Key_Escape);
    user_.click("Look at the foul");
    user_.click("The move stands");
    user_.await("the correction",
                [&] { return GameLog(user_.options.game.log).games().at(0).violations == 0; });
}

}  // namespace
}  // namespace bellwether
