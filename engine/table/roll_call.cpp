#include "table/roll_call.hpp"

#include "battle/likeness.hpp"
#include "input/fields.hpp"
#include "input/yaml.hpp"
#include "table/positions.hpp"
#include "world/strength.hpp"

#include <algorithm>

namespace muster {
namespace {

// Averages leave fractions of men, which are kept to this many places.
constexpr int decimals_kept = 6;

void take_condition(Troop& troop, const Node& condition) {
    Diagnostics problems;
    Fields fields(condition, "a unit's condition", problems);
    troop.count = fields.number("count", troop.count, {1, troop.hero ? 1.0 : limits::men, true});
    troop.dead = fields.number("dead", 0, {0, troop.count});
    troop.wounded = std::min(troop.count - troop.dead,
                             fields.number("wounded", 0, {0, troop.count - troop.dead + 1e-5}));
    fields.with("lasting", [&](const Node& lasting) {
        std::ranges::move(read_stats(&lasting, troop.count), std::back_inserter(troop.stats));
    });
    fields.reject_unread();
    problems.throw_errors();
}

const Troop* namesake(const Battle& battle, const std::string& name) {
    const auto found = std::ranges::find(battle.troops, fold_name(name),
                                         [](const Troop& troop) { return fold_name(troop.name); });
    return found == battle.troops.end() ? nullptr : &*found;
}

bool is_absent(const Troop& troop) {
    return troop.wounded + troop.dead >= troop.count;
}

void enrol(Troop& troop, const Vocabulary& vocabulary, const Troop& known,
           const Vocabulary& its_vocabulary) {
    if (troop.hero != known.hero) {
        fail(troop.where, "{} is a {} in the campaign", in_quotes(troop.name),
             known.hero ? "hero" : "unit");
    }
    const auto respelt = [&](int kind, int word) {
        return find_key(vocabulary.kinds[kind].words, its_vocabulary.kinds[kind].words[word]);
    };
    for (int kind = 0; kind < vocabulary.kinds.size(); ++kind) {
        troop.words[kind] = respelt(kind, known.words[kind]);
    }
    troop.traits.clear();
    for (const int trait : known.traits) {
        troop.traits.push_back(respelt(vocabulary.kinds.index_of("traits"), trait));
    }
    troop.level = known.level;
    troop.shield = known.shield;
    // What the campaign states, its wounds above all, comes last and so counts.
    std::ranges::copy(known.stats, std::back_inserter(troop.stats));
    const double fit = floor_leniently(known.count - known.wounded - known.dead + 1e-5);
    troop.count = fit > 0 ? fit : known.count;
    troop.wounded = fit > 0 ? 0 : known.count - known.dead;
    troop.dead = fit > 0 ? 0 : known.dead;
}

// Nobody leads, joins or shelters in a unit that is not there.
void unlink_the_absent(Battle& battle) {
    const auto is_gone = [&](int other) { return other >= 0 && is_absent(battle.troops[other]); };
    std::array<bool, 2> has_anyone{};
    for (Troop& troop : battle.troops) {
        std::erase_if(troop.leads, [&](int unit) { return is_absent(troop) || is_gone(unit); });
        troop.with = !is_absent(troop) && !is_gone(troop.with) ? troop.with
                     : troop.leads.empty()                     ? -1
                                                               : troop.leads[0];
        troop.inside = is_gone(troop.inside) ? -1 : troop.inside;
        troop.general = troop.general && !is_absent(troop);
        has_anyone[troop.side] = has_anyone[troop.side] || !is_absent(troop);
    }
    for (int side = 0; side < 2; ++side) {
        if (!has_anyone[side]) {
            fail(battle.document.where, "{} has nobody fit to fight; rest or recruit first",
                 battle.sides[side].name);
        }
    }
}

// A number is the mean over the unit's parts, each of which will start with it.
double lasting_value(const Scenario& scenario, const State& state, Rows parts, int slot) {
    const Type type = scenario.slots[slot].type;
    const bool adds_up = scenario.rules.attributes[slot - scenario.first_attribute].adds_up;
    double sum = 0;
    double count = 0;
    for (int row = parts.first; row < parts.end; ++row) {
        sum += scenario.at(state, row, slot::count) > 0 ? scenario.at(state, row, slot) : 0;
        // What adds up goes back to the parts that there were before any was detached.
        count += scenario.at(adds_up ? scenario.initial : state, row, slot::count) > 0 ? 1 : 0;
    }
    return type == Type::number    ? std::round(sum / count * 1e6) / 1e6
           : type == Type::integer ? round_half_up(sum / count)
                                   : scenario.at(state, parts.first, slot);
}

void keep_lasting(Node& condition, const Scenario& scenario, const State& state,
                  const Values& values, int troop) {
    for (int index = 0; index < scenario.rules.attributes.size(); ++index) {
        const Attribute& attribute = scenario.rules.attributes[index];
        const int slot = scenario.first_attribute + index;
        if (!attribute.lasting || attribute.type == Type::unit) {
            continue;
        }
        // Blows struck together can carry a tally past its bounds, just as a battle ends.
        const double value = std::clamp(lasting_value(scenario, state, scenario.parts[troop], slot),
                                        attribute.range.low, attribute.range.high);
        if (value != lasting_value(scenario, scenario.initial, scenario.parts[troop], slot)) {
            // What was borrowed is filed under its lender, so that it outlasts the house rule.
            const std::size_t dot = attribute.name.find('.');
            condition.branch("lasting")
                .branch(dot != std::string::npos ? attribute.name.substr(0, dot)
                                                 : scenario.rules.layers[attribute.origin.layer])
                .set(attribute.name.substr(dot + 1),
                     stated_form(scenario, values, attribute.type, value));
        }
    }
}

}  // namespace

Battle in_camp(const RollCall& roll, const Library& library) {
    Battle camp = read_battle(roll.roster, {}, library);
    for (const Node& condition : roll.units.as_map()) {
        take_condition(
            camp.troops[camp.troops_named(Node::scalar(condition.key, condition.key_where))
                            .front()],
            condition);
    }
    return camp;
}

void give_counts(Node& battle, const Battle& camp) {
    for (Node& side :
         battle.find("sides") ? std::span(battle.find("sides")->items) : std::span<Node>()) {
        for (Node& unit :
             side.find("units") ? std::span(side.find("units")->items) : std::span<Node>()) {
            const Troop* known =
                namesake(camp, unit.text_of("name") + (unit.find("copies") ? " 1" : ""));
            if (known != nullptr && unit.find("count") == nullptr) {
                unit.set("count", Node::of_number(known->count));
            }
        }
    }
}

std::vector<Diagnostic> strangers_in(const Battle& battle, const Battle& camp) {
    Names absent;
    for (const Troop& troop : camp.troops) {
        if (namesake(battle, troop.name) == nullptr) {
            absent.push_back(troop.name);
        }
    }
    std::vector<Diagnostic> warnings;
    for (const Troop& troop : battle.troops) {
        if (namesake(camp, troop.name) == nullptr) {
            const std::string guess = unknown("unit", troop.name, absent);
            warnings.push_back(
                {troop.where,
                 fmt::format(
                     "{} is not in the campaign's roster, and will not be kept{}",
                     in_quotes(troop.name),
                     guess.ends_with('?') ? guess.substr(guess.rfind("; did you mean")) : ""),
                 true});
        }
    }
    return warnings;
}

Battle in_the_field(Node battle, const RollCall& roll, const Library& library) {
    if (roll.roster.is_null()) {
        return read_battle(std::move(battle), {}, library);
    }
    const Battle camp = in_camp(roll, library);
    for (const Node& kind : camp.document.find("words") ? camp.document.find("words")->as_map()
                                                        : std::span<const Node>()) {
        battle.branch("words").branch(kind.key).overlay(kind);
    }
    Battle field = read_battle(std::move(battle), {}, library);
    bool has_any = false;
    for (Troop& troop : field.troops) {
        if (const Troop* known = namesake(camp, troop.name)) {
            enrol(troop, field.vocabulary, *known, camp.vocabulary);
            has_any = true;
        }
    }
    if (!has_any) {
        fail(field.document.where, "no unit of this battle has the name of one in the campaign");
    }
    unlink_the_absent(field);
    return field;
}

Node changes_after(const RollCall& roll, const Scenario& scenario, const State& state,
                   const Values& values, const Library& library, bool only_lasting) {
    const Battle camp = in_camp(roll, library);
    Node changes = Node::map();
    for (int index = 0; index < std::ssize(scenario.battle.troops); ++index) {
        const Troop* known = namesake(camp, scenario.battle.troops[index].name);
        if (known == nullptr) {
            continue;
        }
        const Node* old = roll.units.find(known->name);
        Node condition = old != nullptr ? *old : Node::map();
        const std::string before = to_yaml_line(condition);
        const Strength start = strength_of(scenario, scenario.initial, index);
        const Strength end = strength_of(scenario, state, index);
        if (!only_lasting && (end.wounded != start.wounded || end.dead != start.dead)) {
            condition.set(
                "wounded",
                Node::scalar(format_number(
                    std::max(0.0, known->wounded + end.wounded - start.wounded), decimals_kept)));
            condition.set("dead", Node::scalar(format_number(known->dead + end.dead - start.dead,
                                                             decimals_kept)));
        }
        keep_lasting(condition, scenario, state, values, index);
        if (to_yaml_line(condition) != before) {
            changes.set(known->name, std::move(condition));
        }
    }
    return changes;
}

}  // namespace muster
