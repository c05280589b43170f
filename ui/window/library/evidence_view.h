#pragma once

#include <QImage>
#include <QWidget>

#include <QTimer>
#include "ui/storage/background_log.h"

class QBoxLayout;
class QCheckBox;

namespace bellwether {

/// A stored picture, as large as fits, over its caption.
class PictureView final : public QWidget {
public:
    explicit PictureView(const QString& caption);

    /// A null picture is said to be missing.
    void setPicture(QImage picture);
    [[nodiscard]] const QImage& picture() const { return picture_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_;
};

/// What the camera saw at one event: for a foul, also its replay in a loop, or else the moment before it.
class EvidenceView final : public QWidget {
public:
    explicit EvidenceView(std::function<void()> onClick);

    /// The worker decodes them, and must not outlive this.
    void showPictures(const Pictures& ofGame, int event, BackgroundLog& worker);
    void setSideBySide(bool sideBySide);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showNextFrame();

    std::function<void()> onClick_;
    QBoxLayout* box_;
    PictureView* before_;
    PictureView* ruling_;
    QWidget* replayBox_;
    PictureView* replay_;
    QCheckBox* slowly_;
    std::vector<std::pair<int, QImage>>
        frames_;  ///< With the milliseconds by which each precedes the ruling.
    std::size_t nextFrame_ = 0;
    QTimer frameTime_;
};

}  // namespace bellwether
