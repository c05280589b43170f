#include "ui/window/library/message_line.h"

#include "ui/window/look/widgets.h"

namespace bellwether {

MessageLine::MessageLine() : news_(makeLabel({})), failure_(makeLabel({}, TextRole::error)) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addWidget(news_);
    rows->addWidget(failure_);
    hide();
}

void MessageLine::tell(const QString& text) {
    news_->setText(text);
    news_->show();
    failure_->hide();
    setHidden(text.isEmpty());
}

void MessageLine::complain(const QString& text) {
    failure_->setText(text);
    failure_->show();
    news_->hide();
    show();
}

}  // namespace bellwether
