#pragma once

#include <QJsonArray>
#include <deque>
#include <mutex>

#include "ui/base/announcement.h"
#include "ui/devices/phone/reception.h"

namespace bellwether::phone {

/// 128 bits from the system's source of randomness.
[[nodiscard]] QByteArray makeSecret();

struct Wish {
    std::string kind;
    std::string moment;
    std::string origin;  ///< See `Event::origin`.
};

/// The devices at one table, which are the camera's phone and one screen: what they wish, and what they are
/// to say. Any thread may use it.
class Audience {
public:
    /// It lets one device in as the screen, in place of any other, and is then replaced by a new one.
    [[nodiscard]] QByteArray ticket() const;
    [[nodiscard]] bool hasScreen(Clock::time_point now = Clock::now()) const;
    /// The ticket is replaced too.
    void dismissScreen();

    /// False, with nothing taken, for a device that is neither.
    [[nodiscard]] bool receive(const NoteMessage& note, bool fromCamera,
                               Clock::time_point now = Clock::now());
    [[nodiscard]] std::vector<Wish> takeWishes();

    /// Gives it to the screen, or else to the camera's phone, and returns what is left for the computer. With
    /// no `sound` it is only shown.
    [[nodiscard]] Announcement pass(const Announcement& announcement,
                                    const std::optional<SoundSettings>& sound,
                                    Clock::time_point now = Clock::now());
    /// Those of the last seconds, as that device is to give them.
    [[nodiscard]] QJsonArray announcementsFor(const PhoneId& phone,
                                              Clock::time_point now = Clock::now()) const;

private:
    struct Device {
        NoteMessage latest;
        Clock::time_point heardAt;
    };

    struct Passed {
        int number = 0;
        Announcement announcement;
        Clock::time_point time;
        std::optional<PhoneId> player{};
        bool spoken = false;
        int speed = 100;
    };

    mutable std::mutex mutex_;
    QByteArray ticket_ = makeSecret();
    std::optional<Device> camera_;
    std::optional<Device> screen_;
    std::vector<Wish> wishes_;
    std::deque<Passed> passed_;
};

}  // namespace bellwether::phone
