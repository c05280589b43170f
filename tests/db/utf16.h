#pragma once

#include <QStringConverter>
#include <string>

namespace bellwether {

/// A byte-order mark at the start of the text is kept.
[[nodiscard]] inline std::string utf16(const std::string& text, bool bigEndian) {
    QStringEncoder encoder(bigEndian ? QStringConverter::Utf16BE : QStringConverter::Utf16LE);
    QStringDecoder keepingMark(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    return QByteArray(encoder(QString(keepingMark(QByteArray::fromStdString(text))))).toStdString();
}

}  // namespace bellwether
