#include "ui/devices/phone/audience.h"

#include <QJsonObject>
#include <QRandomGenerator>

#include "ui/devices/phone/gate.h"
#include "ui/devices/sound/tones.h"

namespace bellwether::phone {

namespace {

/// A page sends a note at least once a second.
constexpr std::chrono::seconds awayAfter{3};
constexpr std::chrono::seconds staleAfter{8};
constexpr std::size_t mostKept = 8;

QJsonArray notesOf(Cue cue) {
    QJsonArray notes;
    for (const Pitch& note : tuneOf(cue).notes) {
        notes.append(QJsonObject{{"hertz", note.hertz}, {"seconds", note.seconds}});
    }
    return notes;
}

}  // namespace

QByteArray makeSecret() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

QByteArray Audience::ticket() const {
    const std::scoped_lock lock(mutex_);
    return ticket_;
}

bool Audience::hasScreen(Clock::time_point now) const {
    const std::scoped_lock lock(mutex_);
    return screen_ && now - screen_->heardAt < awayAfter;
}

void Audience::dismissScreen() {
    const std::scoped_lock lock(mutex_);
    screen_.reset();
    ticket_ = makeSecret();
}

bool Audience::receive(const NoteMessage& note, bool fromCamera, Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    if (fromCamera) {
        camera_ = {note, now};
    } else if (screen_ && screen_->latest.phone == note.phone) {
        screen_ = {note, now};
    } else if (showsSecret('/' + QByteArray::fromStdString(note.ticket), ticket_)) {
        screen_ = {note, now};
        ticket_ = makeSecret();
    } else {
        return false;
    }
    if (!note.wish.empty() && wishes_.size() < mostKept) {
        wishes_.push_back({note.wish, note.moment, fromCamera ? "phone" : "screen"});
    }
    return true;
}

std::vector<Wish> Audience::takeWishes() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(wishes_, {});
}

Announcement Audience::pass(const Announcement& announcement, const std::optional<SoundSettings>& sound,
                            Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    const NoteMessage* player = nullptr;
    for (const std::optional<Device>* device : {&screen_, &camera_}) {
        if (sound && *device && (*device)->latest.tones && now - (*device)->heardAt < awayAfter &&
            (player == nullptr || (!player->voice && (*device)->latest.voice))) {
            player = &(*device)->latest;
        }
    }
    Passed& passed =
        passed_.emplace_back(Passed{passed_.empty() ? 1 : passed_.back().number + 1, announcement, now});
    if (player != nullptr) {
        passed.player = player->phone;
        passed.spoken = player->voice && !sound->tonesOnly;
        passed.speed = sound->speed;
    }
    if (passed_.size() > mostKept) {
        passed_.pop_front();
    }
    if (player == nullptr) {
        return announcement;
    }
    return {Cue::none, player->voice ? QString() : announcement.speech, announcement.ruling};
}

QJsonArray Audience::announcementsFor(const PhoneId& phone, Clock::time_point now) const {
    const std::scoped_lock lock(mutex_);
    QJsonArray all;
    for (const Passed& passed : passed_) {
        if (now - passed.time < staleAfter) {
            const bool own = passed.player == phone;
            all.append(QJsonObject{{"number", passed.number},
                                   {"text", passed.announcement.speech},
                                   {"ruling", passed.announcement.ruling},
                                   {"notes", notesOf(own ? passed.announcement.cue : Cue::none)},
                                   {"spoken", own && passed.spoken},
                                   {"speed", passed.speed / 100.0}});
        }
    }
    return all;
}

}  // namespace bellwether::phone
