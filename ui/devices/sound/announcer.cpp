#include "ui/devices/sound/announcer.h"

#include <QThread>
#include <QTimer>
#include <atomic>
#include <condition_variable>
#include <future>
#include <mutex>

#include "ui/base/text.h"
#include "ui/devices/sound/announcement_queue.h"
#include "ui/devices/sound/system_voice.h"
#include "ui/devices/sound/tones.h"
#include "ui/devices/sound/voice.h"

namespace bellwether {

class Announcer::Speaker final : public QThread {
public:
    Speaker(std::function<void(const QString&)> complain, LoudspeakerMaker makeLoudspeaker)
        : complain_(std::move(complain)), makeLoudspeaker_(std::move(makeLoudspeaker)) {}

    void add(const Announcement& announcement, int table) {
        const std::scoped_lock lock(mutex_);
        cutOff_ = cutOff_ || (announcement.ruling && table == speakingTo_);
        waiting_.add(announcement, table);
        silent_ = false;
    }

    void setSettings(const SoundSettings& settings) {
        const std::scoped_lock lock(mutex_);
        settings_ = settings;
    }

    void hush() {
        const std::scoped_lock lock(mutex_);
        waiting_ = {};
        cutOff_ = true;
    }

    void awaitSilence(std::chrono::seconds atMost) {
        std::unique_lock lock(mutex_);
        fellSilent_.wait_for(lock, atMost, [this] { return silent_; });
    }

    /// From now on it plays nothing and tells nobody.
    void abandon() {
        const std::scoped_lock lock(complaining_);
        abandoned_ = true;
    }

    /// Returns whether the thread has ended in that time.
    bool end(std::chrono::seconds atMost) {
        quit();
        return ending_.wait_for(atMost) == std::future_status::ready && wait();
    }

private:
    void run() override {
        serve();
        ended_.set_value();
    }

    void serve() {
        const std::unique_ptr<Loudspeaker> loudspeaker = makeLoudspeaker_();
        SystemVoice voice;
        QTimer timer;
        connect(&timer, &QTimer::timeout, &timer, [&] { step(*loudspeaker, voice); });
        timer.start(std::chrono::milliseconds(40));
        exec();
        timer.stop();  // Qt's PulseAudio sink runs the thread's events while it is destroyed.
        loudspeaker->stop();
    }

    void step(Loudspeaker& loudspeaker, SystemVoice& voice) {
        std::unique_lock lock(mutex_);
        const bool cutOff = std::exchange(cutOff_, false);
        if (!cutOff && (loudspeaker.playing() || voice.speaking())) {
            return;
        }
        const SoundSettings settings = settings_;
        if (const QString text = std::exchange(afterTone_, {}); !cutOff && !text.isEmpty()) {
            lock.unlock();
            voice.say(text, currentLanguage(), settings);
            return;
        }
        std::optional<Announcement> next;
        if (const std::optional<AnnouncementQueue::Entry> entry = waiting_.take()) {
            next = entry->announcement;
            speakingTo_ = entry->table;
        } else {
            silent_ = true;
            fellSilent_.notify_all();
        }
        lock.unlock();
        loudspeaker.stop();
        voice.stop();
        Samples sound = next ? soundOf(*next, settings) : Samples();
        for (std::int16_t& sample : sound) {
            // The square, as the ear hears half the loudness at much less than half the amplitude.
            sample = static_cast<std::int16_t>(sample * settings.volume * settings.volume / 10000);
        }
        if (next && !sound.empty() && !abandoned_ && !loudspeaker.play(sound, *next) &&
            !std::exchange(saidNoDevice_, true)) {
            complain(
                Text::tr("There is no sound device, so rulings are shown but not spoken. Connect a "
                         "loudspeaker to hear them."));
        }
    }

    Samples soundOf(const Announcement& announcement, const SoundSettings& settings) {
        Samples sound = toneOf(announcement.cue);
        if (announcement.speech.isEmpty() || settings.tonesOnly) {
            return sound;
        }
        if (!settings.voice.isEmpty()) {
            afterTone_ = announcement.speech;
            return sound;
        }
        if (const std::optional<Samples> speech =
                speak(announcement.speech, currentLanguage(), settings.speed)) {
            sound.insert(sound.end(), speech->begin(), speech->end());
        } else if (!std::exchange(saidNoVoice_, true)) {
            complain(Text::tr(
                "There is no voice, so you hear tones alone. Install espeak-ng to have rulings spoken."));
        }
        return sound;
    }

    void complain(const QString& text) {
        const std::scoped_lock lock(complaining_);
        if (!abandoned_) {
            complain_(text);
        }
    }

    std::promise<void> ended_;  ///< Unlike `QThread::wait` alone, the thread sanitizer sees this.
    std::future<void> ending_ = ended_.get_future();
    std::mutex complaining_;
    std::atomic<bool> abandoned_ = false;
    std::function<void(const QString&)> complain_;
    LoudspeakerMaker makeLoudspeaker_;
    bool saidNoVoice_ = false;
    bool saidNoDevice_ = false;
    QString afterTone_;  ///< For the system's voice.

    std::mutex mutex_;
    std::condition_variable fellSilent_;
    AnnouncementQueue waiting_;
    SoundSettings settings_;
    int speakingTo_ = 0;
    bool cutOff_ = false;
    bool silent_ = true;
};

Announcer::Announcer(std::function<void(const QString&)> complain, LoudspeakerMaker makeLoudspeaker)
    : speaker_(std::make_unique<Speaker>(std::move(complain), std::move(makeLoudspeaker))) {
    speaker_->start();
}

Announcer::~Announcer() {
    speaker_->abandon();
    // Qt waits for ever for a PulseAudio stream that fails to open, and a running thread must not be
    // destroyed.
    if (!speaker_->end(std::chrono::seconds(5))) {
        [[maybe_unused]] const Speaker* leftToItself = speaker_.release();
    }
}

void Announcer::announce(const Announcement& announcement, int table) {
    speaker_->add(announcement, table);
}

void Announcer::setSettings(const SoundSettings& settings) {
    speaker_->setSettings(settings);
}

void Announcer::hush() {
    speaker_->hush();
}

void Announcer::finish(std::chrono::seconds atMost) {
    speaker_->awaitSilence(atMost);
}

}  // namespace bellwether
