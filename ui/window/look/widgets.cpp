#include "ui/window/look/widgets.h"

#include <QDialog>
#include <array>

#include "ui/base/text.h"

namespace bellwether {

QLabel* makeLabel(const QString& text, TextRole role) {
    constexpr std::array names{"title", "heading", "large", "body", "muted", "error"};
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", names.at(static_cast<std::size_t>(role)));
    return label;
}

QPushButton* makeButton(const QString& text, Icon icon, std::function<void()> onClick, ButtonRole role) {
    constexpr std::array names{"normal", "primary", "quiet"};
    // Styles leave no room between an icon and its text.
    const QString gap = icon == Icon::none || text.isEmpty() ? "" : " ";
    auto* button =
        new QPushButton(role == ButtonRole::primary ? iconOnAccent(icon) : iconOf(icon), gap + text);
    button->setIconSize({20, 20});
    button->setProperty("role", names.at(static_cast<std::size_t>(role)));
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    if (onClick) {
        QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    }
    return button;
}

QPushButton* makeIconButton(const QString& name, Icon icon, std::function<void()> onClick) {
    QPushButton* button = makeButton({}, icon, std::move(onClick), ButtonRole::quiet);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setFixedWidth(48);
    return button;
}

QFrame* makeCard(QLayout* content) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    content->setContentsMargins(18, 16, 18, 16);
    card->setLayout(content);
    return card;
}

QVBoxLayout* makePageLayout(QWidget* page) {
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(24, 20, 24, 20);
    rows->setSpacing(14);
    return rows;
}

QString withoutMnemonics(QString text) {
    return text.replace("&", "&&");
}

void confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> onYes) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Bellwether");
    dialog->setMinimumWidth(440);
    QVBoxLayout* rows = makePageLayout(dialog);
    rows->addWidget(makeLabel(question, TextRole::large));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(makeButton(Text::tr("Cancel"), Icon::none, [dialog] { dialog->reject(); }));
    buttons->addWidget(makeButton(
        yes, Icon::none, [dialog] { dialog->accept(); }, ButtonRole::primary));
    rows->addLayout(buttons);
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(onYes));
    dialog->open();
}

}  // namespace bellwether
