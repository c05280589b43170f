#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "db/exchange/import_error.h"
#include "ui/base/platform.h"

namespace bellwether {
namespace {

StopFlag interrupted = false;
static_assert(StopFlag::is_always_lock_free, "a signal handler may use nothing else");

}  // namespace

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY"}, [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0';
    });
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void shareOneHeap() {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

void returnFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

bool stdinIsTerminal() {
    return isatty(STDIN_FILENO) != 0;
}

std::vector<std::string> TypedInput::takeLines() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    // A job in the background would be stopped for reading its terminal.
    if (ended_ || poll(&input, 1, 0) <= 0 || (stdinIsTerminal() && tcgetpgrp(STDIN_FILENO) != getpgrp())) {
        return {};
    }
    std::array<char, 4096> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    std::vector<std::string> lines;
    for (const char letter :
         ended_ ? std::string_view("\n") : std::string_view(bytes.data(), std::max<ssize_t>(count, 0))) {
        if (letter == '\n') {
            lines.push_back(std::exchange(unfinished_, {}));
        } else if (unfinished_.size() <= longestLineBytes) {
            unfinished_ += letter;  // One byte past the limit shows that the line is too long.
        }
    }
    return lines;
}

const StopFlag& stopOnInterrupt() {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { interrupted = true; };
    action.sa_flags = SA_RESETHAND;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    action.sa_flags = 0;  // Both the shell and the system tell of a terminal that closes.
    if (struct sigaction before{}; sigaction(SIGHUP, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, nullptr);  // Not under nohup.
    }
    action.sa_handler = [](int /*signal*/) {};  // Programs that this one starts would inherit SIG_IGN.
    sigaction(SIGPIPE, &action, nullptr);
    return interrupted;
}

}  // namespace bellwether
