#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace bellwether {

/// Bytes that are not UTF-8 become replacement characters.
[[nodiscard]] inline std::string oneLine(const nlohmann::ordered_json& json) {
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace bellwether
