#include "ui/window/look/form_dialog.h"

#include "ui/window/look/widgets.h"

namespace bellwether {

FormDialog::FormDialog(QWidget* parent, const QString& heading, const QString& cancel, const QString& yes)
    : dialog(new QDialog(parent)), form(new QFormLayout) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(heading);
    dialog->setMinimumWidth(520);
    form->setSpacing(10);
    QPushButton* no = makeButton(cancel, Icon::none, [box = dialog] { box->reject(); });
    no->setAutoDefault(false);
    accept = makeButton(
        yes, Icon::none, [box = dialog] { box->accept(); }, ButtonRole::primary);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(no);
    buttons->addWidget(accept);
    QVBoxLayout* rows = makePageLayout(dialog);
    rows->addWidget(makeLabel(heading, TextRole::heading));
    rows->addLayout(form);
    rows->addLayout(buttons);
}

void FormDialog::open(QWidget* first, std::function<void()> onYes) const {
    QObject::connect(dialog, &QDialog::accepted, dialog, std::move(onYes));
    first->setFocus();
    dialog->open();
}

}  // namespace bellwether
