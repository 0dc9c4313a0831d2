// The engine's side of the plugin boundary.
#pragma once

#include "dice/chance.hpp"
#include "machine/scratch.hpp"
#include "machine/stages.hpp"

#include <exception>

struct muster_call {
    enum class Phase { create, pure_function, function, stage };

    const muster::Scenario& scenario;
    muster::Values& values;
    muster::Scenario* binding = nullptr;  // in `create`
    muster::Board* board = nullptr;
    muster::Chance* chance = nullptr;
    std::vector<muster::Turn>* scheduled = nullptr;
    muster::Names* log = nullptr;  // of the step under way, if it is narrated
    std::optional<std::pair<int, std::string>>* next_roll = nullptr;  // likewise: whose, and what
    muster::ScratchMemory scratch;
    Phase phase = Phase::create;
    std::string prefix;  // in `create`, of the names of a plugin that came with a borrowed module
    std::string failure;
    std::exception_ptr interruption;  // no exception may pass through the plugin
};

namespace muster {

// Makes each plugin's constants, and fills the scenario's `routines`.
void bind_plugins(Scenario& scenario);
// Throws a Fault if the routine fails or misuses the host.
void call_plugin(muster_call& call, const BoundRoutine& bound, const double* inputs,
                 double* outputs);
// The routine that this thread is inside, if any.
const BoundRoutine* routine_running();
// The value of an option, as formulas and plugins see it.
double value_of(const Option& option, Values& values);

}  // namespace muster
