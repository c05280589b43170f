#pragma once

#include <thread>

namespace bellwether {

/// While it lives, the desktop is asked neither to blank the screen nor to suspend the computer. Players
/// touch no key for a whole game. Its end waits for the desktop's answer, so keep it off the window's thread.
class KeepAwake {
public:
    KeepAwake();

private:
    std::jthread holder_;
};

}  // namespace bellwether
