#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QCoreApplication>
#include <future>
#include <mutex>
#include <set>
#include <thread>

#include "ui/devices/sound/announcer.h"
#include "ui/devices/sound/tones.h"
#include "ui/devices/sound/voice.h"
#include "ui/words/ruling.h"

namespace bellwether {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class Sound : public testing::Test {
protected:
    /// Each sound lasts for as long as `holding` is set, or until it is stopped.
    class Recording final : public Loudspeaker {
    public:
        explicit Recording(Sound& test) : test_(test) {}

        bool play(const Samples& /*sound*/, const Announcement& what) override {
            test_.note(what.speech.toStdString());
            playing_ = true;
            return test_.hasDevice;
        }
        [[nodiscard]] bool playing() const override { return playing_ && test_.holding; }
        void stop() override {
            if (playing()) {
                test_.note("cut off");
            }
            playing_ = false;
        }

    private:
        Sound& test_;
        bool playing_ = false;
    };

    std::unique_ptr<Announcer> makeAnnouncer() {
        return std::make_unique<Announcer>(
            [this](const QString& complaint) { note(complaint.toStdString()); },
            [this] { return std::make_unique<Recording>(*this); });
    }

    void note(const std::string& line) {
        const std::scoped_lock lock(mutex_);
        notes_.push_back(line);
    }

    std::vector<std::string> notes(std::size_t awaited = 0) {
        for (const auto end = std::chrono::steady_clock::now() + 60s;; std::this_thread::sleep_for(10ms)) {
            const std::scoped_lock lock(mutex_);
            if (notes_.size() >= awaited || std::chrono::steady_clock::now() > end) {
                return notes_;
            }
        }
    }

    std::atomic<bool> holding = false;
    std::atomic<bool> hasDevice = true;

private:
    int argumentCount_ = 1;
    std::string name_ = "test";
    std::array<char*, 2> arguments_{name_.data()};
    QCoreApplication application_{argumentCount_, arguments_.data()};
    std::mutex mutex_;
    std::vector<std::string> notes_;
};

TEST_F(Sound, ANewerRulingCutsOffAnOlderOneAndAdviceWaits) {
    holding = true;
    const auto announcer = makeAnnouncer();
    announcer->announce({Cue::foul, "foul"});
    ASSERT_THAT(notes(1), ElementsAre("foul"));
    announcer->announce({Cue::none, "stale advice", false});
    announcer->announce({Cue::restored, "restored"});
    announcer->announce({Cue::none, "advice", false});
    EXPECT_THAT(notes(3), ElementsAre("foul", "cut off", "restored"));
    holding = false;
    announcer->finish(60s);
    EXPECT_THAT(notes(), ElementsAre("foul", "cut off", "restored", "advice"));
}

TEST_F(Sound, TablesWaitForEachOtherAndAFoulGoesFirst) {
    holding = true;
    const auto announcer = makeAnnouncer();
    announcer->announce({Cue::foul, "foul at 1"}, 1);
    ASSERT_THAT(notes(1), ElementsAre("foul at 1"));
    announcer->announce({Cue::end, "end at 2"}, 2);
    announcer->announce({Cue::foul, "stale at 3"}, 3);
    announcer->announce({Cue::foul, "foul at 4"}, 4);
    announcer->announce({Cue::restored, "restored at 3"}, 3);
    announcer->finish(1s);
    EXPECT_THAT(notes(), ElementsAre("foul at 1"));
    announcer->announce({}, 1);
    EXPECT_THAT(notes(3), ElementsAre("foul at 1", "cut off", "foul at 4"));
    holding = false;
    announcer->finish(60s);
    EXPECT_THAT(notes(), ElementsAre("foul at 1", "cut off", "foul at 4", "end at 2", "restored at 3"));
}

TEST_F(Sound, AMissingVoiceAndAMissingDeviceAreEachSaidOnce) {
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", "/nowhere");
    hasDevice = false;
    const auto announcer = makeAnnouncer();
    for (const char* speech : {"one", "two"}) {
        announcer->announce({Cue::foul, speech});
        announcer->finish(60s);
    }
    qputenv("PATH", path);
    EXPECT_THAT(notes(),
                ElementsAre(HasSubstr("Install espeak-ng"), "one", HasSubstr("no sound device"), "two"));
}

TEST_F(Sound, ADeviceThatHangsDoesNotKeepTheProgramFromEnding) {
    struct Hanging final : Loudspeaker {
        explicit Hanging(std::shared_ptr<std::promise<void>> toTell) : began(std::move(toTell)) {}

        bool play(const Samples& /*sound*/, const Announcement& /*what*/) override {
            began->set_value();
            std::this_thread::sleep_for(24h);
            return false;
        }
        [[nodiscard]] bool playing() const override { return false; }
        void stop() override {}

        std::shared_ptr<std::promise<void>> began;
    };
    const auto began = std::make_shared<std::promise<void>>();
    std::future<void> hanging = began->get_future();
    auto announcer = std::make_unique<Announcer>([](const QString& /*complaint*/) {},
                                                 [began] { return std::make_unique<Hanging>(began); });
    announcer->announce({Cue::foul});
    hanging.wait();
    EXPECT_EQ(std::async(std::launch::async, [&] { announcer.reset(); }).wait_for(90s),
              std::future_status::ready);
}

TEST_F(Sound, EveryCueHasItsOwnTone) {
    const std::set<Samples> tones{toneOf(Cue::none),     toneOf(Cue::move),     toneOf(Cue::foul),
                                  toneOf(Cue::restored), toneOf(Cue::question), toneOf(Cue::end)};
    EXPECT_EQ(tones.size(), 6U);
}

TEST_F(Sound, TheVoiceFollowsTheLanguageAndTakesNoCommandsFromAName) {
    const auto length = [](const QString& text, Language language) {
        return static_cast<double>(speak(text, language).value_or(Samples()).size());
    };
    const double plain = length("Anna 80S wins 777", Language::english);
    EXPECT_GT(plain, samplesPerSecond);
    EXPECT_NE(length("Anna 80S wins 777", Language::german), plain);
    EXPECT_NEAR(length("[[Anna]] \x01"
                       "80S wins 777",
                       Language::english),
                plain, plain * 0.03);
    EXPECT_GT(length("--version", Language::english), 0);
}

TEST(Speech, NamesNoSquareAndSpeaksOfAStackAsOne) {
    const auto speech = [](const Fact& fact, const Seating& seating = {}) {
        return wording::announcementOf({.fact = fact}, seating, true)
            .value_or(Announcement())
            .speech.toStdString();
    };
    EXPECT_EQ(
        speech(ViolationEvent{
            {"wolf"}, {"not-adjacent"}, {{"wolf", {}, "b2", "d4"}, {"sheep", {}, "off", "c3"}}, "", "sheep"}),
        "Wolf: both back, only one step. Sheep's turn.");
    EXPECT_EQ(speech(ViolationEvent{
                  {"black"},
                  {"backward"},
                  {{"white", {}, "3", "2", "standing"}, {"black", {}, "3", "2", "sleeping", true}},
                  "",
                  "white"}),
              "Black: stack back, only forward. White's turn.");
    const Seating four{{"sheep", PieceId{1}, "Ann"}, {"sheep", PieceId{2}, "Max"}, {"wolf", {}, "Opa"}};
    EXPECT_EQ(speech(ViolationEvent{{"sheep"}, {"backward"}, {{"sheep", PieceId{2}, "c1", "d2"}}, "", "wolf"},
                     four),
              "Max: sheep back, only forward. Opa's turn.");
    EXPECT_EQ(speech(MoveEvent{"sheep", PieceId{1}, "a1", "b2", ""}, four), "Ann has moved.");
    EXPECT_EQ(speech(StartEvent{"bridge", "WWWww|-|-|-|-|Bbbbb", eitherSide}),
              "The game begins. White has 3 standing and 2 sleeping. Black has 1 standing and 4 sleeping. "
              "Either side may begin.");
}

}  // namespace
}  // namespace bellwether
