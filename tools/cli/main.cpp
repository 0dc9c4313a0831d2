#include "check/child.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "input/report_file.hpp"

#include <unistd.h>

#include <algorithm>

namespace muster::cli {
namespace {

enum ExitStatus { done = 0, bad_input = 1, bad_usage = 2 };

std::string format_of(const Request& request) {
    const std::string extension = Path(request.text("output")).extension();
    const std::string implied = extension == ".md"  ? "markdown"
                                : extension.empty() ? ""
                                                    : extension.substr(1);
    const std::string given =
        request.text("format", find_key(format_names(), implied) >= 0 ? implied : "text");
    if (find_key(format_names(), given) < 0) {
        throw UsageError("{}", unknown("format", given, format_names()));
    }
    return format_names()[find_key(format_names(), given)];
}

int carry_out(const Command& command, const Names& words) {
    Request request = parse_request(command, words);
    const std::string format = format_of(request);
    if (request.has("output")) {
        reserve_report_file(request.text("output"));
    }
    std::set<std::string> warned;
    request.watch = watch;
    request.warn = [&](const Diagnostic& warning) {
        if (warned.insert(warning.text()).second) {
            complain(warning.text());
        }
    };
    const Answer answer = command.answer(request);
    take_interruption();
    if (answer.page && request.has("output")) {
        clear_progress();
        write_report_file(answer.in_format(format));
    } else if (answer.page) {
        print(answer.in_format(format, terminal()));
    }
    return answer.failed ? bad_input : done;
}

int dispatch(Names words, std::string& topic) {
    const bool wants_help = std::erase(words, "--help") + std::erase(words, "-h") > 0 ||
                            (!words.empty() && words[0] == "help");
    if (!words.empty() && words[0] == "help") {
        words.erase(words.begin());
    }
    const std::string first = words.empty() ? "" : words[0];
    if (first == "--version" || (wants_help && (first == "man" || first == "completion"))) {
        print(first == "man"          ? man_page()
              : first == "completion" ? bash_completion()
                                      : "muster " MUSTER_VERSION "\n");
        return done;
    }
    const bool is_family = std::ranges::any_of(
        commands(), [&](const Command& each) { return each.name.starts_with(first + " "); });
    const std::string prefix = is_family ? first + " " : "";
    const std::size_t length = is_family ? 2 : 1;
    if (words.size() < length) {
        wants_help ? print(general_help(prefix)) : complain(general_help(prefix));
        return wants_help ? done : bad_usage;
    }
    Names known;
    for (const Command& command : commands()) {
        if (command.name == prefix + words[length - 1]) {
            topic = command.name + " ";
            if (wants_help) {
                print(help_for(command));
                return done;
            }
            return carry_out(command, {words.begin() + static_cast<long>(length), words.end()});
        }
        const std::string name = command.name.starts_with(prefix)
                                     ? split(command.name.substr(prefix.size()), ' ')[0]
                                     : "";
        if (!name.empty() && std::ranges::count(known, name) == 0) {
            known.push_back(name);
        }
    }
    throw UsageError("{}", unknown("command", words[length - 1], known));
}

int run(const Names& words) {
    std::string topic;
    const auto misused = [&](const std::exception& error) {
        complain(fmt::format("muster: error: {}\nTry \"muster {}--help\".", error.what(), topic));
        return bad_usage;
    };
    try {
        return dispatch(words, topic);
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

}  // namespace
}  // namespace muster::cli

int main(int count, char** words) {
    muster::name_plugin_on_crash(STDERR_FILENO);
    return muster::cli::run({words + 1, words + count});
}
