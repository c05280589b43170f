#pragma once

#include <QListWidget>
#include <QVBoxLayout>

#include "ui/storage/background_log.h"

namespace bellwether {

/// The videos that are refereed in the background, one after another, and the questions that they left open.
/// It takes no room while it has neither.
class VideoQueue final : public QWidget {
public:
    VideoQueue(std::filesystem::path log, std::function<void()> onLogged,
               std::function<void(GameId, int event)> onOpen);
    ~VideoQueue() override;

    void askForVideos();
    void add(const QString& file, int spedUp = 1);
    /// The log must not outlive this.
    void showQuestions(BackgroundLog& log);

private:
    void fit();

    std::filesystem::path log_;
    std::function<void()> onLogged_;
    QVBoxLayout* videos_ = new QVBoxLayout;
    QWidget* scrolling_;
    QListWidget* questions_ = new QListWidget;
    std::vector<std::shared_ptr<std::atomic<bool>>> stops_;
    Worker worker_{Worker::Ending::unawaited};
};

}  // namespace bellwether
