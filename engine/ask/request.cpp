#include "ask/request.hpp"

#include <algorithm>
#include <charconv>

namespace muster {

Names Request::all(const std::string& flag) const {
    return has(flag) ? flags.at(flag) : Names();
}

std::string Request::text(const std::string& flag, const std::string& otherwise) const {
    const Names given = all(flag);
    if (given.size() > 1) {
        throw UsageError("--{} can be given only once here", flag);
    }
    return given.empty() ? otherwise : given[0];
}

Node Request::word(const std::string& flag) const {
    if (!has(flag)) {
        throw UsageError("--{} is required", flag);
    }
    return Node::scalar(text(flag), Location::of("--" + flag));
}

double Request::number(const std::string& flag, double otherwise, Range range) const {
    if (!has(flag)) {
        return otherwise;
    }
    if (range.finds_ambiguous(text(flag))) {
        throw UsageError("--{}: {}", flag, reads_two_ways(text(flag)));
    }
    const auto number = parse_number(text(flag));
    if (!number || !range.holds(*number)) {
        throw UsageError("--{} takes a {}number from {} to {}, and not {}", flag,
                         range.whole ? "whole " : "", format_count(range.low),
                         format_count(range.high), in_quotes(text(flag)));
    }
    return *number;
}

void Request::forbid_together(const Names& rivals) const {
    Names given;
    for (const std::string& flag : rivals) {
        if (has(flag)) {
            given.push_back("--" + flag);
        }
    }
    if (given.size() > 1) {
        throw UsageError("{} do not go together", list_in_words(given));
    }
}

Question Request::with_flags(Question question) const {
    question.rulesets = all("ruleset");
    question.options = all("option");
    question.settings = all("set");
    question.warn = warn;
    if (warn) {
        std::ranges::for_each(question.warnings, warn);
    }
    if (has("rounds")) {
        question.rounds = static_cast<int>(number("rounds", 0, {1, limits::rounds, true}));
    }
    return question;
}

Question Request::question() const {
    return with_flags(battle ? Question(library, *battle, folder, "Battle")
                             : Question::about(operands.at(0), library));
}

std::uint64_t Request::seed() const {
    if (!has("seed")) {
        return draw_seed();
    }
    const std::string given = text("seed");
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), seed);
    if (error != std::errc() || end != given.data() + given.size()) {
        throw UsageError("--seed takes a whole number from 0 to 2^64 - 1, and not {}",
                         in_quotes(given));
    }
    return seed;
}

Luck Request::luck() const {
    forbid_together({"dice", "trial"});
    if (has("trial") && !has("seed")) {
        throw UsageError("--trial needs the --seed of the trials");
    }
    return {seed(), static_cast<std::uint64_t>(number("trial", 0, {0, limits::trials, true})),
            has("dice") ? std::optional(text("dice")) : std::nullopt};
}

Effort Request::effort() const {
    forbid_together({"trials", "within", "exact"});
    Effort effort{
        seed(),
        static_cast<std::int64_t>(number("trials", default_trials, {1, limits::trials, true})),
        0,
        has("exact"),
        static_cast<int>(number("threads", 0, {1, limits::threads, true})),
        watch};
    if (has("within")) {
        const std::string given = text("within");
        const bool in_percent = given.ends_with('%');
        effort.within =
            parse_number(trim(given.substr(0, given.size() - (in_percent ? 1 : 0)))).value_or(0) /
            (in_percent ? 100 : 1);
        if (effort.within < 0.00005 || effort.within >= 0.5) {
            throw UsageError(
                "--within takes a share from 0.005% to below 50%, such as 0.5% or 0.005, and not "
                "{}",
                in_quotes(given));
        }
    }
    return effort;
}

}  // namespace muster
