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

    double level(double total, double difficulty) const {
        return static_cast<double>(std::ranges::count_if(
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

    struct Step {
        double number;
    };

    muster::Dice step(const muster::Call& call, Step in) const {
        return steps_.pool(call, in.number).dice;
    }

    struct Total {
        double total, difficulty;
    };

    double result_level(Total in) const { return levels_.level(in.total, in.difficulty); }

    struct Attack {
        double at_step, difficulty, defeats_armor_at = 0;
    };
    struct Hit {
        bool success, defeats_armor;
    };

    Hit attack_test(const muster::Call& call, Attack in) const {
        const Steps::Pool pool = steps_.pool(call, in.at_step);
        const ResultLevels::Totals totals = levels_.against(in.difficulty);
        // Every total counts as 1 or more, so against a difficulty of 1 only all ones fails.
        const bool trivial = totals[0] <= 1;
        const double hit = trivial ? pool.all_ones + 1 : std::max(totals[0], pool.all_ones + 1);
        const double defeat =
            in.defeats_armor_at > 0 ? in.defeats_armor_at : totals[ResultLevels::excellent];
        const std::array needed{hit, std::max(hit, defeat)};
        const int reached = call.band(trivial ? pool.raw : pool.dice, needed);
        return {.success = reached >= 1, .defeats_armor = reached == 2};
    }

    struct Blow {
        double at_step, armor = 0;
    };
    struct Damage {
        double points;
    };

    Damage damage_test(const muster::Call& call, Blow in) const {
        return {std::max(0.0, call.roll(steps_.pool(call, in.at_step).dice) - in.armor)};
    }

    struct Test {
        double at_step, difficulty = 1;
    };
    struct Result {
        double total, level;
    };

    Result step_test(const muster::Call& call, Test in) const {
        const double total = call.roll(steps_.pool(call, in.at_step).dice);
        return {total, levels_.level(total, in.difficulty)};
    }

    struct Challenge {
        double at_step, difficulty = 1, to_beat;
    };
    struct Answer {
        bool beaten;
        double level;
    };

    Answer opposed_test(const muster::Call& call, Challenge in) const {
        // The roll matters only as lower, equal, or higher and of which level.
        std::array<double, 6> marks{in.to_beat, in.to_beat + 1};
        std::ranges::transform(levels_.against(in.difficulty), marks.begin() + 2,
                               [&](double needed) { return std::max(needed, marks[1]); });
        const int reached = call.band(steps_.pool(call, in.at_step).dice, marks);
        return {.beaten = reached == 0, .level = std::max(0.0, reached - 2.0)};
    }

private:
    Steps steps_;
    ResultLevels levels_;
};

struct Die {
    double sides;
};

muster::Dice exploding(const muster::Call& call, Die in) {
    if (in.sides < 2 || in.sides > 1000) {
        throw std::runtime_error("an exploding die needs from 2 to 1000 sides");
    }
    const muster::DiceGroup die{1, static_cast<int>(in.sides), 1};
    return call.dice({&die, 1});
}

constexpr std::array routines{
    muster::pure_function<&Earthdawn::step>(
        "step", "The dice of a step, largest first. A step below 1 rolls as step 1."),
    muster::pure_function<&Earthdawn::result_level>(
        "result_level",
        "0 for a failure, then 1 Average, 2 Good, 3 Excellent and 4 Extraordinary."),
    muster::pure_function<&exploding>("exploding", "One exploding die with this many sides."),
    muster::stage<&Earthdawn::attack_test>(
        "attack_test",
        "Rolls a step against a difficulty, and fails on all ones. Armor is defeated by an "
        "Excellent success, or by the total given."),
    muster::stage<&Earthdawn::damage_test>("damage_test", "Rolls a step and takes off the armor."),
    muster::stage<&Earthdawn::step_test>("step_test",
                                         "Rolls a step, and gives the total and its result level."),
    muster::stage<&Earthdawn::opposed_test>(
        "opposed_test",
        "Rolls a step in answer to another's total. Only a higher roll has a result level."),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Earthdawn>("earthdawn", "1.0", routines);
