#include "play/game.hpp"

#include "analysis/sampling.hpp"
#include "play/positions.hpp"
#include "play/referee.hpp"

#include <algorithm>

namespace muster {

RoundStart outset_of(const std::shared_ptr<const Setting>& setting, std::uint64_t seed) {
    return {setting, setting->scenario->initial, setting->program.values, Generator(seed, 0)};
}

Game::Game(RoundStart start, std::vector<Event> earlier, std::vector<Entry> journal)
    : journal_(std::move(journal)), log_(std::move(earlier)) {
    start.first_entry = 0;
    starts_.push_back({std::move(start), log_.size()});
    while (true) {
        try {
            replay(0);
            return;
        } catch (const Mismatch& mismatch) {
            journal_.resize(std::min(mismatch.index, journal_.size() - 1));
        }
    }
}

void Game::replay(std::size_t changed) {
    while (starts_.size() > 1 && starts_.back().start.first_entry > changed) {
        starts_.pop_back();
    }
    // Of several rounds that start at one entry, the first may be the one that holds it.
    while (starts_.size() > 1 &&
           (starts_.end() - 2)->start.first_entry == starts_.back().start.first_entry) {
        starts_.pop_back();
    }
    log_.resize(log_at_last_entry_ = starts_.back().log_size);
    glimpses_.resize(starts_.back().glimpses);
    while (true) {
        const RoundStart& start = starts_.back().start;
        glimpses_.push_back(
            {start.setting->scenario, frame_of(*start.setting->scenario, start.state)});
        present_ = replay_round(start, journal_);
        // Steps that only passed control on are of no use to `why`.
        for (std::size_t index = 0; index <= present_.events.size(); ++index) {
            log_at_last_entry_ =
                present_.events_at_last_entry == index ? log_.size() : log_at_last_entry_;
            Event* event = index < present_.events.size() ? &present_.events[index] : nullptr;
            if (event != nullptr &&
                !(event->text.empty() && event->rolls.empty() && event->values.empty())) {
                event->round = start.round;
                log_.push_back(std::move(*event));
            }
        }
        if (present_.prompt) {
            if (present_.reached.first_entry < journal_.size()) {
                throw Mismatch(present_.reached.first_entry, "the battle does not get that far");
            }
            return;
        }
        if (log_.size() > limits::events || (watch && !watch(scenario().rules.name, -1))) {
            throw Fault(
                "the battle was stopped in round {}, before its end; go on a round at a time",
                start.round);
        }
        // A round that took no entry can be replayed from the one before it.
        if (starts_.size() > 2 && (starts_.end() - 2)->start.first_entry == start.first_entry &&
            start.first_entry == present_.reached.first_entry) {
            starts_.pop_back();
        }
        starts_.push_back({present_.reached, log_.size(), glimpses_.size()});
    }
}

void Game::add(Entry entry) {
    if (prompt().kind == Prompt::Kind::over) {
        throw Fault("the battle is over; undo takes back the last thing done");
    }
    journal_.push_back(std::move(entry));
    const auto take_back = [&] {
        const Watch usual = std::exchange(watch, {});
        journal_.pop_back();
        replay(journal_.size());
        watch = usual;
    };
    try {
        replay(journal_.size() - 1);
    } catch (const Mismatch& mismatch) {
        take_back();
        throw Fault("{}", mismatch.reason);
    } catch (...) {
        take_back();
        throw;
    }
}

void Game::answer(const Names& words) {
    add({prompt().round, prompt().step, prompt().actor,
         prompt().kind == Prompt::Kind::over ? "next" : prompt().asked, words});
    undone.clear();
}

void Game::change_control(const Names& words) {
    add({prompt().round, "", "", "", words});
    undone.clear();
}

// An edit takes effect as the step under way began, so that it bears on the roll being asked for.
// If that would unsettle answers that the step has had already, it waits for the next step.
void Game::edit(const Names& words) {
    Entry entry{prompt().round, "", "", "", words, prompt().steps_begun};
    if (prompt().kind == Prompt::Kind::roll || prompt().kind == Prompt::Kind::order) {
        Board trial(scenario());
        Values values = now().values;
        trial.load(now().state);
        if (brings_new_troops(words)) {
            throw Fault("new troops join at the pause between rounds");
        }
        apply_edit(words, now().setting->program, trial, values);
        try {
            add(entry);
            undone.clear();
            return;
        } catch (const Fault&) {
            ++entry.before_step;
        }
    }
    add(std::move(entry));
    undone.clear();
}

Entry Game::undo() {
    if (journal_.empty()) {
        throw Fault("there is nothing to undo");
    }
    undone.push_back(journal_.back());
    journal_.pop_back();
    replay(journal_.size());
    return undone.back();
}

Entry Game::redo() {
    if (undone.empty()) {
        throw Fault("there is nothing to redo");
    }
    add(undone.back());
    undone.pop_back();
    return journal_.back();
}

Odds Game::odds(const Effort& effort) const {
    const ScenarioPtr& fought = now().setting->scenario;
    const Program program = compile_battle(*fought, Style::midway);
    return sample(fought, program, effort, [&](Machine& machine, Chance& chance) {
        const Replayed round = replay_round(round_start(), journal_, &chance);
        machine.resume_from(
            translated(*fought, round.reached.state, round.reached.values, machine.values()));
        machine.board().conclude(round.verdict);
    });
}

}  // namespace muster
