#include "ui/window/page_rail.h"

#include <QToolButton>

#include "ui/window/look/artwork.h"
#include "ui/window/look/layouts.h"

namespace bellwether {

PageRail::PageRail(const std::vector<PageEntry>& pages,
                   const std::function<void(const std::string&)>& onChoice) {
    setObjectName("rail");
    setFixedWidth(100);

    logo_->setPixmap(artworkIcon("bellwether").pixmap(QSize(56, 56), devicePixelRatioF()));
    logo_->setMinimumHeight(1);
    QBoxLayout* rows =
        setContent(this, makeColumn({{logo_, 0, Qt::AlignHCenter}, Space{6}}, 2), {5, 14, 5, 10});
    for (const PageEntry& page : pages) {
        if (&page == &pages.back()) {
            rows->addStretch();
        }
        auto* button = new QToolButton;
        button->setText(page.title);
        button->setIcon(iconOf(page.icon, Qt::white));

        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        button->setMinimumHeight(48);
        button->setCheckable(true);
        button->setCursor(Qt::PointingHandCursor);
        button->setShortcut(QKeySequence(QStringLiteral("Ctrl+%1").arg(buttons_.size() + 1)));
        connect(button, &QToolButton::clicked, this, [onChoice, id = page.id] { onChoice(id); });
        rows->addWidget(button);
        buttons_[page.id] = button;
    }
}

void PageRail::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    // On a low screen, the pictures give way to the words.
    const bool low = height() < 640;
    logo_->setHidden(low);
    for (const auto& [id, button] : buttons_) {
        button->setIconSize(low ? QSize(20, 20) : QSize(26, 26));
    }
}

void PageRail::mark(const std::string& page) {
    for (const auto& [id, button] : buttons_) {
        button->setChecked(id == page);
    }
}

}  // namespace bellwether
