// The real page in real Chromium, with a simulated table as its camera, and the real program as its referee.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QJsonArray>
#include <opencv2/core.hpp>

#include "tests/support/still_pictures.h"
#include "tests/ui/devices/phone/browser.h"
#include "tests/ui/devices/phone/phone_table.h"
#include "tests/ui/devices/phone/test_phone.h"
#include "tests/ui/devices/phone/test_wifi.h"
#include "vision/simulation/showcase.h"
#include "vision/simulation/table_film.h"

namespace bellwether {
namespace {

using testing::ElementsAre;

/// Hands that move discs, filmed at 15 frames a second. The film stands still between moves.
class Players {
public:
    Players() {
        for (const std::string square : {"h8", "a1", "c1", "e1", "g1"}) {
            discs_[square] = play_.add(square == "h8" ? DiscSet::dark : DiscSet::light, middleOf(square));
        }
        wolf_ = discs_.at("h8");
    }

    [[nodiscard]] cv::Mat picture() {
        const cv::Mat sideways = film_.frameAt(time_).picture;
        cv::Mat turned;
        cv::rotate(sideways, turned, cv::ROTATE_90_CLOCKWISE);
        return upright ? turned : sideways;
    }

    [[nodiscard]] Corners corners() const {
        Corners corners = film_.poseAt(time_).corners();
        for (cv::Point2f& corner : corners) {
            corner = upright ? cv::Point2f(size.height - 1 - corner.y, corner.x) : corner;
        }
        return corners;
    }

    void carry(const std::string& from, const std::string& to, Browser& phone) {
        constexpr Seconds frameTime{1. / 15};
        const simulation::DiscId disc = discs_[to] = discs_.at(from);
        const simulation::Seat seat =
            disc == wolf_ ? simulation::Seat::behindRow0 : simulation::Seat::behindRow7;
        for (const Seconds gone = play_.carry(time_, seat, disc, middleOf(to)).gone; time_ <= gone;) {
            const auto due = std::chrono::steady_clock::now() + frameTime;
            time_ += frameTime;
            phone.see(picture());
            std::this_thread::sleep_until(due);
        }
    }

    bool upright = false;

private:
    static inline const cv::Size size{960, 540};

    static cv::Point2f middleOf(const std::string& square) {
        return {static_cast<float>(square[0] - 'a') + 0.5F, static_cast<float>('8' - square[1]) + 0.5F};
    }

    simulation::TablePlay play_{simulation::showcaseSetup(size), 11};
    simulation::TableFilm film_{play_, 11};
    std::map<std::string, simulation::DiscId> discs_;
    simulation::DiscId wolf_{};
    Seconds time_{};
};

/// The box round the grid, in pixels of the camera's picture, from where the page has really put both.
cv::Rect2d gridOn(Browser& phone) {
    const QJsonArray box = phone
                               .evaluate(R"((() => {
                document.getElementById("view").className = "";  // In play it is a thumbnail.
const video = document.getElementById("camera"), path = document.getElementById("grid");
        const view = video.getBoundingClientRect(), grid = path.getBoundingClientRect();
        const scale = Math.min(view.width / video.videoWidth, view.height / video.videoHeight);
        return [(grid.x - view.x - view.width / 2) / scale + video.videoWidth / 2,
                (grid.y - view.y - view.height / 2) / scale + video.videoHeight / 2,
                grid.width / scale, grid.height / scale];
    })())")
                               .toArray();
    return {box[0].toDouble(), box[1].toDouble(), box[2].toDouble(), box[3].toDouble()};
}

void awaitGridOver(Browser& phone, const Corners& board) {
    constexpr double tolerance = 12;
    const auto [left, right] = std::ranges::minmax(board, {}, &cv::Point2f::x);
    const auto [top, bottom] = std::ranges::minmax(board, {}, &cv::Point2f::y);
    const cv::Rect2d wanted(cv::Point2d(left.x, top.y), cv::Point2d(right.x, bottom.y));
    awaitThat("the grid to lie on the board", [&] {
        const cv::Rect2d grid = gridOn(phone);
        return cv::norm(grid.tl() - wanted.tl()) < tolerance && cv::norm(grid.br() - wanted.br()) < tolerance;
    });
}

TEST(PhonePage, AWholeGameIsRuledAndShownAcrossAReloadAndATurn) {
    PhoneTable table({"watch", "phone", "--game", "wolf"});
    Players players;
    Browser phone(cv::Mat(players.picture().size(), CV_8UC3, cv::Scalar::all(120)));
    const auto play = [&](const std::string& from, const std::string& to, const QString& shown) {
        const std::size_t before = table.rulings().size();
        players.carry(from, to, phone);
        table.awaitRulings(before + 1);
        phone.awaitText("panel", shown);
    };
    const QString wolfNext = "The wolf is to move.";
    const QString sheepNext = "The sheep are to move.";

    phone.open(table.url());
    phone.awaitText("advice", "No board or mat is in view.");
    EXPECT_EQ(phone.evaluate("document.getElementById('grid').getAttribute('d')"), "");
    phone.see(players.picture());
    phone.awaitText("turn", wolfNext);
    awaitGridOver(phone, players.corners());
    table.awaitRulings(1);

    play("h8", "g7", sheepNext);
    play("g1", "f2", wolfNext);
    play("g7", "h6", sheepNext);
    play("c1", "c2", "Foul by the sheep.");
    phone.keepScreenshot("sideways");
    phone.reload();
    phone.awaitText("ruling", "Foul by the sheep.");
    play("c2", "c1", "All pieces are in place.");
    play("h6", "g5", sheepNext);

    // The phone lies still, but its screen turns upright, and with it the picture that the page gets.
    phone.setLocked(true);
    phone.setSideways(false);
    players.upright = true;
    phone.see(players.picture());
    phone.setLocked(false);
    awaitGridOver(phone, players.corners());
    play("f2", "e3", wolfNext);
    play("g5", "e5", "Foul by the wolf.");
    phone.keepScreenshot("upright");
    play("e5", "g5", sheepNext);
    play("e3", "d4", wolfNext);
    play("g5", "h4", sheepNext);
    play("d4", "c5", wolfNext);
    play("h4", "g3", sheepNext);
    play("c5", "b6", wolfNext);
    play("g3", "h2", sheepNext);
    play("b6", "a7", wolfNext);
    play("h2", "g1", "The wolf wins.");

    EXPECT_EQ(phone.evaluate("performance.getEntriesByType('resource').map(file => file.name.replace("
                             "location.href, '')).sort().join()"),
              "boards.js,camera.js,face.js,link.js,page.css,page.js,sound.js");
    EXPECT_EQ(table.close(), 0);
    EXPECT_THAT(table.rulings(),
                ElementsAre("start", "h8-g7", "g1-f2", "g7-h6", "foul sheep light-square", "restored",
                            "h6-g5", "f2-e3", "foul wolf not-adjacent", "restored", "e3-d4", "g5-h4", "d4-c5",
                            "h4-g3", "c5-b6", "g3-h2", "b6-a7", "h2-g1", "end wolf"));
    phone.awaitText("trouble", "The computer does not answer.");
}

TEST(PhonePage, TheBridgeInGermanWithNoWebSocketThroughALockAndALossOfWifi) {
    PhoneTable table({"watch", "phone", "--game", "bridge", "--lang", "de"});
    TestWifi wifi(table.url());
    Browser phone(bridgePicture(bridgeStart));
    phone.refuseWebSockets();
    phone.open(wifi.url());
    table.awaitRulings(1);
    EXPECT_EQ(phone.evaluate("document.documentElement.lang"), "de");
    EXPECT_EQ(phone.evaluate("performance.getEntriesByName(location.href + 'frame').length > 0"), true);

    // Each time, a move is made while the referee sees nothing.
    phone.setLocked(true);
    EXPECT_EQ(table.awaitLine("kind", "camera-lost")["cause"], "phone");
    phone.see(bridgePicture("WWww|W|-|-|-|BBbbb"));
    phone.setLocked(false);
    phone.awaitText("turn", "Schwarz ist am Zug.");

    wifi.setDead(true);
    phone.awaitText("trouble", "Der Computer antwortet nicht.");
    phone.keepScreenshot("lost-de");
    phone.see(bridgePicture("WWww|W|-|-|b|BBbb"));
    wifi.setDead(false);
    phone.awaitText("turn", "Weiß ist am Zug.");
    phone.keepScreenshot("bridge-de");

    EXPECT_EQ(table.close(), 0);
    EXPECT_THAT(table.rulings(), ElementsAre("start", "0-1", "5-4"));
}

TEST(PhonePage, ASecondPhoneShowsItsNumberAndTakesOverWhenAllowed) {
    PhoneTable table({"watch", "phone", "--game", "wolf"});
    const FilmingPhone first(table.url(), 'a', wolfPicture(wolfStart));
    table.awaitRulings(1);
    TestWifi wifi(table.url());
    Browser second(wolfPicture("g7/a1,c1,e1,g1"));
    second.open(wifi.url());
    const int number = table.awaitLine("kind", "second-phone")["number"].toInt();
    second.awaitText("trouble", QStringLiteral("allow number %1 on the computer").arg(number));
    EXPECT_THAT(table.rulings(), ElementsAre("start"));

    table.type("allow");
    second.awaitText("turn", "The sheep are to move.");
    awaitThat("the first phone's refusal",
              [&] { return first.lastAnswer().value("verdict") == "turned-away"; });

    // A WebSocket that dies without a word is given up too.
    wifi.setDead(true);
    second.awaitText("trouble", "The computer does not answer.");
    second.see(wolfPicture("g7/b2,c1,e1,g1"));
    wifi.setDead(false);
    second.awaitText("turn", "The wolf is to move.");
    EXPECT_EQ(table.close(), 0);
    EXPECT_THAT(table.rulings(), ElementsAre("start", "h8-g7", "a1-b2"));
}

}  // namespace
}  // namespace bellwether
