#include "table/replay.hpp"

#include "machine/judging.hpp"
#include "table/enlarging.hpp"
#include "table/table_dice.hpp"
#include "table/table_orders.hpp"

#include <algorithm>

namespace muster {
namespace {

struct CalledOff : std::exception {};

// Plays the round from its pause, with the referee's edits where they were made.
class Replay {
public:
    Replay(const RoundStart& start, std::span<const Entry> journal, Chance* beyond)
        : round_(start, journal, beyond, dice_, orders_) {}

    Replayed run() {
        set_up();
        bool was_called_off = false;
        try {
            pause();
            if (round_.board().verdict().end == End::none) {
                set_parts_apart(round_.now.control.standing, round_.board());
                round_.machine->advance();
            }
        } catch (const Unanswered&) {
            round_.prompt->so_far = round_.narrator.draft();
        } catch (const CalledOff&) {
            was_called_off = true;
        }
        if (!round_.prompt && round_.board().verdict().end != End::none) {
            round_.prompt = {Prompt::Kind::over, round_.now.round};
        }
        if (round_.skip_edits() ||
            (!round_.prompt &&
             edits_made_ < std::ranges::count_if(round_.entries, &Entry::is_edit))) {
            throw round_.mismatch(std::min(round_.next(), round_.entries.size() - 1),
                                  "the round is over");
        }
        const auto events_at_last_entry = round_.events_at_last_entry();
        finish_events();
        round_.now.state = round_.board().state();
        round_.now.values = round_.machine->values();
        round_.now.first_entry += round_.entries.size();
        round_.now.round += round_.prompt ? 0 : 1;
        return {std::move(round_.now),
                std::move(round_.prompt),
                round_.board().verdict(),
                was_called_off,
                std::move(round_.narrator.events()),
                events_at_last_entry};
    }

private:
    void set_up() {
        round_.blaming(round_.entries.size() - 1, [&] { enlarge(round_.now, round_.entries); });
        for (std::size_t index = 0; index < round_.entries.size(); ++index) {
            Entry& entry = round_.entries[index];
            if (entry.rows_known != round_.scenario().row_count() &&
                entry.as<Reinforcement>() == nullptr) {
                entry = round_.blaming(index, [&] { return Entry(entry, round_.scenario()); });
            }
        }
        round_.machine.emplace(round_.scenario(), round_.now.setting->program, dice_,
                               &round_.narrator);
        round_.machine->values() = round_.now.values;
        round_.now.round == 1 ? round_.board().load(round_.now.state)
                              : round_.machine->resume_from(round_.now.state);
        round_.narrator.look_at(round_.board());
    }

    void finish_events() {
        std::vector<Event>& events = round_.narrator.events();
        if (round_.prompt && round_.prompt->kind != Prompt::Kind::over && round_.secret_from) {
            events.resize(*round_.secret_from);
        }
        const bool has_news = std::ranges::any_of(events, [](const Event& event) {
            return event.step == "engine.arrive" || event.step == "engine.claim" ||
                   std::ranges::any_of(event.upheavals, &Upheaval::is_whole);
        });
        if (has_news) {
            round_.now.control.note_news();
        }
    }

    // The deed is told before what follows from it.
    void tell_of_referee(const std::function<std::string()>& deed) {
        const auto place = std::ssize(round_.narrator.events());
        round_.narrator.tell(round_.board(), "referee", row::nobody, deed());
        std::rotate(round_.narrator.events().begin() + place, round_.narrator.events().end() - 1,
                    round_.narrator.events().end());
    }

    std::string apply(const Edit& edit) {
        if (const auto* modifier = std::get_if<gm::Modify>(&edit.what)) {
            Expiry expiry{edit.whom, round_.scenario().rules.modifiers[modifier->group].name,
                          modifier->name};
            std::erase_if(round_.now.expiries,
                          [&](const Expiry& old) { return old.lifting() == expiry.lifting(); });
            if (const auto lasts = modifier->lasts) {
                expiry.at = {lasts->amount + (lasts->in_seconds
                                                  ? round_.board().get(row::battle, slot::seconds)
                                                  : round_.now.round - 1),
                             lasts->in_seconds};
                round_.now.expiries.push_back(std::move(expiry));
            }
        }
        return apply_edit(edit, round_.now.setting->program, round_.board(),
                          round_.machine->values());
    }

    void make_edits() {
        for (std::size_t index = 0; index < round_.entries.size(); ++index) {
            const Entry& entry = round_.entries[index];
            // New troops were added before the round was replayed.
            const auto* fresh = entry.as<Reinforcement>();
            if (entry.before_step != round_.steps_begun &&
                (fresh == nullptr || round_.steps_begun > 0)) {
                continue;
            }
            if (fresh == nullptr || entry.before_step == 0) {
                round_.note_use(index);
            }
            if (fresh == nullptr || round_.steps_begun == 0) {
                tell_of_referee([&] {
                    return fresh != nullptr
                               ? fresh->told
                               : round_.blaming(index, [&] { return apply(*entry.as<Edit>()); });
                });
                ++edits_made_;
            }
            if (fresh == nullptr && std::holds_alternative<gm::Conclude>(entry.as<Edit>()->what)) {
                round_.skip_all_but_answers();
                throw CalledOff();
            }
        }
    }

    void pause() {
        for (const Expiry& expiry : std::vector(round_.now.expiries)) {
            if (has_come(round_.board(), expiry.at)) {
                tell_of_referee([&] {
                    apply(std::get<Edit>(read_edit(expiry.lifting(), round_.scenario())));
                    return fmt::format("For {}, {} is at an end.", expiry.whom, expiry.name);
                });
            }
        }
        make_edits();
        if (edits_made_ > 0 && judge(round_.board())) {
            return round_.skip_all_but_answers();
        }
        Prompt prompt;
        prompt.asked = "next";
        round_.ask(std::move(prompt), [&] { return round_.now.control.pauses(round_.now.round); });
    }

    void step_begins(const Step& step, bool is_of_morale) {
        ++round_.steps_begun;
        dice_.note_step(step, is_of_morale);
        if (!round_.board().rank.shared) {
            round_.secret_from.reset();
        }
        make_edits();
    }

    TableDice dice_{round_};
    TableOrders orders_{round_, std::bind_front(&Replay::step_begins, this)};
    Round round_;
    long edits_made_ = 0;
};

}  // namespace

Replayed replay_round(const RoundStart& start, std::span<const Entry> journal, Chance* beyond) {
    return Replay(start, journal, beyond).run();
}

}  // namespace muster
