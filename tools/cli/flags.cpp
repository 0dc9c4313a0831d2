// The one user of Boost.Program_options.
#include "cli/command_line.hpp"

#include <boost/program_options.hpp>

#include <algorithm>

namespace muster::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> parse(const std::vector<AnyArgument*>& flags, const Names& words) {
    po::options_description known;
    Names names;
    for (const AnyArgument* flag : flags) {
        names.push_back("--" + flag->name);
        if (flag->is_switch()) {
            known.add_options()(flag->name.c_str(), "");
        } else {
            known.add_options()(flag->name.c_str(), po::value<std::string>(), "");
        }
    }
    using namespace po::command_line_style;
    try {
        return po::command_line_parser(words)
            .options(known)
            .style(allow_long | long_allow_adjacent | long_allow_next)
            .run()
            .options;
    } catch (const po::unknown_option& error) {
        throw UsageError("{}", unknown("flag", split(error.get_option_name(), '=')[0], names));
    } catch (const po::error& error) {
        throw UsageError("{}", error.what());
    }
}

void take_operands(const Command& command, const Names& words) {
    auto word = words.begin();
    for (AnyArgument* operand : command.operands) {
        if (word == words.end() && operand->role != Role::optional_operand) {
            throw UsageError("{} needs {}", command.name, operands_of(command));
        }
        while (word != words.end() && (operand->repeats || !operand->is_given())) {
            operand->take(*word++);
        }
    }
    if (word != words.end()) {
        throw UsageError("{} is one word too many", in_quotes(*word));
    }
}

}  // namespace

std::vector<AnyArgument*> flags_of(Command& command) {
    std::vector<AnyArgument*> flags = command.flags;
    std::ranges::copy(command.console_flags(), std::back_inserter(flags));
    return flags;
}

std::string operands_of(const Command& command) {
    Names usages;
    std::ranges::transform(command.operands, std::back_inserter(usages), &AnyArgument::usage);
    return join(usages, " ");
}

void take_words(Command& command, const Names& words) {
    if (std::ranges::any_of(
            words, [](const std::string& word) { return invalid_utf8(word).has_value(); })) {
        throw UsageError("the command line is not UTF-8 text");
    }
    const std::vector<AnyArgument*> flags = flags_of(command);
    Names operands;
    for (const po::option& option : parse(flags, words)) {
        const std::string value = option.value.empty() ? "" : option.value[0];
        if (option.position_key >= 0) {
            operands.push_back(value);
            continue;
        }
        AnyArgument* flag = *std::ranges::find(flags, option.string_key, &AnyArgument::name);
        // The parser would take the next flag for a value that was left out.
        const Names& tokens = option.original_tokens;
        if ((tokens.size() > 1 && tokens[1].starts_with("--")) ||
            (value.empty() && flag == &command.output)) {
            throw UsageError("--{} needs its {}", flag->name, flag->placeholder);
        }
        flag->take(value);
    }
    take_operands(command, operands);
}

}  // namespace muster::cli
