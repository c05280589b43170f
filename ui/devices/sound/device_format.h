// Our samples as a sound device wants them.
#pragma once

#include <QAudioFormat>
#include <QByteArray>

#include "ui/devices/sound/samples.h"

namespace bellwether {

/// That of `Samples` themselves.
[[nodiscard]] QAudioFormat ownFormat();

/// At the format's rate and in its kind of number, on all of its channels. The format must be valid.
[[nodiscard]] QByteArray inFormat(const Samples& sound, const QAudioFormat& format);

}  // namespace bellwether
