#include "ui/devices/sound/voice.h"

#include <QProcess>
#include <QtEndian>

namespace bellwether {
namespace {

/// espeak-ng takes `[[...]]` for phonemes and a control character for a command, even in a player's name.
QByteArray asPlainText(QString text) {
    for (QChar& letter : text) {
        if (letter == '[' || letter == ']' || letter.category() == QChar::Other_Control) {
            letter = ' ';
        }
    }
    return text.toUtf8() + '\n';
}

/// Written to a pipe, the header has no true length, so all that follows it is sound.
std::optional<Samples> samplesIn(const QByteArray& wave) {
    constexpr qsizetype header = 44;
    constexpr qsizetype rateAt = 24;
    if (wave.size() <= header || !wave.startsWith("RIFF") ||
        qFromLittleEndian<qint32>(wave.constData() + rateAt) != samplesPerSecond) {
        return std::nullopt;
    }
    Samples samples((wave.size() - header) / 2);
    qFromLittleEndian<std::int16_t>(wave.constData() + header, std::ssize(samples), samples.data());
    // The pause after the last sentence would only hold up the next announcement.
    while (!samples.empty() && samples.back() == 0) {
        samples.pop_back();
    }
    return samples;
}

}  // namespace

std::optional<Samples> speak(const QString& text, Language language, int speedPercent) {
    constexpr int patienceMs = 20000;
    const QString wordsPerMinute =
        QString::number(165 * speedPercent / 100);  // Slower than usual, for children.
    const QString utf8 = "1";
    QProcess voice;
    voice.setStandardErrorFile(QProcess::nullDevice());
    voice.start("espeak-ng", {"--stdout", "--stdin", "-b", utf8, "-s", wordsPerMinute, "-v",
                              language == Language::german ? "de" : "en"});
    if (!voice.waitForStarted(patienceMs)) {
        return std::nullopt;
    }
    voice.write(asPlainText(text));
    voice.closeWriteChannel();
    if (!voice.waitForFinished(patienceMs) || voice.exitStatus() != QProcess::NormalExit ||
        voice.exitCode() != 0) {
        return std::nullopt;
    }
    return samplesIn(voice.readAllStandardOutput());
}

}  // namespace bellwether
