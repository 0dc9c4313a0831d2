#include "analysis/even.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr double rough_share = 0.15;

bool are_close(double one, double other, double precision) {
    return std::abs(one - other) <= std::max(1.0, std::min(one, other) * precision);
}

double middle_of(double one, double other) {
    return std::clamp(std::round(std::sqrt(one * other)), std::min(one, other) + 1,
                      std::max(one, other) - 1);
}

}  // namespace

const Probe& EvenSearch::probe(double count, bool roughly) {
    if (const auto known = probes_.find(count);
        known != probes_.end() && (roughly || !known->second.is_rough)) {
        return known->second;
    }
    if (last_staged_.first != count) {
        last_staged_ = {count, stage_(count)};
    }
    const Odds odds =
        scheduler_.odds(last_staged_.second, roughly ? scheduler_.batch(rough_share) : Batch());
    const bool is_sampled = odds.method == Method::sampled;
    return probes_[count] = {count,
                             odds.win(side_),
                             odds.win(side_).p + odds.draw().p / 2,
                             is_sampled ? z_95 / 2 / std::sqrt(odds.trials()) : 0,
                             (side_ == 0 ? 1 : -1) * odds.tally.margin(),
                             roughly && is_sampled};
}

// A rough answer serves where it is clear which side of even it lies.
const Probe& EvenSearch::settled(double count) {
    const Probe& rough = probe(count, true);
    return std::abs(rough.score - 0.5) > 1.5 * rough.doubt ? rough : thorough(count);
}

// Too many men for a system are the end of the search, and no error.
std::optional<double> EvenSearch::step(double count, double factor) {
    const double next = std::clamp(
        factor > 1 ? std::ceil(count * factor - 1e-9) : std::floor(count * factor + 1e-9), least_,
        most_);
    return next != count && Diagnostics().attempt([&] { probe(next, true); }) ? std::optional(next)
                                                                              : std::nullopt;
}

std::vector<Crossing> EvenSearch::survey(double start) {
    probe(start, true);
    for (const double factor : {0.5, 2.0}) {
        std::optional count = step(start, factor);
        for (int one_sided = 0; count;
             count = one_sided < 3 ? step(*count, factor) : std::nullopt) {
            one_sided = (probe(*count, true).score - 0.5) * (factor > 1 ? 1 : -1) > 0.45
                            ? one_sided + 1
                            : 0;
        }
    }
    std::vector<Crossing> crossings;
    const Probe* last = nullptr;
    for (const auto& [count, known] : probes_) {
        if (last != nullptr && last->is_ahead() != settled(count).is_ahead()) {
            crossings.push_back({last->count, count});
        }
        last = &settled(count);
    }
    return crossings;
}

Crossing EvenSearch::narrow(Crossing crossing, double precision) {
    auto& [low, high] = crossing;
    while (!are_close(low, high, precision)) {
        const double middle = middle_of(low, high);
        (settled(middle).is_ahead() == settled(low).is_ahead() ? low : high) = middle;
    }
    return crossing;
}

// With no dice the score leaps, and only the margin tells how near each end is.
double EvenSearch::between(Crossing crossing) {
    const auto lead = [&](double count) {
        const Probe& end = settled(count);
        return std::abs(end.doubt == 0 && (end.score == 0 || end.score == 1) ? end.margin
                                                                             : end.score - 0.5) +
               1e-9;
    };
    return crossing.low + (crossing.high - crossing.low) * lead(crossing.low) /
                              (lead(crossing.low) + lead(crossing.high));
}

std::optional<double> EvenSearch::seek(double start, double precision) {
    double near = std::clamp(std::round(start), least_, most_);
    const bool has_too_many = settled(near).is_ahead();
    double far = near;
    for (double factor = 1.25;
         !settled(far).could_be_even() && settled(far).is_ahead() == has_too_many;
         factor = std::min(2.0, factor * factor)) {
        const std::optional next = step(far, has_too_many ? 1 / factor : factor);
        if (!next) {
            return std::nullopt;
        }
        near = std::exchange(far, *next);
    }
    for (double last = far; !settled(last).could_be_even();) {
        if (are_close(near, far, precision)) {
            return between({std::min(near, far), std::max(near, far)});
        }
        last = middle_of(near, far);
        (settled(last).is_ahead() == has_too_many && !settled(last).could_be_even() ? near : far) =
            last;
    }
    return far;
}

std::pair<double, double> EvenSearch::edge(double even, int direction, double precision) {
    double inner = even;
    double outer = even;
    do {
        inner = outer;
        const auto beyond = direction > 0 ? probes_.upper_bound(inner) : probes_.lower_bound(inner);
        const std::optional next =
            direction > 0
                ? (beyond != probes_.end() ? beyond->first : step(inner, 1.5))
                : (beyond != probes_.begin() ? std::prev(beyond)->first : step(inner, 1 / 1.5));
        if (!next) {
            return {inner, inner};
        }
        outer = *next;
    } while (settled(outer).could_be_even());
    while (!are_close(inner, outer, precision)) {
        const double middle = middle_of(std::round(inner), outer);
        (settled(middle).could_be_even() ? inner : outer) = middle;
    }
    return {inner, outer};
}

}  // namespace muster
