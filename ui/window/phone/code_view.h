#pragma once

#include <QPainter>
#include <QWidget>

#include "ui/base/text.h"

namespace bellwether {

/// A QR code, as large as fits.
class CodeView final : public QWidget {
public:
    CodeView() {
        setAccessibleName(Text::tr("The code for the phone"));
        setMinimumSize(150, 150);
    }

    void present(QImage code) {
        code_ = std::move(code);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!code_.isNull()) {
            // Modules of equal size are the easiest to scan.
            const int side = std::min(width(), height()) / code_.width() * code_.width();
            QPainter(this).drawImage(QRect((width() - side) / 2, (height() - side) / 2, side, side), code_);
        }
    }

private:
    QImage code_;
};

}  // namespace bellwether
