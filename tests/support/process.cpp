#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

namespace bellwether {

Process::Process(std::vector<std::string> command, const std::string& input) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, files_.write("in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, files_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, files_.write("err", "").c_str(), O_WRONLY, 0);
    std::vector<char*> words(command.size() + 1, nullptr);
    for (std::size_t i = 0; i < command.size(); ++i) {
        words[i] = command[i].data();
    }
    const int error = posix_spawnp(&id_, words[0], &files, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::runtime_error("cannot start " + command[0]);
    }
}

Process::~Process() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

bool Process::awaitOutput(const std::string& text) const {
    using namespace std::chrono_literals;
    for (const auto deadline = std::chrono::steady_clock::now() + 3min;
         std::chrono::steady_clock::now() < deadline; std::this_thread::sleep_for(20ms)) {
        siginfo_t ended{};
        waitid(P_PID, id_, &ended, WEXITED | WNOHANG | WNOWAIT);
        if (files_.read("out").find(text) != std::string::npos) {
            return true;
        }
        if (ended.si_pid != 0) {
            break;
        }
    }
    return false;
}

void Process::interrupt() const {
    signal(SIGINT);
}

void Process::signal(int number) const {
    if (id_ > 0) {
        kill(id_, number);
    }
}

ProcessResult Process::finish() {
    int status = 0;
    waitpid(id_, &status, 0);
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), files_.read("out"),
            files_.read("err")};
}

void ffmpeg(const std::vector<std::string>& arguments) {
    std::vector<std::string> command{"ffmpeg", "-v", "error", "-y"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    if (const ProcessResult result = Process(command).finish(); result.status != 0) {
        throw std::runtime_error("ffmpeg failed: " + result.err);
    }
}

}  // namespace bellwether
