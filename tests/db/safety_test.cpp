// Files that must not be touched, older logs, and a log that fails while a game is on.
#include <sys/resource.h>

#include <atomic>
#include <csignal>

#include "db/recorder.h"
#include "db/schema.h"
#include "db/statistics.h"
#include "db/upkeep.h"
#include "tests/db/scratch_log.h"

namespace bellwether {
namespace {

using Place = Recorder::Leftovers::Place;

/// While it lives, no file of this program can grow.
class FullDisk {
public:
    FullDisk() {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit none{0, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &before_); }

private:
    rlimit before_{};
};

class Safety : public ScratchLog {
protected:
    void expectRefusedUntouched(LogError::Kind kind) const {
        const std::string before = folder.read("games.db");
        EXPECT_EQ(failureOf([&] { const GameLog log(file); }), kind);
        EXPECT_EQ(failureOf([&] { const Recorder recorder(file); }), kind);
        EXPECT_TRUE(folder.read("games.db") == before);
        EXPECT_EQ(fileCount(), 1);
    }

    [[nodiscard]] std::ptrdiff_t fileCount() const {
        return std::distance(std::filesystem::directory_iterator(folder.path()), {});
    }

    void play(Recorder& recorder, std::size_t first, std::size_t end) const {
        for (std::size_t index = first; index < end; ++index) {
            const Event& event = game.events[index];
            Pictures pictures;
            std::ranges::copy_if(game.pictures, std::back_inserter(pictures),
                                 [&](const Picture& picture) { return picture.event == event.number; });
            recorder.record(game.summary.rules, event, pictures);
        }
    }

    void expectWholeGame() const {
        const GameLog log(file);
        ASSERT_EQ(checkLog(log), 1);
        EXPECT_EQ(log.events(log.ids().front()), game.events);
        EXPECT_EQ(log.record(log.ids().front())->pictures, game.pictures);
    }

    void SetUp() override { addPictures(game, 100); }

    GameRecord game = disputedGame();
};

TEST_F(Safety, ANewLogHasAVersionAJournalAndForeignKeys) {
    GameLog log(file);
    log.store(game);
    Database other = connect();
    EXPECT_EQ(other.integer("PRAGMA user_version"), logVersion);
    EXPECT_EQ(other.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
    EXPECT_EQ(log.database().integer("PRAGMA synchronous"), 2);
    EXPECT_THROW(log.database().run("INSERT INTO events VALUES (7, 1, 'start', '{}')", {}), LogError);
    EXPECT_THROW(other.run("UPDATE events SET body = '{}'", {}), LogError);
    EXPECT_THROW(other.run("DELETE FROM events WHERE number = 3", {}), LogError);
}

TEST_F(Safety, AnotherKindOfFileIsRefused) {
    for (const std::string& content : {std::string("x"), std::string("Dear diary"), std::string(9000, 'x')}) {
        folder.write("games.db", content);
        expectRefusedUntouched(LogError::Kind::notALog);
    }
}

TEST_F(Safety, AnotherProgramsDatabaseIsRefused) {
    connect().runScript("PRAGMA journal_mode = WAL; CREATE TABLE games (name)");
    expectRefusedUntouched(LogError::Kind::notALog);
}

TEST_F(Safety, ANewerLogIsRefused) {
    GameLog(file).database().runScript("PRAGMA user_version = 99");
    expectRefusedUntouched(LogError::Kind::newerVersion);
}

TEST_F(Safety, ADamagedLogIsRefused) {
    GameLog(file).store(game);
    const std::string sound = folder.read("games.db");
    folder.write("games.db", sound.substr(0, sound.size() / 2));
    expectRefusedUntouched(LogError::Kind::damaged);
    folder.write("games.db", std::string(sound).replace(4096, 8192, 8192, '\xAA'));
    expectRefusedUntouched(LogError::Kind::damaged);
}

TEST_F(Safety, TheCheckFindsAnEventThatCannotBeRead) {
    GameLog log(file);
    log.store(game);
    connect().run("INSERT INTO events VALUES (1, 10, 'move', '{')", {});
    EXPECT_EQ(failureOf([&] { checkLog(log); }), LogError::Kind::damaged);
}

TEST_F(Safety, AReleasedLogOpensAndHasTheColumnsOfANewOne) {
    const GameLog log(copyOfFixture("log-v2.db"));
    EXPECT_EQ(checkLog(log), 2);
    EXPECT_EQ(log.find("1")->end, (EndEvent{"wolf", "broke-through"}));
    EXPECT_EQ(log.ids({.fouls = "light-square"}), std::vector{GameId{2}});
    EXPECT_EQ(statisticsOf(log).fouls, 1);

    const auto columnsOf = [](const GameLog& one) {
        ResultRows row = one.database().query(
            "SELECT group_concat(printf('%s.%s %s %d %s', thing.name, field.name, field.type, \"notnull\", "
            "dflt_value)) "
            "FROM (SELECT name FROM sqlite_master ORDER BY name) AS thing LEFT JOIN "
            "pragma_table_info(thing.name) AS field");
        return row.next() ? row.text(0) : "";
    };
    EXPECT_NE(columnsOf(log).find("games.note TEXT 1"), std::string::npos);
    EXPECT_EQ(columnsOf(GameLog(file)), columnsOf(log));
}

TEST_F(Safety, WhatIsDeletedIsGoneFromTheJournalTooWhileTheLogIsOpen) {
    GameLog log(file);
    game.pictures = {{1, Picture::Moment::ruling, "a face at the table"}};
    log.store(game);
    const auto onDisk = [&] {
        return (folder.read("games.db") + folder.read("games.db-wal")).find("a face");
    };
    ASSERT_NE(onDisk(), std::string::npos);
    log.remove(log.ids());
    EXPECT_EQ(onDisk(), std::string::npos);
}

TEST_F(Safety, NoBytesAreNotNull) {
    EXPECT_EQ(connect().integer("SELECT ? IS NULL", {SqlBytes{}}), 0);
}

TEST_F(Safety, EachEventIsInTheLogWhenItHasBeenRecorded) {
    Recorder recorder(file);
    const GameLog reader(file);
    for (std::size_t index = 0; index < game.events.size(); ++index) {
        play(recorder, index, index + 1);
        EXPECT_EQ(reader.events(recorder.game().value()).back(), game.events[index]);
    }
    recorder.setSeating(game.summary.seating);
    EXPECT_EQ(reader.find("1")->seating, game.summary.seating);
    expectWholeGame();
}

TEST_F(Safety, TheGameGoesOnWhileTheLogIsLocked) {
    std::atomic<int> troubles = 0;
    std::atomic<int> recoveries = 0;
    Recorder recorder(file, [&](const auto& trouble) { ++(trouble ? troubles : recoveries); });
    play(recorder, 0, 2);
    Database other = connect();
    other.runScript("BEGIN IMMEDIATE");
    play(recorder, 2, game.events.size());
    EXPECT_EQ(recorder.trouble()->kind(), LogError::Kind::locked);

    other.runScript("COMMIT");
    ASSERT_TRUE(comesTrue([&] { return recoveries == 1; }));
    EXPECT_EQ(troubles, 1);
    expectWholeGame();
    EXPECT_EQ(fileCount(), 4) << "the log, its journal and its reserve, with no spare";
}

TEST_F(Safety, AGameWaitsBesideALogThatStaysLocked) {
    GameLog holder(file);
    holder.database().runScript("BEGIN IMMEDIATE");
    Recorder recorder(file);
    play(recorder, 0, game.events.size());
    EXPECT_EQ(recorder.close({}).place, Place::besideLog);
    holder.database().runScript("COMMIT");

    const Recorder next(file);
    expectWholeGame();
    EXPECT_EQ(fileCount(), 4);
}

TEST_F(Safety, TheGameGoesOnWhileTheDiskIsFull) {
    for (const std::size_t storedBefore : {0, 3}) {
        file = folder / (std::to_string(storedBefore) + ".db");
        std::optional<FullDisk> full;
        if (storedBefore == 0) {
            full.emplace();
        }
        Recorder recorder(file);
        play(recorder, 0, storedBefore);
        if (!full) {
            full.emplace();
        }
        play(recorder, storedBefore, game.events.size());
        const std::optional<LogError> trouble = recorder.trouble();
        full.reset();
        EXPECT_EQ(trouble.value().kind(), LogError::Kind::cannotWrite);
        ASSERT_TRUE(comesTrue([&] { return !recorder.trouble(); }));
        expectWholeGame();
    }
}

TEST_F(Safety, WithNoRoomAnywhereTheLossIsReported) {
    Recorder recorder(file);
    std::optional<FullDisk> full(std::in_place);
    play(recorder, 0, 2);
    const Place place = recorder.close({}).place;
    full.reset();
    EXPECT_EQ(place, Place::lost);
}

TEST_F(Safety, AGameThatIsDeletedDuringPlayIsStoredAgain) {
    game.pictures.clear();
    Recorder recorder(file);
    play(recorder, 0, 4);
    GameLog(file).remove(std::vector{recorder.game().value()});
    play(recorder, 4, game.events.size());
    expectWholeGame();
}

TEST_F(Safety, TwoTablesThatResumeOneGameBothKeepTheirs) {
    GameRecord begun = game;
    begun.events.resize(8);
    begun.pictures.clear();
    begun.summary.id = GameLog(file).store(begun).id;
    Recorder one(file);
    Recorder other(file);
    one.continueGame(begun);
    other.continueGame(begun);
    const Event notice{Seconds(1), 9, NoticeEvent{.kind = NoticeKind::boardMoved}};
    one.record(begun.summary.rules, game.events[8]);
    other.record(begun.summary.rules, notice);
    const Event end{Seconds(2), 10, EndEvent{"wolf", "broke-through"}};
    other.record(begun.summary.rules, end);

    const GameLog log(file);
    EXPECT_EQ(log.events(one.game().value()), game.events);
    EXPECT_EQ(log.events(other.game().value()).at(8), notice);
    EXPECT_EQ(log.events(other.game().value()).at(9), end);
}

TEST_F(Safety, SeveralWritersShareANewLog) {
    constexpr int writers = 4;
    {
        std::array<std::jthread, writers> threads;
        for (std::jthread& thread : threads) {
            thread = std::jthread([this] {
                Recorder recorder(file);
                play(recorder, 0, game.events.size());
                EXPECT_EQ(recorder.close(std::chrono::minutes(2)).place, Place::none);
            });
        }
    }
    const GameLog log(file);
    EXPECT_EQ(checkLog(log), writers);
    for (const GameId id : log.ids()) {
        EXPECT_EQ(log.events(id), game.events);
    }
}

}  // namespace
}  // namespace bellwether
