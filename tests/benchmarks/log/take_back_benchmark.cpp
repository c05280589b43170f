// Fails unless the cost of `judge` grows in step with the number of take-backs.
#include <sys/resource.h>

#include <iostream>

#include "tests/support/process.h"

namespace bellwether {
namespace {

double userSecondsOfChildren() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec) + static_cast<double>(usage.ru_utime.tv_usec) / 1e6;
}

double secondsFor(int takeBacks) {
    const ScratchFolder folder;
    std::string lines = "h8/a1,c1,e1,g1\n";
    for (int count = 0; count < takeBacks; ++count) {
        lines += "g7/a1,c1,e1,g1\nback\nh8/a1,c1,e1,g1\n";
    }
    const double before = userSecondsOfChildren();
    const ProcessResult result =
        Process({PROGRAM, "judge", "-", "--game", "wolf", "--db", folder / "games.db"}, lines).finish();
    if (result.status != 0) {
        throw std::runtime_error(result.err);
    }
    const double seconds = userSecondsOfChildren() - before;
    std::cout << takeBacks << " take-backs: " << seconds << " s\n";
    return seconds;
}

}  // namespace
}  // namespace bellwether

int main() try {
    const double few = bellwether::secondsFor(500);
    return bellwether::secondsFor(2000) < 5 * few ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
