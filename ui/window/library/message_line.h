#pragma once

#include <QWidget>

#include "ui/window/look/widgets.h"

namespace bellwether {

/// What came of the user's last deed. It takes no room while it has nothing to say.
class MessageLine final : public QWidget {
public:
    MessageLine();

    void tell(const QString& text) { say(text, "body"); }
    void complain(const QString& text) { say(text, "error"); }

private:
    void say(const QString& text, const char* role);

    QLabel* label_ = makeLabel({});
};

}  // namespace bellwether
