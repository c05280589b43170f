#include "ui/cli/command_line.h"
#include "ui/window/desktop.h"

int main(int argc, char** argv) {
    return bellwether::runCommandLine(argc, argv, bellwether::runDesktop);
}
