#pragma once

#include <QPageSize>
#include <string>

namespace bellwether::bridge {

/// Writes the mat on one page, and the tokens and the rules on another. It needs a `QGuiApplication` for its
/// fonts. Throws a `Failure`, and then leaves a file of that name as it was.
void printMat(const std::string& pdfFile, QPageSize::PageSizeId paper);

}  // namespace bellwether::bridge
