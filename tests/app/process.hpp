#pragma once

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <functional>
#include <thread>
#include <vector>

namespace ledgehound {

using Words = std::vector<std::string>;

/// The limit only keeps a failure from hanging.
inline void wait_until(const std::function<bool()>& done, const std::string& what) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!done()) {
        if (std::chrono::steady_clock::now() > limit) throw std::runtime_error("never saw " + what);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

/// A child process, ended with this object, whose output goes to a file.
class Process {
public:
    Process(Words command, const std::filesystem::path& output) {
        std::vector<char*> arguments;
        for (std::string& word : command) arguments.push_back(word.data());
        arguments.push_back(nullptr);
        const int file = open(output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
        id_ = fork();
        if (id_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            // The tests themselves may have been started with these ignored.
            for (const int number : {SIGINT, SIGHUP, SIGPIPE}) std::signal(number, SIG_DFL);
            dup2(file, STDOUT_FILENO);
            dup2(file, STDERR_FILENO);
            execvp(arguments[0], arguments.data());
            _exit(127);
        }
        close(file);
        if (id_ < 0) throw std::runtime_error("cannot start " + command[0]);
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        if (ended()) return;
        kill(id_, SIGTERM);
        waitpid(id_, nullptr, 0);
    }

    bool ended() {
        ended_ = ended_ || waitpid(id_, &status_, WNOHANG) == id_;
        return ended_;
    }
    /// Waits for it. -1 if it crashed.
    int exit_status() {
        wait_until([this] { return ended(); }, "the process end");
        return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
    }
    /// Sends it the signal and waits. Returns the signal that it ended by, or 0.
    int stop(int signal) {
        kill(id_, signal);
        return exit_status() < 0 ? WTERMSIG(status_) : 0;
    }

private:
    pid_t id_;
    int status_ = 0;
    bool ended_ = false;
};

}  // namespace ledgehound
