// The parts of the phone's link that need no connection.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QFileInfo>
#include <QSslCertificate>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "tests/support/process.h"
#include "tests/ui/devices/phone/test_phone.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/devices/phone/certificate.h"
#include "ui/devices/phone/link.h"
#include "ui/devices/phone/qr_code.h"
#include "ui/devices/phone/source.h"

namespace bellwether::phone {
namespace {

using namespace std::chrono_literals;

cv::Mat grey(cv::Size size = {128, 72}) {
    return {size, CV_8UC3, cv::Scalar::all(90)};
}

std::string message(char phone, qint64 taken = 0, const QByteArray& jpeg = jpegOf(grey())) {
    return frameMessage(phone, jpeg, taken).toStdString();
}

std::optional<MessageFault> faultOf(const std::string& bytes) {
    const auto parsed = parseMessage(bytes);
    return parsed.index() == 0 ? std::nullopt : std::optional(std::get<MessageFault>(parsed));
}

TEST(PhoneMessage, IsReadWholeOrNotAtAll) {
    const std::string bytes = message('a', 1'700'000'000'123);
    const auto frame = std::get<FrameMessage>(parseMessage(bytes));
    EXPECT_THAT(frame.phone, testing::Each('a'));
    EXPECT_EQ(frame.taken, 1'700'000'000'123ms);
    EXPECT_EQ(cv::Size(frame.width, frame.height), grey().size());
    EXPECT_EQ(frame.jpeg, jpegOf(grey()).toStdString());
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_EQ(faultOf(bytes.substr(0, size)), MessageFault::broken) << size;
    }
}

TEST(PhoneMessage, OnlyAPlainJpegOfAUsableSizeAndTimeWillDo) {
    const auto ofSize = [](int width, int height) {
        return faultOf(message('a', 0, claimingSize(jpegOf(grey()), width, height)));
    };
    EXPECT_EQ(ofSize(4000, 4000), std::nullopt);
    EXPECT_EQ(ofSize(4000, 4001), MessageFault::tooLarge);
    EXPECT_EQ(ofSize(65500, 65500), MessageFault::tooLarge);
    EXPECT_EQ(ofSize(65535, 65535), MessageFault::broken);  // More than libjpeg allows.
    EXPECT_EQ(ofSize(640, 0), MessageFault::broken);
    EXPECT_EQ(faultOf(message('a', -1)), MessageFault::broken);
    EXPECT_EQ(faultOf(message('a', 0, jpegOf(grey()).chopped(2) + claimingSize(jpegOf(grey()), 9000, 9000))),
              MessageFault::broken);
    std::vector<uchar> withRestarts;
    cv::imencode(".jpg", grey(), withRestarts, {cv::IMWRITE_JPEG_RST_INTERVAL, 2});
    EXPECT_EQ(faultOf(message('a', 0, QByteArrayView(withRestarts).toByteArray())), std::nullopt);
    for (const char* ending : {".jpg", ".png"}) {
        std::vector<uchar> file;
        cv::imencode(ending, grey(), file, {cv::IMWRITE_JPEG_PROGRESSIVE, 1});
        EXPECT_EQ(faultOf(message('a', 0, QByteArrayView(file).toByteArray())), MessageFault::broken);
    }
}

const Clock::time_point noon(12h);

TEST(PhoneReception, TakesSixtyFramesInAnySecond) {
    Reception reception;
    for (int frame = 0; frame < 60; ++frame) {
        ASSERT_EQ(reception.receive(message('a'), noon + frame * 10ms).verdict, Verdict::taken);
        ASSERT_EQ(reception.receive(message('b'), noon + frame * 10ms).verdict, Verdict::waiting);
    }
    EXPECT_EQ(reception.receive(message('a'), noon + 999ms).verdict, Verdict::tooFast);
    EXPECT_EQ(reception.receive(message('a'), noon + 1000ms).verdict, Verdict::taken);
    EXPECT_EQ(reception.receive(message('a'), noon + 1001ms).verdict, Verdict::tooFast);
    EXPECT_EQ(reception.pictureAfter(0)->number, 61U);
}

TEST(PhoneReception, DatesAPictureByWhenItWasTakenWhateverThePhonesClockDoes) {
    Reception reception;
    const auto dated = [&](qint64 taken, std::chrono::milliseconds arrival) {
        EXPECT_EQ(reception.receive(message('a', taken), noon + arrival).verdict, Verdict::taken);
        return std::chrono::round<std::chrono::milliseconds>(reception.pictureAfter(0)->time - noon).count();
    };
    EXPECT_EQ(dated(50'000, 0ms), 0);
    EXPECT_EQ(dated(50'100, 3000ms), 100);      // Held up on its way.
    EXPECT_EQ(dated(53'050, 3060ms), 3050);     // The gap shows where it was.
    EXPECT_EQ(dated(9'000'000, 3200ms), 3200);  // The clock is set forward,
    EXPECT_EQ(dated(10, 3300ms), 3300);         // and back.
    EXPECT_EQ(dated(110, 3450ms), 3400);
}

TEST(PhoneReception, ConsentIsForThePhoneThatAskedAndLeavesAGap) {
    Reception reception;
    const auto verdict = [&](char phone, Clock::duration at) {
        return reception.receive(message(phone), noon + at).verdict;
    };
    EXPECT_EQ(verdict('a', 0s), Verdict::taken);
    EXPECT_EQ(verdict('b', 1h), Verdict::waiting);  // Even when the first has long been silent.
    const PhoneId second = reception.caller(noon + 1h).value();
    EXPECT_EQ(verdict('c', 1h + 1s), Verdict::waiting);
    EXPECT_EQ(reception.caller(noon + 1h + 1s), second);

    EXPECT_EQ(reception.caller(noon + 2h), std::nullopt);
    EXPECT_EQ(verdict('c', 2h), Verdict::waiting);
    reception.answer(second, true, noon + 2h);
    EXPECT_EQ(verdict('c', 2h), Verdict::waiting);

    reception.answer(reception.caller(noon + 2h).value(), true, noon + 2h);
    EXPECT_EQ(verdict('a', 2h), Verdict::turnedAway);
    EXPECT_EQ(verdict('c', 2h + 1s), Verdict::taken);
    EXPECT_EQ(reception.pictureAfter(1), nullptr);
    EXPECT_EQ(verdict('c', 2h + 2s), Verdict::taken);
    EXPECT_NE(reception.pictureAfter(1), nullptr);
    EXPECT_EQ(verdict('a', 3h), Verdict::waiting);
}

TEST(PhoneCertificate, IsKeptPrivatelyUntilItRunsOutOrIsDamaged) {
    needApplication();
    const ScratchFolder folder;
    const QString file = qt(folder / "new/certificate.pem");
    const QByteArray first = keptCertificate(file);
    EXPECT_EQ(keptCertificate(file), first);
    EXPECT_FALSE(QFileInfo(file).permission(QFile::ReadGroup) ||
                 QFileInfo(file).permission(QFile::ReadOther));
    const QSslCertificate made(first);
    EXPECT_LE(made.effectiveDate().daysTo(made.expiryDate()), 825);
    EXPECT_FALSE(made.subjectAlternativeNames().empty());

    const QByteArray renewed = keptCertificate(file, made.expiryDate().addDays(-1));
    EXPECT_GT(QSslCertificate(renewed).expiryDate(), made.expiryDate().addDays(365));
    folder.write("new/certificate.pem", first.chopped(80).toStdString());
    EXPECT_NE(QSslCertificate(keptCertificate(file)), made);
    EXPECT_FALSE(QSslCertificate(keptCertificate(file + "/under-a-file")).isNull());
}

TEST(PhoneCode, ReadsBackFromThePictureAndFromTheTerminal) {
    const QString url = "https://192.168.178.123:8443/00112233445566778899aabbccddeeff/";
    const auto scanned = [](const cv::Mat& modules) {
        cv::Mat large;
        cv::resize(modules, large, {}, 8, 8, cv::INTER_NEAREST);
        const ScratchFolder folder;
        cv::imwrite(folder / "code.png", large);
        return qt(Process({"zbarimg", "--raw", "--nodbus", folder / "code.png"}).finish().out).trimmed();
    };
    QImage image = qrCode(url).convertToFormat(QImage::Format_Grayscale8);
    EXPECT_EQ(scanned(cv::Mat(image.height(), image.width(), CV_8U, image.bits(), image.bytesPerLine())),
              url);

    const QStringList lines = qrCodeInLetters(url, false).split('\n');
    cv::Mat_<uchar> printed(static_cast<int>(2 * lines.size()), static_cast<int>(lines.front().size()));
    for (int y = 0; y < printed.rows; ++y) {
        for (int x = 0; x < printed.cols; ++x) {
            printed(y, x) = QString(y % 2 == 0 ? "▀█" : "▄█").contains(lines[y / 2][x]) ? 0 : 255;
        }
    }
    EXPECT_EQ(scanned(printed), url);
}

TEST(PhoneNetworks, WifiComesFirstAndBridgesLast) {
    using enum Network::Kind;
    QStringList devices;
    for (const Network& network : likeliestFirst({{cable, "docker0", "172.17.0.1"},
                                                  {cable, "eth1", "203.0.113.9"},
                                                  {cable, "eth0", "192.168.1.4"},
                                                  {wifi, "wlan0", "10.0.0.7"}})) {
        devices << network.device;
    }
    EXPECT_EQ(devices.join(' ').toStdString(), "wlan0 eth0 eth1 docker0");
}

TEST(PhoneNetworks, ListenTakesAnAddressAPortOrBoth) {
    const auto read = [](const char* text) {
        const Endpoint endpoint = parseEndpoint(text);
        return endpoint.address.toStdString() + " " +
               (endpoint.port ? std::to_string(*endpoint.port) : "usual");
    };
    EXPECT_EQ(read(""), " usual");
    EXPECT_EQ(read(" 192.168.0.12:8443 "), "192.168.0.12 8443");
    EXPECT_EQ(read("192.168.0.12"), "192.168.0.12 usual");
    EXPECT_EQ(read("LocalHost:0"), "127.0.0.1 0");
    EXPECT_EQ(read("[::1]:9000"), "::1 9000");
    EXPECT_EQ(read(":9000"), " 9000");
    EXPECT_EQ(read("9000"), " 9000");
    for (const char* wrong : {"300.1.1.1:80", "1.2.3.4:65536", "1.2.3.4:", "laptop:80", "1.2.3:80", "::1"}) {
        EXPECT_THROW(static_cast<void>(parseEndpoint(wrong)), WrongUsage) << wrong;
    }
}

class PhoneLink : public testing::Test {
protected:
    PhoneLink() {
        qputenv("XDG_DATA_HOME", home_.path().c_str());
        needApplication();
    }

private:
    ScratchFolder home_;
};

TEST_F(PhoneLink, EachTableHasItsOwnPortAndSecretAndTheyShareACertificate) {
    std::optional<Link> first(LinkOptions{{"127.0.0.1", 0}});
    const QUrl one(first->url());
    const QByteArray certificate = keptCertificate(usualCertificateFile());
    const Link second({{"127.0.0.1", one.port()}, true});
    const QUrl two(second.url());
    EXPECT_NE(one.port(), two.port());
    EXPECT_EQ(keptCertificate(usualCertificateFile()), certificate);
    EXPECT_THAT(HttpsConnection(second.url()).ask("GET", one.path()), testing::StartsWith("HTTP/1.1 404"));

    const PhoneSocket phone(first->url());
    ASSERT_TRUE(phone.open());
    first.reset();
    awaitThat("the first table's phone to be cut off", [&] { return !phone.open(); });
    EXPECT_TRUE(PhoneSocket(second.url()).open());
}

TEST_F(PhoneLink, ASmallerPictureKeepsItsSizeAndAnOldOneIsNotGiven) {
    const auto link = std::make_shared<Link>(LinkOptions{{"127.0.0.1", 0}});
    const auto send = [&](cv::Size size) {
        static_cast<void>(link->reception().receive(message('a', 0, jpegOf(grey(size)))));
    };
    send({640, 480});
    StopFlag stop = false;
    std::vector<cv::Size> toSend{{960, 540}, {1280, 720}};
    bool waiting = false;
    const auto source = picturesFrom(link, stop, {[&](const std::optional<SourceError>& /*trouble*/) {
                                         if (std::exchange(waiting, false)) {
                                             send(toSend.back());
                                             toSend.pop_back();
                                         }
                                     }});
    for (Frame frame; !toSend.empty();) {
        waiting = true;
        ASSERT_TRUE(source->read(frame));
        EXPECT_EQ(frame.picture.size(), cv::Size(1280, 720));
    }
}

}  // namespace
}  // namespace bellwether::phone
