#include "check/child.hpp"

#include "input/report_file.hpp"
#include "machine/host.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace muster {
namespace {

int crash_descriptor = STDERR_FILENO;

void send(int descriptor, std::string_view text) {
    for (ssize_t sent = 0; !text.empty() && sent >= 0;
         text.remove_prefix(std::max<ssize_t>(sent, 0))) {
        sent = write(descriptor, text.data(), text.size());
    }
}

// Only `write` and `raise` are called, both of which are safe in a handler.
void on_crash(int signal) {
    if (const BoundRoutine* running = routine_running()) {
        for (const std::string_view piece : std::initializer_list<std::string_view>{
                 running->plugin->path.native(), ": error: the plugin ",
                 signal == SIGALRM ? "hung" : "crashed", " in \"", running->routine->name,
                 "\"\n"}) {
            send(crash_descriptor, piece);
        }
    }
    raise(signal);
}

// A line that starts with this names the case under way, in place of the one before.
constexpr char case_mark = '\x01';
// The exit status of a child that was to read the report's file.
constexpr int met_the_report = 2;
constexpr int had_a_misgiving = 3;

[[noreturn]] void be_the_child(int pipe, int seconds,
                               const std::function<std::string(const Announce&)>& work) {
    name_plugin_on_crash(pipe);
    std::signal(SIGINT, SIG_DFL);
    alarm(seconds);
    int status = 1;
    try {
        send(pipe, work([&](const std::string& name) {
                       alarm(seconds);
                       send(pipe, case_mark + one_line(name) + "\n");
                   }) + "\n");
        status = 0;
    } catch (const InputError& error) {
        for (const Diagnostic& problem : error.problems()) {
            send(pipe, problem.text() + "\n");
        }
    } catch (const Misgiving& misgiving) {
        send(pipe, std::string(misgiving.what()) + "\n");
        status = had_a_misgiving;
    } catch (const std::exception& error) {
        send(pipe, std::string(error.what()) + "\n");
        status = dynamic_cast<const WouldOverwrite*>(&error) != nullptr ? met_the_report : status;
    }
    send(pipe, std::string{case_mark, case_mark, '\n'});
    _exit(status);
}

}  // namespace

void name_plugin_on_crash(int descriptor) {
    crash_descriptor = descriptor;
    struct sigaction action{};
    action.sa_handler = on_crash;
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM}) {
        sigaction(signal, &action, nullptr);
    }
}

Finding run_in_child(const std::string& name, int seconds,
                     const std::function<std::string(const Announce&)>& work) {
    std::array<int, 2> ends{};
    std::fflush(nullptr);
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0) {
        throw Fault("cannot start a process: {}", std::generic_category().message(errno));
    }
    close(ends[child == 0 ? 0 : 1]);
    if (child == 0) {
        be_the_child(ends[1], seconds, work);
    }
    std::string said;
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = read(ends[0], block.data(), block.size())) > 0;) {
        said.append(block.data(), size);
    }
    close(ends[0]);
    int status = 0;
    waitpid(child, &status, 0);

    Finding finding{name};
    std::string last_case;
    bool finished = false;
    for (const std::string& line : split(said, '\n')) {
        if (line.starts_with(std::string{case_mark, case_mark})) {
            finished = true;
        } else if (line.starts_with(case_mark)) {
            last_case = line.substr(1);
        } else if (!line.empty()) {
            finding.details.push_back(line);
        }
    }
    if (finished && WEXITSTATUS(status) == met_the_report) {
        throw WouldOverwrite(finding.details.back());
    }
    if (finished) {
        finding.result = status == 0                              ? Finding::Result::pass
                         : WEXITSTATUS(status) == had_a_misgiving ? Finding::Result::warn
                                                                  : Finding::Result::fail;
    } else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        finding.result = Finding::Result::hang;
        finding.details.push_back(
            fmt::format("it hung: there was no answer within the time limit of {} s", seconds));
    } else {
        finding.result = Finding::Result::crash;
        finding.details.push_back(
            WIFSIGNALED(status)
                ? fmt::format("it crashed: {}", strsignal(WTERMSIG(status)))
                : fmt::format("it ended the process with status {}", WEXITSTATUS(status)));
    }
    if (finding.result > Finding::Result::skip && !last_case.empty() &&
        (!finished || last_case.starts_with('{'))) {
        finding.details.push_back("in this case: " + last_case);
    }
    return finding;
}

}  // namespace muster
