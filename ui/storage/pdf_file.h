#pragma once

#include <QByteArray>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>
#include <functional>
#include <string>

namespace bellwether {

/// Letter in the countries that use it, and A4 in all others.
[[nodiscard]] QPageSize::PageSizeId localPageSize();

/// On the local paper, upright, with margins of that many millimetres. `paint` may choose another layout.
[[nodiscard]] QByteArray makePdf(const QString& title, double margin,
                                 const std::function<void(QPdfWriter&)>& paint);

/// Wraps the text, and sets it as much smaller than `pixels` as it takes to fit. Returns where it stands.
QRectF drawFitted(QPainter& painter, const QRectF& box, int flags, const QString& text, QFont font,
                  int pixels);

/// It replaces nothing but another PDF. Throws `Failure`, and then leaves a file of that name as it was.
void savePdf(const QByteArray& pdf, const std::string& name);

}  // namespace bellwether
