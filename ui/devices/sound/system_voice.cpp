#include "ui/devices/sound/system_voice.h"

#include <QRegularExpression>

namespace bellwether {

namespace {

constexpr int servicePatienceMs = 5000;

QString codeOf(Language language) {
    return language == Language::german ? "de" : "en";
}

QString outputOf(const QStringList& arguments) {
    QProcess program;
    program.setStandardErrorFile(QProcess::nullDevice());
    program.start("spd-say", arguments);
    return program.waitForFinished(servicePatienceMs) ? QString::fromUtf8(program.readAllStandardOutput())
                                                      : QString();
}

}  // namespace

QStringList systemVoices(Language language) {
    // Its columns are the name, the language and the variant. Each voice has a hundred variants.
    const QRegularExpression row(
        QStringLiteral(R"(^\s*(\S.*?)\s+%1(?:-\S+)?\s+none\s*$)").arg(codeOf(language)),
        QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : row.globalMatch(outputOf({"--list-synthesis-voices"}))) {
        names << match.captured(1);
    }
    names.removeDuplicates();
    return names;
}

void SystemVoice::say(const QString& text, Language language, const SoundSettings& settings) {
    stop();
    program_.setStandardOutputFile(QProcess::nullDevice());
    program_.setStandardErrorFile(QProcess::nullDevice());
    // Both of its scales run from -100 to 100.
    program_.start("spd-say",
                   {"--wait", "--pipe-mode", "--language=" + codeOf(language),
                    "--synthesis-voice=" + settings.voice, "--rate=" + QString::number(settings.speed - 100),
                    "--volume=" + QString::number(2 * settings.volume - 100)});
    // Not as an argument, where other users could read the names. A line that begins with !-! is a command.
    program_.write((' ' + text.simplified() + '\n').toUtf8());
    program_.closeWriteChannel();
}

void SystemVoice::stop() {
    if (speaking()) {
        program_.kill();
        program_.waitForFinished(servicePatienceMs);
        outputOf({"--stop"});
    }
}

}  // namespace bellwether
