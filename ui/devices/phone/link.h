// A phone as the camera, and another as a screen. Their browsers load a page from here, send timed pictures
// or notes, and are told in each answer what to show.
#pragma once

#include <QString>
#include <mutex>
#include <string_view>
#include <thread>

#include <QJsonObject>
#include <atomic>
#include "ui/devices/phone/audience.h"
#include "ui/devices/phone/connection_limits.h"
#include "ui/devices/phone/networks.h"
#include "ui/devices/phone/reception.h"

namespace bellwether::phone {

/// What the user calls this source.
inline constexpr std::string_view sourceName = "phone";

struct LinkOptions {
    Endpoint endpoint;
    /// Whether the next free port will do for one that is taken, as with several tables.
    bool anyPortAfter = false;
    ConnectionLimits limits{};
    bool takesPictures = true;  ///< Not where the camera is another, and the link is for a screen alone.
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
    [[nodiscard]] Audience& audience() { return audience_; }
    /// It works once.
    [[nodiscard]] QString screenUrl() const { return url_ + '#' + audience_.ticket(); }

    /// See `viewFor`.
    void showView(QJsonObject view);
    /// See `Face`.
    void showTable(QJsonObject table);

    /// Whether the person in charge lets the players correct the referee.
    std::atomic<bool> mayCorrect = false;

private:
    [[nodiscard]] QByteArray receive(const QByteArray& message);

    [[nodiscard]] QJsonObject screenFor(const PhoneId& phone);

    bool takesPictures_;
    QString address_;
    QString url_;
    Reception reception_;
    Audience audience_;
    std::mutex mutex_;
    QJsonObject view_;
    QJsonObject table_;
    std::jthread thread_;  // Last, so that it ends before the rest goes.
};

}  // namespace bellwether::phone
