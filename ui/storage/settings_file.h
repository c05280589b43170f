// The program's settings are INI files in its folder, which people also edit by hand.
#pragma once

#include <QSettings>

namespace bellwether {

[[nodiscard]] QString settingsPath(const QString& fileName);

/// Throws `Failure` for a file in another encoding, which Qt would misread in silence.
void requireSettingsInUtf8();

[[nodiscard]] QSettings openSettings(const QString& fileName);

/// A value that is one word, in lower case and without quotes or a comment. Its key may have capitals.
[[nodiscard]] QString wordAt(const QSettings& settings, const QString& key);

/// Takes yes, no, on, off and their German too, where Qt would take all but `false` and 0 for yes.
[[nodiscard]] bool switchAt(const QSettings& settings, const QString& key, bool otherwise);

}  // namespace bellwether
