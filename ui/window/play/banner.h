#pragma once

#include <QWidget>

#include "ui/window/play/commentary.h"

class QLabel;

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
    QLabel* headline_;
    QLabel* details_;
    QWidget* buttons_;
    std::vector<std::pair<Offer, QWidget*>> offers_;
};

}  // namespace bellwether
