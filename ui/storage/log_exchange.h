// Exports to and imports from the user's files. The functions throw `Failure`.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "db/exchange/export.h"
#include "db/exchange/import.h"

namespace bellwether {

/// For a format's name, or a file's ending without its dot.
[[nodiscard]] std::optional<ExportFormat> formatNamed(const std::string& name);

/// An existing file is replaced in one step, once the new one is whole. `-` is standard output.
ExportReport exportToFile(const GameLog& log, std::span<const GameId> games, const std::string& file,
                          const ExportOptions& options);

/// The same for what is at hand as a whole.
void saveBesideLog(const GameLog& log, const std::string& content, const std::string& file);

/// A copy of the whole log, in a file that is not there yet.
void backUpToFile(const GameLog& log, const std::string& file);

/// Throws unless there is a file to read. `-` is standard input.
void requireImportable(const std::string& file, const std::filesystem::path& log);
ImportReport importFromFile(GameLog& log, const std::string& file, const Progress& progress);

}  // namespace bellwether
