#pragma once

#include <QTimer>

#include "ui/window/feature.h"
#include "ui/window/live/table_thread.h"
#include "ui/window/play/commentary.h"

namespace bellwether {

/// One table as the window's thread knows it. It goes on refereeing whether or not a page shows it.
class TableModel final : public TableAccess {
public:
    /// What the window does for all of its tables.
    struct Host {
        std::function<void(const Event&, const Seating&)> announce;
        std::function<void(const QString&)> remark;
        /// The state or the picture is another.
        std::function<void()> changed;
    };

    /// A page that shows the table.
    class Display {
    public:
        virtual ~Display() = default;
        virtual void heard(const Event& event) = 0;
        /// `ruled` if the snapshot is another.
        virtual void refresh(bool ruled) = 0;
        virtual void present(const LiveView& view) = 0;
    };

    TableModel(const TablePlan& plan, TableRequest request, Host host);

    /// With no source, the game waits.
    void watch(const std::optional<SourceChoice>& source, const ViewChoices& view = {});
    /// See `TableThread::showOn`.
    void showOn(std::shared_ptr<phone::Link> link) { thread_.showOn(std::move(link)); }

    // Each returns at once.
    void swapSides();
    void seatNextGame(const Seating& seating);
    void endCall();

    /// For a recording that was left, and will not go on.
    void markEnded();
    void setDisplay(Display* display) { display_ = display; }
    /// In device pixels, for its page and for the overview; each is empty while that is hidden.
    void setPictureSize(QSize size);
    void setThumbnailSize(QSize size);
    /// Saves a report of the last rulings among the user's documents, and remarks on where it is.
    void saveReport();

    [[nodiscard]] const TableRequest& request() const { return request_; }
    [[nodiscard]] const TableState& state() const { return state_; }
    [[nodiscard]] const LiveView& view() const { return view_; }
    /// The referee's own, over those of the panels.
    [[nodiscard]] BoardMarks marks() const;

    [[nodiscard]] std::shared_ptr<const Game> game() const override { return state_.game; }
    [[nodiscard]] const TableSnapshot& snapshot() const override { return state_.table; }
    void correct(const Correction& correction) override;
    void setMarks(const std::string& layer, const BoardMarks& marks) override;

private:
    [[nodiscard]] TableThread::Listener listener();
    void hear(const TableNews& news);
    void notePassing(const Event& event);
    void refresh(bool ruled = false);

    TableRequest request_;
    Host host_;
    TableState state_;
    LiveView view_;
    std::map<std::string, BoardMarks> layers_;
    Display* display_ = nullptr;
    QSize pictureSize_;
    QSize thumbnailSize_;
    QTimer passingTime_;
    TableThread thread_;
};

}  // namespace bellwether
