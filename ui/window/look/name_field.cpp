#include "ui/window/look/name_field.h"

#include <QApplication>
#include <QCompleter>
#include <QPointer>
#include <QStringListModel>

#include "db/record.h"
#include "ui/base/text.h"

namespace bellwether {

namespace {

QStringListModel* knownPlayers() {
    static QPointer<QStringListModel> model;
    return model ? model : model = new QStringListModel(QApplication::instance());
}

}  // namespace

void setKnownPlayers(const std::vector<std::string>& names) {
    QStringList list;
    std::ranges::transform(names, std::back_inserter(list), qt);
    if (list != knownPlayers()->stringList()) {
        knownPlayers()->setStringList(list);
    }
}

void makeNameFieldOf(QLineEdit* field) {
    auto* completer = new QCompleter(knownPlayers(), field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    field->setCompleter(completer);
    field->setMaxLength(longestName);
}

}  // namespace bellwether
