// What the engine does for a plugin, and the guards that each service puts on what it is given.
#pragma once

#include "machine/host.hpp"

namespace muster::services {

const muster_host& host_table();
const void* extension(muster_call* call, const char* name);

using Phase = muster_call::Phase;

// Keeps the exception in hand until the plugin has returned, unless there was an earlier one.
[[gnu::cold]] void interrupt(muster_call* call) noexcept;
// Out of line, so that a service which is used rightly pays nothing for the wording.
[[noreturn, gnu::cold]] void wrong_phase(Phase least, const char* service);
[[noreturn, gnu::cold]] void bad_handle(const char* what, double handle);
[[noreturn, gnu::cold]] void bad_value(Type type, double value);
[[noreturn, gnu::cold]] void bad_array(int count);

template <class Result, class Service>
Result serve(muster_call* call, Result otherwise, const Service& service) noexcept {
    try {
        return service();
    } catch (...) {
        interrupt(call);
        return otherwise;
    }
}

template <class Service>
void perform(muster_call* call, const Service& service) noexcept {
    serve(call, 0, [&] { return service(), 0; });
}

inline void require_phase(const muster_call* call, Phase least, const char* service) {
    if (least == Phase::create ? call->phase != Phase::create : call->phase < least) {
        wrong_phase(least, service);
    }
}

template <class Ask>
muster_status ask(muster_call* call, const char* service, const void* answer, const Ask& question) {
    return serve<muster_status>(call, MUSTER_PENDING, [&]() -> muster_status {
        require_phase(call, Phase::stage, service);
        if (answer == nullptr) {
            throw Fault("it gave {} nowhere to put the answer", service);
        }
        if (call->interruption) {
            return MUSTER_PENDING;
        }
        question();
        return MUSTER_OK;
    });
}

inline int checked(int handle, int count, const char* what) {
    if (handle < 0 || handle >= count) {
        bad_handle(what, handle);
    }
    return handle;
}

inline double checked(const muster_call* call, Type type, double value) {
    const bool sound = type == Type::unit ? value >= 0 && value < call->scenario.row_count() &&
                                                value == static_cast<int>(value)
                                          : call->values.holds(type, value);
    if (!sound) {
        bad_value(type, value);
    }
    return type == Type::integer   ? round_half_up(value)
           : type == Type::boolean ? value != 0
                                   : value;
}

inline int row_of(const muster_call* call, int row) {
    return checked(row, call->scenario.row_count(), "row");
}

inline const Dice& dice_of(const muster_call* call, double handle) {
    if (!call->values.holds(Type::dice, handle)) {
        bad_value(Type::dice, handle);
    }
    return call->values.dice(handle);
}

template <class T>
std::span<T> array_of(T* items, int count) {
    if (count < 0 || (count > 0 && items == nullptr)) {
        bad_array(count);
    }
    return {items, static_cast<std::size_t>(count)};
}

}  // namespace muster::services
