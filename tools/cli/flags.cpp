// The one user of Boost.Program_options.
#include "cli/commands.hpp"

#include <boost/program_options.hpp>

namespace muster::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> parse(const Command& command, const Names& words) {
    po::options_description known;
    for (const std::string& name : command.flags) {
        if (flag_named(name).value.empty()) {
            known.add_options()(name.c_str(), "");
        } else {
            known.add_options()(name.c_str(), po::value<std::string>(), "");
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
        Names names;
        for (const std::string& name : command.flags) {
            names.push_back("--" + name);
        }
        throw UsageError("{}", unknown("flag", split(error.get_option_name(), '=')[0], names));
    } catch (const po::error& error) {
        throw UsageError("{}", error.what());
    }
}

// The parser would take the next flag for a value that was left out.
void check_value(const po::option& option) {
    const Names& words = option.original_tokens;
    const bool took_a_flag = words.size() > 1 && words[1].starts_with("--");
    if (option.position_key < 0 && !option.value.empty() &&
        (took_a_flag || (option.value[0].empty() && option.string_key == "output"))) {
        throw UsageError("--{} needs its {}", option.string_key,
                         flag_named(option.string_key).value);
    }
}

void check_operands(const Command& command, const Names& given) {
    const Names wanted = command.operands.empty() ? Names() : split(command.operands, ' ');
    if (given.size() < wanted.size() && !wanted[given.size()].starts_with('[')) {
        throw UsageError("{} needs {}", command.name, command.operands);
    }
    if (given.size() > wanted.size() && !command.operands.ends_with("...")) {
        throw UsageError("{} is one word too many", in_quotes(given[wanted.size()]));
    }
}

}  // namespace

Request parse_request(const Command& command, const Names& words) {
    for (const std::string& word : words) {
        if (invalid_utf8(word)) {
            throw UsageError("the command line is not UTF-8 text");
        }
    }
    std::map<std::string, Names> flags;
    Names operands;
    for (const po::option& option : parse(command, words)) {
        if (flags.contains(option.string_key) && !flag_named(option.string_key).repeats) {
            throw UsageError("--{} is given twice", option.string_key);
        }
        check_value(option);
        (option.position_key >= 0 ? operands : flags[option.string_key])
            .push_back(option.value.empty() ? "" : option.value[0]);
    }
    check_operands(command, operands);
    std::vector<Path> search;
    for (const std::string& folder :
         flags.contains("ruleset-path") ? flags["ruleset-path"] : Names()) {
        if (!std::filesystem::is_directory(
                search.emplace_back(std::filesystem::absolute(folder)))) {
            fail(Location::of("--ruleset-path"), "there is no folder {}", folder);
        }
    }
    Request request(Library::installed(std::move(search)));
    request.operands = std::move(operands);
    request.flags = std::move(flags);
    return request;
}

}  // namespace muster::cli
