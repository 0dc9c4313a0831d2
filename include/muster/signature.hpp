// Reads a routine's signature off plain structs. Plugins include <muster/plugin.hpp>.
#pragma once

#include <muster/values.hpp>

#include <array>
#include <string_view>
#include <tuple>
#include <utility>

namespace muster {

// Defaults for an input that is a Unit. They are not rows.
inline constexpr Unit the_actor{-1};
inline constexpr Unit the_target{-2};

namespace detail {

struct Anything {
    template <class T>
    operator T() const;
};

template <class Struct, class... Given>
constexpr std::size_t count_members() {
    if constexpr (requires { Struct{Given{}..., Anything{}}; }) {
        return count_members<Struct, Given..., Anything>();
    } else {
        return sizeof...(Given);
    }
}

// A tuple of references to them.
template <class Struct>
constexpr auto members(Struct& whole) {
    constexpr std::size_t count = count_members<std::remove_const_t<Struct>>();
    static_assert(count <= 12, "a struct of inputs or outputs has 12 members at most");
#define MUSTER_TIE(size, ...)         \
    if constexpr (count == (size)) {  \
        auto& [__VA_ARGS__] = whole;  \
        return std::tie(__VA_ARGS__); \
    }
    MUSTER_TIE(1, a)
    MUSTER_TIE(2, a, b)
    MUSTER_TIE(3, a, b, c)
    MUSTER_TIE(4, a, b, c, d)
    MUSTER_TIE(5, a, b, c, d, e)
    MUSTER_TIE(6, a, b, c, d, e, f)
    MUSTER_TIE(7, a, b, c, d, e, f, g)
    MUSTER_TIE(8, a, b, c, d, e, f, g, h)
    MUSTER_TIE(9, a, b, c, d, e, f, g, h, i)
    MUSTER_TIE(10, a, b, c, d, e, f, g, h, i, j)
    MUSTER_TIE(11, a, b, c, d, e, f, g, h, i, j, k)
    MUSTER_TIE(12, a, b, c, d, e, f, g, h, i, j, k, l)
#undef MUSTER_TIE
    if constexpr (count == 0) {
        return std::tie();
    }
}

template <class Struct>
constexpr Struct specimen{};

template <class T>
struct Address {
    const T* of;
};

// GCC and Clang spell out a template's argument in the name of the function, where the last word
// is the member's: "... = Address<double>{&specimen.skill}]".
template <auto Member>
constexpr auto name_at() {
    const std::string_view spelt = __PRETTY_FUNCTION__;
    const std::string_view path = spelt.substr(0, spelt.find_last_not_of(")}]") + 1);
    return path.substr(path.find_last_of(".:") + 1);
}

template <class Struct, std::size_t Index>
constexpr auto initial_value() {
    Struct untouched;
    return std::get<Index>(members(untouched));
}

// To read a member that has no initializer is not a constant expression.
template <class Struct, std::size_t Index>
concept HasDefault = requires {
    typename std::integral_constant<bool, to_value(initial_value<Struct, Index>()) == 0>;
};

template <class T>
constexpr const char* type_name() {
    constexpr const char* name = std::is_same_v<T, double>         ? "number"
                                 : std::is_same_v<T, int>          ? "int"
                                 : std::is_same_v<T, std::int64_t> ? "int"
                                 : std::is_same_v<T, bool>         ? "bool"
                                 : std::is_same_v<T, Word>         ? "word"
                                 : std::is_same_v<T, Words>        ? "words"
                                 : std::is_same_v<T, Collection>   ? "map"
                                 : std::is_same_v<T, Dice>         ? "dice"
                                 : std::is_same_v<T, Unit>         ? "unit"
                                                                   : "";
    static_assert(*name != 0,
                  "an input or output is a double, int, std::int64_t, bool, Word, Words, "
                  "Collection, Dice or Unit");
    return name;
}

// Text such as "skill: number, foe: unit = target". What it throws stops the compiler.
class Signature {
public:
    constexpr const char* text() const { return letters_.data(); }

    template <class T>
    constexpr void declare(std::string_view name) {
        write(size_ > 0 ? ", " : "", name, ": ", type_name<T>());
    }

    template <class T>
    constexpr void default_to(T value) {
        write(" = ");
        if constexpr (std::is_same_v<T, bool>) {
            write(value ? "true" : "false");
        } else if constexpr (std::is_arithmetic_v<T>) {
            write_number(static_cast<double>(value));
        } else if constexpr (std::is_same_v<T, Unit>) {
            write(value == the_actor    ? "actor"
                  : value == the_target ? "target"
                  : value == Unit::nobody
                      ? "nobody"
                      : throw "a Unit defaults to the_actor, the_target or nobody");
        } else {
            static_assert(std::is_same_v<T, Word>, "dice and collections cannot have a default");
            write(value == Word::none ? "'none'" : throw "a Word defaults only to none");
        }
    }

private:
    constexpr void write(const auto&... parts) {
        for (const std::string_view part : {std::string_view(parts)...}) {
            for (const char letter : part) {
                letters_.at(size_++) = letter;
            }
        }
    }

    // 0.25 is written as 25 / 100, which gives the very same double.
    constexpr void write_number(double number) {
        write(number < 0 ? "-" : "");
        const double size = number < 0 ? -number : number;
        for (std::int64_t scale = 1; scale <= 1'000'000'000; scale *= 10) {
            const auto halves = static_cast<std::int64_t>(2 * size * static_cast<double>(scale));
            const std::int64_t whole = (halves + 1) / 2;
            if (static_cast<double>(whole) / static_cast<double>(scale) == size) {
                write_digits(whole);
                if (scale > 1) {
                    write(" / ");
                    write_digits(scale);
                }
                return;
            }
        }
        throw "a default has nine decimal places at most";
    }

    constexpr void write_digits(std::int64_t whole) {
        if (whole >= 10) {
            write_digits(whole / 10);
        }
        letters_.at(size_++) = static_cast<char>('0' + whole % 10);
    }

    std::array<char, 640> letters_{};
    std::size_t size_ = 0;
};

template <class Struct, std::size_t Index, bool WithDefault>
constexpr void declare_member(Signature& signature) {
    using T = decltype(initial_value<Struct, Index>());
    signature.declare<T>(name_at<Address<T>{&std::get<Index>(members(specimen<Struct>))}>());
    if constexpr (WithDefault && HasDefault<Struct, Index>) {
        signature.default_to(initial_value<Struct, Index>());
    }
}

template <class T, bool WithDefaults>
constexpr Signature describe() {
    Signature signature;
    if constexpr (std::is_class_v<T>) {
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (declare_member<T, Index, WithDefaults>(signature), ...);
        }(std::make_index_sequence<count_members<T>()>{});
    } else if constexpr (!std::is_void_v<T>) {
        signature.declare<T>("result");
    }
    return signature;
}

// Hidden, or the loader would merge those of two plugins whose structs have the same name.
template <class T, bool WithDefaults>
[[gnu::visibility("hidden")]] inline constexpr Signature signature_of = describe<T, WithDefaults>();

}  // namespace detail
}  // namespace muster
