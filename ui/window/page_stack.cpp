#include "ui/window/page_stack.h"

#include <QEvent>

namespace bellwether {
namespace {

/// Asks for the least room of the page in front. With a layout, it would ask for that of every page, and
/// for the preferred height of those that wrap text.
class Holder final : public QWidget {
public:
    explicit Holder(QStackedWidget* pages) : pages_(pages) { pages->setParent(this); }

    [[nodiscard]] QSize minimumSizeHint() const override {
        return pages_->currentWidget() != nullptr ? pages_->currentWidget()->minimumSizeHint() : QSize(0, 0);
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            pages_->resize(size());
        } else if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QWidget::event(event);
    }

private:
    QStackedWidget* pages_;
};

}  // namespace

PageStack::PageStack() {
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setWidget(new Holder(pages_));
}

void PageStack::showPage(QWidget* page) {
    if (pages_->indexOf(page) < 0) {
        pages_->addWidget(page);
    }
    pages_->setCurrentWidget(page);
    widget()->updateGeometry();
}

}  // namespace bellwether
