// The real program on a message bus of the test's own, where the desktop's services are stand-ins.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QTest>
#include <array>
#include <mutex>

#include "tests/support/mjpeg_server.h"
#include "tests/support/process.h"

namespace bellwether {
namespace {

using testing::ElementsAre;

/// Answers every call with the cookie 7, and notes it.
class Desktop final : public QDBusVirtualObject {
public:
    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
        QStringList words{call.interface() + '.' + call.member(), call.signature()};
        for (const QVariant& argument : call.arguments()) {
            words << argument.toString();
        }
        const std::scoped_lock lock(mutex_);
        calls_.push_back(words.join('|').toStdString());
        return bus.send(call.createReply(7U));
    }

    [[nodiscard]] std::vector<std::string> calls() const {
        const std::scoped_lock lock(mutex_);
        return calls_;
    }

private:
    mutable std::mutex mutex_;
    std::vector<std::string> calls_;
};

TEST(KeepAwake, WatchHoldsOffIdlingAndSuspendingWhileItsSourceIsLive) {
    const ScratchFolder home;
    const std::string address = "unix:path=" + home / "private-bus";
    const Process daemon(
        {"dbus-daemon", "--nofork", "--print-address", "--config-file",
         home.write("bus.conf", "<busconfig><listen>" + address + R"(</listen><policy context="default">
                              <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>)")});
    ASSERT_TRUE(daemon.awaitOutput("guid"));
    int count = 1;
    std::string name = "test";
    std::array<char*, 2> arguments{name.data()};
    const QCoreApplication application(count, arguments.data());
    Desktop desktop;
    QDBusConnection bus = QDBusConnection::connectToBus(QString::fromStdString(address), "desktop");
    ASSERT_TRUE(bus.registerVirtualObject("/org", &desktop, QDBusConnection::SubPath));
    for (const char* service : {"org.freedesktop.ScreenSaver", "org.gnome.SessionManager",
                                "org.freedesktop.PowerManagement", "org.freedesktop.login1"}) {
        ASSERT_TRUE(bus.registerService(service));
    }

    const MjpegServer camera(
        [](int frame) { return cv::Mat(96, 128, CV_8UC3, cv::Scalar::all(frame % 200)); });
    Process watch({"env", "-i", "HOME=" + home.path(), "DBUS_SESSION_BUS_ADDRESS=" + address,
                   "DBUS_SYSTEM_BUS_ADDRESS=" + address, PROGRAM, "watch",
                   "http://" + camera.host() + "/video", "--game", "wolf", "--quiet"});
    const auto awaitCalls = [&](std::size_t calls) {
        return QTest::qWaitFor([&] { return desktop.calls().size() >= calls; }, 120'000);
    };
    ASSERT_TRUE(awaitCalls(4));
    EXPECT_THAT(
        desktop.calls(),
        ElementsAre(
            "org.freedesktop.ScreenSaver.Inhibit|ss|Bellwether|A game is under way",
            "org.gnome.SessionManager.Inhibit|susu|Bellwether|0|A game is under way|12",
            "org.freedesktop.PowerManagement.Inhibit.Inhibit|ss|Bellwether|A game is under way",
            "org.freedesktop.login1.Manager.Inhibit|ssss|idle:sleep|Bellwether|A game is under way|block"));
    watch.interrupt();
    ASSERT_TRUE(awaitCalls(7));
    const std::vector<std::string> calls = desktop.calls();
    EXPECT_THAT(
        std::vector(calls.begin() + 4, calls.end()),
        ElementsAre("org.freedesktop.ScreenSaver.UnInhibit|u|7", "org.gnome.SessionManager.Uninhibit|u|7",
                    "org.freedesktop.PowerManagement.Inhibit.UnInhibit|u|7"));
    EXPECT_EQ(watch.finish().status, 0);
    QDBusConnection::disconnectFromBus("desktop");
}

}  // namespace
}  // namespace bellwether
