// The dice of Earthdawn: steps without limit, result levels, and the tests made with them.
#include <muster/plugin.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <vector>

namespace {

// Turns a step into its dice, from the tables step_dice and step_cycle.
class Steps {
public:
    struct Pool {
        muster::Dice dice{};
        // The same dice with no floor under the total, so that all ones can be told apart.
        muster::Dice raw{};
        double all_ones = 0;
    };

    explicit Steps(const muster::Loader& load)
        : listed_(load.table("step_dice")), cycle_(load.table("step_cycle")) {
        const muster::Column steps = load.column(cycle_, "steps");
        const muster::Column dice = load.column(cycle_, "dice");
        for (int line = 0; line < load.size(cycle_); ++line) {
            additions_.push_back({load.cell(cycle_, line, steps),
                                  load.parts(load.cell<muster::Dice>(cycle_, line, dice))});
        }
        const auto shortens = [](const Addition& addition) { return addition.steps >= 1; };
        if (load.size(listed_) == 0 || additions_.empty() ||
            !std::ranges::all_of(additions_, shortens)) {
            throw std::runtime_error(
                "step_dice and step_cycle each need a row, and a row of step_cycle needs 1 step or "
                "more");
        }
        for (int step = 0; step < steps_kept; ++step) {
            kept_.push_back(build(load, step));
        }
    }

    Pool pool(const muster::Host& host, double step) const {
        const double whole = std::max(0.0, step + 0.5);
        return whole < steps_kept ? kept_[static_cast<std::size_t>(whole)]
                                  : build(host, std::floor(whole));
    }

private:
    struct Addition {
        double steps = 0;
        muster::DiceParts dice;
    };

    static constexpr int steps_kept = 64;
    static constexpr double greatest_step = 1e7;

    static void add(muster::DiceParts& pool, const muster::DiceParts& more) {
        pool.bonus += more.bonus;
        for (const muster::DiceGroup& group : more.groups) {
            const auto same = std::ranges::find_if(pool.groups, [&](const auto& other) {
                return other.sides == group.sides && other.explodes == group.explodes;
            });
            if (same == pool.groups.end()) {
                pool.groups.push_back(group);
            } else {
                same->count += group.count;
            }
        }
    }

    Pool build(const muster::Host& host, double step) const {
        if (step > greatest_step) {
            throw std::runtime_error("that step has more dice than can be rolled");
        }
        muster::DiceParts parts;
        const double last_listed = host.key(listed_, host.size(listed_) - 1);
        for (std::size_t turn = 0; step > last_listed; ++turn) {
            const Addition& addition = additions_[turn % additions_.size()];
            add(parts, addition.dice);
            step -= addition.steps;
        }
        const int line = host.find(listed_, step).value_or(0);
        add(parts, host.parts(host.cell<muster::Dice>(listed_, line)));
        std::ranges::stable_sort(parts.groups, std::greater{}, &muster::DiceGroup::sides);

        double all_ones = parts.bonus;
        for (const muster::DiceGroup& group : parts.groups) {
            all_ones += group.count;
        }
        const muster::Dice raw = host.dice(parts.groups, parts.bonus);
        return {all_ones < 1 ? host.dice(parts.groups, parts.bonus, 1) : raw, raw, all_ones};
    }

    muster::Table listed_;
    muster::Table cycle_;
    std::vector<Addition> additions_;
    std::vector<Pool> kept_;
};

// The totals at which each degree of success begins, from result_levels and result_trend.
class ResultLevels {
public:
    // Average, Good, Excellent and Extraordinary.
    using Totals = std::array<double, 4>;
    static constexpr std::size_t excellent = 2;

    explicit ResultLevels(const muster::Loader& load) {
        const muster::Table listed = load.table("result_levels");
        const muster::Table trend = load.table("result_trend");
        const std::array names{"good", "excellent", "extraordinary"};
        std::array<muster::Column, names.size()> columns{};
        for (std::size_t level = 0; level < names.size(); ++level) {
            const auto line = load.find(trend, load.word(names[level]));
            if (!line) {
                throw std::runtime_error("result_trend needs a row for each level above Average");
            }
            slopes_[level] = load.cell(trend, *line, load.column(trend, "slope"));
            offsets_[level] = load.cell(trend, *line, load.column(trend, "offset"));
            columns[level] = load.column(listed, names[level]);
        }
        for (int line = 0; line < load.size(listed); ++line) {
            const double difficulty = line + 1;
            if (load.key(listed, line) != difficulty) {
                throw std::runtime_error("result_levels needs a row for each difficulty from 1 up");
            }
            listed_.push_back({difficulty, load.cell(listed, line, columns[0]),
                               load.cell(listed, line, columns[1]),
                               load.cell(listed, line, columns[2])});
        }
    }

    Totals against(double difficulty) const {
        const double whole = std::max(1.0, difficulty + 0.5);
        if (whole < static_cast<double>(listed_.size() + 1)) {
            return listed_[static_cast<std::size_t>(whole) - 1];
        }
        Totals totals{std::floor(whole)};
        for (std::size_t level = 0; level < slopes_.size(); ++level) {
            totals[level + 1] = std::floor(slopes_[level] * totals[0] + offsets_[level] + half_up);
        }
        return totals;
    }

    int level(double total, double difficulty) const {
        return static_cast<int>(std::ranges::count_if(
            against(difficulty), [&](double needed) { return total >= needed; }));
    }

private:
    static constexpr double half_up = 0.5 + 1e-9;

    std::vector<Totals> listed_;
    std::array<double, 3> slopes_{};
    std::array<double, 3> offsets_{};
};

class Earthdawn {
public:
    explicit Earthdawn(const muster::Loader& load) : steps_(load), levels_(load) {}

    void step(const muster::Call& call) const {
        const auto [number] = call.inputs<double>();
        call.give(steps_.pool(call, number).dice);
    }

    void result_level(const muster::Call& call) const {
        const auto [total, difficulty] = call.inputs<double, double>();
        call.give(levels_.level(total, difficulty));
    }

    void attack_test(const muster::Call& call) const {
        const auto [step, difficulty, stated_defeat] = call.inputs<double, double, double>();
        const Steps::Pool pool = steps_.pool(call, step);
        const ResultLevels::Totals totals = levels_.against(difficulty);
        // Every total counts as 1 or more, so against a difficulty of 1 only all ones fails.
        const bool trivial = totals[0] <= 1;
        const double hit = trivial ? pool.all_ones + 1 : std::max(totals[0], pool.all_ones + 1);
        const double defeat = stated_defeat > 0 ? stated_defeat : totals[ResultLevels::excellent];
        const std::array needed{hit, std::max(hit, defeat)};
        const int reached = call.band(trivial ? pool.raw : pool.dice, needed);
        call.give(reached >= 1, reached == 2);
    }

    void damage_test(const muster::Call& call) const {
        const auto [step, armor] = call.inputs<double, double>();
        call.give(std::max(0.0, call.roll(steps_.pool(call, step).dice) - armor));
    }

    void step_test(const muster::Call& call) const {
        const auto [step, difficulty] = call.inputs<double, double>();
        const double total = call.roll(steps_.pool(call, step).dice);
        call.give(total, levels_.level(total, difficulty));
    }

    void opposed_test(const muster::Call& call) const {
        const auto [step, difficulty, to_beat] = call.inputs<double, double, double>();
        // The roll matters only as lower, equal, or higher and of which level.
        std::array<double, 6> marks{to_beat, to_beat + 1};
        std::ranges::transform(levels_.against(difficulty), marks.begin() + 2,
                               [&](double needed) { return std::max(needed, marks[1]); });
        const int reached = call.band(steps_.pool(call, step).dice, marks);
        call.give(reached == 0, std::max(0, reached - 2));
    }

private:
    Steps steps_;
    ResultLevels levels_;
};

void exploding(const muster::Call& call) {
    const auto [sides] = call.inputs<double>();
    if (sides < 2 || sides > 1000) {
        throw std::runtime_error("an exploding die needs from 2 to 1000 sides");
    }
    const muster::DiceGroup die{1, static_cast<int>(sides), 1};
    call.give(call.dice({&die, 1}));
}

constexpr std::array routines{
    muster::pure_function<&Earthdawn::step>(
        "step", "The dice of a step, largest first. A step below 1 rolls as step 1.",
        "number: number", "dice: dice"),
    muster::pure_function<&Earthdawn::result_level>(
        "result_level", "0 for a failure, then 1 Average, 2 Good, 3 Excellent and 4 Extraordinary.",
        "total: number, difficulty: number", "level: number"),
    muster::pure_function<&exploding>("exploding", "One exploding die with this many sides.",
                                      "sides: number", "dice: dice"),
    muster::stage<&Earthdawn::attack_test>(
        "attack_test",
        "Rolls a step against a difficulty, and fails on all ones. Armor is defeated by an "
        "Excellent success, or by the total given.",
        "at_step: number, difficulty: number, defeats_armor_at: number = 0",
        "success: bool, defeats_armor: bool"),
    muster::stage<&Earthdawn::damage_test>("damage_test", "Rolls a step and takes off the armor.",
                                           "at_step: number, armor: number = 0", "points: number"),
    muster::stage<&Earthdawn::step_test>(
        "step_test", "Rolls a step, and gives the total and its result level.",
        "at_step: number, difficulty: number = 1", "total: number, level: number"),
    muster::stage<&Earthdawn::opposed_test>(
        "opposed_test",
        "Rolls a step in answer to another's total. Only a higher roll has a result level.",
        "at_step: number, difficulty: number = 1, to_beat: number", "beaten: bool, level: number"),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Earthdawn>("earthdawn", "1.0", routines);
