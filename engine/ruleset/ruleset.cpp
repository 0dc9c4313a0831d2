#include "ruleset/ruleset.hpp"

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

void Ruleset::set_options(const Node& given) {
    Diagnostics problems;
    for (const Node& item : given.as_map()) {
        problems.attempt([&] {
            Option& option = options[options.require(item.key, name + " option", item.key_where)];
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
