// Lists of players as people type, paste and save them. The functions throw `Failure`.
#pragma once

#include <QString>
#include <string>
#include <vector>

namespace bellwether {

/// A name a line, or a table whose heading says which columns hold the name. Without such a heading a comma
/// belongs to the name, unless the text is known to be CSV.
[[nodiscard]] std::vector<std::string> playersIn(const QString& text, bool isCsv = false);

/// `-` is standard input.
[[nodiscard]] std::vector<std::string> playersInFile(const std::string& file);

/// Whether two names differ in no more than their capitals.
[[nodiscard]] bool sameName(const std::string& one, const std::string& other);

}  // namespace bellwether
