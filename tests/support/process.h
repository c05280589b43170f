#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "tests/support/scratch_folder.h"

namespace bellwether {

struct ProcessResult {
    int status = 0;  ///< 128 plus the signal, if one ended it.
    std::string out;
    std::string err;
};

/// Another program, run without a shell, with its input given and its output kept.
class Process {
public:
    explicit Process(std::vector<std::string> command, const std::string& input = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// False if the program ends, or takes minutes, without having printed the text.
    [[nodiscard]] bool awaitOutput(const std::string& text) const;
    void interrupt() const;
    void signal(int number) const;
    [[nodiscard]] ProcessResult finish();

private:
    ScratchFolder files_;
    pid_t id_ = 0;
};

/// Runs ffmpeg with these arguments, and throws if it fails.
void ffmpeg(const std::vector<std::string>& arguments);

}  // namespace bellwether
