#include "clock.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace borigon {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double seconds_in_a_minute = 60;

// Without this, binary error would part declarations that end together.
double to_the_second(double minutes) {
    return std::round(minutes * seconds_in_a_minute) / seconds_in_a_minute;
}

template <class Visit>
void for_each_row(const muster::Call& call, const Visit& visit) {
    const int rows = call.row_count();
    for (int row = MUSTER_BATTLE + 1; row < rows; ++row) {
        visit(muster::Unit{row});
    }
}

}  // namespace

Clock::Clock(const muster::Loader& load)
    : fighting_(load.slot("fighting")),
      hero_(load.slot("hero")),
      declaration_(load.writable("declaration")),
      minutes_(load.writable("minutes")),
      minutes_spent_(load.writable("minutes_spent")),
      deferred_(load.word("deferred")),
      running_(load.word("running")),
      due_(load.word("due")) {}

Clock::Elapsed Clock::unit_scene(const muster::Call& call, Wait in) const {
    const Soonest next = soonest(call);
    double minutes = next.unit;
    if (next.unit == never) {
        minutes = next.hero == never ? in.idle : 0;
    }
    return run_for(call, minutes);
}

Clock::Elapsed Clock::hero_scene(const muster::Call& call) const {
    const Soonest next = soonest(call);
    if (next.hero == never) {
        return {};
    }
    for_each_row(call, [&](muster::Unit unit) {
        if (declaration_of(call, unit) == deferred_) {
            call.set(unit, declaration_, running_);
        }
    });
    return run_for(call, next.hero < next.unit ? next.hero : 0);
}

muster::Word Clock::declaration_of(const muster::Call& call, muster::Unit unit) const {
    return call.get<bool>(unit, fighting_) ? call.get<muster::Word>(unit, declaration_)
                                           : muster::Word::none;
}

Clock::Soonest Clock::soonest(const muster::Call& call) const {
    Soonest next{never, never};
    for_each_row(call, [&](muster::Unit unit) {
        const muster::Word declaration = declaration_of(call, unit);
        if (declaration == running_ || declaration == deferred_ || declaration == due_) {
            double& first = call.get<bool>(unit, hero_) ? next.hero : next.unit;
            first = std::min(first, std::max(0.0, to_the_second(call.get(unit, minutes_))));
        }
    });
    return next;
}

Clock::Elapsed Clock::run_for(const muster::Call& call, double minutes) const {
    bool heroes_due = false;
    for_each_row(call, [&](muster::Unit unit) {
        muster::Word declaration = declaration_of(call, unit);
        if (declaration == running_) {
            const double before = std::max(0.0, to_the_second(call.get(unit, minutes_)));
            const double spent = std::min(before, minutes);
            const double left = to_the_second(before - spent);
            call.set(unit, minutes_, left);
            call.add(unit, minutes_spent_, spent);
            if (left == 0) {
                declaration = due_;
                call.set(unit, declaration_, due_);
            }
        }
        heroes_due = heroes_due || (declaration == due_ && call.get<bool>(unit, hero_));
    });
    return {minutes, heroes_due};
}

}  // namespace borigon
