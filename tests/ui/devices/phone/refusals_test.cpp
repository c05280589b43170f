// What the real program refuses while a game goes on over its link.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QDirIterator>
#include <QNetworkProxy>
#include <list>

#include "tests/support/process.h"
#include "tests/support/still_pictures.h"
#include "tests/ui/devices/phone/phone_table.h"
#include "tests/ui/devices/phone/test_phone.h"
#include "ui/devices/phone/connection_limits.h"

namespace bellwether {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr char paired = 'a';
constexpr char other = 'b';

/// Each test makes its trouble in the middle of a game, which must then go on as if there had been none.
class PhoneRefusal : public testing::Test {
protected:
    void SetUp() override { table_.awaitRulings(1); }

    void TearDown() override {
        phone_.see(wolfPicture("g7/a1,c1,e1,g1"));
        awaitThat("the move on the phone",
                  [this] { return phone_.shows("turn") == "The sheep are to move."; });
        EXPECT_EQ(phone_.connectionsMade(), 1);
        EXPECT_EQ(table_.close(), 0);
        EXPECT_THAT(table_.rulings(), ElementsAre("start", "h8-g7"));
    }

    [[nodiscard]] std::string ask(const QString& method, const QString& path,
                                  const QByteArray& body = {}) const {
        return HttpsConnection(table_.url()).ask(method, path, body);
    }

    PhoneTable table_{{"watch", "phone", "--game", "wolf"}};
    FilmingPhone phone_{table_.url(), paired, wolfPicture(wolfStart)};
    const QString path_ = QUrl(table_.url()).path();
    const QByteArray start_ = jpegOf(wolfPicture(wolfStart));
    const QByteArray foul_ = jpegOf(wolfPicture("d4/a1,c1,e1,g1"));
};

TEST_F(PhoneRefusal, WithoutTheSecretNothingIsServedOrAccepted) {
    const auto nothing = AllOf(StartsWith("HTTP/1.1 404"), EndsWith("\r\n\r\n"));
    QString nearly = path_;
    nearly[32] = nearly[32] == '0' ? '1' : '0';
    for (const QString& path :
         {QString("/"), nearly, path_.left(17) + '/', path_.chopped(1) + "0/", "/x" + path_}) {
        EXPECT_THAT(ask("GET", path), nothing);
        EXPECT_THAT(ask("GET", path + "page.js"), nothing);
        EXPECT_THAT(ask("POST", path + "frame", frameMessage(paired, foul_)), nothing);
        EXPECT_FALSE(PhoneSocket(QString(table_.url()).replace(path_, path)).open());
    }
    HttpsConnection admitted(table_.url());
    EXPECT_THAT(admitted.ask("GET", path_), AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("<video")));
    EXPECT_THAT(admitted.ask("GET", nearly), nothing);
    EXPECT_THAT(admitted.ask("GET", path_.chopped(1)), HasSubstr(": " + path_.toStdString() + "\r\n"));
}

TEST_F(PhoneRefusal, APhoneCanSendFramesAndNothingElse) {
    PhoneSocket socket(table_.url());
    EXPECT_EQ(socket.verdictOn("cancel"), "broken");
    socket.socket().sendTextMessage("end");
    awaitThat("the end of the connection", [&] { return !socket.open(); });
    EXPECT_THAT(ask("POST", path_ + "frame", "pause"), HasSubstr("broken"));
    for (const auto& [method, name] :
         {std::pair{"PUT", "frame"}, {"POST", "page.js"}, {"GET", "../games.db"}}) {
        EXPECT_THAT(ask(method, path_ + name), StartsWith("HTTP/1.1 404"));
    }
}

TEST_F(PhoneRefusal, ABrokenFrame) {
    PhoneSocket socket(table_.url());
    EXPECT_EQ(socket.verdictOn(frameMessage(paired, foul_.left(foul_.size() / 2))), "broken");
    EXPECT_EQ(socket.verdictOn(frameMessage(paired, "no picture")), "broken");
    // This one passes for a JPEG until it is decoded.
    QByteArray withoutTables = foul_;
    EXPECT_EQ(socket.verdictOn(frameMessage(paired, withoutTables.replace("\xFF\xDB", "\xFF\xFE"))), "taken");
}

TEST_F(PhoneRefusal, AFrameOverEightMegabytes) {
    const auto padded = [&](qsizetype size) {
        QByteArray message = frameMessage(other, start_);
        return message.insert(message.size() - 2, size - message.size(), 0);
    };
    EXPECT_EQ(PhoneSocket(table_.url()).verdictOn(padded(8'000'000)), "waiting");
    EXPECT_EQ(PhoneSocket(table_.url()).verdictOn(padded(8'000'001)), "closed");
    HttpsConnection posting(table_.url());
    EXPECT_THAT(posting.ask("POST", path_ + "frame", padded(8'000'000)), HasSubstr("waiting"));
    EXPECT_THAT(posting.ask("POST", path_ + "frame", padded(8'000'001)), HasSubstr("too-large"));
    EXPECT_EQ(posting.ask("POST", path_ + "frame", padded(20'000'000)), "");  // It is not read to its end.
}

TEST_F(PhoneRefusal, AFrameOverSixteenMegapixels) {
    EXPECT_EQ(PhoneSocket(table_.url()).verdictOn(frameMessage(paired, claimingSize(foul_, 4001, 4000))),
              "too-large");
}

TEST_F(PhoneRefusal, MoreThanSixtyFramesASecond) {
    PhoneSocket socket(table_.url());
    const auto began = std::chrono::steady_clock::now();
    const QList<QJsonObject> answers = socket.sendAll(QList<QByteArray>(400, frameMessage(paired, start_)));
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::chrono::steady_clock::now() - began);
    const auto count = [&](const char* verdict) {
        return std::ranges::count_if(answers,
                                     [&](const QJsonObject& one) { return one["verdict"] == verdict; });
    };
    EXPECT_LE(count("taken"), 60 * seconds.count());
    EXPECT_EQ(count("taken") + count("too-fast"), 400);
}

TEST_F(PhoneRefusal, IdleConnections) {
    QTcpSocket withoutTls;
    withoutTls.setProxy(QNetworkProxy::NoProxy);
    withoutTls.connectToHost(QHostAddress::LocalHost, QUrl(table_.url()).port());
    const HttpsConnection withoutRequest(table_.url());
    HttpsConnection afterRequest(table_.url());
    EXPECT_THAT(afterRequest.ask("GET", path_), StartsWith("HTTP/1.1 200"));
    const PhoneSocket withoutFrames(table_.url());
    EXPECT_TRUE(withoutFrames.open());
    awaitThat("all to be closed", [&] {
        return withoutTls.state() == QAbstractSocket::UnconnectedState && !withoutRequest.open() &&
               !afterRequest.open() && !withoutFrames.open();
    });
}

TEST_F(PhoneRefusal, SurplusConnections) {
    const phone::ConnectionLimits limits;
    std::list<QTcpSocket> strangers(3 * limits.mostStrangers);
    for (QTcpSocket& stranger : strangers) {
        stranger.setProxy(QNetworkProxy::NoProxy);
        stranger.connectToHost(QHostAddress::LocalHost, QUrl(table_.url()).port());
        ASSERT_TRUE(stranger.waitForConnected());
    }
    // They came before this one, which gets in all the same.
    EXPECT_THAT(ask("GET", path_), StartsWith("HTTP/1.1 200"));
    const auto stillOpen = [](QTcpSocket& one) {
        if (one.state() == QAbstractSocket::ConnectedState) {
            one.waitForReadyRead(0);
        }
        return one.state() == QAbstractSocket::ConnectedState;
    };
    EXPECT_LE(std::ranges::count_if(strangers, stillOpen), limits.mostStrangers);

    std::list<PhoneSocket> admitted;
    while (admitted.emplace_back(table_.url()).open() && admitted.size() < 3 * limits.mostAdmitted) {
    }
    EXPECT_FALSE(admitted.back().open());
    EXPECT_LT(std::ranges::count_if(admitted, &PhoneSocket::open), limits.mostAdmitted);
}

TEST_F(PhoneRefusal, ASecondPhoneWithoutConsent) {
    const FilmingPhone second(table_.url(), other, wolfPicture("d4/a1,c1,e1,g1"));
    const QJsonValue number = table_.awaitLine("kind", "second-phone").value("number");
    awaitThat("the second phone's number", [&] { return second.lastAnswer().value("number") == number; });
    EXPECT_FALSE(second.lastAnswer().contains("screen"));
    table_.type("Deny");
    awaitThat("the refusal", [&] { return second.lastAnswer().value("verdict") == "turned-away"; });
}

TEST(PhoneCommand, TheSecretIsNewEachTimeIsStoredNowhereAndEndsWithTheTable) {
    PhoneTable table({"watch", "phone", "--game", "wolf"});
    const QByteArray secret = QUrl(table.url()).path().remove('/').toUtf8();
    EXPECT_THAT(secret.toStdString(), testing::MatchesRegex("[0-9a-f]{32}"));
    EXPECT_FALSE(PhoneTable({"track", "phone"}).url().contains(secret));
    FilmingPhone phone(table.url(), paired, wolfPicture(wolfStart));
    table.awaitRulings(1);
    phone.see(wolfPicture("g7/a1,c1,e1,g1"));
    table.awaitRulings(2);
    EXPECT_EQ(table.close(), 0);
    EXPECT_FALSE(HttpsConnection(table.url()).open());
    EXPECT_THAT(table.standardError().toStdString(), HasSubstr("█▀▀▀▀▀█"));

    std::string stored;
    for (QDirIterator files(QString::fromStdString(table.home.path()), QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        stored += file.readAll().toStdString();
    }
    EXPECT_NE(stored.find("g7/a1,c1,e1,g1"), std::string::npos);
    EXPECT_EQ(stored.find(secret.toStdString()), std::string::npos);
}

TEST(PhoneCommand, TrackShowsItsGridOnThePhone) {
    PhoneTable table({"track", "phone"});
    const FilmingPhone phone(table.url(), paired, wolfPicture(wolfStart));
    table.awaitLine("size", 8);
    awaitThat("the grid", [&] { return phone.shows("grid").count('M') == 64; });
}

TEST(PhoneCommand, AnAddressThatCannotBeUsedGetsOneLine) {
    const PhoneTable first({"track", "phone"});
    const auto run = [&](const std::string& where) {
        return Process({"env", "-i", "HOME=" + first.home.path(), PROGRAM, "watch", "phone", "--game", "wolf",
                        "--listen", where})
            .finish();
    };
    const ProcessResult taken = run(QUrl(first.url()).authority().toStdString());
    EXPECT_EQ(taken.status, 1);
    EXPECT_THAT(taken.err, testing::MatchesRegex("[^\n]*is in use[^\n]*--listen.\n"));
    const ProcessResult mistyped = run("127.0.0.1:port");
    EXPECT_EQ(mistyped.status, 2);
    EXPECT_THAT(mistyped.err, testing::MatchesRegex("[^\n]*--listen needs[^\n]*\n"));
    EXPECT_THAT(taken.out + mistyped.out, Not(HasSubstr("https")));
}

}  // namespace
}  // namespace bellwether
