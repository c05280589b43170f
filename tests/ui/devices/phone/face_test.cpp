// What a phone and a screen may do at their table, and what they may not.
#include "ui/devices/phone/face.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QJsonArray>
#include <QJsonDocument>

#include "referee/catalogue.h"
#include "tests/support/scratch_folder.h"
#include "tests/ui/devices/phone/test_phone.h"
#include "ui/devices/phone/link.h"
#include "ui/table/table.h"

namespace bellwether::phone {
namespace {

class PhoneFace : public testing::Test {
protected:
    PhoneFace() {
        qputenv("XDG_DATA_HOME", home.path().c_str());
        needApplication();
        link = std::make_shared<Link>(LinkOptions{{"127.0.0.1", 0}});
        socket.emplace(link->url());
        EXPECT_EQ(socket->verdictOn(frameMessage('c', jpegOf(cv::Mat(90, 160, CV_8UC3, cv::Scalar())))),
                  "taken");
        face.emplace(link, table);
        see("h8/a1,c1,e1,g1");
    }

    void see(const std::string& position) {
        table.judge(*table.game().parse(position));
        face->attend();
    }

    /// Four steps that end in the question whether to start again.
    void raiseQuestion() {
        for (const char* position : {"g7/a1,c1,e1,g1", "g7/b2,c1,e1,g1", "h8/a1,c1,e1,g1"}) {
            see(position);
        }
        ASSERT_TRUE(table.snapshot().question);
    }

    QJsonObject send(char device, const QJsonObject& note = {}) {
        QJsonObject reply =
            socket->sendAll({"BWN1" + QByteArray(16, device) + QJsonDocument(note).toJson()}).value(0);
        face->attend();
        return reply;
    }

    QString moment() { return send('c')["screen"].toObject()["moment"].toString(); }

    /// Whether anything came of it.
    bool wish(char device, const QString& kind, const QString& at) {
        const std::size_t before = heard.size();
        send(device, {{"wish", kind}, {"moment", at}});
        return heard.size() > before;
    }

    QString ticket() const { return link->screenUrl().section('#', 1); }

    ScratchFolder home;
    Events heard;
    Table table{*makeGame("wolf"), nullptr, [this](const Event& event) { heard.push_back(event); }};
    std::shared_ptr<Link> link;
    std::optional<PhoneSocket> socket;
    std::optional<Face> face;
};

TEST_F(PhoneFace, ADeviceWithoutATicketLearnsNothingAndDoesNothing) {
    raiseQuestion();
    for (const QString& guess : {QString(), ticket().chopped(1), ticket() + "0"}) {
        EXPECT_EQ(send('x', {{"ticket", guess}, {"wish", "code"}}),
                  (QJsonObject{{"verdict", "turned-away"}}));
    }
    EXPECT_FALSE(wish('x', "yes", moment()));
    EXPECT_FALSE(wish('x', "call", moment()));
    EXPECT_EQ(send('c', {{"wish", QString(1000, 'a')}})["verdict"], "broken");
}

TEST_F(PhoneFace, ATicketLetsInOneScreenOnce) {
    const QString first = ticket();
    EXPECT_EQ(send('s', {{"ticket", first}})["verdict"], "taken");
    EXPECT_EQ(send('x', {{"ticket", first}})["verdict"], "turned-away");
    EXPECT_FALSE(send('s', {{"wish", "code"}}).contains("code")) << "only the camera's phone may invite";
    EXPECT_TRUE(send('c', {{"wish", "code"}}).contains("code"));
    EXPECT_EQ(send('t', {{"ticket", ticket()}})["verdict"], "taken");
    EXPECT_EQ(send('s', {{"ticket", first}})["verdict"], "turned-away");
    link->audience().dismissScreen();
    EXPECT_EQ(send('t')["verdict"], "turned-away");
}

TEST_F(PhoneFace, ALinkForAScreenTakesNoPictures) {
    const Link screenOnly({.endpoint = {"127.0.0.1", 0}, .takesPictures = false});
    EXPECT_EQ(PhoneSocket(screenOnly.url())
                  .verdictOn(frameMessage('c', jpegOf(cv::Mat(90, 160, CV_8UC3, cv::Scalar())))),
              "turned-away");
}

TEST_F(PhoneFace, ALateOrRepeatedAnswerDoesNothing) {
    const QString early = moment();
    EXPECT_FALSE(wish('c', "yes", early)) << "nothing is asked";
    raiseQuestion();
    send('s', {{"ticket", ticket()}});
    EXPECT_FALSE(wish('s', "yes", early));
    const QString asked = moment();
    EXPECT_TRUE(wish('s', "no", asked));
    EXPECT_EQ(heard.back().origin, "screen");
    see("h8/a1,c1,e1,g1");
    ASSERT_TRUE(table.snapshot().question) << "the same question again";
    EXPECT_FALSE(wish('c', "yes", asked));
}

TEST_F(PhoneFace, CorrectionsNeedLeave) {
    see("f6/a1,c1,e1,g1");
    for (const char* kind : {"stands", "again", "back", "swap", "end"}) {
        EXPECT_FALSE(wish('c', kind, moment())) << kind;
    }
    link->mayCorrect = true;
    EXPECT_TRUE(wish('c', "stands", moment()));
    EXPECT_EQ(heard.back().origin, "phone");
    EXPECT_EQ(table.snapshot().position, "f6/a1,c1,e1,g1");
}

TEST_F(PhoneFace, ACallIsLoggedOnceAndThePageWaitsWithoutATable) {
    EXPECT_TRUE(wish('c', "call", {}));
    EXPECT_FALSE(wish('c', "call", {}));
    EXPECT_TRUE(table.snapshot().callsForHelp);
    face.reset();
    EXPECT_FALSE(socket->sendAll({"BWN1" + QByteArray(16, 'c') + "{}"})
                     .value(0)["screen"]
                     .toObject()
                     .contains("game"));
}

TEST_F(PhoneFace, TheComputerGivesWhatNoDeviceCan) {
    const Announcement foul{Cue::foul, "Sheep back."};
    const auto left = [&](const std::optional<SoundSettings>& sound = SoundSettings(), int later = 0) {
        return link->audience().pass(foul, sound, Clock::now() + std::chrono::seconds(later));
    };
    EXPECT_EQ(left(), foul);
    send('c', {{"tones", true}});
    EXPECT_EQ(left(), (Announcement{Cue::none, foul.speech}));
    send('s', {{"ticket", ticket()}, {"tones", true}, {"voice", true}});
    EXPECT_EQ(left(), Announcement());
    const auto spokenBy = [&](char device) {
        return send(device, {{"tones", true}, {"voice", device == 's'}})["screen"]
            .toObject()["announcements"]
            .toArray()
            .last()["spoken"]
            .toBool();
    };
    EXPECT_TRUE(spokenBy('s'));
    EXPECT_FALSE(spokenBy('c'));
    left(std::nullopt);
    EXPECT_FALSE(spokenBy('s')) << "the sound is off";
    EXPECT_EQ(left(SoundSettings(), 5), foul) << "both have gone";
}

}  // namespace
}  // namespace bellwether::phone
