#pragma once

#include <QByteArray>
#include <QPageSize>
#include <string>

namespace bellwether {

/// Letter in the countries that use it, and A4 in all others.
[[nodiscard]] QPageSize::PageSizeId localPageSize();

/// It replaces nothing but another PDF. Throws `Failure`, and then leaves a file of that name as it was.
void savePdf(const QByteArray& pdf, const std::string& name);

}  // namespace bellwether
