#include "rules/ruleset.hpp"

#include <algorithm>
#include <ranges>

namespace muster {

const Formula& topmost(const LayeredFormula& layers) {
    static const Formula none;
    const auto found = std::find_if(layers.rbegin(), layers.rend(),
                                    [](const Formula& formula) { return bool(formula); });
    return found == layers.rend() ? none : *found;
}

void Option::set(const Node& given) {
    Node checked = given;
    checked.rename(name);
    if (!values.empty()) {
        checked.text = values[checked.as_choice(values, "value of " + name + ",")];
    } else if (type == Type::boolean) {
        checked.text = checked.as_bool() ? "true" : "false";
    } else if (type == Type::number) {
        checked.as_number(range);
    } else if (type == Type::dice) {
        read_dice(checked);
    } else {
        checked.as_text();
    }
    value = std::move(checked);
}

Names Ruleset::modifier_names() const {
    Names names;
    for (const ModifierGroup& group : modifiers) {
        for (const Modifier& modifier : group.modifiers) {
            names.push_back(group.name + "." + modifier.name);
        }
    }
    return names;
}

const Loan* Ruleset::loan_from(std::string_view lender) const {
    const auto found = std::ranges::find_if(
        loans, [&](const Loan& loan) { return same_key(loan.lender, lender); });
    return found == loans.end() ? nullptr : &*found;
}

std::string Ruleset::namespace_at(const Location& place) const {
    const auto found =
        std::ranges::find(loans, place.source, [](const Loan& loan) { return loan.module.source; });
    return found == loans.end() ? "" : found->lender + ".";
}

void Ruleset::set_options(const Node& given, const std::string& lender) {
    Diagnostics problems;
    for (const Node& item : given.as_map()) {
        const std::string wanted = lender.empty() ? item.key : lender + "." + item.key;
        // A lender's other options are for when it plays the whole battle.
        if (!lender.empty() && options.find(wanted) == nullptr) {
            continue;
        }
        problems.attempt([&] {
            Option& option = options[options.require(wanted, name + " option", item.key_where)];
            option.set(item);
            option.is_chosen = true;
        });
    }
    problems.throw_errors();
}

const Names& owner_names() {
    static const Names names{"unit", "hero", "side", "place", "battle"};
    return names;
}

const Names& standard_orders() {
    static const Names names{"attack", "charge", "shoot",    "flank",
                             "hold",   "move",   "withdraw", "rally"};
    return names;
}

}  // namespace muster
