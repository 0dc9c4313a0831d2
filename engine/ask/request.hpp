// A command's operands and flags, whether from the command line, a route or a worked example.
#pragma once

#include "analysis/account.hpp"
#include "analysis/odds.hpp"

namespace muster {

// The command was put wrongly, whatever the files hold.
class UsageError : public Fault {
public:
    using Fault::Fault;
};

struct Request {
    explicit Request(Library library) : library(std::move(library)) {}

    bool has(const std::string& flag) const { return flags.contains(flag); }
    Names all(const std::string& flag) const;
    std::string text(const std::string& flag, const std::string& otherwise = {}) const;
    // Required, and located at the flag for messages.
    Node word(const std::string& flag) const;
    double number(const std::string& flag, double otherwise, Range range) const;
    void forbid_together(const Names& rivals) const;

    // The first operand's battle, or `battle` if that is given, with the flags that change it.
    Question question() const;
    Question with_flags(Question question) const;
    std::uint64_t seed() const;
    Luck luck() const;
    Effort effort() const;

    Library library;
    Names operands;
    std::map<std::string, Names> flags;
    std::optional<Node> battle;
    Path folder;  // from which `battle` names other files
    Watch watch;
    std::function<void(const Diagnostic&)> warn;
};

}  // namespace muster
