#pragma once

#include <QWidget>

class QLabel;

namespace bellwether {

/// What came of the user's last deed. It takes no room while it has nothing to say.
class MessageLine final : public QWidget {
public:
    MessageLine();

    void tell(const QString& text);
    void complain(const QString& text);

private:
    QLabel* news_;
    QLabel* failure_;
};

}  // namespace bellwether
