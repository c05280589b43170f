#pragma once

#include <QFrame>
#include <QLabel>
#include <map>

#include "ui/window/feature.h"

class QToolButton;

namespace bellwether {

/// The column of buttons that leads to each page. The last one stands at the bottom.
class PageRail final : public QFrame {
public:
    PageRail(const std::vector<PageEntry>& pages, const std::function<void(const std::string&)>& onChoice);

    void mark(const std::string& page);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* logo_ = new QLabel;
    std::map<std::string, QToolButton*> buttons_;
};

}  // namespace bellwether
