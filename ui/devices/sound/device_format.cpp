#include "ui/devices/sound/device_format.h"

namespace bellwether {
namespace {

template <typename Convert>
QByteArray resampled(const Samples& sound, const QAudioFormat& format, Convert convert) {
    const qint64 frames = std::ssize(sound) * format.sampleRate() / samplesPerSecond;
    std::vector<decltype(convert(0))> all;
    for (qint64 frame = 0; frame < frames; ++frame) {
        all.insert(all.end(), format.channelCount(),
                   convert(sound[frame * samplesPerSecond / format.sampleRate()]));
    }
    return {reinterpret_cast<const char*>(all.data()), std::ssize(all) * format.bytesPerSample()};
}

}  // namespace

QAudioFormat ownFormat() {
    QAudioFormat format;
    format.setSampleRate(samplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

QByteArray inFormat(const Samples& sound, const QAudioFormat& format) {
    switch (format.sampleFormat()) {
        case QAudioFormat::UInt8:
            return resampled(sound, format, [](int value) { return static_cast<quint8>(128 + value / 256); });
        case QAudioFormat::Int32:
            return resampled(sound, format, [](int value) { return qint32{value * 65536}; });
        case QAudioFormat::Float:
            return resampled(sound, format, [](int value) { return static_cast<float>(value) / 32768; });
        default:
            return resampled(sound, format, [](int value) { return static_cast<qint16>(value); });
    }
}

}  // namespace bellwether
