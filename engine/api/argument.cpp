#include "api/argument.hpp"

#include "api/command.hpp"

#include <charconv>

namespace muster {

void AnyArgument::join_to(Command* command) {
    if (command != nullptr) {
        (is_operand() ? command->operands : command->flags).push_back(this);
    }
}

void AnyArgument::take(const std::string& text) {
    if (std::exchange(is_given_, true) && !repeats) {
        throw UsageError("--{} is given twice", name);
    }
    store(text);
}

std::string AnyArgument::usage() const {
    return role == Role::optional_operand ? "[" + placeholder + "]"
           : is_operand()                 ? placeholder + (repeats ? "..." : "")
                                          : std::string(trim("--" + name + " " + placeholder));
}

void AnyArgument::read(const std::string& text, int& into) const {
    const Range whole{range_.low, range_.high, true};
    if (whole.finds_ambiguous(text)) {
        throw UsageError("--{}: {}", name, reads_two_ways(text));
    }
    const auto number = parse_number(text);
    if (!number || !whole.holds(*number)) {
        throw UsageError("--{} takes a whole number from {} to {}, and not {}", name,
                         format_count(whole.low), format_count(whole.high), in_quotes(text));
    }
    into = static_cast<int>(*number);
}

void AnyArgument::read(const std::string& text, std::uint64_t& into) const {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), into);
    if (error != std::errc() || end != text.data() + text.size()) {
        throw UsageError("--{} takes a whole number from 0 to 2^64 - 1, and not {}", name,
                         in_quotes(text));
    }
}

void AnyArgument::read(const std::string& text, Share& into) const {
    const bool in_percent = text.ends_with('%');
    into.of_one =
        parse_number(trim(text.substr(0, text.size() - (in_percent ? 1 : 0)))).value_or(0) /
        (in_percent ? 100 : 1);
    if (into.of_one < range_.low || into.of_one >= range_.high) {
        throw UsageError(
            "--{} takes a share from {}% to below {}%, such as 0.5% or 0.005, and not {}", name,
            format_number(100 * range_.low, 3), format_number(100 * range_.high), in_quotes(text));
    }
}

void AnyArgument::read(const std::string& text, std::string& into) const {
    const int chosen = find_key(choices, text);
    if (chosen < 0 && !choices.empty()) {
        throw UsageError("{}", unknown(name, text, choices));
    }
    into = chosen < 0 ? text : choices[chosen];
}

void AnyArgument::read(const std::string& text, Node& into) const {
    into = Node::scalar(text, Location::of("--" + name));
}

void forbid_together(std::initializer_list<const AnyArgument*> rivals) {
    Names given;
    for (const AnyArgument* rival : rivals) {
        if (rival->is_given()) {
            given.push_back("--" + rival->name);
        }
    }
    if (given.size() > 1) {
        throw UsageError("{} do not go together", list_in_words(given));
    }
}

}  // namespace muster
