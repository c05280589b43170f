// A phone as the camera. Its browser loads a page from here, sends timed pictures, and is told in each answer
// what to show.
#pragma once

#include <QString>
#include <mutex>
#include <string_view>
#include <thread>

#include "ui/devices/phone/connection_limits.h"
#include "ui/devices/phone/networks.h"
#include "ui/devices/phone/reception.h"
#include "ui/devices/phone/screen.h"

namespace bellwether::phone {

/// What the user calls this source.
inline constexpr std::string_view sourceName = "phone";

struct LinkOptions {
    Endpoint endpoint;
    /// Whether the next free port will do for one that is taken, as with several tables.
    bool anyPortAfter = false;
    ConnectionLimits limits{};
};

/// One table's server, with a secret of its own. It listens, on a thread of its own, for as long as it lives.
/// It needs a `QCoreApplication`. Any thread may use it.
class Link {
public:
    /// Waits for the disk and the system, so keep it off the window's thread. Throws `Failure`.
    explicit Link(const LinkOptions& options);

    /// It holds the secret, so it is for the user's eyes alone.
    [[nodiscard]] const QString& url() const { return url_; }
    /// This computer's, as in `url`.
    [[nodiscard]] const QString& address() const { return address_; }
    [[nodiscard]] Reception& reception() { return reception_; }
    void show(Screen screen);

private:
    [[nodiscard]] QByteArray receive(const QByteArray& message);

    QString address_;
    QString url_;
    Reception reception_;
    std::mutex mutex_;
    Screen screen_;
    std::jthread thread_;  // Last, so that it ends before the rest goes.
};

}  // namespace bellwether::phone
