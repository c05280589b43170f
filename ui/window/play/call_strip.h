#pragma once

#include <QFrame>
#include <functional>

namespace bellwether {

/// Says that a table calls the teacher, with a button that ends the call. It begins hidden.
[[nodiscard]] QFrame* makeCallStrip(std::function<void()> onCame);

}  // namespace bellwether
