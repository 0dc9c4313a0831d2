#include "table/control.hpp"

#include "table/words.hpp"

#include <algorithm>
#include <ranges>

namespace muster {
namespace {

const Names control_verbs{"type", "roll", "command", "doctrine", "auto"};

}  // namespace

bool changes_control(const Names& words) {
    return find_key(control_verbs, words[0]) >= 0;
}

ControlChange read_control_change(const Names& words, const Scenario& scenario) {
    Words given(words);
    const std::string& verb = control_verbs[given.name(control_verbs, "command")];
    if (verb == "auto") {
        return given.ending(
            Automatic{!given.empty() && given.name({"round", "battle"}, "stretch") == 1});
    }
    if (verb == "type" && given.take_if("next")) {
        return given.ending(OneRoll());
    }
    Handover handover{verb == "type" || verb == "roll" ? Handover::Of::dice : Handover::Of::orders,
                      verb == "type" || verb == "command",
                      given.empty() || given.take_if("all"),
                      {},
                      line_of(words)};
    if (!handover.is_for_all && given.take_if("heroes")) {
        const int side = given.take_if("of") ? given.side(scenario) : -1;
        for (const Troop& troop : scenario.battle.troops) {
            if (troop.hero && (side < 0 || troop.side == side)) {
                handover.rows.push_back(troop.name);
            }
        }
    } else if (!handover.is_for_all) {
        for (const int row : given.rows(scenario)) {
            handover.rows.push_back(scenario.rows[row].name);
        }
    }
    return given.ending(std::move(handover));
}

void Control::change(const ControlChange& change, int round) {
    if (const auto* automatic = std::get_if<Automatic>(&change)) {
        automatic_until_ = automatic->to_the_end ? limits::rounds + 1 : round;
    } else if (std::holds_alternative<OneRoll>(change)) {
        types_next_ = true;
    } else if (const auto& handover = std::get<Handover>(change);
               handover.is_for_all || !handover.rows.empty()) {
        std::erase_if(handovers_, [&](const Handover& old) { return old.line == handover.line; });
        handovers_.push_back(handover);
    }
}

// The last word on the matter, if there has been any.
std::optional<bool> Control::is_asked(Handover::Of of, const Scenario& scenario, int row) const {
    const auto side = static_cast<int>(scenario.at(scenario.initial, row, slot::side));
    for (const Handover& handover : std::views::reverse(handovers_)) {
        const auto names = [&](int whom) {
            return std::ranges::count(handover.rows, scenario.rows[whom].name) > 0;
        };
        if (handover.of == of &&
            (handover.is_for_all || names(row) || (side != row::nobody && names(side)))) {
            return handover.is_asked;
        }
    }
    return std::nullopt;
}

bool Control::asks_dice(const Scenario& scenario, int row, int round) const {
    return pauses(round) &&
           (types_next_ || is_asked(Handover::Of::dice, scenario, row).value_or(false));
}

bool Control::asks_orders(const Scenario& scenario, int row, int round) const {
    return pauses(round) && is_asked(Handover::Of::orders, scenario, row).value_or(true);
}

Names Control::as_lines() const {
    Names lines;
    std::ranges::transform(handovers_, std::back_inserter(lines), &Handover::line);
    if (types_next_) {
        lines.emplace_back("type next");
    }
    return lines;
}

}  // namespace muster
