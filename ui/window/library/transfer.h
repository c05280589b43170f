#pragma once

#include <QProgressBar>
#include <QTimer>
#include <QWidget>
#include <atomic>
#include <optional>

#include "db/exchange/export.h"
#include "ui/storage/background_log.h"

namespace bellwether {

class MessageLine;

/// Asks for a file, then exports or imports on a thread of its own. It shows only while it works, with a bar
/// and a button to stop.
class Transfer final : public QWidget {
public:
    /// `onImported` is called when the log has changed.
    Transfer(const std::filesystem::path& log, MessageLine& message, std::function<void()> onImported = {});
    ~Transfer() override;

    /// With no list of games, it is the whole log.
    void askForExport(const std::optional<std::vector<GameId>>& games);
    void askForImport();

    /// For any other long change of the log. The job returns what to tell the user.
    void start(std::function<QString(GameLog&, const Progress&)> job);

private:
    void finish();

    MessageLine& message_;
    std::function<void()> onImported_;
    QProgressBar* bar_ = new QProgressBar;
    QTimer* ticker_ = new QTimer(this);
    std::atomic<double> done_ = 0;
    std::atomic<bool> stopped_ = false;
    BackgroundLog worker_;
};

}  // namespace bellwether
