#include "support/generated_rules.hpp"

#include "dice/generator.hpp"
#include "input/text.hpp"

#include <fmt/format.h>

namespace muster::tests {
namespace {

class Author {
public:
    explicit Author(std::uint64_t seed) : dice_(seed, 0) {}

    std::string rules() {
        may_roll_ = false;
        const std::string modifiers =
            fmt::format(R"([{{name: a, when: "{}", add: "{}"}}, {{name: b, when: "{}", add: 2}}])",
                        condition(1), number(1), condition(2));
        has_modifiers_ = true;
        const std::string doctrine = fmt::format(
            R"([{{before: fight, insert: [{{id: shy, do: hold, when: "{}"}}]}}])", condition(2));
        const std::string who = condition(1);
        may_roll_ = true;
        readable_ = {"input.n", "result.sum"};
        const std::string helper = fmt::format(
            R"({{takes: {{n: number}}, gives: {{sum: number}}, do: [{}, {{id: out, give: {{sum: "{}"}}}}]}})",
            steps(1), number(2));
        readable_.clear();
        has_helper_ = true;
        const std::string attack = steps(3);
        const std::string turn = steps(2);
        return fmt::format(
            "{{extends: base, split: {{at: {}}}, attributes: {{"
            "unit: {{fixed: {{value: described.level + mounted}}, rare: {{value: hero}}, "
            "a: {{state: true}}, b: {{state: true, value: described.level}}, "
            "mark: {{type: unit, state: true}}}}, side: {{c: {{state: true}}}}, battle: {{d: "
            "{{state: true}}}}}}, "
            "tables: {{small: {{match: exact, rows: {{0: 3, 1: 5, 2: -1}}}}}}, modifiers: {{luck: "
            "{}}}, "
            "doctrine: {}, pipelines: {{helper: {}, attack: [{}], round: [{{after: fight, insert: "
            R"([{{id: extra, scene: {}, ties: {}, who: "fighting and {}", rank: "{}", do: [{}]}}]}}]}}}})",
            one_of({"0", "15"}), modifiers, doctrine, helper, attack,
            one_of({"all", "unit", "hero"}), one_of({"together", "random", "seniority"}), who,
            one_of({"0", "d3", "fixed"}), turn);
    }

private:
    std::string one_of(const Names& choices) {
        return choices[dice_.face(static_cast<int>(choices.size())) - 1];
    }

    std::string unit() {
        return one_of(
            {"actor", "target", "target", "mark", "aim", "leader", "ensign", "nearest(enemies)"});
    }

    std::string number(int depth) {
        const auto two = [&](const char* pattern) {
            const std::string left = number(depth - 1);
            return fmt::format(fmt::runtime(pattern), left, number(depth - 1));
        };
        switch (dice_.face(depth > 0 ? 14 : 6)) {
            case 1:
                return one_of({"0", "1", "2", "7"});
            case 2:
                return one_of({"a", "b", "side.c", "battle.d", "fixed", "rare", "battle.round"});
            case 3:
            case 4: {
                const std::string whose = unit();
                return whose + one_of({".a", ".b", ".fixed", ".rare", ".standing", ".side.c"});
            }
            case 5:
                return readable_.empty() ? "a" : one_of(readable_);
            case 6:
                return may_roll_ ? "roll(d4)" : has_modifiers_ ? "modifiers(luck)" : "b";
            case 7:
                return two("({} + {})");
            case 8:
                return two("({} - {})");
            case 9:
                return two("mod({} * {}, 11)");
            case 10:
                return two(dice_.face(2) == 1 ? "min({}, {})" : "floor({} / max(1, {}))");
            case 11:
                return two("(table.small({}) else {})");
            case 12: {
                const std::string test = condition(depth - 1);
                return "if(" + test + ", " + two("{}, {})");
            }
            case 13:
                return one_of({"total(our_side, it.a, it.fixed > 1)", "best(enemies, it.b).a",
                               "number(opponents)"});
            default:
                return has_modifiers_ ? "modifiers(luck)"
                                      : "round(distance(actor, " + unit() + ") / 50)";
        }
    }

    std::string condition(int depth) {
        const int kind = dice_.face(depth > 0 ? 7 : 3);
        if (kind == 1) {
            return one_of({"hero", "mounted", "engaged(actor)", "order == 'attack'", "mark",
                           "target.routed", "actor == ensign", "mark == target"});
        }
        if (kind <= 4) {
            const std::string left =
                number(depth - 1) + one_of({" < ", " <= ", " == ", " != ", " > "});
            return left + number(depth - 1);
        }
        const std::string left = condition(depth - 1);
        return kind == 5 ? "not (" + left + ")"
                         : fmt::format("({} {} {})", left, kind == 6 ? "and" : "or",
                                       condition(depth - 1));
    }

    std::string change() {
        const std::string verb = one_of({"set", "add", "raise", "lower"});
        const std::string name = one_of({"a", "b", "target.a", "mark.b", "side.c", "battle.d"});
        return fmt::format(R"x({}: {{{}: "mod({}, 5)"}})x", verb, name, number(2));
    }

    std::string action(const std::string& id, int depth) {
        const auto giving = [&](const char* pattern, const char* output) {
            const std::string text = fmt::format(fmt::runtime(pattern), number(2));
            readable_.push_back(fmt::format("step.{}.{}", id, output));
            return text;
        };
        switch (dice_.face(depth > 0 ? 12 : 8)) {
            case 1:
                return giving(R"(let: {{v: "{}"}})", "v");
            case 2:
                return giving(R"(stage: test, dice: d6, at_least: "{}")", "success");
            case 3:
                return giving(R"x(stage: casualties, count: "mod({}, 3)")x", "count");
            case 4:
                return has_helper_ ? giving(R"(call: helper, with: {{n: "{}"}})", "sum") : change();
            case 5:
                return "set: {mark: \"" + unit() + "\"}";
            case 9:
            case 10:
                return "do: [" + steps(depth - 1) + "]";
            case 11:
                return "repeat: 2, do: [" + steps(depth - 1) + "]";
            case 12:
                return "each: opponents, do: [" + steps(depth - 1) + "]";
            default:
                return change();
        }
    }

    std::string steps(int depth) {
        const std::size_t known = readable_.size();
        Names all(dice_.face(3) + 1);
        for (std::string& step : all) {
            const std::string id = fmt::format("s{}", ++steps_);
            step = "{id: " + id;
            const bool is_guarded = dice_.face(2) == 1;
            step += is_guarded ? ", when: \"" + condition(2) + "\"" : "";
            step += is_guarded && depth > 0 && dice_.face(3) == 1
                        ? ", otherwise: [" + steps(depth - 1) + "]"
                        : "";
            step += dice_.face(5) == 1 ? ", actor: \"" + unit() + "\"" : "";
            step += dice_.face(5) == 1 ? ", target: \"" + unit() + "\"" : "";
            step += ", " + action(id, depth) + "}";
        }
        readable_.resize(known);
        return join(all, ", ");
    }

    Generator dice_;
    Names readable_;
    int steps_ = 0;
    bool may_roll_ = false;
    bool has_modifiers_ = false;
    bool has_helper_ = false;
};

}  // namespace

std::string generated_rules(std::uint64_t seed) {
    return Author(seed).rules();
}

}  // namespace muster::tests
