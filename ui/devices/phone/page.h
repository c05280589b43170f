#pragma once

#include <QByteArray>

#include "ui/devices/phone/http.h"

namespace bellwether::phone {

/// A file of page/, in the program's language; the page itself for an empty name.
[[nodiscard]] HttpAnswer pageFile(const QByteArray& name);

}  // namespace bellwether::phone
