#pragma once

#include <QString>
#include <exception>

namespace bellwether {

/// Any of the program's errors as one line for the user.
[[nodiscard]] QString explain(const std::exception& error);

}  // namespace bellwether
