// A game that no file of the program knows is refereed, logged, exported and worded.
#include <gmock/gmock.h>

#include <sstream>

#include "db/exchange/export.h"
#include "db/exchange/import.h"
#include "tests/support/scratch_folder.h"
#include "tests/ui/table/sprint/sprint.h"
#include "ui/table/session/session.h"
#include "ui/words/records.h"
#include "ui/words/ruling.h"
#include "ui/words/wording.h"

namespace bellwether {
namespace {

class ThirdGame : public testing::Test {
protected:
    /// What its line in referee/game_list.h would do.
    void SetUp() override {
        gameCatalogue().push_back(sprint::catalogueEntry());
        gameExpertise().push_back(sprint::expertise());
        gameWords().push_back(sprint::words());
    }

    void TearDown() override {
        gameCatalogue().pop_back();
        gameExpertise().pop_back();
        gameWords().pop_back();
    }

    /// The hare leaps, which costs it the turn and so the race.
    Events race() {
        Events events;
        Session session({.game = *makeGame("sprint"), .log = file_},
                        [&](const Event& event) { events.push_back(event); });
        CheckerboardSighting photo;
        photo.photo = true;
        photo.boardInView = true;
        for (const auto& [hare, tortoise] :
             {std::pair{0, 0}, {2, 0}, {0, 0}, {0, 1}, {1, 1}, {1, 2}, {2, 2}, {2, 3}}) {
            for (int index = 0; index < GridCell::count; ++index) {
                const GridCell cell = GridCell::at(index);
                const float taken = cell == GridCell{0, hare} || cell == GridCell{1, tortoise} ? 1 : 0;
                SquareSighting& square = photo.at(cell);
                if (square.content.light != taken) {
                    square.lastUnrest = square.lastChange = {photo.time, photo.time};
                }
                square.view = View::resting;
                square.content = {1 - taken, taken, 0};
            }
            session.table().observe(photo);
            photo.time += Seconds(1);
        }
        session.log().close();
        return events;
    }

    static std::string exported(const GameLog& log, ExportFormat format) {
        std::ostringstream text;
        exportGames(log, log.ids(), text, {.format = format, .narrator = records::narrator()});
        return text.str();
    }

    ScratchFolder folder_;
    std::string file_ = folder_ / "games.db";
};

TEST_F(ThirdGame, IsRefereedFromSightingsAndWorded) {
    const Events events = race();
    std::vector<std::string> sentences;
    for (const Event& event : events) {
        sentences.push_back(wording::describe(event));
    }
    ASSERT_THAT(sentences, testing::ElementsAre(
                               "A game of Sprint begins from a1/b1. The hare is to move.",
                               "Foul by the hare. A runner goes one step forward. Put the hare back from a3 "
                               "to a1. The tortoise is to move.",
                               "All pieces are in place. The tortoise is to move.",
                               "The tortoise crawls from b1 to b2.", "The hare runs from a1 to a2.",
                               "The tortoise crawls from b2 to b3.", "The hare runs from a2 to a3.",
                               "The tortoise crawls from b3 to b4.", "The race is over. The tortoise wins."));
    EXPECT_EQ(wording::announcementOf(events.at(1), {}, false)->speech.toStdString(),
              "Hare: put it back, only one step. The tortoise is to move.");
}

TEST_F(ThirdGame, IsLoggedAndExportedAndComesBackWhole) {
    const Events events = race();
    const GameLog log(file_);
    ASSERT_EQ(log.ids().size(), 1U);
    EXPECT_EQ(log.record(log.ids().front())->events, events);
    EXPECT_THAT(exported(log, ExportFormat::csv), testing::HasSubstr("wrong-step"));
    EXPECT_THAT(exported(log, ExportFormat::html), testing::HasSubstr("The hare runs from a1 to a2."));
    for (const auto& [format, name] :
         {std::pair{ExportFormat::json, "json.db"}, {ExportFormat::text, "text.db"}}) {
        GameLog other(folder_ / name);
        std::istringstream file(exported(log, format));
        ASSERT_EQ(importGames(other, file).added, 1) << name;
        EXPECT_EQ(other.record(other.ids().front())->events, events) << name;
    }
}

TEST_F(ThirdGame, EverySideBelongsToOneGame) {
    for (const GameEntry& entry : gameCatalogue()) {
        for (const Side side : {Side::first, Side::second}) {
            EXPECT_EQ(wording::gameOfSide((*makeGame(entry.name))->sideName(side)), entry.name);
        }
    }
}

}  // namespace
}  // namespace bellwether
