#pragma once

namespace bellwether {

struct WindowChoices;
using OpenWindow = void (*)(const WindowChoices&);

/// Does what the arguments ask for, and returns the exit status: 0 done, 1 failed, 2 wrong usage.
int runCommandLine(int argc, char** argv, OpenWindow openWindow);

}  // namespace bellwether
