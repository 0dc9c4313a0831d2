// Every command and flag. Help, the man page and shell completion are all made from these.
#pragma once

#include "ask/answers.hpp"

namespace muster::cli {

struct Flag {
    std::string name;
    std::string value;  // what it takes, if anything
    std::string about;
    bool repeats = false;
};

struct Command {
    std::string name;      // two words for a campaign's
    std::string operands;  // those in brackets may be left out, and "..." repeats
    std::string about;
    Names examples;
    Names flags;
    Answer (*answer)(const Request&) = nullptr;  // whose `page` is empty if it prints for itself
};

const std::vector<Command>& commands();
const Flag& flag_named(const std::string& name);

// Throws a UsageError. `words` are those after the command's name.
Request parse_request(const Command& command, const Names& words);

std::string general_help(const std::string& prefix = {});
std::string help_for(const Command& command);
std::string man_page();
std::string bash_completion();

}  // namespace muster::cli
