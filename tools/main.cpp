// The program: every command, behind the command line.
#include "check/check.hpp"
#include "check/child.hpp"
#include "cli/command_line.hpp"
#include "serve/server.hpp"

#include <unistd.h>

int main(int count, char** words) {
    using namespace muster;
    name_plugin_on_crash(STDERR_FILENO);
    Commands commands;
    add_battle_commands(commands);
    commands.push_back(check_command());
    commands.push_back(cli::new_command());
    commands.push_back(cli::play_command());
    add_campaign_commands(commands);
    commands.push_back(serve::serve_command());
    return cli::run(commands, {words + 1, words + count});
}
