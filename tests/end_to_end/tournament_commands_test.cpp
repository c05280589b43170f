#include <gmock/gmock.h>

#include "tests/end_to_end/program.h"

namespace bellwether {
namespace {

class TournamentCommands : public Program {
protected:
    ProcessResult create(const std::string& list, std::vector<std::string> more = {},
                         const std::string& file = "players.txt") {
        home_.write(file, list);
        more.insert(more.begin(), {"tournament", "new", "Cup", "--game", "wolf", "--players", home_ / file});
        return run(more);
    }

    std::vector<Json> ask(const std::string& what) const {
        return linesOf(run({"tournament", what, "Cup", "--json"}));
    }

    std::map<std::string, double> points() const {
        std::map<std::string, double> all;
        for (const Json& line : ask("standings")) {
            all[line["player"]] = line["points"];
        }
        return all;
    }

    void play(const std::string& wolf, const std::string& sheep, const std::string& winner) const {
        EXPECT_EQ(
            run({"judge", "-", "--game", "wolf", "--player", "wolf=" + wolf, "--player", "sheep=" + sheep},
                "h8/a1,c1,e1,g1\ng7/a1,c1,e1,g1\nend " + winner + "\n")
                .status,
            0);
    }
};

TEST_F(TournamentCommands, ARoundRobinOfThreeRunsToItsEnd) {
    ASSERT_EQ(create("=Ann\nBen <b>\nCé\n").status, 0);
    for (int round = 1; round <= 3; ++round) {
        const std::vector<Json> pairings = ask("pairings");
        ASSERT_EQ(pairings.size(), 2U);
        EXPECT_EQ(pairings[0]["round"], round);
        EXPECT_EQ(pairings[1]["players"].size(), 1U);
        EXPECT_EQ(ask("pairings"), pairings);
        expectRefusal(run({"tournament", "result", "Cup", "2", "2-0"}), "no game at table 2");
        expectRefusal(run({"tournament", "result", "Cup", "1", "2-1"}), "adds up to 2", 2);
        EXPECT_EQ(
            run({"tournament", "result", "cup", "1", pairings[0]["players"][0] == "=Ann" ? "1,5-0,5" : "1-1"})
                .status,
            0);
    }
    EXPECT_EQ(ask("pairings").size(), 0U);
    EXPECT_EQ(ask("standings").front()["player"], "=Ann");
    EXPECT_THAT(run({"tournament", "standings", "Cup", "--csv", "-"}).out,
                testing::HasSubstr("\r\n1,'=Ann,"));
    for (const std::string sheet : {"pairings", "standings", "certificates"}) {
        EXPECT_EQ(run({"tournament", "print", "Cup", sheet, home_ / "sheet.pdf"}).status, 0);
        EXPECT_THAT(Process({"pdftotext", home_ / "sheet.pdf", "-"}).finish().out,
                    testing::HasSubstr("Ben <b>"))
            << sheet;
    }
}

TEST_F(TournamentCommands, RefereedGamesCountAndTheirCorrectionCorrectsTheStandings) {
    create("Ann\nBen\n");
    ask("pairings");
    play("Ann", "Ben", "wolf");
    EXPECT_EQ(ask("pairings").size(), 1U);
    play("Ben", "Ann", "sheep");
    play("Ben", "Ann", "wolf");  // For fun.
    EXPECT_EQ(points(), (std::map<std::string, double>{{"Ann", 2}, {"Ben", 0}}));
    EXPECT_EQ(run({"games", "correct", "2", "end wolf"}).status, 0);
    EXPECT_EQ(run({"games", "rename", "Ben", "Benno"}).status, 0);
    EXPECT_EQ(points(), (std::map<std::string, double>{{"Ann", 1}, {"Benno", 1}}));

    run({"judge", "-", "--game", "wolf", "--player", "wolf=Idle"}, "h8/a1,c1,e1,g1\n");
    const Json statistics = linesOf(run({"games", "stats", "--json"})).at(0);
    EXPECT_EQ(statistics["games"], 3);
    ASSERT_EQ(statistics["by_player"].size(), 2U);
    EXPECT_EQ(statistics["by_player"][0]["games"], 3);
    EXPECT_EQ(statistics["by_player"][0]["sides"].size(), 2U);
}

TEST_F(TournamentCommands, WhatIsRefusedChangesNothing) {
    std::string crowd;
    for (int number = 0; number < 257; ++number) {
        crowd += "Player " + std::to_string(number) + '\n';
    }
    expectRefusal(create(crowd), "256 players at most");
    expectRefusal(create("Ann\nBen\nann\n"), "Line 3: \"ann\" is on the list twice");
    expectRefusal(create("Name;Class\nAnn;3a\n;3b\n"), "Line 3: Give a name");
    expectRefusal(create("Ann;Meyer\nBen;Roth\n"), "several columns");
    expectRefusal(create("J\xFCrgen\nBen\n"), "UTF-8");
    expectRefusal(create("Ann\n"), "at least two");
    expectRefusal(create("A\nB\nC\nD\n", {"--system", "swiss", "--rounds", "4"}), "3 rounds at most");
    EXPECT_EQ(run({"tournament", "list"}).out, "");
    create("Ann\nBen\n");
    expectRefusal(create("Cem\nDana\n"), "already");
    expectRefusal(run({"tournament", "join", "Cup", "ANN"}), "takes part already");
    EXPECT_EQ(points().size(), 2U);
}

TEST_F(TournamentCommands, AListReadsAlikeHoweverItWasSaved) {
    for (const auto& [file, list] : std::vector<std::pair<std::string, std::string>>{
             {"a.txt",
              "\xEF\xBB\xBF"
              "Ann Roth\r\n\r\n  Jo\xCC\x88rg\xC2\xA0"
              "Bach \r\n"},
             {"b.txt", "1. Ann Roth\n2. Jörg Bach"},
             {"c.csv", "Nr;Nachname;Vorname;Klasse\r\n1;Roth;Ann;3a\r\n2;\"Bach\";Jörg;\"3;b\"\r\n;;;\r\n"},
             {"d.csv", "sep=,\nName,Age\n\"Ann Roth\",8\nJörg Bach,9\n"},
             {"f.csv", "Class 3a\nAutumn 2026,\n\nName,Note\nAnn Roth,a\tb\nJörg Bach,\n"},
             {"e.txt", "1\tAnn Roth\n2\tJörg Bach\n"}}) {
        EXPECT_EQ(create(list, {}, file).err, "") << file;
        EXPECT_EQ(points(), (std::map<std::string, double>{{"Ann Roth", 0}, {"Jörg Bach", 0}})) << file;
        run({"tournament", "delete", "Cup"});
    }
    create("Roth, Ann\nBach, Jörg\n");
    EXPECT_TRUE(points().contains("Roth, Ann"));
}

}  // namespace
}  // namespace bellwether
