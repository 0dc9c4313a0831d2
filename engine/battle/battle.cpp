#include "battle/battle.hpp"

#include <algorithm>

namespace muster {

const std::string& Battle::word(const Troop& troop, std::string_view kind) const {
    const int index = vocabulary.kinds.index_of(kind);
    return vocabulary.kinds[index].words[troop.words[index]];
}

double Battle::described(const Troop& troop, std::string_view kind, std::string_view number) const {
    const int index = vocabulary.kinds.index_of(kind);
    return vocabulary.kinds[index].number(troop.words[index], number);
}

bool Battle::is_structure(const Troop& troop) const {
    return troop.words[vocabulary.kinds.index_of("structure")] != 0;
}

bool Battle::shoots(const Troop& troop) const {
    return described(troop, "missile", "range") + described(troop, "spell", "range") > 0;
}

bool Battle::rides(const Troop& troop) const {
    return described(troop, "mount", "speed") > 0;
}

std::optional<double> Battle::cost_of_side(int side) const {
    std::optional<double> total;
    for (const Troop& troop : troops) {
        if (troop.side == side && troop.cost) {
            total = total.value_or(0) + *troop.cost * (troop.count - troop.wounded - troop.dead);
        }
    }
    return total;
}

void Battle::adopt_words(const Ruleset& rules) {
    if (rules.words.empty()) {
        return;
    }
    const int kind = vocabulary.kinds.index_of("training");
    const WordKind before = vocabulary.kinds[kind];
    Diagnostics problems;
    for (const Node& words : rules.words) {
        vocabulary.add(words, problems, WordSource::ruleset);
    }
    problems.throw_errors();
    for (Troop& troop : troops) {
        if (troop.entry.find("level") == nullptr &&
            troop.level == before.number(troop.words[kind], "level")) {
            troop.level = described(troop, "training", "level");
        }
    }
}

std::vector<Node> Battle::rulesets_named() const {
    std::vector<Node> named;
    const auto add_stats = [&](const std::vector<Stat>& stated) {
        for (const Stat& stat : stated) {
            named.push_back(Node::scalar(stat.ruleset, stat.ruleset_where));
        }
    };
    for (const Node& ruleset : options.items) {
        named.push_back(Node::scalar(ruleset.key, ruleset.key_where));
    }
    const auto add_orders = [&](const std::vector<OrderLine>& lines) {
        for (const OrderLine& line : lines) {
            if (!line.ruleset.empty()) {
                named.push_back(Node::scalar(line.ruleset, line.order.where));
            }
        }
    };
    for (const auto* list : {&troops, &types}) {
        std::ranges::for_each(*list, add_stats, &Troop::stats);
        std::ranges::for_each(*list, add_orders, &Troop::orders);
    }
    std::ranges::for_each(sides, add_orders, &Side::orders);
    std::ranges::for_each(places, add_stats, &Place::stats);
    std::ranges::for_each(sides, add_stats, &Side::stats);
    add_stats(stats);
    return named;
}

std::vector<int> Battle::troops_named(const Node& wanted) const {
    for (const auto fold : {fold_name, fold_key}) {
        const std::string folded = fold(wanted.as_text());
        for (const auto member : {&Troop::name, &Troop::group}) {
            std::vector<int> found;
            for (std::size_t index = 0; index < troops.size(); ++index) {
                if (fold(troops[index].*member) == folded) {
                    found.push_back(static_cast<int>(index));
                }
            }
            if (!found.empty()) {
                return found;
            }
        }
    }
    Names known;
    std::ranges::transform(troops, std::back_inserter(known), &Troop::name);
    fail(wanted.where, unknown("unit", wanted.text, known));
}

}  // namespace muster
