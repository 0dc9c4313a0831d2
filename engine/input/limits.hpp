// Every limit on input. docs/limits.md lists them for users.
#pragma once

#include <cstddef>

namespace muster::limits {

constexpr std::size_t file_bytes = 2'000'000;
constexpr std::size_t save_bytes = 32'000'000;
constexpr std::size_t nesting = 64;
constexpr std::size_t values_in_a_file = 200'000;
constexpr std::size_t errors_reported = 50;
constexpr std::size_t name_bytes = 200;
constexpr std::size_t chain_depth = 32;  // links of like, extends, call and terms
constexpr std::size_t files_included = 200;
constexpr std::size_t columns = 10'000;  // of a list, with each path into its objects
constexpr std::size_t columns_mapped = 200;
constexpr std::size_t path_bytes = 500;
constexpr std::size_t formula_depth = 100;
constexpr std::size_t formula_tokens = 2'000;
constexpr std::size_t instructions = 1'000'000;
constexpr std::size_t distinct_dice = 200'000;
constexpr std::size_t state_values = 4'000'000;
constexpr std::size_t words_of_a_kind = 500;
constexpr int units = 5'000;
constexpr int parts = 15'000;  // after splitting
constexpr int places = 500;
constexpr int men = 10'000'000;
constexpr int level = 30;
constexpr int metres = 1'000'000;
constexpr int dice_in_a_pool = 10'000;  // that are added up
constexpr int dice_in_a_group = 1'000'000'000;
constexpr double dice_counted = 1e12;
constexpr int die_sides = 1'000'000;
constexpr int explosions = 100;  // where they are capped
constexpr std::size_t readings_of_a_pool = 20;
constexpr int rounds = 1'000'000;
constexpr int days = 3'650;  // of one rest
constexpr int repeats = 1'000'000;
constexpr int passes_in_a_round = 10'000'000;
constexpr int events = 300'000;
constexpr std::size_t steps_traced = 100'000;
constexpr std::size_t faces = 10'000'000;  // in one account
constexpr double stat = 1e12;
constexpr double trials = 1e9;
constexpr int threads = 256;
constexpr std::size_t variants = 200;
constexpr std::size_t types_in_a_matrix = 60;
constexpr std::size_t units_examined = 40;  // by `why`, the largest
constexpr std::size_t units_advised = 12;
constexpr int solver_units = 200;
constexpr std::size_t solver_states = 2'000'000;
constexpr std::size_t solver_bytes = 200'000'000;
constexpr double solver_work = 1e9;  // bytes of state compared
constexpr int solver_tries = 10'000'000;
// Of one turn, divided by the number of units, since each makes a turn slower to follow.
constexpr std::size_t solver_outcomes = 600'000;
constexpr std::size_t solver_outcomes_at_least = 10'000;

}  // namespace muster::limits
