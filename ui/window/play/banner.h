#pragma once

#include <QWidget>

#include "ui/window/look/widgets.h"
#include "ui/window/play/commentary.h"

namespace bellwether {

/// The table's message, in letters as large as its size allows.
class Banner : public QWidget {
public:
    Banner();

    void present(const Message& message);
    /// A button that is shown with the messages that make this offer.
    void addButton(Offer offer, QWidget* button);

    [[nodiscard]] const Message& message() const { return message_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    [[nodiscard]] QRectF emblemRect() const;

    Message message_;
    QLabel* headline_ = makeLabel({});
    QLabel* details_ = makeLabel({});
    QWidget* buttons_ = new QWidget(this);
    std::vector<std::pair<Offer, QWidget*>> offers_;
};

}  // namespace bellwether
