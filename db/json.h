// The JSON form of events, which the log and the command line share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "referee/event.h"

namespace bellwether {

/// The value of the key "event".
[[nodiscard]] std::string_view eventName(const Event& event);
[[nodiscard]] std::string_view noticeName(NoticeKind kind);
[[nodiscard]] std::string_view correctionName(CorrectionKind kind);

/// One line without its line end. The keys "text" and "speech" are left out where they are empty.
[[nodiscard]] std::string toJson(const Event& event, std::string_view text = {},
                                 std::string_view speech = {});

/// Unset if the text is not an event.
[[nodiscard]] std::optional<Event> eventFromJson(std::string_view json);

}  // namespace bellwether
