#include "ui/window/library/evidence_view.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QCheckBox>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>

#include "ui/base/text.h"
#include "ui/window/look/layouts.h"
#include "ui/window/look/theme.h"

namespace bellwether {

namespace {

/// Null if the bytes are no JPEG of a sensible size.
QImage decode(const std::string& jpeg) {
    constexpr int longestSide = 4096;  // An imported picture may claim any size.
    if (jpeg.empty()) {
        return {};
    }
    QByteArray bytes = QByteArray::fromStdString(jpeg);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "jpeg");
    reader.setAutoDetectImageFormat(false);
    return std::max(reader.size().width(), reader.size().height()) <= longestSide ? reader.read() : QImage();
}

}  // namespace

PictureView::PictureView(const QString& caption) {
    setAccessibleName(caption);
    setMinimumSize(120, 100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setPicture(QImage picture) {
    picture_ = std::move(picture);
    update();
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(theme().muted);
    if (picture_.isNull()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         Text::tr("There is no picture of this moment."));
        return;
    }
    const double captionHeight = fontMetrics().height() + 4;
    const QRectF room(0, 0, width(), height() - captionHeight);
    QRectF frame({}, QSizeF(picture_.size()).scaled(room.size(), Qt::KeepAspectRatio));
    frame.moveCenter(room.center());
    painter.drawText(QRectF(0, frame.bottom(), width(), captionHeight), Qt::AlignCenter, accessibleName());
    QPainterPath rounded;
    rounded.addRoundedRect(frame, 8, 8);
    painter.setClipPath(rounded);
    painter.drawImage(frame, picture_);
}

EvidenceView::EvidenceView(std::function<void()> onClick)
    : onClick_(std::move(onClick)),

      before_(new PictureView(Text::tr("Before the foul"))),
      ruling_(new PictureView(Text::tr("At the ruling"))),

      replay_(new PictureView(Text::tr("Replay of the foul"))),
      slowly_(new QCheckBox(Text::tr("Slowly"))) {
    replayBox_ = makePane(makeColumn({{replay_, 1}, {slowly_, 0, Qt::AlignHCenter}}, 0));
    box_ = setContent(this, makeColumn({{replayBox_, 1}, {before_, 1}, {ruling_, 1}}));
    replayBox_->hide();
    frameTime_.setSingleShot(true);
    connect(&frameTime_, &QTimer::timeout, this, [this] { showNextFrame(); });

    before_->hide();
    setCursor(Qt::PointingHandCursor);
}

void EvidenceView::showPictures(const Pictures& ofGame, int event, BackgroundLog& worker) {
    constexpr std::size_t mostPictures = 100;  // An import may bring any number.
    Pictures own;
    std::ranges::copy_if(ofGame, std::back_inserter(own), [&](const Picture& picture) {
        return picture.event == event && own.size() < mostPictures;
    });
    worker.run(
        [own](const GameLog& /*log*/) {
            std::vector<QImage> decoded;
            decoded.reserve(own.size());
            for (const Picture& picture : own) {
                const QImage image = decode(picture.jpeg);
                decoded.push_back(picture.moment == Picture::Moment::replay &&
                                          image.width() + image.height() > 1500
                                      ? QImage()
                                      : image);
            }
            return decoded;
        },
        [this, own](const std::vector<QImage>& decoded) {
            frames_.clear();
            before_->setPicture({});
            ruling_->setPicture({});
            for (std::size_t index = 0; index < own.size(); ++index) {
                if (own[index].moment == Picture::Moment::replay) {
                    frames_.emplace_back(own[index].millisecondsEarlier, decoded[index]);
                } else {
                    (own[index].moment == Picture::Moment::before ? before_ : ruling_)
                        ->setPicture(decoded[index]);
                }
            }
            before_->setHidden(before_->picture().isNull() || !frames_.empty());
            replayBox_->setHidden(frames_.empty());
            nextFrame_ = 0;
            showNextFrame();
        });
}

void EvidenceView::showNextFrame() {
    constexpr int restAtEndMs = 900;
    constexpr int slowness = 4;
    if (frames_.empty()) {
        return;
    }
    const auto& [earlier, picture] = frames_[nextFrame_];
    replay_->setPicture(picture);
    nextFrame_ = (nextFrame_ + 1) % frames_.size();
    frameTime_.start(nextFrame_ == 0 ? restAtEndMs
                                     : std::clamp(earlier - frames_[nextFrame_].first, 1, restAtEndMs) *
                                           (slowly_->isChecked() ? slowness : 1));
}

void EvidenceView::setSideBySide(bool sideBySide) {
    box_->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void EvidenceView::mousePressEvent(QMouseEvent* /*event*/) {
    onClick_();
}

}  // namespace bellwether
