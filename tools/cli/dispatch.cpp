#include "api/answers.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "input/report_file.hpp"

#include <algorithm>

namespace muster::cli {
namespace {

enum ExitStatus { done = 0, bad_input = 1, bad_usage = 2 };

std::string format_of(const Command& command) {
    const std::string extension = command.output->extension();
    const std::string implied = extension == ".md"  ? "markdown"
                                : extension.empty() ? ""
                                                    : extension.substr(1);
    const int known = find_key(command.format.choices, implied);
    return command.format.is_given() || known < 0 ? *command.format : command.format.choices[known];
}

Library library_for(const Command& command) {
    std::vector<Path> search;
    for (const std::string& folder : *command.ruleset_path) {
        if (!is_directory(search.emplace_back(std::filesystem::absolute(folder)))) {
            fail(Location::of("--ruleset-path"), "there is no folder {}", folder);
        }
    }
    return Library::installed(std::move(search));
}

// What there is of a failed command's answer never replaces a file.
Answer answer_of(const Command& command, const Context& context) {
    try {
        return command.answer(context);
    } catch (const PartlyAnswered& failure) {
        print(failure.answer->in_format(command.output.is_given() ? "text" : *command.format,
                                        terminal()));
        throw;
    }
}

int carry_out(const Command& command) {
    const Library library = library_for(command);
    if (command.output.is_given()) {
        reserve_report_file(*command.output);
    }
    std::set<std::string> warned;
    const Context context{library, watch, [&](const Diagnostic& warning) {
                              if (warned.insert(warning.text()).second) {
                                  complain(warning.text());
                              }
                          }};
    const Answer answer = answer_of(command, context);
    take_interruption();
    if (answer.page && command.output.is_given()) {
        clear_progress();
        write_report_file(answer.in_format(format_of(command)));
    } else if (answer.page) {
        print(answer.in_format(format_of(command), terminal()));
    }
    return answer.failed ? bad_input : done;
}

int dispatch(const Commands& commands, Names words, std::string& topic) {
    const bool wants_help = std::erase(words, "--help") + std::erase(words, "-h") > 0 ||
                            (!words.empty() && words[0] == "help");
    if (!words.empty() && words[0] == "help") {
        words.erase(words.begin());
    }
    const std::string first = words.empty() ? "" : words[0];
    if (first == "--version" || (wants_help && (first == "man" || first == "completion"))) {
        print(first == "man"          ? man_page(commands)
              : first == "completion" ? bash_completion(commands)
                                      : "muster " MUSTER_VERSION "\n");
        return done;
    }
    const bool is_family = std::ranges::any_of(
        commands, [&](const auto& each) { return each->name.starts_with(first + " "); });
    const std::string prefix = is_family ? first + " " : "";
    const std::size_t length = is_family ? 2 : 1;
    if (words.size() < length) {
        wants_help ? print(general_help(commands, prefix))
                   : complain(general_help(commands, prefix));
        return wants_help ? done : bad_usage;
    }
    if (Command* command = command_named(commands, prefix + words[length - 1])) {
        topic = command->name + " ";
        if (wants_help) {
            print(help_for(*command));
            return done;
        }
        take_words(*command, {words.begin() + static_cast<long>(length), words.end()});
        return carry_out(*command);
    }
    Names known;
    for (const auto& command : commands) {
        const std::string name = command->name.starts_with(prefix)
                                     ? split(command->name.substr(prefix.size()), ' ')[0]
                                     : "";
        if (!name.empty() && std::ranges::count(known, name) == 0) {
            known.push_back(name);
        }
    }
    throw UsageError("{}", unknown("command", words[length - 1], known));
}

}  // namespace

int run(const Commands& commands, const Names& words) {
    std::string topic;
    const auto misused = [&](const std::exception& error) {
        complain(fmt::format("muster: error: {}\nTry \"muster {}--help\".", error.what(), topic));
        return bad_usage;
    };
    try {
        return dispatch(commands, words, topic);
    } catch (const UsageError& error) {
        return misused(error);
    } catch (const WouldOverwrite& error) {
        return misused(error);
    } catch (const InputError& error) {
        for (const Diagnostic& problem : error.problems()) {
            complain(problem.text());
        }
    } catch (const std::exception& error) {
        complain(fmt::format("muster: error: {}", error.what()));
    }
    return bad_input;
}

}  // namespace muster::cli
