#pragma once

#include <QWidget>

namespace bellwether {

class Club;

/// All tables at a glance, and the way to another. The club must outlive the page.
[[nodiscard]] QWidget* makeOverviewPage(Club& club);

}  // namespace bellwether
