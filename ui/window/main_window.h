#pragma once

#include <QWidget>

#include "ui/base/worker.h"
#include "ui/devices/sound/announcer.h"
#include "ui/window/club/club.h"
#include "ui/window/tournament/director.h"

namespace bellwether {

class PageRail;
class PageStack;

class MainWindow final : public QWidget, public Shell {
public:
    /// Applies the language and the theme to the whole application.
    explicit MainWindow(WindowOptions options);
    ~MainWindow() override;

    /// Goes to the last tables, or on the first start to a set-up.
    void begin() { club_->begin(); }
    void openTable(const TableRequest& request, const SourceChoice& source) {
        club_->openTable(request, source);
    }
    [[nodiscard]] Club& club() const { return *club_; }

    [[nodiscard]] std::filesystem::path logPath() const override;
    [[nodiscard]] std::map<int, GameId> gamesOfTables() const override { return club_->gamesOfTables(); }
    QWidget* showPage(const std::string& id) override;
    void startTable(const TableRequest& request) override;
    void announce(const Announcement& announcement) override;

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void build();
    /// The tables stay.
    void removePages();
    void storePreferences();
    void applyPreferences();
    [[nodiscard]] QWidget* makeTablePage();
    [[nodiscard]] QWidget* makeRemarkBar();
    void remark(const QString& text, bool lasting = false);
    void announce(const Announcement& announcement, int table);
    void setLarge(bool large);

    WindowOptions options_;
    Preferences preferences_;
    Preferences applied_;
    Worker saver_{Worker::Ending::unawaited};
    Announcer announcer_;
    std::vector<Feature> features_;
    std::unique_ptr<Club> club_;
    std::unique_ptr<Director> director_;

    std::vector<PageEntry> entries_;
    std::map<std::string, QWidget*> pages_;
    QWidget* frame_ = nullptr;
    PageRail* rail_ = nullptr;
    PageStack* stack_ = nullptr;
    QWidget* banners_ = nullptr;
    QLabel* remark_ = nullptr;
    QTimer remarkTime_;
    bool large_ = false;
    bool mayQuit_ = false;
};

}  // namespace bellwether
