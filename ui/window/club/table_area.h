#pragma once

#include "ui/window/play/table_model.h"
#include "ui/window/preferences.h"
#include "ui/window/setup/setup_page.h"
#include "ui/window/window_options.h"

namespace bellwether {

class TableArea;
class TablePage;

/// What a table needs of the window round it.
class TableHost {
public:
    virtual ~TableHost() = default;

    [[nodiscard]] virtual Shell& shell() const = 0;
    [[nodiscard]] virtual const WindowOptions& options() const = 0;
    [[nodiscard]] virtual const std::vector<Feature>& features() const = 0;
    /// The names of the sources that the other tables use.
    [[nodiscard]] virtual std::vector<std::string> sourcesBeside(const TableArea& table) const = 0;
    /// The sentence with the table's name before it, unless that is the only table.
    [[nodiscard]] virtual QString addressed(const TableArea& table, const QString& sentence) const = 0;
    /// How to get away from the set-up of a table that has never been in play; empty if there is no way.
    [[nodiscard]] virtual Then wayOutOf(const TableArea& table) = 0;

    virtual void announce(const TableArea& table, const Event& event, const Seating& seating) = 0;
    virtual void announce(const TableArea& table, const Announcement& announcement) = 0;
    virtual void remark(const TableArea& table, const QString& text) = 0;
    /// It has gone into play or into its set-up.
    virtual void arranged(TableArea& table) = 0;
    /// What it wants remembered is another.
    virtual void remember() = 0;
    /// Its state or its picture is another.
    virtual void changed(const TableArea& table) = 0;
    virtual void toggleFullScreen() = 0;
};

/// One table of the window, from its set-up through its games. It goes on refereeing while it is hidden.
class TableArea final : public QWidget, private Shell {
public:
    /// The host must outlive it. It shows nothing until it is started.
    TableArea(RememberedTable last, ViewChoices given, TableHost& host);
    ~TableArea() override;

    /// With the camera that it last had, or else by way of its set-up from that stage on.
    void start(const TableRequest& request, SetupPage::Stage otherwise);
    void open(const TableRequest& request, const SourceChoice& source);
    /// A set-up holds every free camera, so only the table in front may show one. Behind another, a table
    /// goes back to its game, or waits.
    void setInFront(bool inFront);
    void setLarge(bool large);
    /// Makes its page anew, as in another language. A set-up starts over, and is for what it was for.
    void rebuild();

    [[nodiscard]] int number() const { return remembered_.number; }
    /// "Table 2".
    [[nodiscard]] QString name() const;
    [[nodiscard]] const RememberedTable& remembered() const { return remembered_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }
    /// Null until it has been set up.
    [[nodiscard]] TableModel* model() const { return model_.get(); }
    /// That of its phone, or else that of its screen. It may be null.
    [[nodiscard]] const std::shared_ptr<phone::Link>& link() const;
    [[nodiscard]] bool callsForHelp() const { return model_ && model_->snapshot().callsForHelp; }
    /// Whether it is in play with a camera, and not in a lesson.
    [[nodiscard]] bool refereesLive() const;
    [[nodiscard]] bool inPlay() const { return page_ != nullptr; }
    /// Whether something has been ruled in a game that is not over.
    [[nodiscard]] bool inMidGame() const;
    /// How its diagram is turned.
    [[nodiscard]] int quarterTurns() const;
    /// What its players need to know now.
    [[nodiscard]] Message message() const;

private:
    struct SetupPlan {
        Setup setup;
        SetupPage::Stage first = SetupPage::Stage::game;
        bool newGame = true;
    };

    [[nodiscard]] std::filesystem::path logPath() const override { return host_.shell().logPath(); }
    [[nodiscard]] int tableNumber() const override { return number(); }
    QWidget* showPage(const std::string& id) override { return host_.shell().showPage(id); }
    void startTable(const TableRequest& request) override { host_.shell().startTable(request); }
    void announce(const Announcement& announcement) override { host_.announce(*this, announcement); }

    void showSetup(SetupPlan plan);
    void finishSetup(const Setup& setup, bool newGame);
    void showPlay();
    void replaceContent(QWidget* content);
    void remember();
    void rememberGame();
    void rememberSeating();
    void switchGame();
    void addScreen();

    TableHost& host_;
    RememberedTable remembered_;
    ViewChoices given_;
    Setup setup_;     ///< Of the game in play, or of the one that would be opened.
    SetupPlan plan_;  ///< How the set-up began, for as long as the table is not in play.
    std::shared_ptr<phone::Link> screenLink_;
    std::unique_ptr<TableModel> model_;
    QWidget* content_ = nullptr;  ///< The set-up or the page.
    TablePage* page_ = nullptr;
    bool inFront_ = false;
    bool large_ = false;
};

}  // namespace bellwether
