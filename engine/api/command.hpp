// A command is a struct of its arguments, and a function that answers it. Its flags, help,
// completion and route follow from the struct.
#pragma once

#include "api/argument.hpp"
#include "report/json.hpp"
#include "report/page.hpp"

namespace muster {

// What the front end supplies besides the arguments.
struct Context {
    // About `battle` if there is one, and otherwise this file.
    Question question(const Path& file) const;
    // Tells its warnings, now and as more are found.
    Question heeded(Question question) const;

    const Library& library;
    Watch watch;
    std::function<void(const Diagnostic&)> warn = [](const Diagnostic&) {};
    std::optional<Node> battle;
    Path folder;  // from which `battle` names other files
};

// Empty from a command that prints for itself.
struct Answer {
    std::function<Json()> json;
    std::function<Page(bool with_figures)> page;
    bool failed = false;

    std::string in_format(std::string_view format, Terminal terminal = {}) const;
};

template <class Result, class ToJson, class ToPage>
Answer answer_with(Result result, const ToJson& to_json, const ToPage& to_page) {
    const auto kept = std::make_shared<const Result>(std::move(result));
    return {[kept, to_json = to_json] { return to_json(*kept); },
            [kept, to_page = to_page](bool with_figures) {
                if constexpr (std::is_invocable_v<ToPage, const Result&, bool>) {
                    return to_page(*kept, with_figures);
                } else {
                    return to_page(*kept);
                }
            }};
}

Answer answer_with_account(Account account, bool explained, bool is_brief = false);

class Command {
public:
    // The name has two words for a campaign's. Each example is what follows it.
    Command(std::string name, std::string about, Names examples);
    virtual ~Command() = default;

    virtual Answer answer(const Context& context) const = 0;
    // The flags that the command line adds to its own.
    virtual std::vector<AnyArgument*> console_flags() { return {&format, &output, &ruleset_path}; }
    // The operands and flags that a route or a worked example may give.
    std::vector<AnyArgument*> offered() const;

    std::string name;
    std::string about;
    Names examples;
    std::vector<AnyArgument*> operands;
    std::vector<AnyArgument*> flags;

    Argument<std::string> format{nullptr,
                                 {.name = "format",
                                  .placeholder = "FORMAT",
                                  .about = "text (the default), json, csv, markdown or html.",
                                  .usual = "text",
                                  .choices = {"text", "json", "csv", "markdown", "html"}}};
    Argument<Path> output{nullptr, {"output", "FILE", "Write the result to this file."}};
    Argument<Names> ruleset_path{
        nullptr,
        {"ruleset-path", "DIR", "Also look for rulesets in this folder of ruleset folders."}};
};

// Each is blank, and serves for one request.
using Commands = std::vector<std::unique_ptr<Command>>;

template <class... Each>
void add_commands(Commands& commands) {
    (commands.push_back(std::make_unique<Each>()), ...);
}

// Those that only read.
void add_battle_commands(Commands& commands);
void add_inquiry_commands(Commands& commands);
void add_campaign_commands(Commands& commands);
// Null if there is none.
Command* command_named(const Commands& commands, std::string_view name);

}  // namespace muster
