#include "ui/window/look/file_dialogs.h"

#include <QDesktopServices>
#include <QStandardPaths>

#include "ui/base/text.h"
#include "ui/base/worker.h"
#include "ui/words/explain.h"

namespace bellwether {

namespace {

struct PrintJob : QObject {
    using QObject::QObject;
    Worker worker;
};

}  // namespace

QFileDialog* makeFileDialog(QWidget* parent, const QString& title) {
    auto* dialog =
        new QFileDialog(parent, title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

void askWhatToOpen(QWidget* parent, const QString& title, const QString& kinds,
                   std::function<void(const std::string&)> onFile) {
    QFileDialog* dialog = makeFileDialog(parent, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter((kinds.isEmpty() ? "" : kinds + ";;") + Text::tr("All files") + " (*)");
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [onFile = std::move(onFile)](const QString& file) { onFile(QFile::encodeName(file).toStdString()); });
    dialog->open();
}

void askWhereToPrint(QWidget* parent, const QString& fileName, std::function<void(const std::string&)> save,
                     std::function<void(const QString&, bool)> tell) {
    QFileDialog* dialog = makeFileDialog(parent, Text::tr("Save for printing"));
    dialog->setNameFilter("PDF (*.pdf)");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("pdf");
    dialog->selectFile(fileName);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [parent, save = std::move(save), tell = std::move(tell)](const QString& file) {
                         auto* job = new PrintJob(parent);
                         job->worker.run(
                             [save, file] {
                                 try {
                                     save(file.toStdString());
                                     return QString();
                                 } catch (const std::exception& error) {
                                     return explain(error);
                                 }
                             },
                             [job, tell, file](const QString& failure) {
                                 tell(failure.isEmpty()
                                          ? Text::tr("Saved in %1. Print it at its actual size.").arg(file)
                                          : failure,
                                      failure.isEmpty());
                                 if (failure.isEmpty()) {
                                     QDesktopServices::openUrl(QUrl::fromLocalFile(file));
                                 }
                                 job->deleteLater();
                             });
                     });
    dialog->open();
}

}  // namespace bellwether
