// All that is sent to the phone.
#pragma once

#include <QByteArray>

#include "ui/devices/phone/http.h"
#include "ui/devices/phone/reception.h"
#include "ui/devices/phone/screen.h"

namespace bellwether::phone {

/// A file of page/, in the program's language; the page itself for an empty name.
[[nodiscard]] HttpAnswer pageFile(const QByteArray& name);

/// The answer to a frame, as JSON. Only the paired phone is told of the game.
[[nodiscard]] QByteArray replyTo(const Receipt& receipt, const Screen& screen);

}  // namespace bellwether::phone
