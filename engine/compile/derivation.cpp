#include "compile/derivation.hpp"

#include "compile/layout.hpp"
#include "compile/pipelines.hpp"
#include "machine/judging.hpp"
#include "machine/machine.hpp"
#include "machine/settling.hpp"

#include <algorithm>

namespace muster {
namespace {

class Derivation {
public:
    explicit Derivation(Scenario& scenario) : scenario_(scenario), rules_(scenario.rules) {
        PipelineCompiler compiler(scenario, Style::quiet);
        for (int index = 0; index < rules_.attributes.size(); ++index) {
            Routine& routine = routines_.emplace_back();
            compiler.problems().attempt([&] { routine = compiler.derivation(index); });
            needs_.push_back(take_needs(compiler, index));
        }
        compiler.problems().attempt([&] {
            split_at_ =
                rules_.split.at ? compiler.formula(rules_.split.at, Type::number) : Routine();
            spare_ =
                rules_.split.spare ? compiler.formula(rules_.split.spare, Type::number) : Routine();
        });
        needs_of_split_ = take_needs(compiler, -1);
        compiler.stranded_heroes();
        compiler.problems().throw_errors();
        program_ = compiler.finish();
    }

    void run() {
        std::vector<Parts> parts;
        for (const Troop& troop : scenario_.battle.troops) {
            parts.push_back({troop.count});
        }
        lay_out_with(parts);
        if (split_at_ || spare_) {
            split(parts);
            lay_out_with(parts);
        }
        std::vector<int> all(routines_.size());
        std::iota(all.begin(), all.end(), 0);
        Machine machine(scenario_, program_, no_chance_);
        derive(machine, all);
        machine.board().edit();
        settle(machine.board());
        count_losses(machine.board());
        scenario_.initial = machine.board().state();
        scenario_.values = machine.values();
    }

private:
    enum class Mark { unseen, open, done };

    // The layout adds words and sets of its own to the program's.
    void lay_out_with(const std::vector<Parts>& parts) {
        scenario_.values = program_.values;
        lay_out(scenario_, parts);
        program_.values = scenario_.values;
    }

    std::vector<int> take_needs(PipelineCompiler& compiler, int own) const {
        std::vector<int> needs;
        for (const auto& [slot, is_actors] : std::exchange(compiler.formulas().used_slots, {})) {
            const int attribute = slot - scenario_.first_attribute;
            if (attribute >= 0 && (attribute != own || is_actors)) {
                needs.push_back(attribute);
            }
        }
        return needs;
    }

    void derive(Machine& machine, const std::vector<int>& wanted) {
        marks_.assign(routines_.size(), Mark::unseen);
        for (const int attribute : wanted) {
            derive(machine, attribute);
        }
    }

    void derive(Machine& machine, int attribute) {
        const Attribute& about = rules_.attributes[attribute];
        if (marks_[attribute] == Mark::open) {
            const Names loop(std::ranges::find(trail_, about.name), trail_.end());
            fail(topmost(about.value).where, "these formulas are circular: {} needs {}",
                 join(loop, " needs "), about.name);
        }
        if (std::exchange(marks_[attribute], Mark::open) == Mark::unseen) {
            trail_.push_back(about.name);
            if (trail_.size() > limits::formula_tokens) {
                fail(about.origin.where, "more than {} attributes wait on one another",
                     limits::formula_tokens);
            }
            for (const int needed : needs_[attribute]) {
                derive(machine, needed);
            }
            trail_.pop_back();
            for (const int row : rows_of(scenario_, about.owner)) {
                machine.evaluate(routines_[attribute], row);
            }
        }
        marks_[attribute] = Mark::done;
    }

    void split(std::vector<Parts>& parts) {
        Machine machine(scenario_, program_, no_chance_);
        derive(machine, needs_of_split_);
        double rows = 0;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const Troop& troop = scenario_.battle.troops[index];
            const auto whole_number = [&](Routine routine) {
                return routine && !troop.hero
                           ? std::max(0.0, floor_leniently(machine.evaluate(
                                               routine, scenario_.parts[index].first)))
                           : 0;
            };
            const double most = whole_number(split_at_);
            const double count = most > 0 ? std::ceil(troop.count / most) : 1;
            const double spare = whole_number(spare_);
            rows += count + spare;
            if (rows > limits::parts) {
                fail(troop.where,
                     "{} splits large units, and with {} this battle has more than {} parts",
                     rules_.name, troop.name, format_count(limits::parts));
            }
            parts[index].clear();
            for (double left = troop.count; left > 0;) {
                const double to_make = count - static_cast<double>(parts[index].size());
                left -= parts[index].emplace_back(rules_.split.equal || count == 1
                                                      ? std::ceil(left / to_make)
                                                      : std::min(left, most));
            }
            parts[index].resize(static_cast<std::size_t>(count + spare));
        }
    }

    Scenario& scenario_;
    const Ruleset& rules_;
    Program program_;
    std::vector<Routine> routines_;
    std::vector<std::vector<int>> needs_;
    std::vector<int> needs_of_split_;
    Routine split_at_;
    Routine spare_;
    std::vector<Mark> marks_;
    Names trail_;
    NoChance no_chance_;
};

}  // namespace

std::vector<int> rows_of(const Scenario& scenario, Owner owner) {
    std::vector<int> rows;
    const auto add = [&](Rows span, int only_with) {
        for (int row = span.first; row < span.end; ++row) {
            const bool is_spare =
                scenario.at(scenario.initial, row, slot::status) == static_cast<int>(Status::spare);
            if (!is_spare &&
                (only_with < 0 || scenario.at(scenario.initial, row, only_with) != 0)) {
                rows.push_back(row);
            }
        }
    };
    if (owner == Owner::unit || owner == Owner::hero) {
        add(scenario.unit_rows(), slot::hero);
    }
    if (owner != Owner::hero) {
        add(owner == Owner::unit    ? scenario.unit_rows()
            : owner == Owner::place ? scenario.place_rows
            : owner == Owner::side  ? Rows{row::first_side, row::first_unit}
                                    : Rows{row::battle, row::first_side},
            owner == Owner::unit ? slot::troops : -1);
    }
    // One may read the same attribute of its leader or its structure, and the file's order must not
    // matter.
    std::ranges::stable_sort(rows, {}, [&](int row) {
        const auto at = [&](int slot) { return scenario.at(scenario.initial, row, slot); };
        return std::tuple(at(slot::hero) == 0, at(slot::inside) != 0, at(slot::seniority));
    });
    return rows;
}

void derive_attributes(Scenario& scenario) {
    Derivation(scenario).run();
}

}  // namespace muster
