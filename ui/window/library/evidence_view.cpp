#include "ui/window/library/evidence_view.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPainterPath>

#include "ui/base/text.h"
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
      box_(new QVBoxLayout(this)),
      before_(new PictureView(Text::tr("Before the foul"))),
      ruling_(new PictureView(Text::tr("At the ruling"))) {
    box_->setContentsMargins(0, 0, 0, 0);
    box_->addWidget(before_);
    box_->addWidget(ruling_);
    before_->hide();
    setCursor(Qt::PointingHandCursor);
}

void EvidenceView::showPictures(const Pictures& ofGame, int event, BackgroundLog& worker) {
    std::array<std::string, 2> jpegs;
    for (const Picture& picture : ofGame) {
        if (picture.event == event) {
            jpegs.at(static_cast<std::size_t>(picture.moment)) = picture.jpeg;
        }
    }
    worker.run(
        [jpegs](const GameLog& /*log*/) {
            return std::array{decode(jpegs[0]), decode(jpegs[1])};
        },
        [this](std::array<QImage, 2> pictures) {
            before_->setHidden(pictures[0].isNull());
            before_->setPicture(std::move(pictures[0]));
            ruling_->setPicture(std::move(pictures[1]));
        });
}

void EvidenceView::setSideBySide(bool sideBySide) {
    box_->setDirection(sideBySide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void EvidenceView::mousePressEvent(QMouseEvent* /*event*/) {
    onClick_();
}

}  // namespace bellwether
