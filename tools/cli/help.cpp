// Help, the man page and shell completion.
#include "cli/commands.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace muster::cli {
namespace {

const char* const summary = "a mass-combat engine for tabletop role-playing games";

std::string usage_of(const Command& command) {
    return std::string(trim(command.name + " " + command.operands));
}

std::string usage_of(const Flag& flag) {
    return std::string(trim("--" + flag.name + " " + flag.value));
}

Drawing examples_of(const Names& examples) {
    Drawing drawing;
    for (const std::string& example : examples) {
        drawing.lines.push_back({"  muster " + example});
    }
    return drawing;
}

std::string roff(const std::string& text) {
    return boost::algorithm::replace_all_copy(text, "-", "\\-");
}

}  // namespace

std::string general_help(const std::string& prefix) {
    Grid grid;
    Names examples;
    for (const Command& command : commands()) {
        if (command.name.starts_with(prefix)) {
            grid.rows.push_back({usage_of(command), command.about});
            if (!prefix.empty() || command.name == "compare") {
                examples.push_back(command.examples[0]);
            }
        }
    }
    return to_text({fmt::format("Muster {}, {}", MUSTER_VERSION, summary),
                    "Usage: muster COMMAND [FLAGS]",
                    {grid, Heading{"Example"}, examples_of(examples),
                     Paragraph{"\"muster COMMAND --help\" lists a command's flags, and \"muster "
                               "new battle ford.yaml\" writes a battle to try."}}});
}

std::string help_for(const Command& command) {
    Grid grid;
    for (const std::string& name : command.flags) {
        grid.rows.push_back({usage_of(flag_named(name)), flag_named(name).about});
    }
    return to_text({fmt::format("Usage: muster {} [FLAGS]", usage_of(command)),
                    command.about,
                    {grid, Heading{"Example"}, examples_of(command.examples)}});
}

std::string man_page() {
    std::string page = fmt::format(
        ".TH MUSTER 1 \"\" \"Muster {}\"\n.SH NAME\nmuster \\- {}\n.SH SYNOPSIS\n.B muster\n"
        "COMMAND [FLAGS]\n.SH COMMANDS\n",
        MUSTER_VERSION, roff(summary));
    std::set<std::string> flags;
    for (const Command& command : commands()) {
        page +=
            fmt::format(".TP\n.B {}\n{}\n.br\nFlags: {}\n.br\nExample: muster {}\n",
                        roff(usage_of(command)), roff(command.about),
                        command.flags.empty() ? "none" : roff("--" + join(command.flags, ", --")),
                        roff(command.examples[0]));
        flags.insert(command.flags.begin(), command.flags.end());
    }
    page += ".SH FLAGS\n";
    for (const std::string& name : flags) {
        page += fmt::format(".TP\n.B {}\n{}\n", roff(usage_of(flag_named(name))),
                            roff(flag_named(name).about));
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

std::string bash_completion() {
    std::map<std::string, std::set<std::string>> words;  // by the first word
    for (const Command& command : commands()) {
        const Names name = split(command.name, ' ');
        words[name[0]].insert(name.begin() + 1, name.end());
        for (const std::string& flag : command.flags) {
            words[name[0]].insert("--" + flag);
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
                       cases, join(format_names(), " "), join(names, " "));
}

}  // namespace muster::cli
