#include "campaign/member.hpp"

#include "battle/likeness.hpp"
#include "input/fields.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr int decimals_of_hurt = 6;
constexpr double most_hurt = 0.999;

void add_stat(Node& owner, const Stat& stat) {
    Node& ruleset = owner.branch("stats").branch(stat.ruleset);
    ruleset.key_where = stat.ruleset_where;
    ruleset.set(stat.value.key, stat.value);
}

}  // namespace

void Condition::settle(double count) {
    if (count > 1) {
        const double lost = std::min(count, round_half_up(wounded + dead));
        dead = std::min(lost, round_half_up(dead));
        wounded = lost - dead;
        hurt = 0;
        return;
    }
    constexpr double all_of_him = 1 - 1e-5;
    const bool is_down = wounded + dead >= all_of_him;
    hurt = is_down ? 0 : std::min(most_hurt, hurt + wounded);
    dead = dead >= all_of_him ? 1 : 0;
    wounded = is_down ? 1 - dead : 0;
}

Node Condition::written() const {
    Node node = Node::map();
    node.set("wounded", Node::of_number(wounded));
    node.set("dead", Node::of_number(dead));
    if (const std::string share = format_number(hurt, decimals_of_hurt); share != "0") {
        node.set("hurt", Node::scalar(share));
    }
    for (const Node& ruleset : lasting.items) {
        if (!ruleset.items.empty()) {
            node.branch("lasting").set(ruleset.key, ruleset);
        }
    }
    return node;
}

Condition read_condition(const Node& node, double count, const Names& others) {
    Diagnostics problems;
    Fields fields(node, "a unit's condition", problems);
    Condition condition{fields.number("wounded", 0, {0, limits::men}),
                        fields.number("dead", 0, {0, limits::men}),
                        fields.number("hurt", 0, {0, 1})};
    fields.with("lasting", [&](const Node& lasting) {
        read_stats(&lasting, count);
        condition.lasting.overlay(lasting);
    });
    for (const std::string& key : others) {
        fields.find(key);
    }
    fields.reject_unread();
    problems.throw_errors();
    condition.settle(count);
    return condition;
}

double Member::lost_in_battle() const {
    double sum = 0;
    for (const Service& service : record) {
        sum += service.wounded + service.dead;
    }
    return sum;
}

double Member::dealt_in_battle() const {
    double sum = 0;
    for (const Service& service : record) {
        sum += service.dealt.value_or(0);
    }
    return sum;
}

const Names& keys_of_the_field() {
    static const Names keys{"at", "facing", "inside", "hidden", "arrives", "orders"};
    return keys;
}

Node description_in(Node entry) {
    static const Names own{"name",  "was",  "count",   "copies",  "copy_of", "starts",
                           "leads", "with", "general", "faction", "like",    "stats"};
    for (const Names* keys : {&own, &keys_of_the_field()}) {
        std::ranges::for_each(*keys, [&](const std::string& key) { entry.erase(key); });
    }
    return entry;
}

void overlay_each(Node& maps, const Node& more) {
    for (const Node& map : more.as_map()) {
        maps.branch(map.key).overlay(map);
    }
}

Node stats_by_count(const std::vector<Stat>& stats) {
    Node runs = Node::list();
    double last = -1;
    for (const Stat& stat : stats) {
        if (std::exchange(last, stat.stated_for) != stat.stated_for) {
            runs.items.emplace_back(Node::map(stat.ruleset_where))
                .set("count", Node::of_number(stat.stated_for));
        }
        add_stat(runs.items.back(), stat);
    }
    return runs;
}

Node entry_for(const Member& member, const std::string& name, double men, const Node& lasting,
               Node& battle) {
    Node entry = Node::map(member.where);
    entry.set("name", Node::of_text(name));
    entry.overlay(member.description);
    if (!member.hero) {
        entry.set("count", Node::of_number(men));
    }
    // A type keeps the head count that its numbers were stated for.
    for (Node& type : stats_by_count(member.stats).items) {
        Node* types = battle.find("types");
        if (types == nullptr || !types->is_list()) {
            Node list = Node::list();
            if (types != nullptr && !types->is_null()) {
                list.items.push_back(*types);
            }
            types = &battle.set("types", std::move(list));
        }
        const Node own = Node::of_text(fmt::format("(as enrolled, {})", types->items.size()));
        type.set("name", own);
        if (const Node* earlier = entry.find("like")) {
            type.set("like", *earlier);
        }
        entry.set("like", own);
        types->items.push_back(std::move(type));
    }
    for (const Stat& stat : read_stats(&lasting, men)) {
        add_stat(entry, stat);
    }
    if (member.condition.hurt > 0) {
        entry.branch("starts").set(
            "wounded", Node::scalar(format_number(member.condition.hurt, decimals_of_hurt)));
    }
    return entry;
}

}  // namespace muster
