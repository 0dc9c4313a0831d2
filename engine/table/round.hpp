// A round that is being replayed, and its place among the journal's entries.
#pragma once

#include "table/replay.hpp"

namespace muster {

// The journal has no answer yet.
struct Unanswered : std::exception {};

class Round {
public:
    Round(const RoundStart& start, std::span<const Entry> journal, Chance* beyond, OpenChance& dice,
          Commander& commander);

    const Scenario& scenario() const { return *now.setting->scenario; }
    Board& board() { return machine->board(); }
    std::string name_of(int row) const {
        return row < row::first_side ? "" : scenario().rows[row].name;
    }

    // The entry that answers the question, or nothing if, after any change of control, it is no
    // longer put. Throws Unanswered if the entries have run out.
    std::optional<std::size_t> ask(Prompt question, const std::function<bool()>& is_put);
    std::size_t next() const { return next_; }
    // True if there is another entry.
    bool skip_edits();
    void skip_all_but_answers();
    // Until the present prompt is reached, the dice must fall as they did.
    bool is_beyond_the_journal() const;

    void note_use(std::size_t index);
    std::optional<std::size_t> events_at_last_entry();

    Mismatch mismatch(std::size_t index, std::string reason) const {
        return {first_ + index, std::move(reason)};
    }

    // Any fault in an entry means that it no longer fits.
    template <class Work>
    auto blaming(std::size_t index, const Work& work) {
        try {
            return work();
        } catch (const Fault& fault) {
            throw mismatch(index, fault.what());
        } catch (const InputError& error) {
            throw mismatch(index, error.problems().front().message);
        }
    }

    RoundStart now;
    Chance* beyond;
    std::vector<Entry> entries;  // of this round
    Narrator narrator;
    std::optional<Machine> machine;
    std::optional<Prompt> prompt;
    int steps_begun = 0;
    // What is said from here is kept back while those who act together still give orders.
    std::optional<std::size_t> secret_from;

private:
    std::size_t first_;  // in the journal
    std::size_t next_ = 0;
    bool has_the_last_entry_ = false;
    std::optional<std::size_t> events_at_last_entry_;
};

}  // namespace muster
