#pragma once

#include <QString>
#include <QWidget>

#include "ui/window/look/icons.h"
#include "ui/window/look/theme.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

struct Remark {
    Meaning meaning = Meaning::plain;
    Icon icon = Icon::none;
    QString headline{};
    QString details{};
    QString artwork{};  ///< If set, it is drawn in place of the icon.
};

/// A tinted card on which the coach speaks.
class Note : public QWidget {
public:
    Note();

    void say(const Remark& remark);
    [[nodiscard]] const Remark& remark() const { return remark_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Remark remark_;
    QLabel* headline_ = makeLabel({}, TextRole::heading);
    QLabel* details_ = makeLabel({}, TextRole::large);
};

}  // namespace bellwether
