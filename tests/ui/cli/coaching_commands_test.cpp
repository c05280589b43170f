// `solve`, `coach`, and the computer on the command line; and the words for a move.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/process.h"
#include "ui/words/move_words.h"

namespace bellwether {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class SolverCommands : public testing::Test {
protected:
    ProcessResult run(std::vector<std::string> arguments, const std::string& input = {}) const {
        arguments.insert(arguments.begin(), PROGRAM);
        arguments.insert(arguments.end(), {"--lang", "en", "--db", home_ / "games.db"});
        return Process(arguments, input).finish();
    }

    void expectRefusal(const std::vector<std::string>& arguments, int status,
                       const std::string& cause) const {
        const ProcessResult result = run(arguments);
        EXPECT_EQ(result.status, status) << cause;
        EXPECT_EQ(result.out, "");
        EXPECT_THAT(result.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
    }

private:
    ScratchFolder home_;
};

TEST_F(SolverCommands, SolvePrintsWinnerDistanceBestMovesAndCount) {
    EXPECT_EQ(
        run({"solve", "h8/a1,c1,e1,g1", "--game", "wolf", "--turn", "wolf", "--count", "--json"}).out,
        R"({"best":[{"from":"h8","position":"g7/a1,c1,e1,g1","to":"g7"}],"plies":44,"positions":780614,)"
        R"("winner":"sheep"})"
        "\n");
    EXPECT_THAT(run({"solve", "WWWWw|-|-|-|-|BBBBB", "--game", "bridge", "--turn", "white", "--json"}).out,
                HasSubstr(R"("plies":null,"winner":"draw")"));
    EXPECT_THAT(run({"solve", "-|-|W|-|B|WWWWBBBB", "--game", "bridge", "--turn", "Weiß"}).out,
                HasSubstr("White wins."));
}

TEST_F(SolverCommands, BadInputGetsOneLineWithItsCause) {
    expectRefusal({"solve", "c1/a1,c1,e1,g1", "--game", "wolf", "--turn", "wolf"}, 1,
                  "two pieces stand on c1");
    expectRefusal({"coach", "h8/a1,c1,e2,g1", "--turn", "wolf"}, 1, "e2 is not of the colour");
    expectRefusal({"solve", "h8/a1,c1,e1,g1", "--game", "wolf", "--turn", "white"}, 2, "no side \"white\"");
    expectRefusal({"solve", "WWWww|-|-|-|-|-|-|BBbbb", "--game", "bridge", "--turn", "white", "--rule",
                   "spaces=6", "--rule", "carry=above"},
                  1, "too large to solve");
    expectRefusal({"judge", "-", "--game", "wolf", "--computer", "sheep=tactician"}, 2,
                  "no opponent \"tactician\"");
    expectRefusal({"judge", "-", "--game", "wolf", "--computer", "sheep5=line"}, 2, "names no seat");
}

TEST_F(SolverCommands, CoachNamesTheBlockAndItsAnswer) {
    EXPECT_THAT(
        run({"coach", "f2/b2,d2,e1,g1", "--turn", "sheep", "--json"}).out,
        AllOf(HasSubstr(R"("kind":"block","moves":[{"from":"b2","to":"c3"}],"sheep":3)"),
              HasSubstr(R"("squares":["f2"],"text":"The wolf blocks sheep 3 on f2. The answer is b2-c3.")")));
}

TEST_F(SolverCommands, ATypedGameHasAnOpponentAndHintsAndItsMistakeIsMarked) {
    const ProcessResult game = run({"judge", "-", "--game", "wolf", "--computer", "wolf=perfect"},
                                   "h8/a1,c1,e1,g1\nh7/a1,c1,e1,g1\ng7/a1,c1,e1,g1\nhint\n");
    EXPECT_THAT(game.out, AllOf(HasSubstr("The computer moves from h8 to g7."), Not(HasSubstr("Foul")),
                                HasSubstr("Hint: from a1 to b2. Keep the line: sheep 1 is next.")));
    EXPECT_THAT(run({"games", "show", "1"}).out, HasSubstr("Hint: from a1 to b2."));

    run({"judge", "-", "--game", "wolf"}, "h8/a1,c1,e1,g1\ng7/b2,c1,e1,g1\nf6/a3,c1,e1,g1\n");
    EXPECT_THAT(run({"games", "show", "2"}).out,
                AllOf(HasSubstr("This move threw away the win."), HasSubstr("Better was c1-d2.")));
}

std::string said(const char* side, const char* from, const char* to, const char* before, const char* after) {
    return coaching::rulingOn(CallEvent{side, {}, from, to, after, before}, {}).details.toStdString();
}

TEST(MoveWords, TellWhichPieceGoesWhereWithoutNamingASquare) {
    EXPECT_EQ(said("sheep", "e1", "d2", "b2/a1,c1,e1,g1", "b2/a1,c1,d2,g1"),
              "Take the second sheep from your left. Move it one step toward you, to your right.");
    EXPECT_THAT(said("sheep", "c3", "d4", "h8/a1,c1,c3,g1", "h8/a1,c1,d4,g1"),
                HasSubstr("the sheep at the arrow"));
    EXPECT_EQ(said("wolf", "h8", "g7", "h8/a1,c1,e1,g1", "g7/a1,c1,e1,g1"),
              "Take the wolf. Move it one step toward you, to your left.");
    EXPECT_EQ(said("black", "5", "4", "WWWWW|-|-|-|-|BBBbb", "WWWWW|-|-|-|b|BBBb"),
              "Take a sleeping sheep from the bank. Put it on space 4.");
    EXPECT_EQ(said("black", "4", "2", "WWWW|-|-|B|wB|BBb", "WWWW|-|wB|B|-|BBb"),
              "Take the whole stack on space 4. Put it on space 2.");
    EXPECT_EQ(said("white", "4", "5", "WWWW|-|-|-|BwB|BBb", "WWWW|-|-|-|B|wBBBb"),
              "Go to space 4. Take only the top 2 sheep. Put it on the far bank.");
}

}  // namespace
}  // namespace bellwether
