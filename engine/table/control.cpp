#include "table/control.hpp"

#include <algorithm>
#include <ranges>

namespace muster {
namespace {

const Names control_verbs{"type", "roll", "command", "doctrine", "auto", "tell"};

bool covers(const Handover& handover, const Scenario& scenario, int row) {
    const auto names = [&](int whom) {
        return whom != row::nobody &&
               std::ranges::count(handover.rows, scenario.rows[whom].name) > 0;
    };
    return handover.is_for_all || names(row) ||
           names(static_cast<int>(scenario.at(scenario.initial, row, slot::side)));
}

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
    if (verb == "tell") {
        const auto instructions = read_instructions(given, scenario);
        if (!instructions) {
            given.rows(scenario);
        }
        return instructions.value_or(Instructions());
    }
    if (verb == "type" && given.take_if("next")) {
        return given.ending(OneRoll());
    }
    const bool is_of_dice = verb == "type" || verb == "roll";
    // A unit may be called Attacks.
    const bool names_a_kind = is_of_dice && Words(given).take_rows(scenario).empty();
    const int kind = names_a_kind ? given.take_name({"attacks", "morale"}) : -1;
    if (kind >= 0) {
        given.take_if("of");
    }
    Handover handover{is_of_dice ? Handover::Of::dice : Handover::Of::orders,
                      verb == "type" || verb == "command",
                      given.empty() || given.take_if("all"),
                      {},
                      line_of(words),
                      static_cast<RollKind>(kind + 1)};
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

void Control::change(const ControlChange& change, const Scenario& scenario, int round) {
    if (const auto* automatic = std::get_if<Automatic>(&change)) {
        automatic_until_ = automatic->to_the_end ? limits::rounds + 1 : round;
    } else if (std::holds_alternative<OneRoll>(change)) {
        types_next_ = true;
    } else if (const auto* instructions = std::get_if<Instructions>(&change)) {
        standing.give(scenario, *instructions);
    } else if (const auto& handover = std::get<Handover>(change);
               handover.is_for_all || !handover.rows.empty()) {
        std::erase_if(handovers_, [&](const Handover& old) { return old.line == handover.line; });
        handovers_.push_back(handover);
        if (handover.of == Handover::Of::orders && !handover.is_asked) {
            standing.cancel(scenario, [&](int row) { return covers(handover, scenario, row); });
        }
    }
}

// The last word on the matter, if there has been any.
std::optional<bool> Control::is_asked(Handover::Of of, const Scenario& scenario, int row,
                                      RollKind kind) const {
    for (const Handover& handover : std::views::reverse(handovers_)) {
        const bool is_of_this_kind = handover.rolls == RollKind::any || handover.rolls == kind ||
                                     (kind == RollKind::any && handover.is_asked);
        if (handover.of == of && is_of_this_kind && covers(handover, scenario, row)) {
            return handover.is_asked;
        }
    }
    return std::nullopt;
}

bool Control::asks_dice(const Scenario& scenario, int row, int round, RollKind kind) const {
    return asks_anything(round) &&
           (types_next_ || is_asked(Handover::Of::dice, scenario, row, kind).value_or(false));
}

bool Control::asks_orders(const Scenario& scenario, int row, int round) const {
    return asks_anything(round) && is_asked(Handover::Of::orders, scenario, row).value_or(true);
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
