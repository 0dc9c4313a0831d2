#include "machine/tracer.hpp"

#include <algorithm>

namespace muster {
namespace {

// Without the prefix that keeps one of the engine's own apart.
std::string name_in_formulas(const Slot& slot) {
    const bool has_prefix = slot.name.starts_with("engine.") || slot.name.starts_with("battle.");
    return has_prefix ? slot.name.substr(slot.name.find('.') + 1) : slot.name;
}

double amount_of(const Effect& wanted, const State& state) {
    const auto found = std::ranges::find_if(state.effects, [&](const Effect& effect) {
        return effect.row == wanted.row && effect.group == wanted.group &&
               effect.name == wanted.name;
    });
    return found == state.effects.end() ? 0 : found->amount;
}

}  // namespace

void Tracer::take(const Cue& cue, const Narrator::Scene& scene, double value) {
    take_events();
    if (cue.kind == Cue::Kind::begin_step) {
        return begin(cue, scene);
    }
    if (open_.empty()) {
        return;
    }
    TracedStep& step = steps_[open_.back()];
    if (cue.kind == Cue::Kind::input) {
        std::erase_if(step.read, [&](const Shown& old) { return old.name == cue.text; });
        step.read.push_back(shown(cue.text, cue.type, value, scene.board.scenario(), scene.values));
    } else if (cue.kind == Cue::Kind::skip_step) {
        step.ran = false;
        step.reason = cue.text;
    } else {
        take_changes(scene);
        open_.pop_back();
        steps_.resize(keeps_all_ ? steps_.size() : open_.size());
    }
}

void Tracer::begin(const Cue& cue, const Narrator::Scene& scene) {
    if (steps_.size() >= limits::steps_traced) {
        throw Fault("the trace is longer than {} steps; use --rounds",
                    format_count(limits::steps_traced));
    }
    const auto name_of = [&](int row) {
        return row < row::first_side ? "" : scene.board.scenario().rows[row].name;
    };
    open_.push_back(steps_.size());
    steps_.push_back(
        {{scene.board.row_in(row::battle, slot::round), scene.board.get(row::battle, slot::seconds),
          cue.text, name_of(scene.actor), name_of(scene.target)},
         static_cast<int>(open_.size()) - 1});
    if (keeps_all_) {
        before_ = scene.board.state();
    }
}

void Tracer::take_events() {
    const std::vector<Event>& events = narrator_.events();
    for (; events_seen_ < events.size(); ++events_seen_) {
        const Event& event = events[events_seen_];
        if (keeps_all_ && !open_.empty() && steps_[open_.back()].event.step == event.step) {
            Event& own = steps_[open_.back()].event;
            std::vector<Roll> rolls = std::move(own.rolls);
            std::ranges::copy(event.rolls, std::back_inserter(rolls));
            own = event;
            own.rolls = std::move(rolls);
        }
    }
    events_seen_ = events.size();
}

// A step that holds others is credited with nothing, since they have told it all.
void Tracer::take_changes(const Narrator::Scene& scene) {
    if (!keeps_all_ || open_.back() + 1 != steps_.size()) {
        return;
    }
    const Scenario& scenario = scene.board.scenario();
    const State& after = scene.board.state();
    const auto note = [&](int row, const std::string& name, Type type, double from, double to) {
        if (from != to) {
            steps_.back().changes.push_back(
                {row == row::battle ? "battle" : scenario.rows[row].name,
                 shown(name, type, from, scenario, scene.values),
                 shown(name, type, to, scenario, scene.values)});
        }
    };
    for (int cell = 0; cell < scenario.row_count() * scenario.stride(); ++cell) {
        if (before_.cells[cell] != after.cells[cell]) {
            const Slot& slot = scenario.slots[cell % scenario.stride()];
            note(cell / scenario.stride(), name_in_formulas(slot), slot.type, before_.cells[cell],
                 after.cells[cell]);
        }
    }
    for (const State* state : {&std::as_const(before_), &after}) {
        for (const Effect& effect : state->effects) {
            const double from = amount_of(effect, before_);
            if (state == &before_ || from == 0) {
                note(effect.row, scene.values.spelling(effect.name), Type::number, from,
                     amount_of(effect, after));
            }
        }
    }
}

std::vector<TracedStep> Tracer::finish(const Narrator::Scene& scene) {
    if (!open_.empty()) {
        take({Cue::Kind::end_step}, scene, 0);
    }
    return std::move(steps_);
}

}  // namespace muster
