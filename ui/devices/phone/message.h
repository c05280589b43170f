// The two messages that a phone may send. `page/link.js` writes them. One is a timed picture:
//
//     4 bytes   "BWF1"
//     16 bytes  the phone's own random name
//     8 bytes   when the picture was taken, in milliseconds since 1970 by the phone's clock, big-endian
//     the rest  a baseline JPEG
//
// The other is a note: "BWN1", the phone's name, and a JSON object with the keys of `NoteMessage`.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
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

inline constexpr std::size_t mostNoteBytes = 1000;

struct NoteMessage {
    PhoneId phone{};
    std::string ticket;  ///< From the code for a screen.
    std::string wish;    ///< Empty if the phone only wants to know what to show.
    std::string moment;  ///< Of what it showed when the button was pressed.
    bool tones = false;  ///< It may play sound.
    bool voice = false;  ///< It can speak, too.
};

/// Unset for anything else.
[[nodiscard]] std::optional<NoteMessage> parseNote(std::string_view bytes);

enum class MessageFault { broken, tooLarge };

/// It decodes nothing, so a picture's size is known before any memory is spent on it.
[[nodiscard]] std::variant<FrameMessage, MessageFault> parseMessage(std::string_view bytes);

}  // namespace bellwether::phone
