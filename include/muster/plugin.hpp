// A plugin as one C++ class: a constructor that binds names, and a const method for each routine.
//
//     struct Parry {
//         double skill;
//         double bonus = 0;
//     };
//     struct Parried {
//         bool success;
//     };
//
//     class Duel {
//     public:
//         explicit Duel(const muster::Loader& load) : d20_(load.dice(1, 20)) {}
//         Parried parry(const muster::Call& call, Parry in) const {
//             return {call.reaches(d20_, 20 - in.skill - in.bonus)};
//         }
//     private:
//         muster::Dice d20_;
//     };
//
//     constexpr std::array routines{muster::stage<&Duel::parry>("parry", "Turns a blow.")};
//     const muster_plugin muster_entry = muster::plugin<Duel>("duel", "1.0", routines);
//
// Throw any std::exception to fail with its message.
#pragma once

#include <muster/host.hpp>
#include <muster/signature.hpp>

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

struct NoInputs {};

template <class T>
void read_input(T& input, muster_value value) {
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
        constexpr auto least = static_cast<double>(std::numeric_limits<T>::min());
        if (!(value >= least && value < -least)) {
            throw std::range_error("it was given a whole number that is too large");
        }
    }
    input = from_value<T>(value);
}

// What a routine takes and gives. It takes the Call, a struct of inputs, both or neither.
template <class Owner, class Gives, class... Takes>
struct Shape {
    template <class T>
    static constexpr bool is_call = std::is_same_v<T, Call>;
    static constexpr std::size_t calls = (0 + ... + is_call<Takes>);
    static_assert(sizeof...(Takes) <= calls + 1, "a routine takes its inputs as one struct");

    using Class = Owner;
    using Outputs = Gives;
    using Inputs = std::tuple_element_t<calls, std::tuple<Takes..., NoInputs>>;
    static_assert(std::is_class_v<Inputs> && !is_call<Inputs>,
                  "a routine takes the Call first, and then its inputs as one struct");

    template <auto Routine>
    static Gives invoke([[maybe_unused]] const Owner* owner, const Call& call,
                        const muster_value* values) {
        Inputs inputs{};
        std::apply([&](auto&... each) { (detail::read_input(each, *values++), ...); },
                   detail::members(inputs));
        [[maybe_unused]] const std::tuple<const Call&, const Inputs&> given(call, inputs);
        if constexpr (std::is_void_v<Owner>) {
            return Routine(std::get<const Takes&>(given)...);
        } else {
            return (owner->*Routine)(std::get<const Takes&>(given)...);
        }
    }
};

template <class Gives, class... Takes>
Shape<void, Gives, std::remove_cvref_t<Takes>...> shape_of(Gives (*)(Takes...));
template <class Owner, class Gives, class... Takes>
Shape<Owner, Gives, std::remove_cvref_t<Takes>...> shape_of(Gives (Owner::*)(Takes...) const);

template <auto Routine>
using ShapeOf = decltype(detail::shape_of(Routine));
template <auto Routine>
using ClassOf = typename ShapeOf<Routine>::Class;
template <auto Routine>
using OutputsOf = typename ShapeOf<Routine>::Outputs;

template <auto Routine, class Rules>
muster_status run(const void* constants, const muster_host* host, muster_call* handle,
                  const muster_value* inputs, muster_value* outputs) noexcept {
    return guarded(host, handle, [&] {
        const Call call(host, handle, inputs, outputs);
        const auto invoke = [&] {
            return ShapeOf<Routine>::template invoke<Routine>(static_cast<const Rules*>(constants),
                                                              call, inputs);
        };
        if constexpr (std::is_void_v<OutputsOf<Routine>>) {
            invoke();
        } else if constexpr (std::is_class_v<OutputsOf<Routine>>) {
            const auto given = invoke();
            std::apply([&](auto... each) { call.give(each...); }, detail::members(given));
        } else {
            call.give(invoke());
        }
    });
}

template <auto Routine, class Rules>
constexpr muster_routine typed(const char* name, const char* about, std::int32_t kind) {
    return {name,
            about,
            signature_of<typename ShapeOf<Routine>::Inputs, true>.text(),
            signature_of<OutputsOf<Routine>, false>.text(),
            kind,
            &run<Routine, Rules>};
}

template <auto Routine>
constexpr muster_routine untyped(const char* name, const char* about, const char* inputs,
                                 const char* outputs, std::int32_t kind) {
    static_assert(std::is_same_v<typename ShapeOf<Routine>::Inputs, NoInputs> &&
                      std::is_void_v<OutputsOf<Routine>>,
                  "a routine that has typed inputs or outputs needs no signature as text");
    return {name, about, inputs, outputs, kind, &run<Routine, ClassOf<Routine>>};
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

// `Routine` is a const method of the plugin's class, or a free function. Its inputs are the members
// of the struct that it takes, and its outputs those of the struct that it returns, or else one
// `result`. For a method that the plugin's class inherits, name that class as `Rules`.
template <auto Routine, class Rules = detail::ClassOf<Routine>>
constexpr muster_routine stage(const char* name, const char* about) {
    return detail::typed<Routine, Rules>(name, about, MUSTER_STAGE);
}

template <auto Routine, class Rules = detail::ClassOf<Routine>>
constexpr muster_routine function(const char* name, const char* about) {
    return detail::typed<Routine, Rules>(name, about, MUSTER_FUNCTION);
}

template <auto Routine, class Rules = detail::ClassOf<Routine>>
constexpr muster_routine pure_function(const char* name, const char* about) {
    return detail::typed<Routine, Rules>(name, about, MUSTER_PURE_FUNCTION);
}

// The same with a signature as text, in which a default can be any formula. The routine takes only
// the Call, and uses its `inputs` and `give`.
template <auto Routine>
constexpr muster_routine stage(const char* name, const char* about, const char* inputs,
                               const char* outputs) {
    return detail::untyped<Routine>(name, about, inputs, outputs, MUSTER_STAGE);
}

template <auto Routine>
constexpr muster_routine function(const char* name, const char* about, const char* inputs,
                                  const char* output) {
    return detail::untyped<Routine>(name, about, inputs, output, MUSTER_FUNCTION);
}

template <auto Routine>
constexpr muster_routine pure_function(const char* name, const char* about, const char* inputs,
                                       const char* output) {
    return detail::untyped<Routine>(name, about, inputs, output, MUSTER_PURE_FUNCTION);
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
