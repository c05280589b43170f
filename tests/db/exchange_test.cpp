// Export and import.
#include <random>
#include <regex>

#include "db/exchange/export.h"
#include "db/exchange/import.h"
#include "db/identity.h"
#include "db/lessons.h"
#include "db/letters.h"
#include "tests/db/scratch_log.h"
#include "tests/db/utf16.h"

namespace bellwether {
namespace {

using enum ImportError::Kind;
using Fault = std::pair<ImportError::Kind, std::size_t>;

const std::string typed =
    "[Game \"wolf\"]\n[Wolf \"Zoë\"]\n[Date \"2026-01-31\"]\n\n1. h8-g7 a1-b2 2. g7-f6\n";

std::string replaced(std::string text, const std::string& part, const std::string& with) {
    const std::size_t before = text.size();
    bool any = false;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + with.size())) {
        text.replace(at, part.size(), with);
        any = true;
    }
    EXPECT_TRUE(any) << part << " is not among " << before << " bytes";
    return text;
}

class Exchange : public ScratchLog {
protected:
    static std::string exported(const GameLog& log, ExportFormat format, char separator = ',') {
        std::ostringstream out;
        const Narrator narrator{.sentence = [](const Event&, const Seating& seating) {
            return "} [%end] </script> " + (seating.empty() ? "" : seating.front().name);
        }};
        exportGames(log, log.ids(), out, {format, true, separator, narrator});
        return out.str();
    }

    ImportReport imported(const std::string& content) {
        std::istringstream in(content);
        return importGames(target, in);
    }

    std::optional<Fault> faultOf(const std::string& content) {
        const std::size_t before = target.ids().size();
        try {
            imported(content);
        } catch (const ImportError& error) {
            EXPECT_EQ(target.ids().size(), before) << "an import is whole or not at all";
            return Fault{error.kind(), error.line()};
        }
        return std::nullopt;
    }

    /// What an empty log holds after importing it, as an export. The log is empty again afterwards.
    std::string readAs(const std::string& content) {
        const std::optional<Fault> fault = faultOf(content);
        EXPECT_EQ(fault, std::nullopt) << content;
        std::string json = exported(target, ExportFormat::json);
        target.remove(target.ids());
        return json;
    }

    void storeDisputed() {
        GameRecord game = disputedGame();
        game.summary.note = "Two lines,\r\n\"quoted\" \\n {and} [bracketed] 🐑";
        game.summary.seating.push_back({.side = "sheep", .piece = PieceId{3}, .computer = "perfect"});
        addPictures(game, 40);
        source.store(game);
    }

    GameLog source{file};
    GameLog target{folder / "target.db"};
};

TEST_F(Exchange, GivesBackEveryGame) {
    storeDisputed();
    Transaction quickly(source.database(), Transaction::Mode::write);
    for (unsigned seed = 0; seed < 150; ++seed) {
        GameRecord game = randomGame(seed);
        addPictures(game, 20);
        source.store(game);
    }
    quickly.commit();
    recordTry(source, wideName, "line", "2", DrillResult::solved);

    for (const ExportFormat format : {ExportFormat::text, ExportFormat::json}) {
        const std::string content = exported(source, format);
        EXPECT_EQ(imported(content).added, 151);
        EXPECT_EQ(imported(content).known, 151);
        for (GameSummary& original : source.games()) {
            const GameRecord copy = target.record(target.find(original.uuid).value().id).value();
            EXPECT_EQ(copy.events, source.events(original.id));
            EXPECT_EQ(copy.pictures,
                      format == ExportFormat::json ? source.record(original.id)->pictures : Pictures());
            original.id = copy.summary.id;
            EXPECT_EQ(listingJson(copy.summary), listingJson(original));
        }
        target.remove(target.ids());
    }
    EXPECT_EQ(progressOfAll(target), progressOfAll(source));
}

TEST_F(Exchange, ReadsTheStoredExportsOfEachVersion) {
    for (int version = 1; version <= exchangeVersion; ++version) {
        for (const std::string ending : {".txt", ".json"}) {
            const std::string name = "export-v" + std::to_string(version) + ending;
            ASSERT_FALSE(copyOfFixture(name).empty());
            EXPECT_EQ(imported(folder.read(name)).added, 2) << name;
            const GameRecord game = target.record(target.ids().at(1)).value();
            EXPECT_EQ(game.summary.seating.at(0).name, markupName);
            EXPECT_EQ(game.events.at(2).as<ViolationEvent>()->kinds,
                      std::vector<std::string>{"light-square"});
            EXPECT_EQ(game.pictures.empty(), ending == ".txt");
            target.remove(target.ids());
        }
    }
}

TEST_F(Exchange, ReadsFilesHoweverTheyWereSaved) {
    storeDisputed();
    for (const ExportFormat format : {ExportFormat::text, ExportFormat::json}) {
        const std::string clean = exported(source, format);
        const std::string expected = readAs(clean);
        const std::string twice = std::string(clean).append("\uFEFF").append(clean);
        for (const std::string& variant :
             {"\uFEFF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
              std::string("\n\n  ").append(clean).append("\x1A"), replaced(clean, "\n", " \t\n\n"),
              utf16("\uFEFF" + clean, false), utf16("\uFEFF" + clean, true), twice,
              std::string("// saved today\n```json\n").append(clean).append("```\n"),
              replaced(clean, "g7/a1,c1,e1,g1", "G7 / g1; E1; c1; a1")}) {
            EXPECT_EQ(readAs(variant), expected);
        }
    }
}

TEST_F(Exchange, ReadsJsonThatWasEditedByHand) {
    const std::string json = readAs(typed);
    EXPECT_EQ(readAs(replaced(json, R"("n":2})", R"("n" : 2.0, "more":[{}] })")), json);
    EXPECT_EQ(faultOf(replaced(json, R"("n":2})", R"("n":2, })")), Fault(syntax, 4));
    EXPECT_EQ(readAs(replaced(json, R"("wolf","started")", R"(" Wolf","started")")), json);
    EXPECT_EQ(readAs(replaced(json, R"("note":"")", R"("note":"\u0000")")), json);
    EXPECT_EQ(faultOf(replaced(json, "}]", "},,]")), Fault(syntax, 2));
}

TEST_F(Exchange, ReadsPicturesThatAnotherToolHasEscaped) {
    GameRecord game = disputedGame();
    game.pictures = {{1, Picture::Moment::ruling, QByteArray::fromBase64("/9j/++++AA==").toStdString()}};
    source.store(game);
    const std::string json = exported(source, ExportFormat::json);
    for (const char* escaped :
         {R"(\/9j\/++++AA==)", R"(/9j/\u002B\u002B\u002B\u002BAA==)", R"(/9j/++++AA\u003d\u003d)"}) {
        EXPECT_EQ(readAs(replaced(json, "/9j/++++AA==", escaped)), json) << escaped;
    }
}

TEST_F(Exchange, ReadsLettersAcrossTheEdgeOfItsBuffer) {
    const std::string expected = readAs(typed);
    for (std::size_t padding = 131'040; padding < 131'056; ++padding) {
        EXPECT_EQ(readAs(std::string(padding, '\n') + replaced(typed, "\n", "\r\n")), expected);
    }
}

TEST_F(Exchange, ReadsTypedGamesAsPeopleWriteThem) {
    const std::string expected = readAs(typed);
    EXPECT_NE(expected.find(R"("position":"f6/b2,c1,e1,g1")"), std::string::npos);
    const std::string moves = "1. h8-g7 a1-b2 2. g7-f6\n";
    for (const std::string& variant :
         {"Club evening, round 1\n" + typed, "# a comment\n{another}\n; a third\n" + typed,
          replaced(typed, "[Game \"wolf\"]", "[ GAME Wolf ]"), replaced(typed, "\"Zoë\"", "„Zoë“"),
          replaced(typed, "2026-01-31", "2026.01.31"),
          replaced(typed, "[Wolf", "[Site \"here\"]\n[Position \"H8/g1;e1;c1;a1\"]\n[Result \"*\"]\n[Wolf"),
          replaced(typed, moves, "H8-G7; A1 - B2;g7f6"),
          replaced(typed, moves, "1.h8–g7!? {good} 1... a1-b2,\n2) g7->f6 *"),
          replaced(typed, moves, "h8-g7 ; a1 is next\na1-b2 ; 3-fold\ng7-f6 ; 10:30"),
          replaced(typed, moves, "h8-g7 ; a well-known start\na1-b2 // so is this\ng7-f6 # and this")}) {
        // Only the date's spelling is part of a typed game's identity.
        const std::regex uuid(R"("uuid":"[^"]*")");
        const bool sameDate = variant.find("2026-01-31") != std::string::npos;
        EXPECT_EQ(sameDate ? readAs(variant) : std::regex_replace(readAs(variant), uuid, ""),
                  sameDate ? expected : std::regex_replace(expected, uuid, ""));
    }
}

TEST_F(Exchange, EndsATypedGameAsItsResultSays) {
    imported("[Result \"sheep\"]" + typed +
             "[Game bridge][Position WWWww|-|-|-|-|BBbbb]\n5-4 {WWWww|-|-|-|b|BBbb}");
    EXPECT_EQ(target.find("1")->end, (EndEvent{"sheep", "declared"}));
    EXPECT_EQ(target.events(GameId{2}).at(1).as<MoveEvent>()->side, "black");
}

TEST_F(Exchange, PassesOverWhatPgnAndSpreadsheetsAddToMoves) {
    const std::string expected = readAs(typed);
    for (const char* moves : {"1. h8-g7 $1 a1-b2$14 2. g7-f6 $2", "1. h8-g7+ a1-b2# 2. g7-f6!? +- *",
                              "1. h8-g7 a1-b2 (1... c1-d2 {or :) so} (1... e1-f2)\n2. g7-h6) 2. g7-f6 = ±",
                              "1\th8-g7\ta1-b2\n2\tg7-f6\t\n", "1;h8-g7;a1-b2\n2;g7-f6;\n3;;\n",
                              "\"1\",\"h8-g7\",\"a1-b2\"\n\"2\",\"g7-f6\"", "1 h8-g7 a1-b2; 2 g7-f6"}) {
        EXPECT_EQ(readAs(replaced(typed, "1. h8-g7 a1-b2 2. g7-f6\n", moves)), expected) << moves;
    }
}

TEST_F(Exchange, TakesAResultAfterTheMovesWhereItIsNoMove) {
    const std::string bridge = "[Game bridge][Position WWWWW|-|-|-|-|BBBBB][Result \"%\"]\n0-1 5-4 1-2 4-3 ";
    const std::vector<std::tuple<std::string, std::string, int>> cases{
        {typed + "1-0", "wolf", 3},
        {"[Result \"0-1\"]" + typed + "0-1", "sheep", 3},
        {replaced(bridge, "%", "1/2-1/2") + "1/2-1/2", "draw", 4},
        {replaced(bridge, "%", "1-0") + "1-0", "white", 4},
        {replaced(bridge, "%", "black") + "0-1", "black", 5}};
    for (const auto& [content, winner, moves] : cases) {
        ASSERT_EQ(faultOf(content), std::nullopt) << content;
        EXPECT_EQ(resultOf(target.games().back().end), winner) << content;
        EXPECT_EQ(target.games().back().moves, moves) << content;
        target.remove(target.ids());
    }
    EXPECT_EQ(faultOf(replaced(bridge, "%", "0-1") + "0-1"), Fault(moveOrResult, 2));
    EXPECT_EQ(faultOf("[Result \"0-1\"]" + typed + "1-0"), Fault(impossibleEvent, 6));
    EXPECT_EQ(faultOf(typed + "1-0 c1-d2"), Fault(impossibleEvent, 6));
}

TEST_F(Exchange, FindsTheStartThatTheFirstMoveLeaves) {
    imported("[Game wolf]\na8-b7 b1-c2\n[Game wolf][Rules wolf-start=any]\nd8-c7 a1-b2");
    EXPECT_EQ(target.events(GameId{1}).back().as<MoveEvent>()->position, "b7/c2,d1,f1,h1");
    EXPECT_EQ(target.events(GameId{2}).back().as<MoveEvent>()->position, "c7/b2,c1,e1,g1");
    EXPECT_EQ(faultOf("[Game wolf]\nd8-c7"), Fault(illegalMove, 2));
}

TEST_F(Exchange, SeatsAPlayerAtANumberedPiece) {
    imported("[Sheep 1 \"Eve\"][Sheep 2 Max M.][Sheep \"4 friends\"]" + typed);
    EXPECT_EQ(target.find("1")->seating, (Seating{{"sheep", PieceId{1}, "Eve"},
                                                  {"sheep", PieceId{2}, "Max M."},
                                                  {"sheep", std::nullopt, "4 friends"},
                                                  {"wolf", std::nullopt, "Zoë"}}));
}

TEST_F(Exchange, RemarksOnWhatItLeavesOutOrFillsIn) {
    using enum ImportRemark::Kind;
    const std::string game = "[Site \"?\"][Wolff \"Ann\"]\n" + replaced(typed, "2026-01-31", "2026.03.??");
    EXPECT_EQ(imported(game + game).remarks,
              (std::vector<ImportRemark>{{unknownTag, 1, "wolff"}, {vagueDate, 4, "2026.03.??"}}));
    EXPECT_EQ(parseTime(target.find("1")->started), parseTime("2026-03-01"));
    EXPECT_TRUE(imported(replaced(typed, "2026-01-31", "????.??.??")).remarks.empty());
}

TEST_F(Exchange, RefusesAnEndThatDoesNotFollowFromTheMoves) {
    const std::string game = "[Game wolf][Position c3/b2,d4,e5,g5]\nc3-d2";
    const std::string json = readAs(game);
    const std::string end = R"("winner":"wolf","reason":"broke-through")";
    for (const char* wrong :
         {R"("winner":"sheep","reason":"broke-through")", R"("winner":"wolf","reason":"trapped")",
          R"("winner":"sheep","reason":"declared")", R"("winner":"draw","reason":"repetition")"}) {
        EXPECT_EQ(faultOf(replaced(json, end, wrong)), Fault(wrongEnd, 6)) << wrong;
    }
    EXPECT_EQ(faultOf(replaced(readAs(typed + "1-0"), "declared", "broke-through")), Fault(wrongEnd, 7));
    EXPECT_EQ(faultOf(game + " 0-1"), Fault(wrongEnd, 2));
}

TEST_F(Exchange, CountsAGameWithOtherNamesOrAnotherNoteAsDiffering) {
    const std::string game = "[Id d89335f0-772f-4800-89be-27abb6826cc2]" + typed;
    imported(game);
    EXPECT_EQ(imported("[Sheep Max][Note final]" + game).completed, 1);
    EXPECT_EQ(imported(game).known, 1);
    EXPECT_EQ(imported("[Note semi-final]" + game).otherwiseNamed, 1);
    EXPECT_EQ(imported("[Sheep Max M.]" + game + "c1-d2").otherwiseNamed, 1);
    const GameSummary kept = target.find("1").value();
    EXPECT_EQ(std::tie(kept.seating.at(1).name, kept.note, kept.moves), std::tuple("Max", "final", 4));
}

TEST_F(Exchange, NamesTheFaultAndItsLine) {
    storeDisputed();
    const std::string json = exported(source, ExportFormat::json);
    const std::string text = exported(source, ExportFormat::text);
    const std::vector<std::pair<std::string, Fault>> cases{
        {"", {notGames, 1}},
        {"Dear diary,\ntoday", {notGames, 2}},
        {std::string("\x89PNG\r\n\0\0\0", 9), {notText, 1}},
        {std::string("SQLite format 3\0", 16), {isLog, 1}},
        {R"({"t":0,"event":"start"})", {notGames, 1}},
        {replaced(json, R"("version":1)", R"("version":2)"), {newerVersion, 1}},
        {replaced(text, "games 1", "games 2"), {newerVersion, 1}},
        {replaced(json, R"("game":"wolf")", R"("game":"chess")"), {unknownGame, 2}},
        {replaced(json, R"("uuid")", R"("id")"), {missing, 2}},
        {replaced(json, R"("to":"g7")", R"("to":"g8")"), {impossibleEvent, 4}},
        {replaced(json, R"("id":0,"from":"h8")", R"("id":256,"from":"h8")"), {badEvent, 4}},
        {replaced(json, R"("n":2})", R"("n":2.5})"), {badEvent, 4}},
        {replaced(json, R"("n":2})", R"("n":1e300})"), {badEvent, 4}},
        {replaced(json, R"("event":"violation")", R"("event":"oops")"), {badEvent, 5}},
        {replaced(json, R"("jpeg":"/9j/)", R"("jpeg":"PHN2)"), {badValue, 12}},
        {typed + replaced(typed, "g7-f6", "g7-g6"), {illegalMove, 10}},
        {replaced(typed, "a1-b2", "oops"), {syntax, 5}},
        {replaced(typed, " a1-b2", "; a1-b;"), {syntax, 5}},
        {replaced(typed, " a1-b2", "; al-b2;"), {syntax, 5}},
        {replaced(typed, " a1-b2", "; a1xb2;"), {syntax, 5}},
        {replaced(typed, " a1-b2", "; a1b;"), {syntax, 5}},
        {replaced(typed, " a1-b2", "; oops; a1-b2"), {syntax, 5}},
        {replaced(typed, " a1-b2 2. g7-f6", "; a1-b2; gf"), {syntax, 5}},
        {replaced(typed, " a1-b2 2. g7-f6", "; a1b"), {syntax, 5}},
        {replaced(typed, "a1-b2", "(a1-b2") + typed, {syntax, 5}},
        {"[Game bridge]\n0-1 54 0-1", {syntax, 2}},
        {"[Game wolf]\n[White Max][Black Zoe]\nh8-g7", {foreignSide, 2}},
        {"[Game wolf]\n[Sheep0 Max]\nh8-g7", {badValue, 2}},
        {replaced(typed, "Zoë",
                  "Ay\xFE"
                  "e"),
         {notText, 1}},
        {replaced(typed, "ë", "\xEB"), {notText, 1}},
        {utf16(typed, false), {notText, 1}},
        {replaced(json, R"("pictures":[)", R"("pictures":5,"more":[)"), {syntax, 11}},
        {replaced(json, R"("n":2})", R"("n":2,"text":")" + std::string(longestLineBytes, 'x') + "\"}"),
         {lineTooLong, 4}},
        {replaced(typed, "Zoë", "Pawe\xB3"), {notText, 1}},
        {replaced(typed, "Zoë", "\xC8\xE2\xE0\xED"), {notText, 1}},
        {replaced(typed, "a1-b2", "{unclosed\na1-b2") + "{closed}", {syntax, 5}},
        {replaced(typed, "2026-01-31", "01/02/2026"), {badDate, 3}},
        {replaced(json, R"("started":")", R"("started":"31 Jan )"), {badDate, 2}},
        {replaced(typed, "[Game \"wolf\"]", ""), {missing, 2}},
        {"[Game wolf]\n" + typed, {repeatedTag, 2}},
        {"[Game bridge][Position WWWww|-|-|-|-|BBbbb]\n0-1", {ambiguousMove, 2}},
        {typed + "#" + std::string(longestLineBytes, 'x'), {lineTooLong, 6}},
        {R"({"more":)" + std::string(deepestNesting, '['), {tooDeep, 1}},
        {typed + "{[%move t=" + std::string(deepestNesting + 1, '['), {tooDeep, 6}}};
    for (const auto& [content, fault] : cases) {
        EXPECT_EQ(faultOf(content), fault) << content.substr(0, 300);
    }
}

TEST_F(Exchange, AdmitsWhatIsJustWithinTheLimits) {
    const std::string nested = std::string(deepestNesting - 1, '[') + std::string(deepestNesting - 1, ']');
    EXPECT_EQ(faultOf(R"({"format":"bellwether-games","version":1,"games":[],"more":)" + nested + "}"),
              std::nullopt);
    EXPECT_EQ(faultOf(typed + "#" + std::string(longestLineBytes - 1, 'x') + "\n"), std::nullopt);
}

TEST_F(Exchange, RefusesAnEndlessGameAtItsLimit) {
    struct Endless : std::streambuf {
        std::string chunk = R"({"games":[{"pictures":[{"jpeg":")";
        std::size_t given = 0;

        int_type underflow() override {
            if (given > 0) {
                chunk.assign(65'536, 'A');
            }
            given += chunk.size();
            setg(chunk.data(), chunk.data(), chunk.data() + chunk.size());
            return chunk.front();
        }
    } endless;
    std::istream in(&endless);
    try {
        importGames(target, in);
        FAIL();
    } catch (const ImportError& error) {
        EXPECT_EQ(error.kind(), gameTooLarge);
        EXPECT_NEAR(endless.given, largestGameBytes, 300'000);
    }
}

TEST_F(Exchange, RefusesAGameOfCountlessSmallEvents) {
    std::string json = R"({"games":[{"events":[)";
    for (int event = 0; event < 200'002; ++event) {
        json += "{\"t\":0,\"event\":\"restored\",\"next\":\"\"},\n";
    }
    EXPECT_EQ(faultOf(json), Fault(badValue, 200'001));
}

TEST_F(Exchange, TakesNothingFromAFileThatIsCutOff) {
    storeDisputed();
    for (const ExportFormat format : {ExportFormat::text, ExportFormat::json}) {
        const std::string whole(trimmed(exported(source, format)));
        for (std::size_t size = 0; size < whole.size(); ++size) {
            // The last move of a text game is whole before its comment begins.
            const bool beforeComment =
                format == ExportFormat::text && size + 1 >= whole.rfind('{') && size <= whole.rfind('{');
            EXPECT_TRUE(beforeComment || faultOf(whole.substr(0, size))) << whole.substr(0, size);
        }
    }
}

TEST_F(Exchange, MeetsGarbledFilesWithAnImportErrorAlone) {
    source.store(randomGame(3));
    source.store(randomGame(4));
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
    int refused = 0;
    for (const ExportFormat format : {ExportFormat::text, ExportFormat::json}) {
        const std::string whole = exported(source, format);
        for (int round = 0; round < 150; ++round) {
            std::string garbled = whole;
            garbled[random() % whole.size()] = whole[random() % whole.size()];
            refused += faultOf(garbled) ? 1 : 0;
        }
    }
    EXPECT_GT(refused, 150);
}

TEST_F(Exchange, KeepsNamesAsTextInASpreadsheet) {
    storeDisputed();
    const std::string csv = exported(source, ExportFormat::csv);
    EXPECT_TRUE(csv.starts_with("\uFEFFid,uuid,game,started,players,n,t,event,"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 10);
    EXPECT_NE(csv.find(R"(,2,20,move,0,1,wolf,"Zoë ""Z"" <b>O'Neil</b>",h8,g7,,"g7/a1,c1,e1,g1",)"),
              std::string::npos);
    EXPECT_NE(csv.find(",3,30,violation,0,1,sheep,'=1+1,c1,c2,light-square,"), std::string::npos);
    EXPECT_NE(csv.find(",6,60,move,1,3,sheep,羊,a1,b2,"), std::string::npos);
    EXPECT_NE(exported(source, ExportFormat::csv, ';').find(";sheep;'=1+1;c1;"), std::string::npos);
}

TEST_F(Exchange, KeepsNamesOutOfThePagesMarkup) {
    const std::string empty = exported(source, ExportFormat::html);
    storeDisputed();
    const std::string page = exported(source, ExportFormat::html);
    EXPECT_EQ(std::ranges::count(page, '<'), std::ranges::count(empty, '<') + 4) << "two elements of data";
    EXPECT_NE(page.find(R"(Zoë \"Z\" \u003cb>O'Neil)"), std::string::npos);
}

/// The values are those of version 0.1. With others, a file that was imported before would be added again.
TEST_F(Exchange, GivesATypedGameTheIdentityThatItAlwaysHad) {
    imported(
        "[Game wolf][Wolf \"Zoë Ångström\"][Sheep \"İpek Ά Ḿ ЖЁ\"][Date 2026-01-31][Round 2]\nh8-g7 a1-b2\n"
        "[Game bridge][Position WWWWW|-|-|-|-|BBBBB]\n0-1 5-4\n");
    EXPECT_EQ(target.find("1")->uuid, "3b2d129e-0483-8cf3-824f-ba44338e95d7");
    EXPECT_EQ(target.find("2")->uuid, "93cbb69c-3cdc-8449-a086-e33efb6774e2");
}

}  // namespace
}  // namespace bellwether
