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
    accept = makePrimaryButton(yes, Icon::none, [box = dialog] { box->accept(); });
    setPageContent(dialog, {makeLabel(heading, TextRole::heading), form, makeRow({Stretch(), no, accept})});
}

void FormDialog::open(QWidget* first, std::function<void()> onYes) const {
    QObject::connect(dialog, &QDialog::accepted, dialog, std::move(onYes));
    first->setFocus();
    dialog->open();
}

}  // namespace bellwether
