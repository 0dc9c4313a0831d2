#include "check/examples.hpp"

#include "api/flags.hpp"
#include "check/expectation.hpp"
#include "input/fields.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

const Names example_commands{"show", "strike", "run", "odds", "roll", "chart", "rest"};

// Outside a worked example, only a campaign rests.
struct RestCommand : Command {
    RestCommand() : Command("rest", "", {}) {}

    Argument<int> days{this, flag::days};
    Rolling rolling{.command = this, .replays_trials = false};
    Changes changes{this};

    Answer answer(const Context& context) const override {
        return answer_with_account(
            rest(changes.scenario(context.question({})), 0, *days, rolling.luck()), true);
    }
};

// What the command has no use for, or has been given already, is passed over.
void supply(const Command& command, std::string_view name, const std::string& text) {
    for (AnyArgument* argument : command.offered()) {
        if (argument->name == name && (argument->repeats || !argument->is_given())) {
            argument->take(text);
        }
    }
}

void take_flags(const Command& command, const Node& keys) {
    // The check has keys of its own for the rest.
    Names allowed;
    for (const AnyArgument* flag : command.flags) {
        if (flag->role == Role::flag && !flag->repeats && !flag->is_given()) {
            allowed.push_back(flag->name);
        }
    }
    for (const Node& key : keys.is_map() ? keys.as_map() : std::span<const Node>()) {
        const std::string& name =
            allowed[Node::scalar(key.key, key.key_where).as_choice(allowed, "key")];
        if (!(*std::ranges::find(command.flags, name, &AnyArgument::name))->is_switch() ||
            key.as_bool()) {
            supply(command, name, key.as_text());
        }
    }
}

class Example {
public:
    Example(const Node& check, const Node* shared_battle, const Path& folder, std::string ruleset,
            const Library& library)
        : check_(check), ruleset_(std::move(ruleset)), context_{library} {
        Fields fields(check, "a check", problems_);
        name_ = fields.name("name");
        fields.text("about");
        const Node* own_battle = fields.find("battle");
        if (const Node* battle = own_battle != nullptr ? own_battle : shared_battle) {
            const Path file = battle->is_map() ? folder / "." : library.reach(folder, *battle);
            context_.battle = battle->is_map() ? *battle : load_yaml(file);
            context_.folder = file.parent_path();
            // A battle from another file was written for some ruleset of its own.
            if (battle->is_map() && battle->find("ruleset") != nullptr) {
                ruleset_.clear();
            }
        }
        for (const auto& [key, flag] : {std::pair("set", "set"), std::pair("options", "option")}) {
            fields.each_entry(key, [&, flag = flag](const Node& item) {
                flags_.emplace_back(flag, item.key + "=" + to_yaml_line(item));
            });
        }
        fields.with("dice", [&](const Node& dice) {
            flags_.emplace_back("dice", dice.is_null() ? "" : dice.as_text());
        });
        for (const std::string& name : example_commands) {
            if (const Node* given = fields.find(name)) {
                command_ = command_ == nullptr
                               ? given
                               : throw InputError({{given->key_where, "a check runs one command"}});
            }
        }
        for (const char* key : {"expect", "absent", "error"}) {
            states_something_ = fields.find(key) != nullptr || states_something_;
        }
        fields.reject_unread();
        problems_.throw_errors();
        if (command_ == nullptr || !states_something_) {
            fail(check.where, "a check needs one of {}, and \"expect\", \"absent\" or \"error\"",
                 list_in_words(example_commands, "or"));
        }
    }

    const std::string& name() const { return name_; }

    void run(Diagnostics& failures) {
        const auto report = [&](const Location& where, const std::string& message) {
            failures.error(where, name_ + ": " + message);
        };
        const Node* error = check_.find("error");
        Json result;
        try {
            result = located(check_.where, [&] { return ask(); });
        } catch (const InputError& refusal) {
            const std::string said = refusal.problems().front().text();
            if (error == nullptr || said.find(error->as_text()) == std::string::npos) {
                report(check_.where, said);
            }
            return;
        }
        if (error != nullptr) {
            report(error->where, "this was not refused");
        }
        if (const Node* expected = check_.find("expect")) {
            for (const Diagnostic& difference : differences(*expected, result)) {
                report(difference.where, difference.message);
            }
        }
        for (const Node& unwanted :
             check_.find("absent") ? check_.find("absent")->as_list() : std::span<const Node>()) {
            const auto matches = [&](const Json& event) {
                return differences(unwanted, event).empty();
            };
            if (!result.contains("events") || std::ranges::any_of(result["events"], matches)) {
                report(unwanted.where,
                       to_yaml_line(unwanted) + " happened, or this command has no events");
            }
        }
    }

private:
    Json ask() {
        const std::string& name = command_->folded_key;
        Commands commands;
        add_battle_commands(commands);
        add_commands<RestCommand>(commands);
        const Command& command = *command_named(commands, name == "chart" ? "rules" : name);
        for (const auto& [flag, text] : flags_) {
            supply(command, flag, text);
        }
        if (!ruleset_.empty()) {
            supply(command, name == "chart" ? "name" : "ruleset", ruleset_);
        }
        supply(command, "explain", "");
        if (name == "roll" || name == "chart") {
            context_.folder.clear();
            supply(command, name == "roll" ? "formula" : "chart", command_->as_text());
            if (check_.find("dice") == nullptr) {
                supply(command, "exact", "");
            }
        } else if (!context_.battle) {
            fail(check_.where, "this check needs a \"battle\"");
        } else {
            take_flags(command, *command_);
            // A strike with a seed would be rolled, and not worked out.
            if (name != "strike") {
                supply(command, "seed", "1");
            }
        }
        return command.answer(context_).json();
    }

    const Node& check_;
    std::string ruleset_;
    Context context_;
    std::vector<std::pair<std::string, std::string>> flags_;
    Diagnostics problems_;
    std::string name_;
    const Node* command_ = nullptr;
    bool states_something_ = false;
};

const char* const recorded_battle = R"(
field: {gap: 150}
sides:
  - name: Blue
    units:
      - {name: Spearmen, count: 20, weapon: spear, armor: leather, shield: true}
      - {name: Archers, count: 12, missile: shortbow, weapon: dagger}
    heroes:
      - {name: Captain, level: 5, armor: mail, leads: Spearmen, general: true}
  - name: Red
    units:
      - {name: Axemen, count: 20, training: veteran, weapon: axe}
      - {name: Riders, count: 10, weapon: lance, armor: scale, mount: horse}
)";

}  // namespace

int run_examples(const Path& file, const std::string& ruleset, const Library& library,
                 const Announce& announce) {
    const Node document = load_yaml(file);
    Diagnostics failures;
    Fields fields(document, "a worked example", failures);
    fields.expect_format("example");
    fields.text("name");
    fields.text("about");
    const Node* battle = fields.find("battle");
    fields.require("checks");
    int count = 0;
    fields.each_item("checks", [&](const Node& check) {
        Example example(check, battle, file.parent_path(), ruleset, library);
        if (announce) {
            announce(example.name());
        }
        example.run(failures);
        ++count;
    });
    fields.reject_unread();
    failures.throw_errors();
    return count;
}

std::string record_playthrough(const std::string& ruleset, const Library& library) {
    const Node battle = parse_yaml(recorded_battle, "the recorded battle");
    const Account account = fight(Question(library, battle, {}, "").scenario({"", ruleset}),
                                  {.seed = 1, .keeps_every_face = true});
    Names faces;
    Node events = Node::list();
    for (const Event& event : account.events) {
        for (const Roll& roll : event.rolls) {
            faces.push_back(fmt::format("{}", fmt::join(roll.faces, " ")));
        }
        if (!event.text.empty()) {
            events.items.emplace_back(Node::map()).set("text", Node::of_text(event.text));
        }
    }
    const Json result = account_json(account, false);
    Node expected = Node::map();
    for (const char* key : {"winner", "end", "rounds"}) {
        expected.set(key, parse_flag_value(result[key].dump(), key));
    }
    for (const Json& unit : result["units"]) {
        for (const char* key : {"standing", "dead"}) {
            expected.branch("units")
                .branch(unit["name"].get<std::string>())
                .set(key, Node::scalar(format_number(unit[key], 6)));
        }
    }
    expected.set("events", std::move(events));
    Node file = parse_yaml(
        "{kind: example, name: A whole battle, battle: {}, checks: [{name: It plays as recorded, "
        "run: {}}]}",
        "");
    file.set("battle", battle);
    file.find("checks")->items[0].set("dice", Node::of_text(join(faces, " ")));
    file.find("checks")->items[0].set("expect", std::move(expected));
    return "# Written by `muster check FOLDER --record`. It shows that a change of the rules is "
           "noticed,\n"
           "# and not that they are right. Read it, and record it again after a change that you "
           "meant.\n" +
           to_yaml(file);
}

}  // namespace muster
