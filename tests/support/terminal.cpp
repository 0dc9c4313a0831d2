#include "support/terminal.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace muster::tests {

PseudoTerminal::PseudoTerminal(const Desk& desk, const std::string& line) {
    const std::string command =
        fmt::format("cd '{}' && PATH='{}/bin':$PATH TERM=xterm exec env -u NO_COLOR {}",
                    desk.folder().string(), MUSTER_BUILD, line);
    const winsize size{50, 200};
    child_ = forkpty(&descriptor_, nullptr, nullptr, &size);
    if (child_ == 0) {
        std::signal(SIGINT, SIG_DFL);
        execlp("sh", "sh", "-c", command.c_str(), nullptr);
        _exit(127);
    }
    REQUIRE(child_ > 0);
}

PseudoTerminal::~PseudoTerminal() {
    if (child_ > 0) {
        kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
    }
    close(descriptor_);
}

void PseudoTerminal::press(const std::string& keys) const {
    REQUIRE(write(descriptor_, keys.data(), keys.size()) == std::ssize(keys));
}

std::string PseudoTerminal::await(const std::string& piece) {
    constexpr int patience_ms = 120'000;
    while (unread_.find(piece) == std::string::npos) {
        pollfd ready{descriptor_, POLLIN};
        std::array<char, 4096> block{};
        const ssize_t size =
            poll(&ready, 1, patience_ms) == 1 ? read(descriptor_, block.data(), block.size()) : -1;
        REQUIRE_MESSAGE(size > 0, "\"", piece, "\" never came after:\n", unread_);
        unread_.append(block.data(), size);
    }
    const std::size_t end = unread_.find(piece) + piece.size();
    return std::exchange(unread_, unread_.substr(end)).substr(0, end);
}

std::string PseudoTerminal::answer(const std::string& line) {
    std::string before = await("\n> ");
    press(line + "\n");
    return before;
}

int PseudoTerminal::exit_status() {
    std::array<char, 4096> block{};
    while (read(descriptor_, block.data(), block.size()) > 0) {
    }
    int status = 0;
    waitpid(std::exchange(child_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace muster::tests
