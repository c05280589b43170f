#include "ui/devices/sound/loudspeaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QDeadlineTimer>
#include <QMediaDevices>

#include "ui/devices/sound/device_format.h"

namespace bellwether {
namespace {

/// A sound server begins to play only once its buffer is full, which a short tone would never make it.
Samples followedBySilence(Samples sound) {
    constexpr std::size_t silentSeconds = 3;
    sound.resize(sound.size() + silentSeconds * samplesPerSecond);
    return sound;
}

class SystemLoudspeaker final : public Loudspeaker {
public:
    bool play(const Samples& sound, const Announcement& /*what*/) override {
        stop();
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        const QAudioFormat format =
            device.isFormatSupported(ownFormat()) ? ownFormat() : device.preferredFormat();
        if (device.isNull() || !format.isValid()) {
            return false;
        }
        data_.setData(inFormat(followedBySilence(sound), format));
        data_.open(QIODevice::ReadOnly);
        sink_ = std::make_unique<QAudioSink>(device, format);
        sink_->start(&data_);
        // A sink tells when it has taken the last sample, but not when that has been heard.
        constexpr qint64 latencyMs = 600;
        heard_.setRemainingTime(std::ssize(sound) * 1000 / samplesPerSecond + latencyMs);
        return sink_->error() != QAudio::OpenError && sink_->error() != QAudio::FatalError;
    }

    [[nodiscard]] bool playing() const override { return sink_ && !heard_.hasExpired(); }

    void stop() override {
        if (sink_) {
            sink_->reset();  // Unlike `stop`, it does not play out what is buffered.
        }
        sink_.reset();
        data_.close();
    }

private:
    QBuffer data_;
    std::unique_ptr<QAudioSink> sink_;
    QDeadlineTimer heard_;
};

}  // namespace

std::unique_ptr<Loudspeaker> systemLoudspeaker() {
    return std::make_unique<SystemLoudspeaker>();
}

}  // namespace bellwether
