// Help, the man page and shell completion.
#include "cli/command_line.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace muster::cli {
namespace {

const char* const summary = "a mass-combat engine for tabletop role-playing games";

std::string usage_of(const Command& command) {
    return std::string(trim(command.name + " " + operands_of(command)));
}

std::string example_of(const Command& command, const std::string& words) {
    return std::string(trim("muster " + command.name + " " + words));
}

std::string roff(const std::string& text) {
    return boost::algorithm::replace_all_copy(text, "-", "\\-");
}

}  // namespace

std::string general_help(const Commands& commands, const std::string& prefix) {
    Grid grid;
    Drawing examples;
    for (const auto& command : commands) {
        if (command->name.starts_with(prefix)) {
            grid.rows.push_back({usage_of(*command), command->about});
            if (!prefix.empty() || command->name == "compare") {
                examples.lines.push_back({"  " + example_of(*command, command->examples[0])});
            }
        }
    }
    return to_text({fmt::format("Muster {}, {}", MUSTER_VERSION, summary),
                    "Usage: muster COMMAND [FLAGS]",
                    {grid, Heading{"Example"}, examples,
                     Paragraph{"\"muster COMMAND --help\" lists a command's flags, and \"muster "
                               "new battle ford.yaml\" writes a battle to try."}}});
}

std::string help_for(Command& command) {
    Grid grid;
    for (const AnyArgument* flag : flags_of(command)) {
        grid.rows.push_back({flag->usage(), flag->about});
    }
    Drawing examples;
    for (const std::string& words : command.examples) {
        examples.lines.push_back({"  " + example_of(command, words)});
    }
    return to_text({fmt::format("Usage: muster {} [FLAGS]", usage_of(command)),
                    command.about,
                    {grid, Heading{"Example"}, examples}});
}

std::string man_page(const Commands& commands) {
    std::string page = fmt::format(
        ".TH MUSTER 1 \"\" \"Muster {}\"\n.SH NAME\nmuster \\- {}\n.SH SYNOPSIS\n.B muster\n"
        "COMMAND [FLAGS]\n.SH COMMANDS\n",
        MUSTER_VERSION, roff(summary));
    std::map<std::string, std::map<std::string, Names>> takers;  // by usage, and by meaning
    for (const auto& command : commands) {
        Names names;
        for (const AnyArgument* flag : flags_of(*command)) {
            names.push_back("--" + flag->name);
            takers[flag->usage()][flag->about].push_back(command->name);
        }
        page += fmt::format(".TP\n.B {}\n{}\n.br\nFlags: {}\n.br\nExample: {}\n",
                            roff(usage_of(*command)), roff(command->about),
                            names.empty() ? "none" : roff(join(names, ", ")),
                            roff(example_of(*command, command->examples[0])));
    }
    page += ".SH FLAGS\n";
    for (const auto& [usage, meanings] : takers) {
        for (const auto& [about, names] : meanings) {
            page += fmt::format(".TP\n.B {}\n{}{}\n", roff(usage),
                                meanings.size() > 1 ? "In " + list_in_words(names) + ": " : "",
                                roff(about));
        }
    }
    return page +
           ".SH ENVIRONMENT\n.TP\n.B MUSTER_PATH\nFolders of ruleset folders, with colons between "
           "them.\n"
           ".TP\n.B XDG_DATA_HOME\nIts muster/rulesets is searched too.\n.TP\n.B NO_COLOR\nTurns "
           "colour off.\n"
           ".SH EXIT STATUS\n0 if done, 1 for bad input or a failed check, and 2 for bad usage.\n"
           ".SH FILES\nThe manual and example battles are in share/muster, beside the folder that "
           "holds the program.\n";
}

std::string bash_completion(const Commands& commands) {
    std::map<std::string, std::set<std::string>> words;  // by the first word
    for (const auto& command : commands) {
        const Names name = split(command->name, ' ');
        words[name[0]].insert(name.begin() + 1, name.end());
        for (const AnyArgument* flag : flags_of(*command)) {
            words[name[0]].insert("--" + flag->name);
        }
    }
    Names names;
    std::string cases;
    for (const auto& [name, following] : words) {
        names.push_back(name);
        cases += fmt::format("        {}) words=\"{}\" ;;\n", name, fmt::join(following, " "));
    }
    return fmt::format(R"sh(_muster() {{
    local words=""
    case "${{COMP_WORDS[1]}}" in
{}    esac
    # With nothing typed yet, a file is likelier than a flag.
    [[ -z $2 ]] && words=$(tr ' ' '\n' <<<"$words" | grep -v '^--')
    case "$3" in
        --ruleset | rules) words=$("$1" rulesets --format csv | tail -n +2 | cut -d, -f1) ;;
        --format) words="{}" ;;
    esac
    ((COMP_CWORD == 1)) && words="{}"
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _muster muster
)sh",
                       cases, join(commands[0]->format.choices, " "), join(names, " "));
}

}  // namespace muster::cli
