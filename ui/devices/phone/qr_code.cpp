#include "ui/devices/phone/qr_code.h"

#include <qrencode.h>

#include <QStringList>
#include <memory>
#include <new>

namespace bellwether::phone {

QImage qrCode(const QString& text) {
    constexpr int margin = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code) {
        throw std::bad_alloc();  // An address is never too long.
    }
    QImage image(code->width + 2 * margin, code->width + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int index = 0; index < code->width * code->width; ++index) {
        if ((code->data[index] & 1U) != 0) {
            image.setPixel(margin + index % code->width, margin + index / code->width, qRgb(0, 0, 0));
        }
    }
    return image;
}

QString qrCodeInLetters(const QString& text, bool coloured) {
    const QImage image = qrCode(text);
    const auto dark = [&](int x, int y) {
        return y < image.height() && qGray(image.pixel(x, y)) == 0 ? 1 : 0;
    };
    const QString blocks = QStringLiteral(" ▄▀█");
    QStringList lines;
    for (int y = 0; y < image.height(); y += 2) {
        QString line;
        for (int x = 0; x < image.width(); ++x) {
            line += blocks[2 * dark(x, y) + dark(x, y + 1)];
        }
        lines << (coloured ? "\033[30;107m" + line + "\033[0m" : line);
    }
    return lines.join('\n');
}

}  // namespace bellwether::phone
