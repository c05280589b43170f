#include "ui/window/look/widgets.h"

#include <QDialog>
#include <QHeaderView>
#include <QStyle>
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

QPushButton* makePrimaryButton(const QString& text, Icon icon, std::function<void()> onClick) {
    return makeButton(text, icon, std::move(onClick), ButtonRole::primary);
}

QPushButton* makeHintButton(std::function<void()> onClick) {
    QPushButton* button = makeButton(Text::tr("Hint"), Icon::hint, std::move(onClick));
    button->setObjectName("hint");
    button->setShortcut(QKeySequence(Text::tr("H", "the key for a hint")));
    return button;
}

void styleAsList(QTableView* table) {
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
}

void restyle(QWidget* widget, const char* property, const QVariant& value) {
    if (widget->property(property) != value) {
        widget->setProperty(property, value);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QString withoutMnemonics(QString text) {
    return text.replace("&", "&&");
}

void confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> onYes) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Bellwether");
    dialog->setMinimumWidth(440);
    QPushButton* cancel = makeButton(Text::tr("Cancel"), Icon::none, [dialog] { dialog->reject(); });
    QPushButton* agree = makePrimaryButton(yes, Icon::none, [dialog] { dialog->accept(); });
    setPageContent(dialog, {makeLabel(question, TextRole::large), makeRow({Stretch(), cancel, agree})});
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(onYes));
    dialog->open();
}

}  // namespace bellwether
