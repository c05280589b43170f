#include "db/database.h"

#include <sqlite3.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <utility>

#include "db/log_files.h"

namespace bellwether {

namespace {

LogError::Kind kindOf(int code) {
    switch (code) {
        case SQLITE_NOTADB:
            return LogError::Kind::notALog;
        case SQLITE_CORRUPT:
        case SQLITE_ERROR:  // The statements are fixed, so a table or a column that they need has gone.
            return LogError::Kind::damaged;
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
        case SQLITE_PROTOCOL:
            return LogError::Kind::locked;
        case SQLITE_CANTOPEN:
        case SQLITE_PERM:
            return LogError::Kind::cannotOpen;
        default:
            return LogError::Kind::cannotWrite;
    }
}

bool isLargerThan(std::uintmax_t bytes, std::filesystem::path file, const char* suffix) {
    std::error_code missing;
    return std::filesystem::file_size(file += suffix, missing) > bytes && !missing;
}

/// Even to read, SQLite would make a journal and its index, unless it is told to do without.
std::string uriToRead(const std::filesystem::path& file) {
    std::string uri = "file://";
    for (const char letter : utf8Name(file)) {
        uri += letter == '%' ? "%25" : letter == '?' ? "%3F" : letter == '#' ? "%23" : std::string(1, letter);
    }
    if (!isLargerThan(0, file, "-wal")) {
        return uri + "?immutable=1";
    }
    constexpr std::uintmax_t stump = 4096;  // A full disk leaves the first bytes of an index.
    return isLargerThan(stump, file, "-shm") ? uri : uri + "?vfs=unix-none";
}

}  // namespace

ResultRows::ResultRows(const Database& database, std::string_view sql, const SqlValues& values)
    : database_(database), shelf_(database.shelfFor(sql)), statement_(std::move(shelf_)) {
    if (!statement_) {
        sqlite3_stmt* prepared = nullptr;
        database_.check(sqlite3_prepare_v2(database_.connection_.get(), sql.data(),
                                           static_cast<int>(sql.size()), &prepared, nullptr));
        statement_.reset(prepared);
    }
    sqlite3_stmt* statement = statement_.get();
    int index = 0;
    for (const SqlValue& value : values) {
        ++index;
        if (const auto* number = std::get_if<std::int64_t>(&value)) {
            database_.check(sqlite3_bind_int64(statement, index, *number));
        } else if (const auto* blob = std::get_if<SqlBytes>(&value)) {
            // A null pointer, as an empty view may have, would bind NULL.
            const char* bytes = blob->bytes.empty() ? "" : blob->bytes.data();
            database_.check(
                sqlite3_bind_blob64(statement, index, bytes, blob->bytes.size(), SQLITE_TRANSIENT));
        } else if (const auto& text = std::get<std::optional<std::string>>(value)) {
            database_.check(sqlite3_bind_text64(statement, index, text->data(), text->size(),
                                                SQLITE_TRANSIENT, SQLITE_UTF8));
        }
    }
}

ResultRows::~ResultRows() {
    sqlite3_reset(statement_.get());
    sqlite3_clear_bindings(statement_.get());
    shelf_ = std::move(statement_);
}

bool ResultRows::next() {
    const int code = sqlite3_step(statement_.get());
    database_.check(code);
    return code == SQLITE_ROW;
}

std::int64_t ResultRows::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string ResultRows::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    if (bytes == nullptr && sqlite3_errcode(database_.connection_.get()) == SQLITE_NOMEM) {
        throw std::bad_alloc();  // It looks just like NULL.
    }
    return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

bool ResultRows::isNull(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

Database::Database(const std::filesystem::path& file, std::chrono::milliseconds patience, Access access)
    : file_(file), patience_(patience), access_(access), connection_(nullptr, sqlite3_close) {
    // An absolute path cannot be mistaken for one of SQLite's special names, such as ":memory:".
    std::error_code failure;
    const std::filesystem::path absolute = std::filesystem::absolute(file, failure);
    if (!failure && !std::filesystem::exists(absolute.parent_path(), failure)) {
        std::filesystem::create_directories(absolute.parent_path(), failure);
    }
    if (failure) {
        const bool full = failure == std::errc::no_space_on_device;
        throw error(full ? LogError::Kind::cannotWrite : LogError::Kind::cannotOpen, failure.message());
    }
    if (std::filesystem::file_size(absolute, failure) == 1) {
        throw error(LogError::Kind::notALog, "one byte, which SQLite would take for an empty file");
    }
    // Closing folds a journal that was found into the file; one of our own making it merely removes.
    const bool hasJournal = std::filesystem::exists(std::filesystem::path(absolute) += "-wal", failure);

    if (access == Access::write) {
        createPrivately(absolute);  // SQLite gives the journal the file's permissions.
        connect(utf8Name(absolute), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    } else {
        const std::string uri = uriToRead(std::filesystem::weakly_canonical(absolute, failure));
        connect(uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
        if (uri.ends_with("unix-none")) {
            runWithoutTurn("PRAGMA locking_mode = EXCLUSIVE");  // The journal's index is then kept in memory.
        }
    }
    writers_ = WriteTurn::queueFor(absolute);
    check(
        sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, hasJournal ? 1 : 0, nullptr));
}

Database::~Database() {
    checkpoint();  // SQLite does so only when the last connection of all closes.
}

void Database::connect(const std::string& name, int flags) {
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(name.c_str(), &connection, flags, nullptr);
    connection_.reset(connection);
    check(code);
    setPatience(patience_);
    // A log may come from anybody, with triggers and views of their own making.
    check(sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    check(sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr));
    check(sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr));
}

void Database::adopt() {
    check(sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr));
    // So that deleting makes room on the disk. It has to be said before the first page is written.
    const char* const modes = integer("PRAGMA page_count") == 0
                                  ? "PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL"
                                  : "PRAGMA journal_mode = WAL";
    // This fails at once, whatever the timeout, when two programs create a log together.
    constexpr int pauseMs = 20;
    check(sqlite3_busy_timeout(connection_.get(), 0));
    int code = SQLITE_BUSY;
    for (int waitedMs = 0; waitedMs <= patience_.count(); waitedMs += pauseMs) {
        code = sqlite3_exec(connection_.get(), modes, nullptr, nullptr, nullptr);
        if (code != SQLITE_BUSY) {
            break;
        }
        sqlite3_sleep(pauseMs);
    }
    check(code);
    setPatience(patience_);
    // What is deleted may be a picture that somebody wants gone, so it is overwritten.
    runWithoutTurn(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
        "PRAGMA journal_size_limit = 8388608; PRAGMA cell_size_check = ON; PRAGMA fullfsync = ON");
}

void Database::goOnInMemory() {
    prepared_.clear();
    connect(":memory:", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
}

void Database::checkpoint() {
    constexpr std::chrono::milliseconds briefly(250);
    if (sqlite3_total_changes(connection_.get()) != changesFolded_) {
        foldJournal(SQLITE_CHECKPOINT_FULL, std::min(patience_, briefly));
    }
}

void Database::emptyJournal() {
    // It fails while another program reads, and the journal then goes when the last one closes the log.
    foldJournal(SQLITE_CHECKPOINT_TRUNCATE, {});
}

void Database::foldJournal(int mode, std::chrono::milliseconds patience) noexcept {
    if (const WriteTurn turn(*writers_, patience_); turn.held()) {
        sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count()));
        if (sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, mode, nullptr, nullptr) == SQLITE_OK) {
            changesFolded_ = sqlite3_total_changes(connection_.get());
        }
        sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience_.count()));
    }
}

void Database::copyTo(const std::filesystem::path& copy) const {
    const std::filesystem::path part = std::filesystem::path(copy) += ".part";
    removeLog(part);
    try {
        // Not VACUUM INTO, which in some versions leaves the copy in the system's cache.
        Database target(part, patience_);
        target.runScript("PRAGMA synchronous = FULL");
        target.copyFrom(connection_.get());
    } catch (const LogError& failure) {
        removeLog(part);
        const bool ofSource =
            failure.kind() == LogError::Kind::damaged || failure.kind() == LogError::Kind::locked;
        throw ofSource ? error(failure.kind(), failure.what())
                       : LogError(LogError::Kind::cannotWrite, copy, failure.what());
    }
    std::error_code failure;
    std::filesystem::rename(part, copy, failure);
    if (failure) {
        removeLog(part);
        throw LogError(LogError::Kind::cannotWrite, copy, failure.message());
    }
}

void Database::copyFrom(sqlite3* source) {
    sqlite3_backup* backup = sqlite3_backup_init(connection_.get(), "main", source, "main");
    if (backup == nullptr) {
        throw error(LogError::Kind::cannotWrite, sqlite3_errmsg(connection_.get()));
    }
    const int code = sqlite3_backup_step(backup, -1);
    check(sqlite3_backup_finish(backup));
    check(code);  // Finishing does not count a lock as a failure.
}

void Database::setPatience(std::chrono::milliseconds patience) {
    patience_ = patience;
    check(sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count())));
}

void Database::runScript(const char* sql) {
    const WriteTurn turn(*writers_, patience_);
    require(turn);
    runWithoutTurn(sql);
}

void Database::runWithoutTurn(const char* sql) {
    check(sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

int Database::run(std::string_view sql, const SqlValues& values) {
    const WriteTurn turn(*writers_, patience_);
    require(turn);
    query(sql, values).next();
    return sqlite3_changes(connection_.get());
}

ResultRows Database::query(std::string_view sql, const SqlValues& values) const {
    return {*this, sql, values};
}

std::int64_t Database::integer(std::string_view sql, const SqlValues& values) const {
    ResultRows rows = query(sql, values);
    return rows.next() ? rows.integer(0) : 0;
}

LogError Database::error(LogError::Kind kind, const std::string& detail) const {
    return {kind, file_, detail};
}

void Database::require(const WriteTurn& turn) const {
    if (!turn.held()) {
        throw error(LogError::Kind::locked, "another thread is writing");
    }
}

void Database::check(int code) const {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) {
        return;
    }
    const bool full = code == SQLITE_CANTOPEN && sqlite3_system_errno(connection_.get()) == ENOSPC;
    throw error(full ? LogError::Kind::cannotWrite : kindOf(code), sqlite3_errmsg(connection_.get()));
}

Statement& Database::shelfFor(std::string_view sql) const {
    const auto known = prepared_.find(sql);
    return known != prepared_.end()
               ? known->second
               : prepared_.emplace(sql, Statement(nullptr, sqlite3_finalize)).first->second;
}

Transaction::Transaction(const Database& database, Mode mode)
    : database_(database), outermost_(sqlite3_get_autocommit(database.connection_.get()) != 0) {
    if (mode == Mode::write) {
        database_.require(turn_.emplace(*database_.writers_, database_.patience_));
    }
    if (outermost_) {
        database_.query(mode == Mode::write ? "BEGIN IMMEDIATE" : "BEGIN").next();
    }
}

Transaction::~Transaction() {
    if (outermost_ && sqlite3_get_autocommit(database_.connection_.get()) == 0) {
        sqlite3_exec(database_.connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

void Transaction::commit() {
    if (outermost_) {
        database_.query("COMMIT").next();
    }
    turn_.reset();
}

}  // namespace bellwether
