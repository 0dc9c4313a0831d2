#include "input/diagnostics.hpp"

#include "input/limits.hpp"
#include "input/text.hpp"

#include <algorithm>
#include <tuple>

namespace muster {
namespace {

std::string lines_of(const std::vector<Diagnostic>& problems) {
    Names lines;
    for (const Diagnostic& problem : problems) {
        lines.push_back(problem.text());
    }
    return join(lines, "\n");
}

void add_once(std::vector<Diagnostic>& list, Diagnostic problem) {
    const bool known = std::ranges::any_of(list, [&](const Diagnostic& other) {
        return other.message == problem.message && other.where.text() == problem.where.text();
    });
    if (!known && list.size() < limits::errors_reported) {
        list.push_back(std::move(problem));
    }
}

}  // namespace

Location Location::of(std::string source) {
    return {std::make_shared<const std::string>(std::move(source))};
}

std::string Location::text() const {
    const std::string name = source ? *source : "muster";
    return line == 0 ? name : fmt::format("{}:{}:{}", name, line, column);
}

std::string Diagnostic::text() const {
    return fmt::format("{}: {}: {}", where.text(), warning ? "warning" : "error", message);
}

InputError::InputError(std::vector<Diagnostic> problems)
    : std::runtime_error(lines_of(problems)), problems_(std::move(problems)) {}

void fail(const Location& where, std::string message) {
    throw InputError({{where, std::move(message)}});
}

void Diagnostics::error(const Location& where, std::string message) {
    add_once(errors_, {where, std::move(message)});
    if (errors_.size() == limits::errors_reported) {
        throw_errors();
    }
}

void Diagnostics::warn(const Location& where, std::string message) {
    add_once(warnings_, {where, std::move(message), true});
}

void Diagnostics::keep(const InputError& error) {
    for (const Diagnostic& problem : error.problems()) {
        this->error(problem.where, problem.message);
    }
}

void Diagnostics::throw_errors() const {
    if (errors_.empty()) {
        return;
    }
    std::vector<Diagnostic> sorted = errors_;
    std::ranges::stable_sort(sorted, {}, [](const Diagnostic& problem) {
        const Location& at = problem.where;
        return std::tuple(at.source ? *at.source : "", at.line, at.column);
    });
    throw InputError(std::move(sorted));
}

}  // namespace muster
