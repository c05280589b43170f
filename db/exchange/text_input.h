#pragma once

#include <cstddef>
#include <istream>
#include <limits>
#include <string>
#include <string_view>

#include "db/exchange/import_error.h"
#include "db/exchange/text_decoder.h"

namespace bellwether {

/// A text file as `TextDecoder` gives it. It holds a small part at a time, and throws `ImportError` as soon
/// as a limit is passed.
class TextInput {
public:
    static constexpr int end = -1;

    explicit TextInput(std::istream& bytes) : bytes_(&bytes) {}

    /// The next byte, or `end`.
    [[nodiscard]] int peek() {
        return next_ < text_.size() || refill() ? static_cast<unsigned char>(text_[next_]) : end;
    }
    /// Throws at the end.
    char take();
    bool takeIf(char letter);
    /// Takes those UTF-8 bytes if they come next.
    bool takeIf(std::string_view letters);
    void skipSpace();
    void skipLine();
    /// Space, and lines that are comments or the fences that chat programs put round code.
    void skipRemarks();
    /// The next bytes, without taking them: at least that many, unless the text ends first.
    [[nodiscard]] std::string_view ahead(std::size_t least);

    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] std::size_t bytesRead() const { return bytesRead_; }
    [[nodiscard]] ImportError error(ImportError::Kind kind, const std::string& culprit = {}) const {
        return {kind, line_, culprit};
    }

    void limitLines(std::size_t bytes) { longestLine_ = bytes; }
    /// `largestGameBytes` count from here.
    void beginGame() { gameBegan_ = taken_; }

private:
    bool refill();
    void advance(std::size_t bytes);

    std::istream* bytes_ = nullptr;  ///< Null once it has ended.
    TextDecoder decoder_;
    std::size_t bytesRead_ = 0;

    std::string text_;
    std::size_t next_ = 0;
    std::size_t taken_ = 0;
    std::size_t line_ = 1;
    std::size_t lineBegan_ = 0;
    std::size_t gameBegan_ = 0;
    std::size_t longestLine_ = std::numeric_limits<std::size_t>::max();
};

}  // namespace bellwether
