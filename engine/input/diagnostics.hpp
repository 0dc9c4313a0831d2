// Errors and warnings, each with the place in a file that caused it.
#pragma once

#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace muster {

struct Location {
    std::shared_ptr<const std::string> source;  // a file's path, or a flag as it was typed
    int line = 0;
    int column = 0;

    static Location of(std::string source);
    std::string text() const;
};

struct Diagnostic {
    Location where;
    std::string message;
    bool warning = false;

    // "ford.yaml:12:9: error: ..."
    std::string text() const;
};

class InputError : public std::runtime_error {
public:
    explicit InputError(std::vector<Diagnostic> problems);
    const std::vector<Diagnostic>& problems() const { return problems_; }

private:
    std::vector<Diagnostic> problems_;
};

// A fault found where no location is at hand. Whoever knows the location rethrows it.
class Fault : public std::runtime_error {
public:
    template <class... Args>
    explicit Fault(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// What was to be changed has moved on since it was seen.
class Outdated : public Fault {
public:
    using Fault::Fault;
};

[[noreturn]] void fail(const Location& where, std::string message);

template <class First, class... Rest>
[[noreturn]] void fail(const Location& where, fmt::format_string<First, Rest...> format,
                       First&& first, Rest&&... rest) {
    fail(where, fmt::format(format, std::forward<First>(first), std::forward<Rest>(rest)...));
}

// Runs `work`, and gives any Fault this location.
template <class Work>
decltype(auto) located(const Location& where, const Work& work) {
    try {
        return work();
    } catch (const Fault& fault) {
        fail(where, fault.what());
    }
}

// Collects problems, so that all of a file's errors come at once.
class Diagnostics {
public:
    void error(const Location& where, std::string message);
    void warn(const Location& where, std::string message);

    // Runs `work`, and keeps its errors for later. True if there were none.
    template <class Work>
    bool attempt(const Work& work) {
        try {
            work();
            return true;
        } catch (const InputError& error) {
            keep(error);
            return false;
        }
    }

    void throw_errors() const;
    const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    void keep(const InputError& error);

    std::vector<Diagnostic> errors_;
    std::vector<Diagnostic> warnings_;
};

}  // namespace muster
