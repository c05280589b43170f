// The only message that a phone may send: one timed picture. `page/link.js` writes it.
//
//     4 bytes   "BWF1"
//     16 bytes  the phone's own random name
//     8 bytes   when the picture was taken, in milliseconds since 1970 by the phone's clock, big-endian
//     the rest  a baseline JPEG
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>

namespace bellwether::phone {

inline constexpr std::size_t mostMessageBytes = 8'000'000;
inline constexpr std::int64_t mostPixels = 16'000'000;

using PhoneId = std::array<unsigned char, 16>;

struct FrameMessage {
    PhoneId phone{};
    std::chrono::milliseconds taken{};
    int width = 0;
    int height = 0;
    std::string_view jpeg;  ///< A part of the bytes that were parsed.
};

enum class MessageFault { broken, tooLarge };

/// It decodes nothing, so a picture's size is known before any memory is spent on it.
[[nodiscard]] std::variant<FrameMessage, MessageFault> parseMessage(std::string_view bytes);

}  // namespace bellwether::phone
