// The library, the review and the statistics, driven as a user would.
#include <QApplication>
#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

#include "db/recorder.h"
#include "tests/db/scratch_log.h"
#include "ui/base/text.h"
#include "ui/table/evidence/evidence.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/library/evidence_view.h"
#include "ui/window/library/game_table_model.h"
#include "ui/window/library/library_feature.h"
#include "ui/window/library/timeline.h"

namespace bellwether {
namespace {

std::string jpegOfWidth(int width) {
    QImage image(width, 40, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QBuffer buffer;
    image.save(&buffer, "jpeg");
    return buffer.data().toStdString();
}

class Library : public ScratchLog, public Shell {
public:
    [[nodiscard]] std::filesystem::path logPath() const override { return file; }
    void startTable(const TableRequest& request) override { started = request; }
    void announce(const Announcement& /*announcement*/) override {}
    QWidget* showPage(const std::string& id) override {
        page.reset(std::ranges::find(feature.pages, id, &PageEntry::id)->make(*this));
        page->resize(1180, 680);
        page->show();
        EXPECT_TRUE(QTest::qWaitForWindowActive(page.get(), 60'000));
        return page.get();
    }

protected:
    void SetUp() override {
        qputenv("XDG_CONFIG_HOME", folder.path().c_str());
        GameRecord game = disputedGame();
        game.pictures = {{3, Picture::Moment::before, jpegOfWidth(50)},
                         {3, Picture::Moment::ruling, jpegOfWidth(60)}};
        log.store(game);
    }

    template <typename Condition>
    static bool happens(Condition condition) {
        return QTest::qWaitFor(condition, 60'000);
    }

    /// The visible one with that name or text; a dialog's comes first. Throws if none appears.
    template <typename Widget>
    Widget& the(const QString& name = {}) {
        Widget* found = nullptr;
        const auto look = [&] {
            for (QWidget* widget : page->findChildren<QWidget*>()) {
                const bool named = name.isEmpty() || widget->accessibleName() == name ||
                                   widget->property("text").toString().trimmed() == name;
                auto* typed = dynamic_cast<Widget*>(widget);
                if (typed != nullptr && named && widget->isVisible() &&
                    (!found || widget->window() != page.get())) {
                    found = typed;
                }
            }
            return found != nullptr;
        };
        if (!happens(look)) {
            throw std::runtime_error("nothing is called " + name.toStdString());
        }
        return *found;
    }

    void click(const QString& name) { the<QAbstractButton>(name).click(); }
    static void press(Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); }
    QString cell(int row, int column) {
        return the<QTableView>().model()->index(row, column).data().toString();
    }
    bool lists(int games) {
        return happens([&] { return the<QTableView>().model()->rowCount() == games; });
    }

    void chooseFile(const std::string& name) {
        auto& dialog = the<QFileDialog>();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(qt(name));
        static_cast<QDialog&>(dialog).accept();
    }

    static QApplication& application() {
        static int count = 1;
        static std::string name = "library_test";
        static char* arguments = name.data();
        qputenv("QT_QPA_PLATFORM", "offscreen");
        static auto* const made = new QApplication(count, &arguments);
        return *made;
    }

    QApplication& running = application();
    GameLog log{file};
    Feature feature = libraryFeature();
    std::optional<TableRequest> started;
    std::unique_ptr<QWidget> page;
};

TEST_F(Library, FiltersSortsAndFetchesWhatComesIntoView) {
    Transaction quickly(log.database(), Transaction::Mode::write);
    for (unsigned seed = 0; seed < 120; ++seed) {
        log.store(randomGame(seed));
    }
    quickly.commit();
    showPage("library");
    ASSERT_TRUE(lists(121));
    EXPECT_EQ(cell(0, GameTableModel::players), qt("Wolf: " + markupName + " · Sheep: 羊, =1+1"));
    EXPECT_TRUE(happens([&] { return cell(120, GameTableModel::date).startsWith("2024-01"); }));

    the<QTableView>().sortByColumn(GameTableModel::moves, Qt::DescendingOrder);
    const int most = std::ranges::max(log.games(), {}, &GameSummary::moves).moves;
    EXPECT_TRUE(happens([&] { return cell(0, GameTableModel::moves).toInt() == most; }));
    the<QComboBox>("Game").setCurrentText("Wolf and Sheep");
    EXPECT_TRUE(lists(91));
    QTest::keyClicks(&the<QLineEdit>("Search names and notes"), "zoe <b>");
    EXPECT_TRUE(lists(1));
    the<QComboBox>("Fouls").setCurrentText("Without fouls");
    EXPECT_TRUE(lists(0));
    the<QLabel>("No game fits the filters.");
}

TEST_F(Library, NotesRenamesAndDeletesOnlyWhenConfirmed) {
    showPage("library");
    ASSERT_TRUE(lists(1));
    click("Note");
    the<QPlainTextEdit>().setPlainText("<i>close</i>");
    click("Save");
    EXPECT_TRUE(happens([&] { return cell(0, GameTableModel::note) == "<i>close</i>"; }));
    EXPECT_EQ(the<QTableView>().model()->index(0, GameTableModel::note).data(Qt::ToolTipRole),
              "<p>&lt;i&gt;close&lt;/i&gt;</p>");

    click("Players");
    click("Rename a player in all games");
    the<QLineEdit>(qt(formulaName)).setText("Max");
    click("Rename");
    EXPECT_TRUE(happens([&] { return cell(0, GameTableModel::players).endsWith("羊, Max"); }));

    click("Pictures");
    click("Keep a picture with each ruling, and a replay of each foul");
    EXPECT_FALSE(picturesWanted());
    the<QComboBox>().setCurrentText("all games");
    click("Delete these pictures");
    the<QLabel>("Pictures deleted: 2 (0.0 MB).");

    click("Delete");
    click("Cancel");
    EXPECT_EQ(log.ids().size(), 1U);
    click("Delete");
    click("Delete");
    EXPECT_TRUE(lists(0));
    EXPECT_EQ(log.ids().size(), 0U);
}

TEST_F(Library, ExportsAndImports) {
    const GameRecord original = log.record(GameId{1}).value();
    showPage("library");
    click("Export all");
    chooseFile(folder / "season");
    the<QLabel>(qt("Games exported to " + folder / "season.html: 1."));
    click("Export all");
    chooseFile(folder / "season.json");
    the<QLabel>(qt("Games exported to " + folder / "season.json: 1."));
    log.remove(log.ids());

    click("Import");
    chooseFile(folder / "season.json");
    the<QLabel>("Games added: 1.");
    EXPECT_EQ(log.record(GameId{2}).value().pictures, original.pictures);
}

TEST_F(Library, ReviewsAGameWithTheKeys) {
    showPage("library");
    ASSERT_TRUE(lists(1));
    press(Qt::Key_Return);
    const BoardDiagram& diagram = the<BoardDiagram>();
    EXPECT_EQ(diagram.position(), "h8/a1,c1,e1,g1");
    press(Qt::Key_Right);
    the<QLabel>("Move 1 · 0:10 into the game · took 10.0 s");
    EXPECT_EQ(the<QLabel>(qt(markupName + " – The wolf moves from h8 to g7.")).textFormat(), Qt::PlainText);

    press(Qt::Key_F);
    EXPECT_EQ(diagram.position(), "g7/a1,c2,e1,g1");
    EXPECT_EQ(diagram.marks().at(0).places, (std::vector<std::string>{"c2", "c1"}));
    EXPECT_EQ(the<PictureView>("Before the foul").picture().width(), 50);
    EXPECT_EQ(the<PictureView>("At the ruling").picture().width(), 60);
    click("Enlarge the pictures");
    EXPECT_FALSE(diagram.isVisible());

    auto& timeline = the<Timeline>();
    std::vector<Icon> marks;
    std::ranges::transform(timeline.steps(), std::back_inserter(marks), &StepLook::icon);
    using enum Icon;
    EXPECT_EQ(marks, (std::vector{none, none, foul, tick, none, undo, tick, none}));
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.width() - 1, 30});
    EXPECT_EQ(diagram.position(), "f6/a1,d2,e1,g1");

    click("Show all events");
    timeline.setValue(5);
    EXPECT_EQ(diagram.position(), "f6/b2,c1,e1,g1") << "the move that was taken back";
    press(Qt::Key_Space);
    EXPECT_TRUE(happens([&] { return timeline.value() > 5; }));
    press(Qt::Key_Escape);
    EXPECT_TRUE(lists(1));
}

TEST_F(Library, AReviewMarksTheMoveThatLost) {
    log.remove(log.ids());
    log.store(typedGame(
        "wolf", {"h8/a1,c1,e1,g1", "g7/a1,c1,e1,g1", "g7/b2,c1,e1,g1", "f6/b2,c1,e1,g1", "f6/a3,c1,e1,g1"}));
    showPage("library");
    ASSERT_TRUE(lists(1));
    click("Review");
    const Timeline& timeline = the<Timeline>();
    ASSERT_TRUE(happens([&] { return !timeline.steps().empty() && timeline.steps().back().symbol == "??"; }));
    EXPECT_EQ(timeline.value(), 0);
    press(Qt::Key_End);
    EXPECT_TRUE(std::ranges::any_of(page->findChildren<QLabel*>(), [](const QLabel* label) {
        return label->text().contains("This move threw away the win.");
    }));
}

TEST_F(Library, ChartsTheStatistics) {
    showPage("statistics");
    the<QLabel>("Games: 1 · Moves: 3 · Fouls: 1");
    std::map<QString, QString> charts;
    for (const QWidget* widget : page->findChildren<QWidget*>()) {
        charts[widget->accessibleName()] = widget->accessibleDescription();
    }
    EXPECT_EQ(charts["Results by side"], "Unfinished: 1");
    EXPECT_TRUE(charts["Fouls by kind"].endsWith("square: 1"));
    EXPECT_TRUE(charts["Fouls over time"].endsWith(": 1.0"));
    EXPECT_EQ(cell(0, 0), qt(formulaName));
    EXPECT_EQ(cell(0, 7), "1");
}

TEST_F(Library, OffersTheUnfinishedGameAndGoesOnWithIt) {
    page = std::make_unique<QWidget>();
    feature.makeBanner(*this)->setParent(page.get());
    page->show();
    click("Resume the game");
    ASSERT_TRUE(started);

    Recorder recorder(file);
    Table table(gameOf(log.games().front()), &recorder, [](const Event& /*event*/) {});
    started->prepare(table);
    EXPECT_EQ(table.snapshot().phase, Phase::restoring);
    EXPECT_EQ(table.snapshot().moves.size(), 3U);
    table.judge(*table.game().parse("e5/a1,d2,e1,g1"));
    EXPECT_EQ(log.find("1")->moves, 4);
}

TEST_F(Library, SaysThatAFileIsNoLog) {
    file = folder.write("diary.txt", "Dear diary");
    showPage("library");
    EXPECT_TRUE(happens([&] {
        return std::ranges::any_of(page->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("is not a Bellwether game log");
        });
    }));
    EXPECT_EQ(folder.read("diary.txt"), "Dear diary");
}

}  // namespace
}  // namespace bellwether
