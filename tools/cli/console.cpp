#include "cli/console.hpp"

#include "input/diagnostics.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>

namespace muster::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

volatile std::sig_atomic_t interrupted = 0;
bool catches_interrupts = false;
bool progress_shown = false;
Clock::time_point next_drawing;

// Until there are results to keep, Ctrl-C ends the program as usual.
void catch_one_interrupt() {
    struct sigaction action{};
    action.sa_handler = [](int) { interrupted = 1; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    next_drawing = Clock::now() + 250ms;
}

std::string_view setting(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool takes_escapes(int descriptor) {
    return isatty(descriptor) != 0 && setting("TERM") != "dumb";
}

}  // namespace

Terminal terminal() {
    winsize size{};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return {size.ws_col > 0 ? std::clamp<int>(size.ws_col - 1, 40, 120) : Terminal().width,
            takes_escapes(STDOUT_FILENO) && setting("NO_COLOR").empty()};
}

void print(std::string_view text) {
    clear_progress();
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
        std::fflush(stdout) != 0) {
        throw Fault("cannot write the result: {}", std::generic_category().message(errno));
    }
}

void complain(const std::string& line) {
    clear_progress();
    std::fputs((line + "\n").c_str(), stderr);
}

bool watch(const std::string& what, double share) {
    if (!std::exchange(catches_interrupts, true)) {
        catch_one_interrupt();
    }
    if (Clock::now() >= next_drawing && share >= 0 && takes_escapes(STDERR_FILENO)) {
        next_drawing = Clock::now() + 80ms;
        progress_shown = true;
        const auto bar = bar_characters({std::min(share, 1.0), 0});
        fmt::print(stderr, "\r\033[K{}{} {:3.0f}% {:.50}", bar[0], bar[1], 100 * share, what);
    }
    return interrupted == 0;
}

void clear_progress() {
    if (std::exchange(progress_shown, false)) {
        std::fputs("\r\033[K", stderr);
    }
}

bool take_interruption() {
    const bool was_pressed = interrupted != 0;
    interrupted = 0;
    catches_interrupts = false;
    std::signal(SIGINT, SIG_DFL);
    return was_pressed;
}

}  // namespace muster::cli
