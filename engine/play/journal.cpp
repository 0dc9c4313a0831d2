#include "play/journal.hpp"

#include "play/words.hpp"

#include <algorithm>
#include <ranges>

namespace muster {

Names Offer::words() const {
    return !destination.empty() ? Names{order, "to", destination}
           : !target.empty()    ? Names{order, target}
                                : Names{order};
}

bool Control::is_change(const Names& words) {
    return find_key({"type", "roll", "command", "doctrine", "auto"}, words[0]) >= 0;
}

void Control::change(const Names& words, const Scenario& scenario, int round) {
    Words given(words);
    const std::string verb = given.take("a command");
    Rule rule{words};
    if (verb == "auto") {
        automatic_until_ = !given.empty() && given.name({"round", "battle"}, "stretch") == 1
                               ? limits::rounds + 1
                               : round;
    } else if (verb == "type" && given.take_if("next")) {
        types_next_ = true;
    } else if (given.empty() || given.take_if("all")) {
        rule.all = true;
    } else if (given.take_if("heroes")) {
        const int side =
            given.take_if("of")
                ? given.name({scenario.battle.sides[0].name, scenario.battle.sides[1].name}, "side")
                : -1;
        for (const Troop& troop : scenario.battle.troops) {
            if (troop.hero && (side < 0 || troop.side == side)) {
                rule.rows.push_back(troop.name);
            }
        }
    } else {
        for (const int row : given.rows(scenario)) {
            rule.rows.push_back(scenario.rows[row].name);
        }
    }
    given.expect_end();
    if (rule.all || !rule.rows.empty()) {
        std::erase_if(rules_, [&](const Rule& old) { return old.words == words; });
        rules_.push_back(std::move(rule));
    }
}

bool Control::last_word_is(const char* yes, const char* no, const Scenario& scenario, int row,
                           bool otherwise) const {
    const auto side = static_cast<int>(scenario.at(scenario.initial, row, slot::side));
    for (const Rule& rule : std::views::reverse(rules_)) {
        const bool covers =
            rule.all || std::ranges::count(rule.rows, scenario.rows[row].name) > 0 ||
            (side != row::nobody && std::ranges::count(rule.rows, scenario.rows[side].name) > 0);
        if (covers && (rule.words[0] == yes || rule.words[0] == no)) {
            return rule.words[0] == yes;
        }
    }
    return otherwise;
}

bool Control::asks_dice(const Scenario& scenario, int row, int round) const {
    return pauses(round) && (types_next_ || last_word_is("type", "roll", scenario, row, false));
}

bool Control::asks_orders(const Scenario& scenario, int row, int round) const {
    return pauses(round) && last_word_is("command", "doctrine", scenario, row, true);
}

std::vector<Names> Control::as_changes() const {
    std::vector<Names> changes;
    std::ranges::transform(rules_, std::back_inserter(changes), &Rule::words);
    if (types_next_) {
        changes.push_back({"type", "next"});
    }
    return changes;
}

}  // namespace muster
