// The text of a report file.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "ui/table/report/report.h"

namespace bellwether {

[[nodiscard]] std::string reportToJson(const Report& report);

/// Whether a file that begins with these bytes is meant as a report.
[[nodiscard]] bool beginsLikeReport(std::string_view bytes);

/// Throws `ReportError`. It does not decode the pictures or the profile.
[[nodiscard]] Report readReport(std::istream& bytes);

}  // namespace bellwether
