// What is said and shown to children.
#include <gtest/gtest.h>

#include "referee/catalogue.h"
#include "referee/referee.h"
#include "ui/devices/sound/tones.h"
#include "ui/devices/sound/voice.h"
#include "ui/words/game_words.h"
#include "ui/words/ruling.h"

namespace bellwether {
namespace {

using wording::announcementOf;

/// One of each wording that a foul by one side can get.
std::vector<ViolationEvent> foulsOf(const Game& game, const GameWords& words) {
    std::vector<std::string> kinds{"out-of-turn", "off-board", "backward", "several-pieces"};
    for (const Phrase& phrase : words.phrases) {
        if (phrase.topic == wording::Topic::foulTitle) {
            kinds.emplace_back(phrase.name);
        }
    }
    std::vector<ViolationEvent> fouls;
    for (const Side side : {Side::first, Side::second}) {
        const std::string name(game.sideName(side));
        const PutBack piece{name, {}, "1", "2"};
        for (const std::string& kind : kinds) {
            for (const std::vector<PutBack>& pieces : {std::vector{piece}, {piece, piece}}) {
                fouls.push_back({{name}, {kind}, pieces, {}, std::string(game.sideName(opponent(side)))});
            }
        }
    }
    return fouls;
}

TEST(TableWords, AnyFoulByOneSideTakesFiveSecondsAtMostWithItsTone) {
    int count = 0;
    const QCoreApplication application(count, nullptr);
    for (const Language language : {Language::german, Language::english}) {
        useLanguage(language);
        std::set<QString> sentences;
        for (const GameWords& words : gameWords()) {
            const std::shared_ptr<const Game> game = *makeGame(words.name);
            const Seating named{
                {.side = std::string(game->sideName(Side::first)), .name = "Maximilian von Hohenberg"},
                {.side = std::string(game->sideName(Side::second)), .name = "Alexandra"}};
            for (const ViolationEvent& foul : foulsOf(*game, words)) {
                sentences.insert({announcementOf({.fact = foul}, named, false)->speech,
                                  announcementOf({.fact = foul}, {}, false)->speech});
            }
        }
        std::pair<double, std::string> longest;
        for (const QString& sentence : sentences) {
            const std::size_t samples = toneOf(Cue::foul).size() + speak(sentence, language).value().size();
            longest =
                std::max(longest, {static_cast<double>(samples) / samplesPerSecond, sentence.toStdString()});
        }
        std::cout << "The longest of " << sentences.size() << " takes " << longest.first
                  << " s: " << longest.second << '\n';
        EXPECT_LE(longest.first, 5);
    }
}

TEST(TableWords, ANameThatIsSlowToSayOrSharedGivesWayToTheSide) {
    const Event foul{
        .fact = ViolationEvent{{"sheep"}, {"backward"}, {{"sheep", PieceId{1}, "a1", "b2"}}, {}, "wolf"}};
    const auto said = [&](const char* sheep, const char* wolf) {
        return announcementOf(foul, {{.side = "sheep", .name = sheep}, {.side = "wolf", .name = wolf}}, false)
            ->speech.toStdString();
    };
    EXPECT_EQ(said("Jonas", "Mia Roth"), "Jonas: sheep back, only forward. Mia's turn.");
    EXPECT_EQ(said("Mia Bach", "Mia Roth"), "Sheep: put it back, only forward. Wolf's turn.");
    EXPECT_EQ(said("xX_2017_Xx", "Mia"), "Sheep: put it back, only forward. Mia's turn.");
}

TEST(TableWords, AReminderNamesThePiece) {
    Referee referee(*makeGame("wolf"));
    referee.begin(referee.game().usualStart());
    referee.notify({.kind = NoticeKind::missingPiece, .places = {"h8"}});
    referee.see(*referee.game().parse("h8/a2,c2,e1,g1"));
    referee.see(*referee.game().parse("h8/a2,c1,e1,g1"));
    const Events events = referee.takeEvents();
    EXPECT_EQ(announcementOf(events.at(1), {}, false)->speech, "Where is the wolf? Please put it down.");
    EXPECT_EQ(announcementOf(events.at(3), {}, false)->speech,
              "A sheep is not back yet. The screen shows how.");
}

TEST(TableWords, EveryMoveThatTheRuleCardsTeachIsLegalAndNoFoulIs) {
    for (const GameWords& words : gameWords()) {
        const std::shared_ptr<const Game> game = *makeGame(words.name);
        for (const RuleCard& card : words.rules) {
            const auto position = game->parse(card.position);
            ASSERT_TRUE(position) << card.heading;
            const std::string_view foul = card.foul;
            if (std::string_view(card.from).empty() || foul == "put-back" || foul == "split-stack") {
                continue;  // These show the board after the move.
            }
            EXPECT_TRUE(game->isPlayable(*position)) << card.heading;
            bool legal = false;
            for (const Side side : {Side::first, Side::second}) {
                legal =
                    legal || std::ranges::any_of(game->legalMoves(*position, side), [&](const Move& move) {
                        return game->placeName(move.shift.from) == card.from &&
                               game->placeName(move.shift.to) == card.to;
                    });
            }
            EXPECT_EQ(legal, foul.empty()) << card.heading;
        }
    }
}

}  // namespace
}  // namespace bellwether
