#pragma once

#include <string>

namespace bellwether {

enum class Language { english, german };

/// The language for "en" or "de"; for anything else, the first of the two that the system asks for.
[[nodiscard]] Language languageFor(const std::string& code);

/// From now on all text is in this language. It needs a `QCoreApplication`, and lasts as long as that does.
void useLanguage(Language language);
[[nodiscard]] Language currentLanguage();

}  // namespace bellwether
