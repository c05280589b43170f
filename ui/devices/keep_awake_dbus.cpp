// No one service is heeded by every desktop, so each is asked.
#include <QDBusConnection>
#include <QDBusMessage>
#include <QFile>
#include <condition_variable>
#include <mutex>
#include <vector>

#include "ui/base/text.h"
#include "ui/devices/keep_awake.h"

namespace bellwether {
namespace {

struct Service {
    QString name;
    QString path;
    QString interface;
    QVariantList arguments;  ///< Of its method Inhibit.
    QString release{};       ///< The method that takes the answer back.
};

QDBusMessage ask(const QDBusConnection& bus, const Service& service, const QString& method,
                 const QVariantList& arguments) {
    constexpr int patienceMs = 2000;
    QDBusMessage call = QDBusMessage::createMethodCall(service.name, service.path, service.interface, method);
    call.setArguments(arguments);
    call.setAutoStartService(false);  // That of another desktop may be installed.
    return bus.call(call, QDBus::Block, patienceMs);
}

/// Where there is none, libdbus would start one that outlives the program.
bool hasSessionBus() {
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    return address.isEmpty() ? QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus")
                             : address != "disabled:";
}

void holdUntil(const std::stop_token& stop, const QString& reason) {
    const QString program = "Bellwether";
    constexpr uint suspendAndIdle = 4 | 8;
    const std::vector<Service> desktops{{"org.freedesktop.ScreenSaver",
                                         "/org/freedesktop/ScreenSaver",
                                         "org.freedesktop.ScreenSaver",
                                         {program, reason},
                                         "UnInhibit"},
                                        {"org.gnome.SessionManager",
                                         "/org/gnome/SessionManager",
                                         "org.gnome.SessionManager",
                                         {program, 0U, reason, suspendAndIdle},
                                         "Uninhibit"},
                                        {"org.freedesktop.PowerManagement",
                                         "/org/freedesktop/PowerManagement/Inhibit",
                                         "org.freedesktop.PowerManagement.Inhibit",
                                         {program, reason},
                                         "UnInhibit"}};
    const QDBusConnection session = QDBusConnection::sessionBus();
    if (!session.isConnected()) {
        return;
    }
    std::vector<QDBusMessage> cookies;
    for (std::size_t index = 0; index < desktops.size() && !stop.stop_requested(); ++index) {
        cookies.push_back(ask(session, desktops[index], "Inhibit", desktops[index].arguments));
    }
    if (!stop.stop_requested()) {
        // The answer is a file, and holds for as long as that is open.
        const Service login{"org.freedesktop.login1",
                            "/org/freedesktop/login1",
                            "org.freedesktop.login1.Manager",
                            {"idle:sleep", program, reason, "block"}};
        const QDBusMessage lock = ask(QDBusConnection::systemBus(), login, "Inhibit", login.arguments);
        std::mutex mutex;
        std::unique_lock waiting(mutex);
        std::condition_variable_any().wait(waiting, stop, [] { return false; });
    }
    for (std::size_t index = 0; index < cookies.size(); ++index) {
        if (cookies[index].type() == QDBusMessage::ReplyMessage) {
            ask(session, desktops[index], desktops[index].release, cookies[index].arguments());
        }
    }
}

}  // namespace

KeepAwake::KeepAwake() {
    if (hasSessionBus()) {
        holder_ = std::jthread(holdUntil, Text::tr("A game is under way"));
    }
}

}  // namespace bellwether
