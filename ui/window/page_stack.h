#pragma once

#include <QScrollArea>
#include <QStackedWidget>

namespace bellwether {

/// Shows one page at a time. A page that needs more room than a small screen has scrolls, and does not push
/// the window over the screen's edge.
class PageStack final : public QScrollArea {
public:
    PageStack();

    /// Takes the page over, if it is new.
    void showPage(QWidget* page);

private:
    QStackedWidget* pages_ = new QStackedWidget;
};

}  // namespace bellwether
