// The voices of Speech Dispatcher, the desktop's own speech service, through its program spd-say.
#pragma once

#include <QProcess>
#include <QStringList>

#include "ui/base/announcement.h"
#include "ui/words/language.h"

namespace bellwether {

/// Empty where there is no such service. It waits for it, so keep it off the window's thread.
[[nodiscard]] QStringList systemVoices(Language language);

/// The service plays the sound itself. Use it from one thread, which has an event loop.
class SystemVoice {
public:
    ~SystemVoice() { stop(); }

    /// Begins to speak, and returns.
    void say(const QString& text, Language language, const SoundSettings& settings);
    [[nodiscard]] bool speaking() const { return program_.state() != QProcess::NotRunning; }
    void stop();

private:
    QProcess program_;
};

}  // namespace bellwether
