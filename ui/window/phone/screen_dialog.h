#pragma once

#include <QWidget>
#include <functional>
#include <memory>

#include "ui/devices/phone/link.h"

namespace bellwether {

/// Shows the code with which a phone or tablet joins a table as its screen, and what the players may do
/// there. With no `link`, it starts to listen at `listen`. `onLink` gets that link, or null once the user
/// ends it.
void askAboutScreen(QWidget* parent, std::shared_ptr<phone::Link> link, const std::string& listen,
                    const std::function<void(std::shared_ptr<phone::Link>)>& onLink);

}  // namespace bellwether
