// The drawings in art/. Use them from the window's thread.
#pragma once

#include <QByteArray>
#include <QRectF>
#include <QString>

class QIcon;
class QPainter;

namespace bellwether {

[[nodiscard]] QByteArray artworkFile(const QString& name);

/// Paints a drawing such as "wolf", "sheep", "standing" or "sleeping" as large as fits into `box`. With
/// "black-" before its name, its wool is black; with "badge-" before that, it stands on a disc of sky.
void paintArtwork(QPainter& painter, const QString& name, const QRectF& box, bool mirrored = false);

[[nodiscard]] QIcon artworkIcon(const QString& name);

}  // namespace bellwether
