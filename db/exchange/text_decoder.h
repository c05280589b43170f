#pragma once

#include <QStringConverter>
#include <optional>
#include <string>
#include <string_view>

namespace bellwether {

/// Turns the bytes of a text file into UTF-8 with `\n` at each line's end. The file is UTF-8, or what its
/// byte-order mark says. No other encoding is guessed, as a wrong guess garbles names.
class TextDecoder {
public:
    /// Appends to `text` each letter that the bytes so far complete. `last` says that no more will follow.
    /// False if they are no such text.
    [[nodiscard]] bool decode(std::string_view bytes, bool last, std::string& text);

private:
    std::string undecoded_;
    std::optional<QStringConverter::Encoding> encoding_;
    QStringDecoder decoder_;
    QStringEncoder toUtf8_{QStringConverter::Utf8};
    QChar previous_ = u'\n';
};

/// The same for a whole file. Unset if it is no such text.
[[nodiscard]] std::optional<std::string> decodedText(std::string_view bytes);

}  // namespace bellwether
