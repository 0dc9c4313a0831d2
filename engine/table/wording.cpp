#include "table/wording.hpp"

#include <algorithm>

namespace muster {

std::string men_text(double men) {
    return men >= 1000 ? format_count(men) : format_number(men, men < 1 ? 2 : 1);
}

std::string counted(double number, std::string_view one, std::string_view many) {
    const std::string figure = men_text(number);
    return fmt::format("{} {}{}", figure, figure == "1" || many.empty() ? one : many,
                       figure != "1" && many.empty() ? "s" : "");
}

std::string signed_text(double amount) {
    return (amount > 0 ? "+" : "") + format_number(amount);
}

std::string roll_text(const Roll& roll) {
    const std::string total = format_number(roll.total);
    const std::string faces = fmt::format("{}", fmt::join(roll.faces, ", "));
    return fmt::format("{}: {}{}{}", roll.dice,
                       faces.empty() || faces == total ? "" : faces + " = ", total,
                       roll.typed ? " (typed)" : "");
}

std::string values_text(const std::vector<Shown>& values) {
    Names parts;
    for (const Shown& value : values) {
        parts.push_back(value.name + " " + value.text);
    }
    return join(parts, ", ");
}

std::string workings_of(const Event& event, bool in_full) {
    Names parts;
    std::ranges::transform(event.rolls, std::back_inserter(parts), roll_text);
    Names modifiers;
    for (const auto& [name, amount] : event.modifiers) {
        modifiers.push_back(name + " " + signed_text(amount));
    }
    for (const auto& [lead, list] : {std::pair("given ", in_full ? values_text(event.inputs) : ""),
                                     std::pair("with ", join(modifiers, ", ")),
                                     std::pair("", in_full ? join(event.log, "; ") : ""),
                                     std::pair("→ ", in_full ? values_text(event.values) : "")}) {
        if (!list.empty()) {
            parts.push_back(lead + list);
        }
    }
    return parts.empty()
               ? ""
               : fmt::format("[{}{}] {}", event.step, event.actor.empty() ? "" : ", " + event.actor,
                             join(parts, "; "));
}

}  // namespace muster
