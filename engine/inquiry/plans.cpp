#include "inquiry/plans.hpp"

#include "input/yaml.hpp"
#include "inquiry/factors.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr std::size_t most_targets = 6;
constexpr std::string_view up_to_round = "battle.round <= ";
constexpr std::string_view none_engaged = " and not any(friendly_units, engaged(it))";
constexpr std::string_view enemy_is_near = "distance(actor, target) < 40";

std::string condition_in_words(std::string_view when) {
    if (!when.starts_with(up_to_round)) {
        return when == enemy_is_near ? " when the enemy is within 40 m" : "";
    }
    const std::string_view rest = when.substr(up_to_round.size());
    return fmt::format(" until {}round {} is over",
                       when.ends_with(none_engaged) ? "a friend is engaged or " : "",
                       rest.substr(0, rest.find(' ')));
}

Node line_of(const std::string& order, const char* key = nullptr, const std::string& value = {}) {
    if (key == nullptr) {
        return Node::scalar(order);
    }
    Node line = Node::map();
    line.set("do", Node::scalar(order));
    line.set(key, Node::of_text(value));
    return line;
}

class Strategist {
public:
    Strategist(const Scenario& scenario, int side, double rounds)
        : battle_(scenario.battle),
          rules_(scenario.rules),
          own_(leading_troops(
              battle_, limits::units_advised,
              [&](const Troop& troop) { return troop.side == side && acts(troop); })),
          foes_(leading_troops(battle_, most_targets, [&](const Troop& troop) {
              return troop.side != side && troop.with < 0;
          })) {
        const auto until = [&](double share) {
            return fmt::format("{}{}", up_to_round, std::max(1.0, std::round(share * rounds)));
        };
        waits_ = {until(0.15), until(0.4), until(1) + std::string(none_engaged)};
        waits_.erase(std::unique(waits_.begin(), waits_.end()), waits_.end());
    }

    std::vector<BattlePlan> plans() {
        for (const Troop* troop : own_) {
            for (const std::vector<Node>& lines : choices_for(*troop)) {
                plans_.push_back({{troop->group, list_for(*troop, lines)}});
            }
        }
        const std::vector<Node> usual;
        const std::vector round{line_of("flank")};
        add_by_arm(usual, usual);
        for (const std::vector<Node>& waiting :
             {std::vector{line_of("hold")}, std::vector{line_of("hold", "when", waits_[0])},
              std::vector{line_of("hold", "when", waits_.back())}}) {
            add_by_arm(waiting, waiting);
            add_by_arm(waiting, usual);
            add_by_arm(waiting, round);
        }
        return std::move(plans_);
    }

private:
    bool acts(const Troop& troop) const {
        return troop.with < 0 && (!battle_.is_structure(troop) || battle_.shoots(troop) ||
                                  battle_.described(troop, "structure", "speed") > 0);
    }

    // Shooters are told to shoot, unless a line sends them in.
    Node list_for(const Troop& troop, const std::vector<Node>& lines) const {
        Node list = Node::list();
        list.items = lines;
        const std::string last = lines.empty()           ? ""
                                 : lines.back().is_map() ? lines.back().text_of("do")
                                                         : lines.back().text;
        if (battle_.shoots(troop) && last != "attack" && last != "flank") {
            list.items.insert(last == "hold" ? list.items.begin() : list.items.end(),
                              line_of("shoot"));
        }
        return list;
    }

    std::vector<std::vector<Node>> choices_for(const Troop& troop) const {
        std::vector<std::vector<Node>> choices{
            {}, {line_of("hold")}, {line_of("charge"), line_of("attack")}};
        for (const std::string& wait : waits_) {
            choices.push_back({line_of("hold", "when", wait)});
        }
        if (battle_.shoots(troop)) {
            choices.push_back({line_of("withdraw", "when", std::string(enemy_is_near))});
        }
        for (const Troop* foe : foes_) {
            const auto at = [&](const char* order) { return line_of(order, "target", foe->group); };
            if (battle_.shoots(troop)) {
                choices.push_back({at("shoot")});
            }
            if (!battle_.shoots(troop) || battle_.rides(troop)) {
                choices.push_back({at("charge"), at("attack")});
                choices.push_back({at("flank")});
            }
        }
        for (const Place& place : battle_.places) {
            if (place.kind == Place::Kind::objective && choices.size() < 6 * most_targets) {
                choices.push_back({line_of("move", "to", place.name)});
            }
        }
        for (const Order& order : rules_.orders) {
            if (find_key(standard_orders(), order.name) < 0 && !order.phases.empty()) {
                choices.push_back({line_of(rules_.name + "." + order.name)});
            }
        }
        return choices;
    }

    void add_by_arm(const std::vector<Node>& foot, const std::vector<Node>& horse) {
        BattlePlan plan;
        for (const Troop* troop : own_) {
            const std::vector<Node>& lines = battle_.rides(*troop) ? horse : foot;
            if (!lines.empty() || !troop->orders.empty()) {
                plan[troop->group] = list_for(*troop, lines);
            }
        }
        const auto is_the_same = [&](const BattlePlan& other) {
            return variant_for(other).settings == variant_for(plan).settings;
        };
        if (plan.size() > 1 && std::ranges::none_of(plans_, is_the_same)) {
            plans_.push_back(std::move(plan));
        }
    }

    const Battle& battle_;
    const Ruleset& rules_;
    std::vector<const Troop*> own_;
    std::vector<const Troop*> foes_;
    Names waits_;
    std::vector<BattlePlan> plans_;
};

}  // namespace

std::vector<BattlePlan> plans_for(const Scenario& scenario, int side, double rounds) {
    return Strategist(scenario, side, rounds).plans();
}

std::string plan_in_words(const Node& lines) {
    Names clauses;
    for (const Node& line : lines.items) {
        const std::string order = line.is_map() ? line.text_of("do") : line.text;
        std::string& clause = clauses.emplace_back(order.substr(order.rfind('.') + 1));
        for (const auto& [key, link] : {std::pair("target", " "), std::pair("to", " to ")}) {
            clause += line.find(key) != nullptr ? link + line.text_of(key) : "";
        }
        clause += condition_in_words(line.text_of("when"));
    }
    return clauses.empty() ? "leave it to the doctrine" : join(clauses, ", or else ");
}

Variant variant_for(const BattlePlan& plan) {
    Variant variant;
    for (const auto& [unit, lines] : plan) {
        variant.settings.push_back(unit + ".orders=" + to_yaml_line(lines));
    }
    return variant;
}

}  // namespace muster
