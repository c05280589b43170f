#pragma once

#include <QString>
#include <optional>

#include "ui/devices/sound/samples.h"
#include "ui/words/language.h"

namespace bellwether {

/// Has the espeak-ng program say a text, and waits for the sound. Unset if there is no voice.
[[nodiscard]] std::optional<Samples> speak(const QString& text, Language language, int speedPercent = 100);

}  // namespace bellwether
