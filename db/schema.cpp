#include "db/schema.h"

#include <QString>
#include <string>

#include "db/database.h"
#include "db/log_files.h"

namespace bellwether {

namespace {

constexpr std::int64_t applicationId = 0x42656C6C;  // "Bell"

/// Checking every page of a larger log would delay the start. Its damage shows when the page is used.
constexpr std::int64_t largestCheckedBytes = 32 << 20;

constexpr std::int64_t firstVersion = 2;

constexpr const char* tablesOfVersion2 = R"sql(
CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid         TEXT NOT NULL UNIQUE,
    game         TEXT NOT NULL,
    started      TEXT NOT NULL,
    winner       TEXT,
    reason       TEXT,
    moves        INTEGER NOT NULL DEFAULT 0,
    violations   INTEGER NOT NULL DEFAULT 0,
    timing       TEXT NOT NULL DEFAULT 'seconds',
    milliseconds INTEGER NOT NULL DEFAULT 0,
    search       TEXT NOT NULL DEFAULT '',
    note         TEXT NOT NULL DEFAULT ''
);
CREATE INDEX games_by_date ON games (started);
CREATE TABLE house_rules (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    name    TEXT NOT NULL,
    value   TEXT NOT NULL,
    PRIMARY KEY (game_id, name)
) WITHOUT ROWID;
CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    body    TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE TRIGGER events_stay_as_they_are BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'events are never rewritten'); END;
CREATE TRIGGER events_go_with_their_game BEFORE DELETE ON events
WHEN EXISTS (SELECT 1 FROM games WHERE id = OLD.game_id)
BEGIN SELECT RAISE(ABORT, 'events are only deleted with their game'); END;
CREATE TABLE seats (
    game_id  INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    side     TEXT NOT NULL,
    piece    INTEGER,
    name     TEXT NOT NULL,
    computer TEXT NOT NULL,
    moves    INTEGER NOT NULL DEFAULT 0,
    fouls    INTEGER NOT NULL DEFAULT 0,
    hints    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_name ON seats (name);
CREATE TABLE foul_counts (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    kind    TEXT NOT NULL,
    count   INTEGER NOT NULL,
    PRIMARY KEY (game_id, kind)
) WITHOUT ROWID;
CREATE INDEX foul_counts_by_kind ON foul_counts (kind);
CREATE TABLE pictures (
    game_id INTEGER NOT NULL,
    event   INTEGER NOT NULL,
    moment  TEXT NOT NULL CHECK (moment IN ('before', 'ruling')),
    jpeg    BLOB NOT NULL,
    UNIQUE (game_id, event, moment),
    FOREIGN KEY (game_id, event) REFERENCES events (game_id, number) ON DELETE CASCADE
);
CREATE TABLE drills (
    player  TEXT NOT NULL,
    lesson  TEXT NOT NULL,
    drill   TEXT NOT NULL,
    tries   INTEGER NOT NULL,
    solved  INTEGER NOT NULL,
    clean   INTEGER NOT NULL,
    last_at TEXT NOT NULL,
    PRIMARY KEY (player, lesson, drill)
) WITHOUT ROWID;
)sql";

constexpr const char* addedInVersion3 = R"sql(
CREATE TABLE films (
    game_id     INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    path        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    sped_up     INTEGER NOT NULL,
    profile     TEXT NOT NULL,
    corners     TEXT NOT NULL
);

CREATE TABLE film_views (
    game_id      INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    milliseconds INTEGER NOT NULL,
    corners      TEXT NOT NULL,
    places       TEXT NOT NULL,
    PRIMARY KEY (game_id, milliseconds)
) WITHOUT ROWID;

CREATE TABLE replay_frames (
    game_id INTEGER NOT NULL,
    event   INTEGER NOT NULL,
    earlier INTEGER NOT NULL,
    jpeg    BLOB NOT NULL,
    UNIQUE (game_id, event, earlier),
    FOREIGN KEY (game_id, event) REFERENCES events (game_id, number) ON DELETE CASCADE
);

CREATE TABLE players (
    name TEXT PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE tournaments (
    id   INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    body TEXT NOT NULL
);
)sql";

std::int64_t versionOf(const Database& database) {
    return database.integer("PRAGMA user_version");
}

/// Throws unless it is empty or a log of a known version.
bool isEmpty(const Database& database) {
    const std::int64_t version = versionOf(database);
    const std::int64_t owner = database.integer("PRAGMA application_id");
    if (owner == 0 && version == 0 && database.integer("SELECT count(*) FROM sqlite_master") == 0) {
        return true;
    }
    if (owner != applicationId || version < firstVersion) {
        throw database.error(LogError::Kind::notALog, "a database of another program");
    }
    if (version > logVersion) {
        throw database.error(LogError::Kind::newerVersion, "version " + std::to_string(version));
    }
    return false;
}

void refuseIfDamaged(const Database& database) {
    if (database.integer(
            "SELECT count(*) FROM sqlite_master WHERE name IN ('games', 'house_rules', 'events', "
            "'seats', 'foul_counts', 'pictures', 'drills', 'films', 'film_views', 'replay_frames', "
            "'players', "
            "'tournaments')") < (versionOf(database) == firstVersion ? 7 : 12)) {
        throw database.error(LogError::Kind::damaged, "a table is missing");
    }
    if (database.integer("PRAGMA page_count") * database.integer("PRAGMA page_size") <= largestCheckedBytes) {
        ResultRows findings = database.query("PRAGMA quick_check(1)");
        if (findings.next() && findings.text(0) != "ok") {
            throw database.error(LogError::Kind::damaged, findings.text(0));
        }
    }
}

/// Version 3 only adds tables, so one short transaction does it, and no backup is needed.
void createTables(Database& database) {
    Transaction transaction(database, Transaction::Mode::write);
    if (isEmpty(database)) {  // Another program may have been quicker.
        database.runScript(tablesOfVersion2);
    }
    if (versionOf(database) < logVersion) {
        database.runScript(addedInVersion3);
        database.runScript(("PRAGMA application_id = " + std::to_string(applicationId) +
                            "; PRAGMA user_version = " + std::to_string(logVersion))
                               .c_str());
    }
    transaction.commit();
}

}  // namespace

void prepareSchema(Database& database, OnDamage onDamage) {
    Transaction looking(database, Transaction::Mode::read);
    const bool empty = isEmpty(database);
    const bool outdated = versionOf(database) < logVersion;
    if (!empty && onDamage == OnDamage::refuse) {
        refuseIfDamaged(database);
    }
    looking.commit();
    makeLogPrivate(database.file());
    if (database.access() == Database::Access::write) {
        database.adopt();
        if (outdated) {
            createTables(database);
            database.emptyJournal();
        }
    } else if (empty) {
        database.goOnInMemory();
        createTables(database);
        database.runScript("PRAGMA query_only = ON");
    } else if (outdated) {
        // A log that cannot be written gets the newer tables, empty, for as long as it is open.
        const QString temporary = QString(addedInVersion3).replace("CREATE TABLE", "CREATE TEMP TABLE");
        database.runScript(
            ("PRAGMA query_only = OFF; PRAGMA temp_store = MEMORY;" + temporary + "PRAGMA query_only = ON")
                .toUtf8()
                .constData());
    }
}

}  // namespace bellwether
