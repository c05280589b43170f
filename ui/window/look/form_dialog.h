#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QPushButton>
#include <functional>

namespace bellwether {

/// A heading, a form, and two buttons. It deletes itself when it closes.
struct FormDialog {
    FormDialog(QWidget* parent, const QString& heading, const QString& cancel, const QString& yes);

    /// It does not block.
    void open(QWidget* first, std::function<void()> onYes) const;

    QDialog* dialog;
    QFormLayout* form;
    QPushButton* accept = nullptr;
};

}  // namespace bellwether
