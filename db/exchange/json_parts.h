// Reads JSON of any size part by part, so that the limits hold before much is built.
#pragma once

#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "db/exchange/text_input.h"

namespace bellwether {

struct JsonPart {
    /// Gets the value, and the line at which it began. A list or object with other parts in it comes after
    /// those, and is empty.
    std::function<void(const nlohmann::json& value, std::size_t line)> take;
    std::size_t mostBytes = longestLineBytes;
};

/// By their paths, such as `/games/*/note`, where `*` is each item of a list. The whole has the empty path.
using JsonParts = std::map<std::string, JsonPart>;

/// Takes one object, list or string off the input, and passes over what is in no part. Throws `ImportError`.
void readJson(TextInput& input, const JsonParts& parts);

}  // namespace bellwether
