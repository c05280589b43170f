#include "db/exchange/text_decoder.h"

#include <utility>

namespace bellwether {

bool TextDecoder::decode(std::string_view bytes, bool last, std::string& text) {
    constexpr std::size_t longestMark = 4;
    constexpr QChar mark = QChar::ByteOrderMark;
    constexpr QChar dosEndOfFile = u'\x1A';
    undecoded_.append(bytes);
    if (!encoding_) {
        // A line end never waits, as the next line may not have been typed yet.
        if (undecoded_.size() < longestMark && !last && !undecoded_.ends_with('\n')) {
            return true;
        }
        encoding_ = QStringConverter::encodingForData(undecoded_).value_or(QStringConverter::Utf8);
        decoder_ = QStringDecoder(*encoding_, QStringConverter::Flag::ConvertInitialBom);
    }
    if (last) {
        // Qt keeps quiet about half a letter until something follows it.
        undecoded_ += QByteArray(QStringEncoder(*encoding_)(u"\n")).toStdString();
    }
    QString letters = decoder_(QByteArray::fromStdString(std::exchange(undecoded_, {})));
    const bool endsWell = letters.endsWith(u'\n');
    letters.chop(last ? 1 : 0);

    QString kept;
    kept.reserve(letters.size());
    for (const QChar letter : std::as_const(letters)) {
        const QChar previous = std::exchange(previous_, letter);
        const bool lineBegins = previous == u'\n' || previous == u'\r' || previous == mark;
        // Files that were joined have a mark where each begins.
        if ((letter != u'\n' || previous != u'\r') &&
            (!lineBegins || (letter != mark && letter != dosEndOfFile))) {
            kept += letter == u'\r' ? QChar(u'\n') : letter;
        }
    }
    text += QByteArray(toUtf8_(kept)).toStdString();
    const bool whole = !last || (endsWell && !previous_.isHighSurrogate());
    return whole && !decoder_.hasError() && !toUtf8_.hasError() && !kept.contains(QChar::Null);
}

std::optional<std::string> decodedText(std::string_view bytes) {
    std::string text;
    return TextDecoder().decode(bytes, true, text) ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace bellwether
