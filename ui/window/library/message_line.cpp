#include "ui/window/library/message_line.h"

namespace bellwether {

MessageLine::MessageLine() {
    setContent(this, makeColumn({label_}));
    hide();
}

void MessageLine::say(const QString& text, const char* role) {
    label_->setText(text);
    restyle(label_, "role", role);
    setHidden(text.isEmpty());
}

}  // namespace bellwether
