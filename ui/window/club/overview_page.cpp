#include "ui/window/club/overview_page.h"

#include <QGridLayout>

#include "ui/base/text.h"
#include "ui/window/club/table_tile.h"

namespace bellwether {
namespace {

class OverviewPage final : public QWidget, private Club::Overview {
public:
    explicit OverviewPage(Club& club) : club_(club) {
        setObjectName("overview");
        QLabel* title = makeLabel(Text::tr("All tables"), TextRole::title);
        QPushButton* add =
            makePrimaryButton(Text::tr("Add a table"), Icon::plus, [this] { club_.addTable(); });
        setContent(this, makeColumn({makeRow({{title, 1}, add}), help_, {grid_, 1}}, 8), {16, 12, 16, 12});
        grid_->setSpacing(10);
        club_.setOverview(this);
        tablesChanged();
    }
    ~OverviewPage() override { club_.setOverview(nullptr); }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        for (const auto& [number, tile] : tiles_) {
            tile->refresh();
        }
    }

    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void tablesChanged() override {
        std::erase_if(tiles_, [this](const auto& tile) { return !club_.tables().contains(tile.first); });
        for (const auto& [number, table] : club_.tables()) {
            if (!tiles_.contains(number)) {
                tiles_[number] = std::make_unique<TableTile>(club_, number);
            }
            tiles_[number]->refresh();
        }
        help_->setVisible(tiles_.size() == 1);
        columns_ = 0;
        arrange();
    }

    void tableChanged(const TableArea& table) override {
        if (const auto tile = tiles_.find(table.number()); tile != tiles_.end() && isVisible()) {
            tile->second->refresh();
        }
    }

    void arrange() {
        constexpr int roomForThree = 1170;
        const int count = static_cast<int>(tiles_.size());
        const int columns = count > 4 && width() >= roomForThree ? 3 : std::min(count, 2);
        if (std::exchange(columns_, columns) == columns) {
            return;
        }
        int place = 0;
        for (const auto& [number, tile] : tiles_) {
            grid_->removeWidget(tile.get());
            grid_->addWidget(tile.get(), place / columns, place % columns);
            ++place;
        }
    }

    Club& club_;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* help_ =
        makeLabel(Text::tr("For a club evening or a class, add a table for each board. Each has its own "
                           "camera, game and names. Rulings are spoken in turn, with the table's number, "
                           "and all games go into one library."),
                  TextRole::large);
    std::map<int, std::unique_ptr<TableTile>> tiles_;
    int columns_ = 0;
};

}  // namespace

QWidget* makeOverviewPage(Club& club) {
    return new OverviewPage(club);
}

}  // namespace bellwether
