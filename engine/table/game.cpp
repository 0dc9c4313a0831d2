#include "table/game.hpp"

#include "analysis/sampling.hpp"
#include "table/positions.hpp"
#include "table/words.hpp"

#include <algorithm>

namespace muster {

RoundStart outset_of(const std::shared_ptr<const Setting>& setting, std::uint64_t seed) {
    return {setting, setting->scenario->initial, setting->program.values, Generator(seed, 0)};
}

Game::Game(RoundStart start, std::vector<Event> earlier, const std::vector<Said>& journal)
    : log_(std::move(earlier)) {
    ScenarioPtr named = start.setting->scenario;
    start.first_entry = 0;
    starts_.push_back({std::move(start), log_.size()});
    std::size_t replayed = 0;
    for (const Said& said : journal) {
        try {
            journal_.emplace_back(said, *named);
        } catch (const Fault&) {
            break;
        }
        // The names of new troops can be read only once they have come.
        if (journal_.back().as<Reinforcement>() != nullptr) {
            if (!replay_what_fits(std::exchange(replayed, journal_.size()))) {
                return;
            }
            named = now().setting->scenario;
        }
    }
    replay_what_fits(replayed);
}

bool Game::replay_what_fits(std::size_t changed) {
    for (bool all_fit = true;; all_fit = false) {
        try {
            replay(all_fit ? changed : 0);
            return all_fit;
        } catch (const Mismatch& mismatch) {
            const std::size_t kept = std::min(mismatch.index, journal_.size() - 1);
            journal_.erase(journal_.begin() + static_cast<long>(kept), journal_.end());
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
            if (event != nullptr && !(event->text.empty() && event->rolls.empty() &&
                                      event->values.empty() && !event->is_of_consequence())) {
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

void Game::add(const Said& said) {
    if (prompt().kind == Prompt::Kind::over) {
        throw Fault("the battle is over; undo takes back the last thing done");
    }
    journal_.emplace_back(said, scenario());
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
         prompt().kind == Prompt::Kind::over ? "next" : prompt().asked, line_of(words)});
    undone.clear();
}

void Game::change_control(const Names& words) {
    add({prompt().round, "", "", "", line_of(words)});
    undone.clear();
}

// An edit takes effect as the step under way began, so that it bears on the roll being asked for.
// If that would unsettle answers that the step has had already, it waits for the next step.
void Game::edit(const Names& words) {
    Said said{prompt().round, "", "", "", line_of(words), prompt().steps_begun};
    if (prompt().kind == Prompt::Kind::roll || prompt().kind == Prompt::Kind::order) {
        const Entry entry(said, scenario());
        Board trial(scenario());
        Values values = now().values;
        trial.load(now().state);
        if (entry.as<Edit>() == nullptr) {
            throw Fault("new troops join at the pause between rounds");
        }
        apply_edit(*entry.as<Edit>(), now().setting->program, trial, values);
        try {
            add(said);
            undone.clear();
            return;
        } catch (const Fault&) {
            ++*said.before_step;
        }
    }
    add(said);
    undone.clear();
}

Said Game::undo() {
    if (journal_.empty()) {
        throw Fault("there is nothing to undo");
    }
    undone.push_back(journal_.back());
    journal_.pop_back();
    replay(journal_.size());
    return undone.back();
}

Said Game::redo() {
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
