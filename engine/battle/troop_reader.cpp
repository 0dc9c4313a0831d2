#include "battle/troop_reader.hpp"

#include "input/quantities.hpp"

#include <algorithm>

namespace muster {
namespace {

std::optional<double> seconds_in(std::string_view unit) {
    static const std::vector<std::pair<Names, double>> units{
        {{"s", "sec", "secs", "second", "seconds"}, 1},
        {{"min", "mins", "minute", "minutes"}, 60},
        {{"h", "hr", "hrs", "hour", "hours"}, 3600},
        {{"day", "days"}, 86400}};
    for (const auto& [spellings, seconds] : units) {
        if (find_key(spellings, unit) >= 0) {
            return seconds;
        }
    }
    return std::nullopt;
}

OrderLine read_order_line(const Node& node, Diagnostics& problems) {
    OrderLine line;
    line.order = node;
    if (node.is_map()) {
        Fields fields(node, "an order", problems);
        line.when = RuleReader::formula(fields, "when");
        line.with = RuleReader::assignments(fields, "with");
        fields.with("target", [&](const Node& target) { line.target = target; });
        fields.with("to", [&](const Node& to) { line.to = to; });
        const Node* order = fields.find("do");
        fields.reject_unread();
        if (order == nullptr) {
            fail(node.where, "an order needs \"do\"");
        }
        line.order = *order;
    }
    if (const std::size_t dot = line.order.as_text().rfind('.'); dot != std::string::npos) {
        line.ruleset = line.order.text.substr(0, dot);
        line.order.text.erase(0, dot + 1);
        return line;
    }
    const Names& standard = standard_orders();
    if (find_key(standard, line.order.text) < 0) {
        fail(line.order.where, "{} (one system's own order is written RULESET.ORDER)",
             unknown("order", line.order.text, standard));
    }
    if (!line.with.empty()) {
        fail(line.with.front().where, "\"with\" needs an order written RULESET.ORDER");
    }
    return line;
}

// Books list a bow among the weapons.
void set_missile_apart(Node& entry, const Vocabulary& vocabulary) {
    Node* weapon = entry.find("weapon");
    if (weapon != nullptr && vocabulary.kind("weapon").find(weapon->text) < 0 &&
        vocabulary.kind("missile").find(weapon->text) > 0) {
        if (const Node* missile = entry.find("missile")) {
            fail(weapon->where, "{} is a missile, and the unit has the missile {} too",
                 in_quotes(weapon->text), in_quotes(missile->text));
        }
        weapon->rename("missile");
    }
}

void read_description(Fields& fields, const Vocabulary& vocabulary, Troop& troop) {
    for (const WordKind& kind : vocabulary.kinds) {
        troop.words.push_back(0);
        if (kind.describes_troops()) {
            fields.with(kind.name,
                        [&](const Node& word) { troop.words.back() = kind.require(word); });
        }
    }
    const int training = troop.words[vocabulary.kinds.index_of("training")];
    troop.level = vocabulary.kind("training").number(training, "level");
    fields.with("level", [&](const Node& level) {
        // Of 4+1 or 1/2, only the whole number counts.
        troop.level = parse_number(level.text)
                          ? level.as_number({0, limits::level, true})
                          : std::floor(read_with_adds(level, {0, limits::level}).number);
    });
    troop.shield = fields.flag("shield");
    fields.with("traits", [&](const Node& traits) {
        for (const Node& trait : read_words(traits)) {
            troop.traits.push_back(vocabulary.kind("traits").require(trait, "trait"));
        }
    });
}

void read_losses(const Node& node, Troop& troop, Diagnostics& problems) {
    Fields fields(node, "starts", problems);
    const auto men = [](const Node& lost) {
        return without_its_noun(lost).as_number(measure(0, limits::men));
    };
    fields.with("wounded", [&](const Node& lost) { troop.wounded = men(lost); });
    fields.with("dead", [&](const Node& lost) { troop.dead = men(lost); });
    fields.reject_unread();
    if (troop.wounded + troop.dead > troop.count) {
        fail(node.where, "{} starts with more losses than its {} men", in_quotes(troop.name),
             format_count(troop.count));
    }
}

void read_position(Fields& fields, Troop& troop) {
    static constexpr std::array<Point, 4> directions{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    fields.with("at", [&](const Node& at) { troop.at = read_point(at); });
    fields.with("facing", [&](const Node& name) {
        troop.facing = directions[name.as_choice(facing_names())];
    });
    fields.with("arrives", [&](const Node& when) { troop.arrives = read_moment(when); });
    troop.hidden = fields.flag("hidden");
    fields.find("inside");
}

std::vector<Troop> copies_of(const Troop& original, int copies) {
    std::vector<Troop> all(copies, original);
    for (int index = 0; index < copies && copies > 1; ++index) {
        all[index].name += fmt::format(" {}", index + 1);
    }
    return all;
}

}  // namespace

Point read_point(const Node& node) {
    if (!node.is_list() || node.items.size() != 2) {
        node.expected("[x, y] in metres");
    }
    return {read_metres(node.items[0], measure(0, limits::metres)),
            read_metres(node.items[1], measure(0, limits::metres))};
}

Moment read_moment(const Node& node) {
    const std::string text = fold_name(node.text);
    const std::string_view rest = std::string_view(text).substr(text.starts_with("round") ? 5 : 0);
    const std::size_t letters = std::min(rest.size(), rest.find_first_not_of("0123456789. "));
    if (measure().finds_ambiguous(rest.substr(0, letters))) {
        fail(node.where, reads_two_ways(trim(rest.substr(0, letters))));
    }
    const auto amount = parse_number(rest.substr(0, letters));
    const std::string_view unit = rest.substr(letters);
    if (amount && *amount > 0 && *amount <= limits::rounds) {
        if (const auto seconds = seconds_in(unit)) {
            return {*amount * *seconds, true};
        }
        if ((unit.empty() || unit == "round" || unit == "rounds") &&
            *amount == std::floor(*amount)) {
            return {*amount, false};
        }
    }
    node.expected(fmt::format("a round from 1 to {}, or a time such as \"20 min\"",
                              format_count(limits::rounds)));
}

std::vector<Node> read_words(const Node& node) {
    std::vector<Node> words;
    for (const Node& item : node.as_list()) {
        std::string text = item.as_text();
        std::ranges::replace(text, ';', ',');
        for (std::string& word : split(text, ',')) {
            if (!word.empty() && !same_key(word, "none")) {
                words.push_back(Node::scalar(std::move(word), item.where));
            }
        }
    }
    return words;
}

const Names& facing_names() {
    static const Names names{"north", "east", "south", "west"};
    return names;
}

std::vector<OrderLine> read_orders(Fields& fields, Diagnostics& problems) {
    std::vector<OrderLine> lines;
    fields.each_item("orders",
                     [&](const Node& line) { lines.push_back(read_order_line(line, problems)); });
    return lines;
}

std::vector<Troop> read_troops(const Resolved& resolved, EntryKind kind,
                               const Vocabulary& vocabulary, Diagnostics& problems) {
    Troop troop;
    troop.entry = resolved.entry;
    set_missile_apart(troop.entry, vocabulary);
    const Node& entry = troop.entry;
    troop.hero = kind == EntryKind::hero;
    Fields fields(entry,
                  troop.hero                ? "a hero"
                  : kind == EntryKind::unit ? "a unit"
                                            : "a type",
                  problems);
    troop.name = troop.group = fields.name("name");
    troop.where = entry.where;
    if (kind == EntryKind::unit) {
        fields.require("count");
    }
    troop.count = fields.number("count", 1, {1, limits::men, true});
    troop.count = troop.hero ? 1 : troop.count;
    read_description(fields, vocabulary, troop);
    fields.with("cost", [&](const Node& cost) { troop.cost = cost.as_number({0, limits::stat}); });
    troop.orders = read_orders(fields, problems);
    troop.ranks = fields.number("ranks", 0, {1, limits::men});
    fields.with("front", [&](const Node& front) {
        troop.front = read_metres(front, measure(1, limits::metres));
    });
    if (troop.ranks > 0 && troop.front > 0) {
        problems.error(entry.where,
                       "give \"ranks\" or \"front\", since each follows from the other");
    }
    troop.stats = resolved.stats;
    for (Stat& stat : troop.stats) {
        stat.stated_for = stat.stated_for > 0 ? stat.stated_for : troop.count;
    }
    // Asked for so that a misspelling of one is put right.
    for (const char* key : {"like", "stats", "about"}) {
        fields.find(key);
    }
    int copies = 1;
    if (kind != EntryKind::type) {
        copies = static_cast<int>(fields.number("copies", 1, {1, limits::units, true}));
        // A campaign writes copies out one by one, since their strengths differ.
        if (entry.find("copy_of") != nullptr) {
            troop.group = fields.name("copy_of");
        }
        read_position(fields, troop);
        fields.with("starts", [&](const Node& starts) { read_losses(starts, troop, problems); });
    }
    if (troop.hero) {
        troop.general = fields.flag("general");
        fields.find("leads");
        fields.find("with");
    }
    fields.reject_unread();
    return copies_of(troop, copies);
}

}  // namespace muster
