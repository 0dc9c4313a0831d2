#include "table/save.hpp"

#include "input/fields.hpp"
#include "input/yaml.hpp"
#include "table/positions.hpp"
#include "table/wording.hpp"
#include "table/words.hpp"

#include <algorithm>
#include <charconv>

namespace muster {
namespace {

Node whole_number(std::uint64_t number) {
    return Node::scalar(std::to_string(number));
}

std::uint64_t read_whole_number(const Node& node) {
    const std::string& text = node.as_text();
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) {
        node.expected("a whole number");
    }
    return number;
}

Node entries_node(const auto& entries) {
    Node list = Node::list();
    for (const Said& entry : entries) {
        Node& node = list.items.emplace_back(Node::map());
        node.set("round", whole_number(entry.round));
        for (const auto& [key, text] :
             {std::pair("step", entry.step), std::pair("actor", entry.actor),
              std::pair("asked", entry.asked), std::pair("say", entry.line)}) {
            if (!text.empty()) {
                node.set(key, Node::of_text(text));
            }
        }
        if (entry.is_edit()) {
            node.set("before_step", whole_number(*entry.before_step));
        }
    }
    return list;
}

Node start_node(const RoundStart& start, const RoundStart* origin) {
    Node node = Node::map();
    node.set("round", whole_number(start.round));
    node.set("dice", whole_number(start.dice.place()));
    node.set("control", Node::list());
    for (const std::string& line : start.control.as_lines()) {
        node.find("control")->items.push_back(Node::of_text(line));
    }
    if (!start.control.standing.all().empty()) {
        node.set("standing", start.control.standing.described());
    }
    for (const auto& [whom, group, name, at] : start.expiries) {
        Node expiry = Node::map();
        expiry.set("whom", Node::of_text(whom));
        expiry.set("group", Node::of_text(group));
        expiry.set("name", Node::of_text(name));
        expiry.set(at.in_seconds ? "seconds" : "round", Node::of_number(at.amount));
        node.append("expiring", std::move(expiry));
    }
    if (origin != nullptr && start.setting != origin->setting) {
        node.set("battle", start.setting->battle);
    }
    if (start.round > 1) {
        node.set("state", describe_state(*start.setting->scenario, start.state, start.values));
    }
    return node;
}

// One text for each round, so that a long battle stays within the limit on values in a file.
Node log_node(std::span<const Event> events) {
    Node list = Node::list();
    int round = -1;
    double seconds = -1;
    Node* told = nullptr;
    for (const Event& event : events) {
        const bool typed = std::ranges::any_of(event.rolls, &Roll::typed);
        if (event.text.empty() && !typed) {
            continue;
        }
        if (std::exchange(round, event.round) != event.round) {
            list.items.emplace_back(Node::map()).set("round", whole_number(round));
            list.items.back().set("seconds", Node());
            told = &list.items.back().set("told", Node::of_text(""));
            seconds = -1;
        }
        if (std::exchange(seconds, event.seconds) != event.seconds) {
            list.items.back().set("seconds", Node::of_number(seconds));
        }
        told->text += typed ? workings_of(event, false) + "\n" : "";
        told->text += event.text.empty() ? "" : event.text + "\n";
    }
    return list;
}

std::string log_lines(std::span<const Event> events) {
    const Node list = log_node(events);
    return list.items.empty() ? "" : to_yaml(list);
}

// Release 1.0 read a number such as 12.000 as decimals, and saved its battle as it was written.
void settle_decimals(Node& node, bool in_a_battle) {
    static const Names naming{"name", "about", "like", "leads", "with", "inside", "target", "to"};
    if (in_a_battle && as_thousands(node.text) && parse_number(node.text) &&
        find_key(naming, node.key) < 0) {
        node.text = format_number(*parse_number(node.text), 3);
    }
    for (Node& item : node.items) {
        settle_decimals(item, in_a_battle || item.key == "battle" || item.key == "roster");
    }
}

// Of a round's entries, the latest first. What the referee did before it began needs no rules.
std::vector<Said> done_at_the_pause(const std::vector<Said>& undone) {
    const auto last =
        std::ranges::find_if(undone, [](const Said& entry) { return entry.before_step == 0; });
    return {undone.rbegin(), std::make_reverse_iterator(last)};
}

class SaveReader {
public:
    SaveReader(const Node& save, const Library& library)
        : fields_(save, "a save", problems_), library_(library) {}

    Opened open() {
        fields_.expect_format("save");
        problems_.throw_errors();
        const Node* battle = fields_.require("battle");
        const Node* origin = fields_.require("origin");
        const Node* latest = fields_.require("round_start");
        fields_.require("journal");
        // The last key, so that a file that was cut short is known.
        fields_.require("complete");
        const std::string rules = fields_.text("rules");
        std::uint64_t seed = 0;
        fields_.with("seed", [&](const Node& node) { seed = read_whole_number(node); });
        fields_.with("campaign", [&](const Node& node) { read_campaign(node); });
        fields_.each_item("log", [&](const Node& node) { read_log(node); });
        const std::vector<Said> journal = entries("journal");
        std::vector<Said> undone = entries("undone");
        fields_.reject_unread();
        problems_.throw_errors();

        const auto setting = std::make_shared<const Setting>(*battle, roll_, library_);
        std::optional<Game> game;
        const bool same_rules = rules == std::to_string(setting->scenario->rules.fingerprint);
        if (same_rules) {
            RoundStart start = read_start(*origin, setting);
            std::vector<Event> earlier = log_before(start.round);
            game.emplace(std::move(start), std::move(earlier), journal);
        }
        std::string notice;
        if (!game || game->journal().size() != journal.size() ||
            to_yaml(log_node(game->log())) != saved_log()) {
            RoundStart start = read_start(*latest, setting);
            const int round = start.round;
            const auto is_earlier = [&](const Said& entry) { return entry.round < round; };
            undone.assign(journal.rbegin(),
                          std::find_if(journal.rbegin(), journal.rend(), is_earlier));
            game.emplace(std::move(start), log_before(round), done_at_the_pause(undone));
            undone.resize(undone.size() - game->journal().size());
            notice = notice_for(round, undone.size());
        }
        for (const Diagnostic& lapsed : setting->scenario->rules.warnings) {
            notice += (notice.empty() ? "" : " ") + lapsed.message;
        }
        game->undone = std::move(undone);
        game->seed = seed;
        game->campaign = campaign_;
        return {std::move(*game), std::move(notice)};
    }

private:
    std::string notice_for(int round, std::size_t entries) const {
        return fmt::format(
                   "The rules have changed since this was saved, so it opens at the start of round "
                   "{}, with its log so far.",
                   round) +
               (entries == 0 ? ""
                             : " redo gives that round's answers again, for as long as they fit.") +
               (lost_.empty()
                    ? ""
                    : fmt::format(" The rules no longer have {}.", list_in_words(lost_, "or")));
    }

    std::string saved_log() { return to_yaml(log_node(log_)); }

    void read_campaign(const Node& node) {
        Fields fields(node, "a save's campaign", problems_);
        campaign_ = {fields.text("file"), fields.text("id")};
        fields.with("roster", [&](const Node& roster) { roll_.roster = roster; });
        fields.with("units", [&](const Node& units) { roll_.units = units; });
        fields.reject_unread();
    }

    void read_log(const Node& node) {
        Fields fields(node, "a round of the log", problems_);
        Event event{static_cast<int>(fields.number("round", 0, {0, limits::rounds + 1, true})),
                    fields.number("seconds", 0, {0}), "log"};
        for (const std::string& line : split(fields.text("told"), '\n')) {
            if (!line.empty()) {
                event.text = line;
                log_.push_back(event);
            }
        }
        fields.reject_unread();
    }

    std::vector<Event> log_before(int round) const {
        return {log_.begin(), std::ranges::find_if(
                                  log_, [&](const Event& event) { return event.round >= round; })};
    }

    std::vector<Said> entries(std::string_view key) {
        std::vector<Said> all;
        fields_.each_item(key, [&](const Node& node) {
            Fields fields(node, "an entry", problems_);
            Said& entry = all.emplace_back(
                Said{static_cast<int>(fields.number("round", 1, {1, limits::rounds + 1, true})),
                     fields.text("step"), fields.text("actor"), fields.text("asked"),
                     fields.text("say")});
            const auto step = static_cast<int>(fields.number("before_step", 0, {0, 2e9, true}));
            fields.reject_unread();
            const Names words = words_of(entry.line);
            if (!words.empty() && words[0] == "gm") {
                entry.before_step = step;
            } else if (words.empty() || !(entry.is_answer() || changes_control(words))) {
                fail(node.where, "this entry says nothing that can be done");
            }
        });
        return all;
    }

    RoundStart read_start(const Node& node, const std::shared_ptr<const Setting>& usual) {
        Fields fields(node, "a round's start", problems_);
        const Node* battle = fields.find("battle");
        RoundStart start = outset_of(
            battle != nullptr ? std::make_shared<const Setting>(*battle, roll_, library_) : usual,
            0);
        const Scenario& scenario = *start.setting->scenario;
        start.round = static_cast<int>(fields.number("round", 1, {1, limits::rounds, true}));
        fields.with("dice", [&](const Node& place) { start.dice.go_to(read_whole_number(place)); });
        fields.with("state", [&](const Node& state) {
            start.state = read_state(state, scenario, start.values, lost_);
        });
        fields.each_item("control", [&](const Node& line) {
            try {
                start.control.change(read_control_change(words_of(line.as_text()), scenario),
                                     scenario, 0);
            } catch (const Fault&) {
                lost_.push_back(in_quotes(line.text));
            }
        });
        fields.with("standing",
                    [&](const Node& list) { start.control.standing.read(list, scenario, lost_); });
        fields.each_item("expiring", [&](const Node& item) { read_expiry(item, start); });
        fields.reject_unread();
        problems_.throw_errors();
        return start;
    }

    void read_expiry(const Node& node, RoundStart& start) {
        Fields fields(node, "a modifier's end", problems_);
        const bool in_seconds = node.find("seconds") != nullptr;
        const Expiry expiry{fields.text("whom"),
                            fields.text("group"),
                            fields.text("name"),
                            {fields.number(in_seconds ? "seconds" : "round", 0), in_seconds}};
        fields.reject_unread();
        try {
            read_edit(expiry.lifting(), *start.setting->scenario);
            start.expiries.push_back(expiry);
        } catch (const Fault&) {
            lost_.push_back(in_quotes(expiry.name));
        }
    }

    Diagnostics problems_;
    Fields fields_;
    const Library& library_;
    RollCall roll_;
    CampaignLink campaign_;
    std::vector<Event> log_;
    Names lost_;
};

}  // namespace

std::string SaveWriter::text(const Game& game) {
    const Setting& setting = *game.origin().setting;
    Node save = Node::map();
    save.set("muster", Node::of_number(1));
    save.set("kind", Node::of_text("save"));
    save.set("seed", whole_number(game.seed));
    save.set("rules", whole_number(setting.scenario->rules.fingerprint));
    save.set("battle", setting.battle);
    if (!game.campaign.file.empty()) {
        Node& campaign = save.branch("campaign");
        campaign.set("file", Node::of_text(game.campaign.file));
        campaign.set("id", Node::of_text(game.campaign.id));
        campaign.set("roster", setting.roll.roster);
        campaign.set("units", setting.roll.units);
    }
    save.set("origin", start_node(game.origin(), nullptr));
    save.set("journal", entries_node(game.journal()));
    save.set("undone", entries_node(game.undone));
    const std::span log = game.log();
    if (std::exchange(start_serial_, game.start_serial()) != game.start_serial()) {
        Node start = Node::map();
        start.set("round_start", start_node(game.round_start(), &game.origin()));
        round_start_ = to_yaml(start);
        earlier_log_ = log_lines(log.first(game.log_at_round_start()));
    }
    const std::string whole_log = earlier_log_ + log_lines(log.subspan(game.log_at_round_start()));
    return "# A battle in progress. \"muster play\" resumes it, and writes it anew after every "
           "answer.\n" +
           to_yaml(save) + round_start_ + (whole_log.empty() ? "log: []\n" : "log:\n") + whole_log +
           "complete: true\n";
}

Opened open_save(Node save, const Library& library) {
    settle_decimals(save, false);
    return SaveReader(save, library).open();
}

void write_chosen_options(const Ruleset& rules, Node& document) {
    for (const Option& option : rules.options) {
        if (option.is_chosen) {
            document.branch("options").branch(rules.name).set(option.name, option.value);
        }
    }
}

Node self_contained(const Scenario& scenario) {
    const Battle& battle = scenario.battle;
    const Ruleset& rules = scenario.rules;
    Node document = battle.document;
    document.set("name", Node::of_text(battle.name));
    document.set("ruleset", rules.portable);
    write_chosen_options(rules, document);
    if (battle.limit && !battle.limit->in_seconds) {
        document.set("limit", Node::of_number(battle.limit->amount));
    }
    return document;
}

}  // namespace muster
