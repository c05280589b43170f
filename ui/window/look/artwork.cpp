#include "ui/window/look/artwork.h"

#include <QFile>
#include <QIcon>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

// Qt's macro works outside namespaces alone.
static void loadArtwork() {
    Q_INIT_RESOURCE(artwork);
}

namespace bellwether {
namespace {

QByteArray drawing(const QString& name) {
    const QString badge = "badge-";
    if (name.startsWith(badge)) {
        return drawing(name.mid(badge.size()))
            .replace(R"(viewBox="0 0 100 76">)",
                     R"(viewBox="-10 -22 120 120"><circle cx="50" cy="38" r="59" fill="#b9ddf0"/>)");
    }
    const QString black = "black-";
    if (name.startsWith(black)) {
        return drawing(name.mid(black.size())).replace("#ffffff", "#33363d").replace("#7d745c", "#0d0e11");
    }
    return artworkFile(name + ".svg");
}

/// Kept at each size, as reading a drawing takes much longer than copying it.
QPixmap rendered(const QString& name, QSize box, bool mirrored) {
    const QString key =
        QStringLiteral("art %1 %2 %3 %4").arg(name).arg(box.width()).arg(box.height()).arg(mirrored);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(box);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        if (mirrored) {
            painter.translate(box.width(), 0);
            painter.scale(-1, 1);
        }
        QSvgRenderer renderer(drawing(name));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter, pixmap.rect());
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

}  // namespace

QByteArray artworkFile(const QString& name) {
    loadArtwork();
    QFile file(":/art/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void paintArtwork(QPainter& painter, const QString& name, const QRectF& box, bool mirrored) {
    const QSize pixels = painter.deviceTransform().mapRect(box).size().toSize();
    if (pixels.isEmpty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(box, rendered(name, pixels, mirrored), QRectF(QPointF(), pixels));
    painter.restore();
}

QIcon artworkIcon(const QString& name) {
    QIcon icon;
    for (const int side : {24, 48, 128}) {
        icon.addPixmap(rendered(name, {side, side}, false));
    }
    return icon;
}

}  // namespace bellwether
