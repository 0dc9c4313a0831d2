#include "check/generated.hpp"

#include "dice/rolling.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace muster {
namespace {

using boost::algorithm::replace_all_copy;

class Inventor {
public:
    Inventor(std::uint64_t seed, const Vocabulary& vocabulary)
        : dice_(seed, 0), vocabulary_(vocabulary) {}

    // With $ where the side's name goes.
    std::string army() {
        Names units;
        for (int count = dice_.face(3); std::ssize(units) < count;) {
            Names keys{fmt::format("name: $ {}, count: {}", units.size() + 1,
                                   one_in(5) ? dice_.face(5) : 5 + dice_.face(60))};
            describe(keys, true);
            if (!units.empty() && one_in(6)) {
                keys.push_back(one_in(2) ? "hidden: true"
                                         : fmt::format("arrives: {}", dice_.face(4)));
            }
            if (one_in(5)) {
                keys.push_back(fmt::format("orders: [{{do: {}, when: battle.round < 4}}]",
                                           pick(standard_orders())));
            }
            units.push_back("{" + join(keys, ", ") + "}");
        }
        Names hero{fmt::format("name: $ hero, level: {}", dice_.face(12))};
        describe(hero, false);
        hero.push_back(
            pick({"leads: $ 1", "leads: $ 1, general: true", "with: $ 1", "general: false"}));
        return fmt::format("{{name: $, units: [{}], heroes: [{}]}}", join(units, ", "),
                           one_in(2) ? "{" + join(hero, ", ") + "}" : "");
    }

    std::string field(bool with_terrain) {
        std::string gap = pick({"gap: 0", "gap: 60", "gap: 200", "gap: 400"});
        if (!with_terrain || !one_in(3)) {
            return gap;
        }
        const std::string kind = pick(vocabulary_.kind("terrain").main_words(), 1);
        const int west = 200 * dice_.face(4);
        return fmt::format(
            "{}, size: [2000, 2000], terrain: [{{kind: {}, area: [{}, 800, 400, 200], grade: 20}}]",
            gap, kind, west);
    }

private:
    bool one_in(int sides) { return dice_.face(sides) == 1; }
    std::string pick(const Names& words, int from = 0) {
        return words[from + dice_.face(static_cast<int>(words.size()) - from) - 1];
    }

    void describe(Names& keys, bool is_unit) {
        for (const WordKind& kind : vocabulary_.kinds) {
            const bool is_common =
                kind.name == "weapon" || kind.name == "armor" || kind.name == "training";
            const bool applies = kind.name != "terrain" && (is_unit || kind.name != "structure");
            if (applies && one_in(is_common ? 1 : kind.name == "structure" ? 12 : 5)) {
                keys.push_back(kind.name + ": " + pick(kind.main_words()));
            }
        }
        if (one_in(3)) {
            keys.emplace_back("shield: true");
        }
    }

    Generator dice_;
    const Vocabulary& vocabulary_;
};

std::string battle_of(const std::string& field, const std::string& first,
                      const std::string& second) {
    return fmt::format("{{field: {{{}}}, sides: [{}, {}]}}", field,
                       replace_all_copy(first, "$", "Blue"), replace_all_copy(second, "$", "Red"));
}

}  // namespace

std::string duel_between(const std::string& first, const std::string& second,
                         const std::string& field) {
    const auto army = [](const std::string& keys) {
        return fmt::format("{{name: $, units: [{{name: $s, count: 20{}{}}}]}}",
                           keys.empty() ? "" : ", ", keys);
    };
    return battle_of(field, army(first), army(second));
}

std::string generated_battle(std::uint64_t seed, const Vocabulary& vocabulary, bool mirrored) {
    Inventor inventor(seed, vocabulary);
    const std::string field = inventor.field(!mirrored);
    const std::string first = inventor.army();
    return battle_of(field, first, mirrored ? first : inventor.army());
}

}  // namespace muster
