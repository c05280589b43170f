#include "ui/window/look/layouts.h"

#include <QFrame>

namespace bellwether {
namespace {

QBoxLayout* filled(QBoxLayout* box, LayoutItems items, int spacing) {
    box->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        item.addTo(*box);
    }
    return box;
}

}  // namespace

QBoxLayout* makeRow(LayoutItems items, int spacing) {
    return filled(new QHBoxLayout, items, spacing);
}

QBoxLayout* makeColumn(LayoutItems items, int spacing) {
    return filled(new QVBoxLayout, items, spacing);
}

QBoxLayout* setPageContent(QWidget* page, LayoutItems items) {
    return setContent(page, makeColumn(items, 14), {24, 20, 24, 20});
}

QWidget* makePane(QLayout* content, QMargins margins) {
    return setContent(new QWidget, content, margins)->parentWidget();
}

QWidget* makeCard(QLayout* content) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    setContent(card, content, {18, 16, 18, 16});
    return card;
}

QBoxLayout* makeBoardWithSide(QWidget* board, int width, LayoutItems side) {
    QWidget* column = makePane(makeColumn(side, 12));
    column->setFixedWidth(width);
    return makeRow({{board, 1}, column}, 24);
}

}  // namespace bellwether
