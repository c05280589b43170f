// The log as files. They hold children's names and pictures, so they are for their owner alone.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace bellwether {

/// A path as SQLite wants it.
[[nodiscard]] std::string utf8Name(const std::filesystem::path& file);

/// Those in the folder whose names begin and end so.
[[nodiscard]] std::vector<std::filesystem::path> filesNamed(const std::filesystem::path& folder,
                                                            std::string_view prefix, std::string_view suffix);

/// What recorders could not store in the log is in logs of these names.
[[nodiscard]] std::filesystem::path newWaitingLog(const std::filesystem::path& log);
[[nodiscard]] std::vector<std::filesystem::path> waitingLogs(const std::filesystem::path& log);

/// With its journal.
void removeLog(const std::filesystem::path& log);

/// False if something of that name is there already, or it cannot be made.
bool createPrivately(const std::filesystem::path& file);
/// As far as the file system and the file's owner allow.
void makePrivate(const std::filesystem::path& file);
/// The same for a log, its journal, and the waiting logs beside it.
void makeLogPrivate(const std::filesystem::path& log);

/// Both the file and its folder, where the journal goes.
[[nodiscard]] bool mayWriteLog(const std::filesystem::path& log);

}  // namespace bellwether
