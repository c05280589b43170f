#pragma once

#include <QImage>
#include <QString>

namespace bellwether::phone {

/// Black on white, one pixel for each module, with the white margin that scanners need.
[[nodiscard]] QImage qrCode(const QString& text);

/// The same in block letters, two rows a line. `coloured` makes it black on white in any terminal.
[[nodiscard]] QString qrCodeInLetters(const QString& text, bool coloured);

}  // namespace bellwether::phone
