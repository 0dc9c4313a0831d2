// A plugin as one C++ class: a constructor that binds names, and a const method for each routine.
//
//     class Duel {
//     public:
//         explicit Duel(const muster::Loader& load) : d20_(load.dice(1, 20)) {}
//         void parry(const muster::Call& call) const {
//             const auto [skill] = call.inputs<double>();
//             call.give(call.reaches(d20_, 20 - skill));
//         }
//     private:
//         muster::Dice d20_;
//     };
//
//     constexpr std::array routines{
//         muster::stage<&Duel::parry>("parry", "Turns a blow.", "skill: number", "success: bool")};
//     const muster_plugin muster_entry = muster::plugin<Duel>("duel", "1.0", routines);
//
// Throw any std::exception to fail with its message.
#pragma once

#include <muster/host.hpp>

#include <array>
#include <exception>

namespace muster {
namespace detail {

template <class Body>
muster_status guarded(const muster_host* host, muster_call* call, const Body& body) noexcept {
    try {
        body();
        return MUSTER_OK;
    } catch (const Unanswered& unanswered) {
        return unanswered.status;
    } catch (const std::exception& error) {
        return host->fail(call, error.what());
    } catch (...) {
        return host->fail(call, "it threw something that is not a std::exception");
    }
}

template <class Rules>
void invoke(void (Rules::*method)(const Call&) const, const void* constants, const Call& call) {
    (static_cast<const Rules*>(constants)->*method)(call);
}

inline void invoke(void (*routine)(const Call&), const void* /*constants*/, const Call& call) {
    routine(call);
}

template <auto Routine>
muster_status run(const void* constants, const muster_host* host, muster_call* call,
                  const muster_value* inputs, muster_value* outputs) noexcept {
    return guarded(host, call,
                   [&] { detail::invoke(Routine, constants, Call(host, call, inputs, outputs)); });
}

template <class Rules>
muster_status create(const muster_host* host, muster_call* call, void** constants) noexcept {
    // NOLINTNEXTLINE(bugprone-unhandled-exception-at-new): `guarded` catches it
    return guarded(host, call, [&] { *constants = new Rules(Loader(host, call)); });
}

template <class Rules>
void destroy(void* constants) noexcept {
    delete static_cast<Rules*>(constants);
}

}  // namespace detail

// `Routine` is a const method of the plugin's class, or a free function, taking `const Call&`.
template <auto Routine>
constexpr muster_routine stage(const char* name, const char* about, const char* inputs,
                               const char* outputs) {
    return {name, about, inputs, outputs, MUSTER_STAGE, &detail::run<Routine>};
}

template <auto Routine>
constexpr muster_routine function(const char* name, const char* about, const char* inputs,
                                  const char* output) {
    return {name, about, inputs, output, MUSTER_FUNCTION, &detail::run<Routine>};
}

template <auto Routine>
constexpr muster_routine pure_function(const char* name, const char* about, const char* inputs,
                                       const char* output) {
    return {name, about, inputs, output, MUSTER_PURE_FUNCTION, &detail::run<Routine>};
}

template <class Rules, std::size_t Count>
constexpr muster_plugin plugin(const char* name, const char* version,
                               const std::array<muster_routine, Count>& routines) {
    return {MUSTER_ABI,
            sizeof(muster_plugin),
            name,
            version,
            routines.data(),
            Count,
            sizeof(muster_routine),
            &detail::create<Rules>,
            &detail::destroy<Rules>};
}

}  // namespace muster
