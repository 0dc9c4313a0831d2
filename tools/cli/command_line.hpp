// The command line. Its flags, help, man page and completion are made from the commands.
#pragma once

#include "api/command.hpp"

namespace muster::cli {

// Returns the exit status.
int run(const Commands& commands, const Names& words);

std::unique_ptr<Command> new_command();
std::unique_ptr<Command> play_command();

std::vector<AnyArgument*> flags_of(Command& command);
// "CAMPAIGN BATTLE"
std::string operands_of(const Command& command);
// Throws a UsageError. `words` are those after the command's name.
void take_words(Command& command, const Names& words);

std::string general_help(const Commands& commands, const std::string& prefix);
std::string help_for(Command& command);
std::string man_page(const Commands& commands);
std::string bash_completion(const Commands& commands);

}  // namespace muster::cli
