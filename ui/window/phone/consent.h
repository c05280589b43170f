#pragma once

#include <QString>
#include <functional>
#include <memory>

class QWidget;

namespace bellwether {

namespace phone {
class Link;
}

/// For as long as the link lasts, asks in that window before a second phone is let in. `addressed` says
/// which table is meant.
void askAboutSecondPhones(const std::shared_ptr<phone::Link>& link, QWidget* window,
                          std::function<QString(const QString&)> addressed);

}  // namespace bellwether
