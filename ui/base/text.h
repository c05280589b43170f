#pragma once

#include <QCoreApplication>
#include <QString>
#include <string>

namespace bellwether {

/// The translation context of the command line and the window.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

[[nodiscard]] inline QString qt(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// A size as people write it: 1280x720.
[[nodiscard]] inline QString sizeText(int width, int height) {
    return QStringLiteral("%1x%2").arg(width).arg(height);
}

}  // namespace bellwether
