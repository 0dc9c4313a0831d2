#include "analysis/matrix.hpp"

namespace muster {
namespace {

double men_for(const Troop& type, double budget) {
    if (type.cost.value_or(0) == 0) {
        fail(type.where, "{} has no \"cost\" for --budget to buy; \"muster price\" suggests one",
             in_quotes(type.name));
    }
    const double men = std::round(budget / *type.cost);
    if (men < 1 || men > limits::men) {
        fail(Location::of("--budget"), "this buys {} of {}, who cost {} each", format_count(men),
             in_quotes(type.name), format_number(*type.cost));
    }
    return men;
}

}  // namespace

Matrix matrix(const Question& roster, const Names& named, std::optional<double> budget,
              const Effort& effort) {
    const std::vector<Troop> types = types_to_pair(roster, {}, named);
    Matrix result{{}, roster.battle().name};
    result.budget = budget;
    for (const Troop& type : types) {
        result.types.push_back(type.name);
        result.counts.push_back(budget ? men_for(type, *budget) : usual_count(type));
    }
    const auto pairs = pairs_below(types.size());
    Scheduler scheduler(effort);
    const auto fight_all = [&](const Variant& variant) {
        const std::size_t size = types.size();
        Matrix::Grid& grid = result.grids.emplace_back(
            Matrix::Grid{{variant, roster.scenario(variant)->rules},
                         {size, std::vector<std::optional<Matrix::Meeting>>(size)}});
        try {
            scheduler.side_by_side(pairs.size(), [&](std::size_t job) {
                const auto [row, column] = pairs[job];
                const Odds odds =
                    scheduler.odds(duel_of(roster, variant, {&types[row], result.counts[row]},
                                           {&types[column], result.counts[column]}));
                grid.cells[row][column] = {odds.win(0), odds.draw()};
                grid.cells[column][row] = {odds.win(1), odds.draw()};
            });
        } catch (const InputError&) {
            result.grids.pop_back();
            throw;
        }
    };
    static_cast<Coverage&>(result) =
        scheduler.each_variant(roster, rulesets_to_compare(roster), fight_all);
    return result;
}

}  // namespace muster
