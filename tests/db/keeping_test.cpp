// Who may read the log, what a copy of it holds, and what can be done where nothing can be written.
#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <future>

#include "db/exchange/export.h"
#include "db/exchange/import.h"
#include "db/recorder.h"
#include "db/upkeep.h"
#include "tests/db/scratch_log.h"

namespace bellwether {
namespace {

namespace fs = std::filesystem;
std::uintmax_t bytesIn(const fs::path& folder) {
    std::uintmax_t bytes = 0;
    for (const auto& entry : fs::directory_iterator(folder)) {
        bytes += entry.file_size();
    }
    return bytes;
}

/// While it lives, SQLite finds the folder on a disk that is just full. Deleting a file makes room.
class FullFolder {
public:
    explicit FullFolder(const fs::path& path) {
        folder = path;
        capacity = bytesIn(path);
        system()->xSetSystemCall(system(), "pwrite64", reinterpret_cast<sqlite3_syscall_ptr>(writeAt));
    }
    FullFolder(const FullFolder&) = delete;
    FullFolder& operator=(const FullFolder&) = delete;
    ~FullFolder() { system()->xSetSystemCall(system(), "pwrite64", nullptr); }

private:
    static sqlite3_vfs* system() { return sqlite3_vfs_find(nullptr); }

    static ssize_t writeAt(int file, const void* bytes, std::size_t count, off_t offset) {
        struct stat about {};
        fstat(file, &about);
        const off_t growth = offset + static_cast<off_t>(count) - about.st_size;
        if (growth > 0 && bytesIn(folder) + growth > capacity) {
            errno = ENOSPC;
            return -1;
        }
        return pwrite(file, bytes, count, offset);
    }

    static inline fs::path folder;
    static inline std::uintmax_t capacity = 0;
};

/// While it lives, permissions hold even if the tests are run by root.
class OrdinaryUser {
public:
    explicit OrdinaryUser(const fs::path& folder) {
        constexpr uid_t nobody = 65534;
        if (root_) {
            EXPECT_EQ(chown(folder.c_str(), nobody, nobody), 0);
            for (const auto& entry : fs::directory_iterator(folder)) {
                EXPECT_EQ(chown(entry.path().c_str(), nobody, nobody), 0);
            }
            EXPECT_EQ(seteuid(nobody), 0);
        }
    }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;
    ~OrdinaryUser() { EXPECT_TRUE(!root_ || seteuid(0) == 0); }

private:
    bool root_ = geteuid() == 0;
};

class Keeping : public ScratchLog {
protected:
    Keeping() : usualMask_(umask(0)) {}
    ~Keeping() override { umask(usualMask_); }

    [[nodiscard]] std::vector<std::string> filesOpenToOthers() const {
        std::vector<std::string> names;
        for (const auto& entry : fs::directory_iterator(folder.path())) {
            if ((entry.status().permissions() & ~fs::perms::owner_all) != fs::perms::none) {
                names.push_back(entry.path().filename());
            }
        }
        return names;
    }

    [[nodiscard]] std::vector<GameSummary> gamesInTheFileAlone() const {
        // Closing the file here would drop the locks on it, which nothing that follows relies on.
        const ScratchFolder elsewhere;
        return GameLog(elsewhere.write("copy.db", folder.read("games.db"))).games();
    }

    static void play(Recorder& recorder, const GameRecord& game) {
        for (const Event& event : game.events) {
            recorder.record(game.summary.rules, event);
        }
    }

    /// Each has more bytes of pictures than the reserve.
    void storeLargeGames(int count) const {
        const Recorder keepsReserve(file);
        GameLog log(file);
        for (int number = 0; number < count; ++number) {
            GameRecord game = disputedGame();
            game.summary.uuid.back() = static_cast<char>('0' + number);
            addPictures(game, 150'000);
            log.store(game);
        }
    }

private:
    mode_t usualMask_;
};

TEST_F(Keeping, EveryFileOfANewLogIsPrivate) {
    GameLog holder(file);
    holder.database().copyTo(folder / "backup.db");
    Recorder recorder(file);
    holder.database().runScript("BEGIN IMMEDIATE");
    play(recorder, disputedGame());
    ASSERT_TRUE(recorder.trouble());
    EXPECT_EQ(filesOpenToOthers(), std::vector<std::string>());
}

TEST_F(Keeping, TheFilesOfAnEarlierVersionBecomePrivate) {
    const std::string old = folder.read(copyOfFixture("log-v2.db"));
    fs::remove(folder / "log-v2.db");
    for (const char* name : {"games.db", "games.db-waiting-0a1b2c3d.db", "notes.txt"}) {
        folder.write(name, old);
    }
    const GameLog log(file);
    EXPECT_EQ(filesOpenToOthers(), std::vector<std::string>{"notes.txt"});
}

TEST_F(Keeping, RescueFilesArePrivate) {
    const ScratchFolder disk;
    const std::string temporary = fs::temp_directory_path();
    setenv("TMPDIR", folder.path().c_str(), 1);
    folder.write("bellwether-0a1b2c3d.json", "{}");
    const FullFolder full(disk.path());
    Recorder recorder(disk / "games.db");
    play(recorder, disputedGame());
    const Recorder::Leftovers leftovers = recorder.close({});
    setenv("TMPDIR", temporary.c_str(), 1);
    ASSERT_EQ(leftovers.place, Recorder::Leftovers::Place::inFile);
    EXPECT_NE(folder.read(leftovers.file).find("light-square"), std::string::npos);
    EXPECT_EQ(filesOpenToOthers(), std::vector<std::string>());
}

TEST_F(Keeping, TheFileAloneHoldsEachGameThatHasEnded) {
    Recorder recorder(file);
    GameRecord game = disputedGame();
    game.events.push_back({Seconds(99), 10, EndEvent{"wolf", "declared"}});
    play(recorder, game);
    ASSERT_EQ(gamesInTheFileAlone().size(), 1U);
    EXPECT_EQ(resultOf(gamesInTheFileAlone().front().end), "wolf");
}

TEST_F(Keeping, TheFileAloneHoldsAllAfterAnExitWhileAnotherProgramStays) {
    const GameLog stays(file);
    {
        Recorder recorder(file);
        play(recorder, disputedGame());
    }
    ASSERT_EQ(gamesInTheFileAlone().size(), 1U);
    EXPECT_EQ(gamesInTheFileAlone().front().moves, 3);
}

TEST_F(Keeping, OnlyOneThreadWritesOrCheckpointsAtATime) {
    GameLog writer(file);
    GameLog other(file, std::chrono::milliseconds(50));
    writer.store(disputedGame());
    const std::uintmax_t before = fs::file_size(file);
    GameRecord large = randomGame(1);
    addPictures(large, 10'000);
    writer.store(large);
    const auto checkpointElsewhere = [&] {
        std::async(std::launch::async, [&] { other.database().emptyJournal(); }).get();
    };
    Transaction writing(writer.database(), Transaction::Mode::write);
    checkpointElsewhere();
    EXPECT_EQ(fs::file_size(file), before);
    writing.commit();
    checkpointElsewhere();
    EXPECT_GT(fs::file_size(file), before);
}

TEST_F(Keeping, ADamagedGameIsNamedAndTheOthersAreExported) {
    {
        GameLog log(file);
        for (const unsigned seed : {1, 2}) {
            log.store(randomGame(seed));
        }
        log.store(disputedGame());
        log.store(randomGame(3));
        log.database().runScript(
            "DROP TRIGGER events_stay_as_they_are;"
            "UPDATE events SET body = replace(body, '\"to\":\"g7\"', '\"to\":\"g3\"') WHERE game_id = 3;"
            "UPDATE events SET body = '{' WHERE game_id = 1 AND number = 2");
    }
    const GameLog log(file);
    const std::vector damagedOnes{GameId{1}, GameId{3}};
    try {
        checkLog(log);
        ADD_FAILURE() << "it passed";
    } catch (const DamagedGames& damage) {
        EXPECT_EQ(damage.games(), damagedOnes);
    }
    for (const ExportFormat format : {ExportFormat::json, ExportFormat::text}) {
        std::stringstream exported;
        EXPECT_EQ(exportGames(log, log.ids(), exported, {.format = format}).damaged, damagedOnes);
        const ScratchFolder elsewhere;
        GameLog fresh(elsewhere / "games.db");
        EXPECT_EQ(importGames(fresh, exported).added, 2);
    }
}

TEST_F(Keeping, GamesAreSalvagedFromALogWithADamagedPage) {
    GameRecord illustrated = disputedGame();
    illustrated.pictures = {{1, Picture::Moment::ruling, "\xFF\xD8\xFF" + std::string(20'000, '@')}};
    GameLog(file).store(illustrated);
    GameLog(file).store(randomGame(1));
    std::string bytes = folder.read("games.db");
    folder.write("games.db",
                 bytes.replace(bytes.find(std::string(4092, '@')) / 4096 * 4096, 4096, 4096, '\x7F'));
    ASSERT_EQ(failureOf([&] { return GameLog::atLeastToRead(file); }), LogError::Kind::damaged);

    const GameLog log = GameLog::atLeastToRead(file, OnDamage::salvage);
    std::ostringstream exported;
    const ExportReport report = exportGames(log, log.ids(), exported, {});
    EXPECT_EQ(report.written, 1U);
    EXPECT_EQ(report.damaged, std::vector{GameId{1}});
    EXPECT_TRUE(folder.read("games.db") == bytes);
}

TEST_F(Keeping, PruningMakesRoomOnAFullDisk) {
    storeLargeGames(3);
    const FullFolder full(folder.path());
    GameLog log = GameLog::atLeastToRead(file);
    EXPECT_GT(prunePictures(log, olderThan(0)).bytes, 3'000'000);
    EXPECT_LT(fs::file_size(file), 200'000U);
    EXPECT_EQ(checkLog(log), 3);
}

TEST_F(Keeping, DeletingMakesRoomOnAFullDisk) {
    storeLargeGames(3);
    const std::uintmax_t before = fs::file_size(file);
    const FullFolder full(folder.path());
    GameLog log = GameLog::atLeastToRead(file);
    log.remove(std::vector{GameId{1}, GameId{2}});
    EXPECT_LT(fs::file_size(file), before / 2);
    EXPECT_EQ(checkLog(log), 1);
}

TEST_F(Keeping, ALogOfAnEarlierVersionShrinksOnAFullDiskToo) {
    fs::rename(copyOfFixture("log-v2.db"), file);
    storeLargeGames(3);
    const FullFolder full(folder.path());
    GameLog log = GameLog::atLeastToRead(file);
    prunePictures(log, "9000");
    EXPECT_LT(fs::file_size(file), 200'000U);
    EXPECT_EQ(checkLog(log), 5);
}

TEST_F(Keeping, ALogThatMayNotBeWrittenIsReadAndLeftAlone) {
    {
        const ScratchFolder live;
        GameLog log(live / "games.db");
        log.store(disputedGame());
        log.store(randomGame(1));
        folder.write("crashed.db", live.read("games.db"));
        folder.write("crashed.db-wal", live.read("games.db-wal"));
    }
    fs::rename(copyOfFixture("log-v2.db"), folder / "100% #1?.db");
    const std::vector<std::string> logs{folder / "crashed.db", folder / "100% #1?.db"};
    const OrdinaryUser user(folder.path());
    const std::uintmax_t bytes = bytesIn(folder.path());
    for (const std::string& log : logs) {
        for (const std::string& locked : {log, folder.path()}) {
            fs::permissions(locked, fs::perms::owner_write, fs::perm_options::remove);
            EXPECT_EQ(failureOf([&] { EXPECT_EQ(checkLog(GameLog::atLeastToRead(log)), 2); }), std::nullopt)
                << log;
            EXPECT_EQ(failureOf([&] { GameLog::atLeastToRead(log).setNote(GameId{1}, "no"); }),
                      LogError::Kind::cannotWrite)
                << log;
            fs::permissions(locked, fs::perms::owner_write, fs::perm_options::add);
        }
    }
    EXPECT_EQ(bytesIn(folder.path()), bytes);
}

TEST_F(Keeping, AnEmptyFileThatMayNotBeWrittenIsALogWithoutGames) {
    folder.write("games.db", "");
    const OrdinaryUser user(folder.path());
    fs::permissions(file, fs::perms::owner_write, fs::perm_options::remove);
    EXPECT_EQ(checkLog(GameLog::atLeastToRead(file)), 0);
    EXPECT_EQ(fs::file_size(file), 0U);
}

}  // namespace
}  // namespace bellwether
