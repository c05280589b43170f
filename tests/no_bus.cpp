// Part of every test program, so that neither it nor what it starts reaches the machine's own message buses.
#include <cstdlib>

namespace {

[[gnu::constructor]] void leaveTheBusesAlone() {
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
}

}  // namespace
