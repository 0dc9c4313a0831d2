// One round, replayed from its start with the journal's answers until one is missing.
#pragma once

#include "table/setting.hpp"

namespace muster {

// The entry at this index does not fit what the rules now ask.
struct Mismatch : std::exception {
    Mismatch(std::size_t index, std::string reason) : index(index), reason(std::move(reason)) {}

    std::size_t index;
    std::string reason;
};

struct Replayed {
    RoundStart reached;  // the start of the next round, unless there is a prompt
    std::optional<Prompt> prompt;
    Verdict verdict;
    bool was_called_off = false;  // by the referee
    std::vector<Event> events;
    // How many events there were when the journal's last entry was taken, if it was.
    std::optional<std::size_t> events_at_last_entry;
};

// With `beyond`, nobody is asked once the journal runs out: it rolls, and the doctrine decides.
Replayed replay_round(const RoundStart& start, std::span<const Entry> journal,
                      Chance* beyond = nullptr);

}  // namespace muster
