#include "machine/host.hpp"

#include "machine/services.hpp"

namespace muster {
namespace {

thread_local const BoundRoutine* running = nullptr;

[[noreturn, gnu::cold]] void raise_failure(muster_call& call, muster_status status) {
    const std::string message = std::exchange(call.failure, {});
    if (call.interruption) {
        std::rethrow_exception(std::exchange(call.interruption, nullptr));
    }
    throw Fault("{}", message.empty() ? fmt::format("it returned status {}", status) : message);
}

// Runs plugin code, and turns whatever went wrong in it into an exception.
template <class Enter>
void cross(muster_call& call, const Enter& enter) {
    muster_status status = MUSTER_FAILED;
    try {
        status = enter();
    } catch (const std::exception& error) {
        call.failure = fmt::format("it threw an exception: {}", error.what());
    } catch (...) {
        call.failure = "it threw an exception";
    }
    running = nullptr;
    call.scratch.take_back();
    if (call.interruption || status != MUSTER_OK) {
        raise_failure(call, status);
    }
}

}  // namespace

const BoundRoutine* routine_running() {
    return running;
}

double value_of(const Option& option, Values& values) {
    const std::string& text = option.value.text;
    return option.type == Type::word   ? values.word(text)
           : option.type == Type::dice ? values.intern(*parse_dice(text))
                                       : read_literal(text, values).value;
}

void bind_plugins(Scenario& scenario) {
    for (const auto& plugin : scenario.rules.plugins) {
        muster_call call{scenario, scenario.values, &scenario};
        if (const auto loan = std::ranges::find(scenario.rules.loans, plugin.get(), &Loan::plugin);
            loan != scenario.rules.loans.end()) {
            call.prefix = loan->lender + ".";
        }
        std::shared_ptr<void> constants;
        try {
            cross(call, [&] {
                void* made = nullptr;
                const muster_status status =
                    plugin->create ? plugin->create(&services::host_table(), &call, &made)
                                   : MUSTER_OK;
                if (status == MUSTER_OK) {
                    // The deleter keeps the library loaded for as long as its constants live.
                    constants.reset(made, [plugin](void* own) {
                        if (plugin->destroy != nullptr) {
                            plugin->destroy(own);
                        }
                    });
                }
                return status;
            });
        } catch (const Fault& fault) {
            fail(scenario.rules.where, "plugin {} failed in create: {}", plugin->path.string(),
                 fault.what());
        }
        for (const PluginRoutine& routine : plugin->routines) {
            scenario.routines.push_back(
                {plugin.get(), &routine, fold_key(routine.name), constants});
        }
    }
}

void call_plugin(muster_call& call, const BoundRoutine& bound, const double* inputs,
                 double* outputs) {
    using Phase = muster_call::Phase;
    const PluginRoutine& routine = *bound.routine;
    call.phase = routine.kind == MUSTER_STAGE      ? Phase::stage
                 : routine.kind == MUSTER_FUNCTION ? Phase::function
                                                   : Phase::pure_function;
    for (std::size_t index = 0; index < routine.outputs.size(); ++index) {
        outputs[index] = 0;
    }
    running = &bound;
    try {
        cross(call, [&] {
            return routine.run(bound.constants.get(), &services::host_table(), &call, inputs,
                               outputs);
        });
        for (const Parameter& output : routine.outputs) {
            *outputs = services::checked(&call, output.type, *outputs);
            ++outputs;
        }
    } catch (const BadDice&) {
        throw;
    } catch (const Fault& fault) {
        throw Fault("{}.{} in {} failed: {}", bound.plugin->name, routine.name,
                    bound.plugin->path.string(), fault.what());
    }
}

}  // namespace muster
