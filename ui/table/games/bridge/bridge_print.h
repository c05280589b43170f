#pragma once

#include <string>

namespace bellwether::bridge {

enum class Paper { a4, letter };

/// Letter in the countries that use it, and A4 in all others.
[[nodiscard]] Paper localPaper();

/// Writes the mat on one page, and the tokens and the rules on another. It needs a `QGuiApplication` for its
/// fonts. Throws a `Failure`, and then leaves a file of that name as it was.
void printMat(const std::string& pdfFile, Paper paper);

}  // namespace bellwether::bridge
