// What differs between operating systems.
#pragma once

#include <string>
#include <vector>

#include "vision/sources/frame_source.h"

namespace bellwether {

[[nodiscard]] bool hasDisplay();
[[nodiscard]] bool stderrIsTerminal();
[[nodiscard]] bool stdinIsTerminal();

/// Has all threads allocate from one heap. glibc would keep one for each, and cannot be made to hand back
/// their free ends. Call it before the first thread starts.
void shareOneHeap();
/// Hands memory that the allocator holds in reserve back to the system. It takes a few milliseconds.
void returnFreeMemory();

/// Standard input, read without ever waiting.
class TypedInput {
public:
    /// The lines that have been finished since the last call.
    [[nodiscard]] std::vector<std::string> takeLines();

private:
    std::string unfinished_;
    bool ended_ = false;
};

/// From now on Ctrl-C, a request to terminate and a terminal that closes set the flag, and cut short a wait
/// for typed input. A second Ctrl-C or request ends the program at once. Output that nobody reads any more is
/// an error of that write.
[[nodiscard]] const StopFlag& stopOnInterrupt();

}  // namespace bellwether
