#include "ui/table/typed_text.h"

#include <algorithm>
#include <array>
#include <istream>

#include "db/exchange/import_error.h"
#include "db/letters.h"
#include "referee/spaces.h"

namespace bellwether {

namespace {

/// No position or command begins with a digit.
std::string_view withoutListNumber(std::string_view line) {
    const std::size_t digits = line.find_first_not_of("0123456789");
    const bool numbered = digits > 0 && digits != std::string_view::npos &&
                          std::string_view(".):").find(line[digits]) != std::string_view::npos;
    return numbered ? trimmed(line.substr(digits + 1)) : line;
}

/// The fence that chat programs put round such text, a table's empty row, or a drawn line. `-|-|-` is an
/// empty bridge.
bool isOrnament(std::string_view line) {
    const auto drawnWith = [&](const char* stroke) { return line.find(stroke) != std::string_view::npos; };
    return line.starts_with("```") || line.find_first_not_of("| \t") == std::string_view::npos ||
           (line.find_first_not_of("-=_*+:|,; \t") == std::string_view::npos &&
            std::ranges::any_of(std::array{"--", "==", "__", "**"}, drawnWith));
}

}  // namespace

std::string contentOf(std::string_view line) {
    static constexpr auto quotes = std::to_array<std::string_view>({"\"", "“", "”", "„"});
    const std::string plain = withEachReplaced(withPlainSpaces(line.substr(0, line.find('#'))), quotes, " ");
    std::string_view content = trimmed(plain);
    if (isOrnament(content)) {
        return {};
    }
    // Two slashes within a word are a mistyped position.
    content = content.substr(
        0, content.starts_with("//") ? 0 : std::min(content.find(" //"), content.find("\t//")));
    content = content.substr(0, content.find_last_not_of(" \t,;") + 1);
    content.remove_prefix(std::min(content.find_first_not_of(" \t,;"), content.size()));
    return std::string(withoutListNumber(content));
}

std::optional<std::string> TypedText::next() {
    while (const std::optional<std::string> line = takeLine()) {
        if (std::string content = contentOf(*line); !content.empty()) {
            return content;
        }
    }
    return std::nullopt;
}

std::optional<std::string> TypedText::takeLine() {
    if (fault_ || (ended_ && text_.empty())) {
        return std::nullopt;
    }
    ++lineNumber_;
    std::size_t end = text_.find('\n');
    while (end == std::string::npos && !ended_ && !fault_) {
        char byte = 0;
        ended_ = !bytes_.get(byte);
        const std::size_t searched = text_.size();
        if (bytes_.bad()) {
            fault_ = Fault::unreadable;
        } else if (!decoder_.decode({&byte, ended_ ? 0U : 1U}, ended_, text_)) {
            fault_ = Fault::notText;
        }
        end = text_.find('\n', searched);
        if (std::min(end, text_.size()) > longestLineBytes) {
            fault_ = Fault::tooLong;
        }
    }
    if (fault_) {
        return std::nullopt;
    }
    std::string line = text_.substr(0, end);
    text_.erase(0, line.size() + 1);
    return line;
}

}  // namespace bellwether
