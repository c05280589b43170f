#include "ui/storage/pdf_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

#include "ui/base/failure.h"
#include "ui/base/text.h"

namespace bellwether {

namespace {

bool wouldReplaceOtherThanPdf(const QString& name) {
    if (!QFileInfo(name).isFile()) {
        return false;
    }
    // A log that is open must not be read here, as closing it would drop its locks.
    if (QFileInfo::exists(name + "-wal") || name.endsWith("-wal") || name.endsWith("-shm")) {
        return true;
    }
    QFile file(name);
    return file.size() > 0 && !(file.open(QIODevice::ReadOnly) && file.read(5) == "%PDF-");
}

}  // namespace

QPageSize::PageSizeId localPageSize() {
    const QList<QLocale::Territory> onLetter{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                             QLocale::Philippines,  QLocale::Chile,  QLocale::Colombia,
                                             QLocale::Venezuela};
    return onLetter.contains(QLocale::system().territory()) ? QPageSize::Letter : QPageSize::A4;
}

QByteArray makePdf(const QString& title, double margin, const std::function<void(QPdfWriter&)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout(
        {QPageSize(localPageSize()), QPageLayout::Portrait, QMarginsF() + margin, QPageLayout::Millimeter});
    writer.setResolution(300);
    writer.setTitle(title);
    writer.setCreator("Bellwether");
    paint(writer);
    return buffer.data();
}

QRectF drawFitted(QPainter& painter, const QRectF& box, int flags, const QString& text, QFont font,
                  int pixels) {
    constexpr int fewestPixels = 16;
    QRectF needed;
    do {
        font.setPixelSize(pixels--);
        painter.setFont(font);
        needed = painter.boundingRect(box, flags | Qt::TextWordWrap, text);
    } while (pixels >= fewestPixels && (needed.width() > box.width() || needed.height() > box.height()));
    painter.drawText(box, flags | Qt::TextWordWrap, text);
    return needed;
}

void savePdf(const QByteArray& pdf, const std::string& name) {
    if (wouldReplaceOtherThanPdf(qt(name))) {
        throw Failure(
            Text::tr("\"%1\" is no PDF, and was left as it is. Choose another name.").arg(qt(name)));
    }
    QSaveFile file(qt(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(pdf) != pdf.size() || !file.commit()) {
        throw Failure(Text::tr("\"%1\" cannot be written (%2). Choose another place.")
                          .arg(qt(name), file.errorString()));
    }
}

}  // namespace bellwether
