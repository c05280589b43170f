// Rows and columns, written as the list of what is in them.
#pragma once

#include <QBoxLayout>
#include <QWidget>
#include <functional>

namespace bellwether {

/// Empty room that grows.
struct Stretch {
    int share = 0;
};

/// Empty room of a fixed size.
struct Space {
    int pixels = 0;
};

/// A `share` is the part of the spare room that the item takes.
struct LayoutItem {
    LayoutItem(QWidget* widget, int share = 0, Qt::Alignment alignment = {})
        : addTo([=](QBoxLayout& box) { box.addWidget(widget, share, alignment); }) {}
    LayoutItem(QLayout* layout, int share = 0)
        : addTo([=](QBoxLayout& box) { box.addLayout(layout, share); }) {}
    LayoutItem(Stretch room) : addTo([=](QBoxLayout& box) { box.addStretch(room.share); }) {}
    LayoutItem(Space room) : addTo([=](QBoxLayout& box) { box.addSpacing(room.pixels); }) {}

    std::function<void(QBoxLayout&)> addTo;
};

using LayoutItems = std::initializer_list<LayoutItem>;

/// That of the layout round it, or else the style's.
inline constexpr int usualSpacing = -1;

[[nodiscard]] QBoxLayout* makeRow(LayoutItems items, int spacing = usualSpacing);
[[nodiscard]] QBoxLayout* makeColumn(LayoutItems items, int spacing = usualSpacing);

/// Gives the widget that layout, and returns the layout.
template <typename Layout>
Layout* setContent(QWidget* widget, Layout* content, QMargins margins = {}) {
    content->setContentsMargins(margins);
    widget->setLayout(content);
    return content;
}

/// A column with the margins and spacing of a whole page.
QBoxLayout* setPageContent(QWidget* page, LayoutItems items);

/// A plain widget round a layout.
[[nodiscard]] QWidget* makePane(QLayout* content, QMargins margins = {});
/// A rounded panel round a layout.
[[nodiscard]] QWidget* makeCard(QLayout* content);
/// A board, as large as fits, and a column of that width to its right.
[[nodiscard]] QBoxLayout* makeBoardWithSide(QWidget* board, int width, LayoutItems side);

}  // namespace bellwether
