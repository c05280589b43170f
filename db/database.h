// The little of SQLite that the log needs, with failures turned into `LogError`.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "db/log_error.h"
#include "db/write_turn.h"

struct sqlite3;
struct sqlite3_stmt;

namespace bellwether {

class Database;

struct SqlBytes {
    std::string_view bytes;
};

/// Always bound to a `?`, and never pasted into SQL. An unset text is NULL.
using SqlValue = std::variant<std::int64_t, std::optional<std::string>, SqlBytes>;
using SqlValues = std::vector<SqlValue>;

using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

class ResultRows {
public:
    ResultRows(const Database& database, std::string_view sql, const SqlValues& values);
    ~ResultRows();

    /// Steps to the first or the next row, if there is one.
    bool next();
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] int count(int column) const { return static_cast<int>(integer(column)); }
    /// Text or bytes; empty for NULL.
    [[nodiscard]] std::string text(int column) const;
    [[nodiscard]] bool isNull(int column) const;

private:
    const Database& database_;
    Statement& shelf_;  ///< Where the statement goes back to, for the next query with the same text.
    Statement statement_;
};

/// One connection. Use it from one thread at a time. Whatever writes waits for the program's `WriteTurn`.
class Database {
public:
    /// To read leaves the folder alone too, and so works where nothing can be written.
    enum class Access { write, read };

    /// Writes nothing to an existing file, not even on closing, until `adopt` is called.
    Database(const std::filesystem::path& file, std::chrono::milliseconds patience,
             Access access = Access::write);
    ~Database();

    /// Turns on write-ahead logging and foreign keys.
    void adopt();
    /// Lets go of the file, and goes on with an empty database that ends when it closes.
    void goOnInMemory();
    /// Folds what this connection has changed into the file, which then needs no journal to be whole. What
    /// a reader or a full disk holds back stays safe in the journal.
    void checkpoint();
    /// The journal keeps earlier states of the log, with what has since been deleted.
    void emptyJournal();
    /// Of one moment, while others go on writing. The copy gets its name once it is whole and on the disk.
    void copyTo(const std::filesystem::path& copy) const;
    /// How long a statement waits for another program's lock.
    void setPatience(std::chrono::milliseconds patience);
    void runScript(const char* sql);
    /// Returns the number of rows that it changed.
    int run(std::string_view sql, const SqlValues& values);
    [[nodiscard]] ResultRows query(std::string_view sql, const SqlValues& values = {}) const;
    /// What `read` makes of each row.
    template <typename Read>
    [[nodiscard]] auto all(std::string_view sql, const SqlValues& values, Read read) const {
        std::vector<std::invoke_result_t<Read, const ResultRows&>> items;
        for (ResultRows rows = query(sql, values); rows.next();) {
            items.push_back(read(rows));
        }
        return items;
    }
    [[nodiscard]] std::int64_t integer(std::string_view sql, const SqlValues& values = {}) const;
    [[nodiscard]] LogError error(LogError::Kind kind, const std::string& detail) const;
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    [[nodiscard]] Access access() const { return access_; }

private:
    friend class ResultRows;
    friend class Transaction;

    using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

    void connect(const std::string& name, int flags);
    void copyFrom(sqlite3* source);
    void runWithoutTurn(const char* sql);
    void foldJournal(int mode, std::chrono::milliseconds patience) noexcept;
    void require(const WriteTurn& turn) const;
    void check(int code) const;
    [[nodiscard]] Statement& shelfFor(std::string_view sql) const;

    std::filesystem::path file_;
    std::chrono::milliseconds patience_;
    Access access_;
    std::shared_ptr<WriteTurn::Queue> writers_;
    Connection connection_;
    int changesFolded_ = 0;
    mutable std::map<std::string, Statement, std::less<>> prepared_;
};

/// Rolls back unless it is committed. Inside another transaction it is a part of that one.
class Transaction {
public:
    enum class Mode { read, write };

    Transaction(const Database& database, Mode mode);
    ~Transaction();

    void commit();

private:
    const Database& database_;
    bool outermost_;
    std::optional<WriteTurn> turn_;
};

}  // namespace bellwether
