// Names and notes, as UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace bellwether {

[[nodiscard]] std::size_t letterCount(std::string_view text);

/// Changes A to Z alone.
[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// A name as it is stored: one line of UTF-8, with single spaces between its words.
[[nodiscard]] std::string tidyName(std::string_view name);
/// What is compared when searching and sorting: Latin, Greek and Cyrillic in lower case, and the letters of
/// Latin-1 without their accents.
[[nodiscard]] std::string searchKey(std::string_view text);

}  // namespace bellwether
