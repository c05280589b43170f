#pragma once

#include <QWidget>
#include <functional>

#include "ui/window/preferences.h"

namespace bellwether {

/// The language, the theme, the sound, and a list of the keys. It changes `preferences`, which must outlive
/// it, and then calls `onChange`.
[[nodiscard]] QWidget* makeSettingsPage(Preferences& preferences, const std::function<void()>& onChange,
                                        std::function<void()> trySound);

}  // namespace bellwether
