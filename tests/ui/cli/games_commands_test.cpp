// The log through the command line, and the pictures that go into it.
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>
#include <random>

#include "db/json.h"
#include "db/upkeep.h"
#include "tests/db/scratch_log.h"
#include "tests/support/process.h"
#include "ui/cli/command_line.h"
#include "ui/storage/profile_store.h"
#include "ui/table/evidence/evidence.h"

namespace bellwether {
namespace {

using Words = std::vector<std::string>;

const std::string untilFoul = "h8/a1,c1,e1,g1\ng7/a1,c1,e1,g1\ng7/a1,c2,e1,g1\n";

Words linesOf(const std::string& text) {
    Words lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// Somebody's keyboard, as a program's standard input.
class Terminal {
public:
    Terminal() : keyboard_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
        EXPECT_EQ(grantpt(keyboard_) | unlockpt(keyboard_), 0);
    }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() { close(keyboard_); }

    void type(const std::string& text) const {
        EXPECT_EQ(write(keyboard_, text.data(), text.size()), std::ssize(text));
    }

    [[nodiscard]] Words command(Words words) const {
        words.insert(words.begin(), {"sh", "-c", R"(exec "$@" < "$0")", ptsname(keyboard_), "env",
                                     "--default-signal", PROGRAM, "--lang", "en"});
        return words;
    }

private:
    int keyboard_;
};

class GamesCommands : public ScratchLog {
protected:
    ProcessResult run(Words words, const std::string& input = {}) const {
        words.insert(words.begin(), PROGRAM);
        words.insert(words.end(), {"--db", file, "--lang", "en"});
        return Process(words, input).finish();
    }

    std::string output(const Words& words, const std::string& input = {}) const {
        const ProcessResult result = run(words, input);
        EXPECT_EQ(result.status, 0) << result.err;
        return result.out;
    }

    void expectRefusal(const Words& words, int status, const std::string& cause) const {
        const ProcessResult result = run(words);
        EXPECT_EQ(result.status, status) << result.err;
        EXPECT_EQ(linesOf(result.err).size(), 1U) << result.err;
        EXPECT_NE(result.err.find(cause), std::string::npos) << result.err;
    }

    /// Runs `judge` in a child, and kills that `pause` after it has announced so many events. Returns all
    /// that it announced.
    Words announcedUntilKilled(const std::string& positions, int events,
                               std::chrono::microseconds pause) const {
        std::array<int, 2> ends{};
        EXPECT_EQ(pipe(ends.data()), 0);
        std::fflush(nullptr);
        const pid_t child = fork();
        if (child == 0) {
            dup2(ends[1], STDOUT_FILENO);
            Words words{"bellwether", "judge", positions, "--game", "wolf", "--json", "--db", file};
            std::vector<char*> arguments(words.size() + 1);
            std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
            _exit(runCommandLine(static_cast<int>(words.size()), arguments.data(), nullptr));
        }
        close(ends[1]);
        std::string text;
        const auto readSome = [&] {
            std::array<char, 4096> bytes{};
            const ssize_t count = read(ends[0], bytes.data(), bytes.size());
            text.append(bytes.data(), std::max<ssize_t>(count, 0));
            return count > 0;
        };
        while (std::ranges::count(text, '\n') < events && readSome()) {
        }
        std::this_thread::sleep_for(pause);
        kill(child, SIGKILL);
        while (readSome()) {
        }
        close(ends[0]);
        int status = 0;
        waitpid(child, &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status)) << "it ended by itself";
        return linesOf(text);
    }
};

TEST_F(GamesCommands, LoseNoAnnouncedEventIn200Kills) {
    std::string positions;
    for (int game = 0; game < 500; ++game) {
        positions +=
            untilFoul + "g7/a1,c1,e1,g1\nf6/a1,c1,e1,g1\nf6/b2,c1,e1,g1\ne5/b2,c1,e1,g1\ne5/b2,d2,e1,g1\n";
    }
    positions = folder.write("positions.txt", positions);
    std::mt19937 random(6);  // NOLINT(bugprone-random-generator-seed)
    std::size_t total = 0;
    for (int kill = 0; kill < 200; ++kill) {
        file = folder / (std::to_string(kill / 5) + ".db");  // Some kills hit the making of a log.
        const std::size_t earlier = std::filesystem::exists(file) ? GameLog(file).ids().size() : 0;
        const int events = random() % 3 == 0 ? 0 : static_cast<int>(random() % 20);
        const Words announced = announcedUntilKilled(
            positions, events, std::chrono::microseconds(random() % (events == 0 ? 30'000 : 2'000)));

        const GameLog log(file);
        ASSERT_NO_THROW(checkLog(log)) << "kill " << kill;
        Events stored;
        const std::vector<GameId> games = log.ids();
        for (const GameId game : std::span(games).subspan(earlier)) {
            std::ranges::copy(log.events(game), std::back_inserter(stored));
        }
        ASSERT_GE(stored.size(), announced.size()) << "kill " << kill;
        for (std::size_t index = 0; index < announced.size(); ++index) {
            ASSERT_EQ(eventFromJson(announced[index]), stored[index]) << "kill " << kill;
        }
        total += announced.size();
    }
    EXPECT_GT(total, 1000U);
    std::cout << total << " events were announced\n";
}

TEST_F(GamesCommands, ListAndShowWhatWasJudged) {
    EXPECT_EQ(output({"games", "list", "--json"}), "");
    EXPECT_FALSE(std::filesystem::exists(file)) << "looking makes no log";
    const std::string judged =
        output({"judge", "-", "--game", "wolf", "--json", "--player", "Sheep2=" + markupName}, untilFoul);

    EXPECT_EQ(output({"games", "show", "1", "--json"}), judged);
    const std::string listed =
        output({"games", "list", "--json", "--fouls", "light-square", "--since", "1.1.2020"});
    EXPECT_NE(listed.find(R"("winner":null,"reason":null,"moves":1,"violations":1)"), std::string::npos)
        << listed;
    EXPECT_EQ(output({"games", "list", "--json", "--until", "2020-01-01"}), "");
    EXPECT_NE(output({"games", "list", "--player", R"(zoe "z" <b>o'neil</b>)"}).find("Sheep: " + markupName),
              std::string::npos);
    EXPECT_NE(output({"games", "stats", "--json"}).find(R"("moves":0,"violations":1,"hints":0)"),
              std::string::npos);
}

TEST_F(GamesCommands, ResumeInTheMiddleOfAPenaltyUnderTheStoredRules) {
    output({"judge", "-", "--game", "wolf", "--rule", "penalty=retry", "--player", "wolf=Ann"}, untilFoul);
    expectRefusal({"judge", "-", "--game", "wolf", "--resume", "--rule", "penalty=forfeit"}, 2,
                  "penalty=retry");
    expectRefusal({"judge", "-", "--game", "bridge", "--resume"}, 1, "no unfinished game");

    const Words said = linesOf(
        output({"judge", "-", "--game", "wolf", "--resume", "--json"}, "g7/a1,c1,e1,g1\ng7/b2,c1,e1,g1\n"));
    ASSERT_EQ(said.size(), 5U);
    EXPECT_EQ(eventFromJson(said[2])->as<NoticeEvent>()->putBack.at(0).to, "c1");
    EXPECT_EQ(eventFromJson(said[3])->fact, Fact(RestoredEvent{"sheep"}));
    const GameLog log(file);
    EXPECT_EQ(log.ids().size(), 1U);
    EXPECT_EQ(log.find("1")->moves, 2);
    EXPECT_EQ(log.find("1")->seating.at(0).name, "Ann");
}

TEST_F(GamesCommands, ResumeGivesNoMoveToAnotherPlayer) {
    output({"judge", "-", "--game", "wolf", "--player", "sheep=Ann"}, untilFoul);
    for (const Words& other :
         {Words{"--player", "sheep=Max"}, {"--player", "sheep2=Max"}, {"--computer", "sheep=easy"}}) {
        expectRefusal({"judge", "-", "--game", "wolf", "--resume", other[0], other[1]}, 2, "Sheep: Ann");
    }
    output({"judge", "-", "--game", "wolf", "--resume", "--player", "sheep=Ann", "--player", "wolf=Max"});
    EXPECT_EQ(GameLog(file).players(), (Words{"Ann", "Max"}));
}

TEST_F(GamesCommands, ABackupDuringPlayAndTheFileAloneAfterAHangUpHoldTheGame) {
    const Terminal terminal;
    terminal.type(untilFoul);
    Process judge(terminal.command({"judge", "-", "--game", "wolf", "--db", file}));
    ASSERT_TRUE(judge.awaitOutput("Foul"));
    EXPECT_EQ(output({"games", "backup", folder / "backup.db", "--json"}), "{\"games\":1}\n");
    expectRefusal({"games", "backup", folder / "backup.db"}, 1, "is there already");
    expectRefusal({"games", "backup", file}, 1, "is there already");
    expectRefusal({"games", "backup", folder / "no/backup.db"}, 1, "cannot be written");
    judge.signal(SIGHUP);
    EXPECT_EQ(judge.finish().status, 0);
    for (const char* name : {"backup.db", "games.db"}) {
        EXPECT_EQ(GameLog(folder.write("alone.db", folder.read(name))).games().at(0).violations, 1) << name;
    }
}

TEST_F(GamesCommands, TheFileAloneHoldsTheGameWhenNobodyReadsTheOutput) {
    std::string lines = "h8/a1,c1,e1,g1\n";
    for (int count = 0; count < 2000; ++count) {
        lines += "pause\nresume\n";
    }
    const ProcessResult result =
        Process({"sh", "-c", R"(env --default-signal "$0" judge - --game wolf --json --db "$1" | head -n 1)",
                 PROGRAM, file},
                lines)
            .finish();
    EXPECT_NE(result.out.find("start"), std::string::npos);
    EXPECT_EQ(GameLog(folder.write("alone.db", folder.read("games.db"))).ids().size(), 1U);
}

TEST_F(GamesCommands, DeletingAsksAtATerminal) {
    for (const unsigned seed : {1, 2}) {
        GameLog(file).store(randomGame(seed));
    }
    const Terminal terminal;
    for (const auto& [answer, left] : {std::pair("no\n", 2U), {"\n", 2U}, {"Ja\n", 1U}}) {
        terminal.type(answer);
        const ProcessResult result =
            Process(terminal.command({"games", "delete", "1", "--db", file})).finish();
        EXPECT_NE(result.err.find("Type yes or no."), std::string::npos);
        EXPECT_EQ(GameLog(file).ids().size(), left);
    }
    EXPECT_EQ(Process(terminal.command({"games", "delete", "2", "--yes", "--db", file})).finish().out,
              "Games deleted: 1.\n");
}

TEST_F(GamesCommands, NameADamagedGameAndSaveTheOthers) {
    GameLog(file).store(randomGame(1));
    GameLog(file).store(disputedGame());
    connect().runScript(
        "DROP TRIGGER events_stay_as_they_are; UPDATE events SET body = replace(body, 'h8', 'h6') "
        "WHERE game_id = 2 AND number = 2");
    expectRefusal({"games", "check"}, 1, "are damaged: 2.");
    expectRefusal({"games", "export", "--all", "--out", folder / "rest.json"}, 1, "left out: 2.");
    file = folder / "new.db";
    EXPECT_EQ(output({"games", "import", folder / "rest.json"}), "Games added: 1.\n");
}

TEST_F(GamesCommands, SayWhatAnImportDoesNotTake) {
    const std::string game = "[Game wolf][Id d89335f0-772f-4800-89be-27abb6826cc2]\nh8-g7";
    EXPECT_EQ(run({"games", "import", "-"}, "[Wolf Max][Wolff Ann]" + game).err,
              "Line 1: The tag \"wolff\" is not understood, and was left out.\n");
    EXPECT_EQ(output({"games", "import", "-", "--json"}, "[Wolf Max M.]" + game),
              "{\"added\":0,\"completed\":0,\"known\":0,\"differing\":1}\n");
    EXPECT_NE(output({"games", "import", "-"}, "[Wolf Max M.]" + game).find("Differing in names"),
              std::string::npos);
}

TEST_F(GamesCommands, TheMatIsPrintedOverNothingButAPdf) {
    GameLog(file).store(disputedGame());
    expectRefusal({"print", "bridge", file}, 1, "is no PDF");
    EXPECT_EQ(checkLog(GameLog(file)), 1);
    output({"print", "bridge", folder.write("mat.pdf", "%PDF-1.4")});
    EXPECT_GT(folder.read("mat.pdf").size(), 1000U);
}

TEST_F(GamesCommands, MarkAMoveThatThrowsAwayAWin) {
    file = copyOfFixture("log-v2.db");
    const Words lines = linesOf(output({"games", "show", "1", "--json"}));
    const auto marked = std::ranges::find_if(
        lines, [](const std::string& line) { return line.find("\"mark\":{") != std::string::npos; });
    ASSERT_NE(marked, lines.end());
    EXPECT_EQ(eventFromJson(*marked)->as<MoveEvent>()->side, "sheep");
    EXPECT_NE(output({"games", "show", "1"}).find(" ?? "), std::string::npos);
    EXPECT_NE(output({"games", "export", "1", "--format", "html"}).find(R"("mark":{"symbol":"??")"),
              std::string::npos);
}

TEST_F(GamesCommands, MergeTwoClubsLogs) {
    GameLog(file).store(disputedGame());
    output({"games", "note", "1", "Endspiel"});
    output({"games", "rename", formulaName, "Max"});
    output({"games", "export", "--all", "--out", folder / "Saison ä.txt"});
    EXPECT_TRUE(folder.read("Saison ä.txt").starts_with("[Format"));

    file = folder / "other.db";
    GameLog(file).store(randomGame(1));
    EXPECT_EQ(output({"games", "import", folder / "Saison ä.txt"}), "Games added: 1.\n");
    EXPECT_EQ(output({"games", "import", "-"}, folder.read("Saison ä.txt")),
              "Games added: 0. Already in the log: 1.\n");
    EXPECT_EQ(GameLog(file).ids({.player = "Max", .search = "endspiel"}), std::vector{GameId{2}});
    output({"games", "delete", "1"});
    EXPECT_EQ(output({"games", "check"}), "The log is sound. Games: 1.\n");
}

TEST_F(GamesCommands, RefuseWithTheCause) {
    GameLog(file).store(disputedGame());
    expectRefusal({"games", "delete", "1", "7"}, 1, "no game \"7\"");
    expectRefusal({"games", "export", "--all", "--out", file}, 1, "is a database");
    expectRefusal({"games", "export", "1", "--out", folder / "no/folder.csv"}, 1, "cannot be written");
    expectRefusal({"games", "export"}, 2, "--all");
    expectRefusal({"games", "import", folder / "missing"}, 1, "no file");
    expectRefusal({"games", "import", folder.write("typed", "[Game wolf]\nh8-g7\ng7-f6")}, 1,
                  "Line 3: g7-f6 is no legal");
    expectRefusal({"games", "list", "--since", "01/02/2026"}, 2, "no date");
    expectRefusal({"judge", "-", "--game", "wolf", "--player", "fox=Ann"}, 2, "wolf=NAME");
    EXPECT_EQ(checkLog(GameLog(file)), 1);
}

TEST_F(GamesCommands, ReadAProfileOfEachVersion) {
    const Profile profile = loadProfile(copyOfFixture("profile-v1.json"));
    EXPECT_EQ(profile.picture, cv::Size(1280, 720));
    EXPECT_DOUBLE_EQ(profile.lens.value().fx, 905.5);
    EXPECT_EQ(profile.corners.value()[1], cv::Point2f(880, 130));
    EXPECT_EQ(profile.mirrored, true);
}

class EvidenceTest : public testing::Test {
protected:
    /// A board of one shade with red all round it, from half a square beyond its edge.
    void film(int shade) {
        cv::Mat frame(720, 1280, CV_8UC3, cv::Scalar(0, 0, 255));
        std::vector<cv::Point> table;
        for (const cv::Point2f corner :
             {cv::Point2f(-0.55, -0.55), {8.55, -0.55}, {8.55, 8.55}, {-0.55, 8.55}}) {
            table.emplace_back(pose.toPicture(corner));
        }
        cv::fillConvexPoly(frame, table, cv::Scalar::all(shade));
        evidence.see({frame, time += Seconds(0.05)}, pose);
    }

    static cv::Mat decoded(const Picture& picture) {
        return cv::imdecode(std::vector<unsigned char>(picture.jpeg.begin(), picture.jpeg.end()),
                            cv::IMREAD_COLOR);
    }

    static int shadeOf(const Picture& picture) {
        const cv::Mat image = decoded(picture);
        return (image.at<cv::Vec3b>(image.rows / 2, image.cols / 2)[0] + 5) / 10 * 10;
    }

    BoardPose pose{Corners{cv::Point2f(560, 80), {1000, 260}, {720, 660}, {240, 380}}};
    Evidence evidence;
    Seconds time{};
    Events events = disputedGame().events;
};

TEST_F(EvidenceTest, ShowsNothingBeyondTheRimOfTheBoard) {
    film(40);
    std::vector<cv::Mat> channels;
    cv::split(decoded(evidence.picturesFor(events[0]).at(0)), channels);
    EXPECT_EQ(cv::countNonZero(channels[2] - channels[0] > 12), 0);
}

TEST_F(EvidenceTest, GivesAFoulAReplayOfTheLastSecondsCroppedLikeThePictures) {
    for (int frame = 0; frame < 140; ++frame) {
        film(frame < 100 ? 40 : 200);
    }
    Pictures replay = evidence.picturesFor(events[2]);
    std::erase_if(replay, [](const Picture& picture) { return picture.moment != Picture::Moment::replay; });
    ASSERT_NEAR(replay.size(), 45, 1);
    EXPECT_NEAR(replay.front().millisecondsEarlier, 4450, 60);
    EXPECT_EQ(shadeOf(replay.front()), 40);
    EXPECT_EQ(shadeOf(replay.back()), 200);
    std::vector<cv::Mat> channels;
    cv::split(decoded(replay.back()), channels);
    EXPECT_EQ(cv::countNonZero(channels[2] - channels[0] > 12), 0);
    EXPECT_EQ(evidence.picturesFor(events[4]).size(), 1U) << "a move has none";
}

TEST_F(EvidenceTest, GivesAFoulTheLastPositionThatWasInOrder) {
    film(40);
    EXPECT_EQ(evidence.picturesFor(events[0]).size(), 1U);
    film(60);
    EXPECT_EQ(evidence.picturesFor({Seconds(), 2, NoticeEvent{}}), Pictures());
    film(80);
    EXPECT_EQ(shadeOf(evidence.picturesFor(events[1]).at(0)), 80);
    const Pictures foul = evidence.picturesFor(events[2]);  // In the same frame, as after fast play.
    EXPECT_EQ(foul.at(0).moment, Picture::Moment::before);
    EXPECT_EQ(shadeOf(foul.at(0)), 40);
    EXPECT_EQ(shadeOf(foul.at(1)), 80);

    evidence.see({cv::Mat(720, 1280, CV_8UC3), time}, std::nullopt);
    EXPECT_EQ(evidence.picturesFor(events[3]), Pictures()) << "without a board, nothing can be cropped";
}

}  // namespace
}  // namespace bellwether
