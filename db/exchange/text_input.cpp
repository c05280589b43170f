#include "db/exchange/text_input.h"

#include <utility>

namespace bellwether {

bool TextInput::refill() {
    constexpr std::size_t chunkBytes = 64 << 10;
    text_.erase(0, std::exchange(next_, 0));
    const std::size_t held = text_.size();
    while (bytes_ != nullptr && text_.size() == held) {
        std::string chunk(chunkBytes, '\0');
        bytes_->read(chunk.data(), chunkBytes);
        if (bytes_->bad()) {
            throw error(ImportError::Kind::unreadable);
        }
        chunk.resize(bytes_->gcount());
        if (bytesRead_ == 0 && chunk.starts_with("SQLite format 3")) {
            throw error(ImportError::Kind::isLog);
        }
        bytesRead_ += chunk.size();
        if (!decoder_.decode(chunk, chunk.empty(), text_)) {
            throw error(ImportError::Kind::notText);
        }
        bytes_ = chunk.empty() ? nullptr : bytes_;
    }
    return text_.size() > held;
}

void TextInput::advance(std::size_t bytes) {
    next_ += bytes;
    taken_ += bytes;
    if (taken_ - gameBegan_ > largestGameBytes) {
        throw error(ImportError::Kind::gameTooLarge);
    }
    if (bytes > 0 && text_[next_ - 1] == '\n') {
        ++line_;
        lineBegan_ = taken_;
    } else if (taken_ - lineBegan_ > longestLine_) {
        throw error(ImportError::Kind::lineTooLong);
    }
}

char TextInput::take() {
    const int letter = peek();
    if (letter == end) {
        throw error(ImportError::Kind::cutOff);
    }
    advance(1);
    return static_cast<char>(letter);
}

bool TextInput::takeIf(char letter) {
    const bool there = peek() == static_cast<unsigned char>(letter);
    advance(there ? 1 : 0);
    return there;
}

bool TextInput::takeIf(std::string_view letters) {
    const bool there = ahead(letters.size()).starts_with(letters);
    advance(there ? letters.size() : 0);
    return there;
}

void TextInput::skipSpace() {
    for (int letter = peek();; letter = peek()) {
        if (letter == ' ' || letter == '\n' || letter == '\t' || letter == '\f') {
            advance(1);
        } else if (letter < 0x80 || !(takeIf("\u00A0") || takeIf("\u202F") || takeIf("\u200B"))) {
            return;
        }
    }
}

void TextInput::skipLine() {
    while (peek() != end && take() != '\n') {
    }
}

void TextInput::skipRemarks() {
    for (skipSpace(); takeIf('#') || takeIf("//") || takeIf("```"); skipSpace()) {
        skipLine();
    }
}

std::string_view TextInput::ahead(std::size_t least) {
    while (text_.size() - next_ < least && refill()) {
    }
    return std::string_view(text_).substr(next_);
}

}  // namespace bellwether
