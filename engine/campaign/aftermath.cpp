#include "campaign/aftermath.hpp"

#include "table/positions.hpp"
#include "world/strength.hpp"

#include <algorithm>

namespace muster {
namespace {

// Nothing need be written of a tally that is back at 0, unless the roster states another.
void write_tally(Member& member, const std::pair<std::string, std::string>& tally, double points) {
    const bool is_stated = std::ranges::any_of(member.stats, [&](const Stat& stat) {
        return same_key(stat.ruleset, tally.first) && same_key(stat.value.key, tally.second);
    });
    Node& ruleset = member.condition.lasting.branch(tally.first);
    if (points != 0 || is_stated) {
        ruleset.set(tally.second, Node::of_number(points));
    } else {
        ruleset.erase(tally.second);
    }
}

}  // namespace

Aftermath::Aftermath(const Scenario& scenario, const State& end, const Values& values)
    : scenario_(scenario),
      end_(end),
      values_(values),
      health_before_(health_of(scenario, scenario.initial)),
      health_after_(health_of(scenario, end)) {}

// A number is the mean over the unit's parts, each of which will start with it.
double Aftermath::lasting_value(const State& state, int troop, int attribute) const {
    const Attribute& about = scenario_.rules.attributes[attribute];
    const int slot = scenario_.first_attribute + attribute;
    const Rows parts = scenario_.parts[troop];
    double sum = 0;
    double count = 0;
    for (int row = parts.first; row < parts.end; ++row) {
        sum += scenario_.at(state, row, slot::count) > 0 ? scenario_.at(state, row, slot) : 0;
        // What adds up goes back to the parts that there were before any was detached.
        count +=
            scenario_.at(about.adds_up ? scenario_.initial : state, row, slot::count) > 0 ? 1 : 0;
    }
    if (about.type > Type::integer) {
        return scenario_.at(state, parts.first, slot);
    }
    // Blows struck together can carry a tally past its bounds, just as a battle ends.
    return std::clamp(about.type == Type::number ? std::round(sum / count * 1e6) / 1e6
                                                 : round_half_up(sum / count),
                      about.range.low, about.range.high);
}

void Aftermath::keep_lasting(Member& member, int troop, int except) const {
    for (int index = 0; index < scenario_.rules.attributes.size(); ++index) {
        const Attribute& attribute = scenario_.rules.attributes[index];
        if (!attribute.lasting || attribute.type == Type::unit || index == except) {
            continue;
        }
        const double before = lasting_value(scenario_.initial, troop, index);
        double value = lasting_value(end_, troop, index);
        if (value == before) {
            continue;
        }
        const auto [ruleset, name] = filed_as(scenario_.rules, index);
        Node& kept = member.condition.lasting.branch(ruleset);
        // The men who stayed in camp keep their part of it.
        if (attribute.adds_up) {
            value += std::max(0.0, parse_number(kept.text_of(name)).value_or(0) - before);
        }
        kept.set(name, stated_form(scenario_, values_, attribute.type, value));
    }
}

Condition Aftermath::after(const Member& member, int troop, bool has_rested) const {
    Member changed = member;
    Condition& condition = changed.condition;
    if (condition.dead == member.count) {
        return condition;
    }
    const Strength start = strength_of(scenario_, scenario_.initial, troop);
    const Strength end = strength_of(scenario_, end_, troop);
    const Health& health = health_after_[troop];
    if (member.count > 1 || start.count > 1) {
        keep_lasting(changed, troop, start.count > 1 ? -1 : health.tally);
        const double dying = std::max(0.0, end.dead - start.dead);
        condition.dead += dying;
        condition.wounded =
            std::max(0.0, condition.wounded + end.casualties() - start.casualties() - dying);
    } else {
        keep_lasting(changed, troop, health.tally);
        const bool is_changed = has_rested || end.standing != start.standing ||
                                end.dead != start.dead || health.lost != health_before_[troop].lost;
        if (!is_changed) {
            return condition;
        }
        // His hurt is now what these rules make it, wherever he came by it.
        for (const auto& tally : scenario_.carried[troop].tallies) {
            write_tally(changed, tally, 0);
        }
        if (health.tally >= 0) {
            write_tally(changed, filed_as(scenario_.rules, health.tally),
                        lasting_value(end_, troop, health.tally));
        }
        condition.dead = end.standing <= 0 && end.dead > start.dead ? 1 : 0;
        condition.wounded = 1 - condition.dead - end.standing;
        condition.hurt = 0;
    }
    condition.settle(member.count);
    return condition;
}

Condition Aftermath::after_battle(const Member& member, int troop) const {
    return after(member, troop, false);
}

Condition Aftermath::after_rest(const Member& member, int troop) const {
    return after(member, troop, true);
}

Condition Aftermath::after_healing_meanwhile(const Member& member, int troop) const {
    Member changed = member;
    keep_lasting(changed, troop, health_after_[troop].tally);
    // These rules' wounds may heal, and the member takes no new kind of wound from them.
    for (Node& ruleset : changed.condition.lasting.items) {
        const Node* had = member.condition.lasting.find(ruleset.key);
        if (had == nullptr || had->items.empty()) {
            ruleset.items.clear();
        }
    }
    return changed.condition;
}

}  // namespace muster
