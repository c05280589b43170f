// The rules in pictures, and playing on screen with the mouse.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QFile>
#include "tests/support/process.h"
#include "tests/ui/window/practice/learner.h"
#include "ui/base/text.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/practice/rules/rule_sheet.h"

namespace bellwether {
namespace {

TEST(Rules, AMoveIsDraggedAndAnIllegalTryIsExplained) {
    Learner user;
    user.start();
    user.click("Rules");
    user.click("Next");
    user.drag({"e5", 0}, "e4");
    EXPECT_THAT(user.remark().details.toStdString(), testing::HasSubstr("stay on the colour"));
    user.drag({"b2", 0}, "c3");
    EXPECT_THAT(user.remark().details.toStdString(), testing::HasSubstr("out of turn"));
    user.drag({"e5", 0}, "d4");
    EXPECT_EQ(user.remark().headline, "Just so!");
    user.click("Carry");
    user.drag({"2", 0}, "4");
    EXPECT_THAT(user.remark().details.toStdString(),
                testing::StartsWith("A sheep may only jump over its own kind"));
    user.keepScreenshot("rules");
    user.drag({"2", 0}, "3");
    EXPECT_EQ(user.find<BoardDiagram>().position(), "WWWw|-|-|wB|-|Bbbb");
}

TEST(Rules, EachGamesSheetIsOnePageWithEveryCard) {
    Learner user;
    for (const std::string language : {"de", "en"}) {
        user.options.language = language;
        user.start();
        for (const std::string game : {"wolf", "bridge"}) {
            user.home.write("sheet.pdf", ruleSheetOf(game).toStdString());
            const QString text = qt(Process({"pdftotext", user.home / "sheet.pdf", "-"}).finish().out);
            EXPECT_EQ(text.count('\f'), 1);
            const std::vector<std::vector<RuleCard>> lessons = ruleLessonsOf(game);
            for (const RuleCard& card : lessons.front()) {
                EXPECT_TRUE(text.simplified().contains(wording::Wording::tr(card.heading))) << card.heading;
            }
            if (const QString folder = qEnvironmentVariable("SCREENSHOTS"); !folder.isEmpty()) {
                QFile::copy(qt(user.home / "sheet.pdf"),
                            folder + "/rules-" + qt(game) + '-' + qt(language) + ".pdf");
            }
        }
    }
}

TEST(Rules, AHintNamesTheIdeaBeforeItShowsTheMove) {
    Learner user;
    user.start();
    user.click("On screen");
    user.click("Start the game");
    user.awaitPosition("g7/a1,c1,e1,g1");
    const auto arrows = [&] {
        return std::ranges::count(user.find<BoardDiagram>().marks(), BoardMark::Shape::arrow,
                                  &BoardMark::shape);
    };
    user.click("Hint");
    user.awaitText("Can you find the move?");
    EXPECT_EQ(arrows(), 0);
    user.keepScreenshot("hint-idea");
    user.click("Show the move");
    EXPECT_GT(arrows(), 0);
}

}  // namespace
}  // namespace bellwether
