// One round, replayed from its start with the journal's answers until one is missing.
#pragma once

#include "analysis/account.hpp"
#include "table/journal.hpp"
#include "table/roll_call.hpp"

namespace muster {

// A battle, ready for the table.
struct Setting {
    // The battle's document names its ruleset and options, and needs no other file.
    Setting(Node battle, RollCall roll, const Library& library);

    // The same with more in it. Each is made once, however often its round is replayed.
    std::shared_ptr<const Setting> enlarged(Node larger_battle) const;

    Node battle;
    RollCall roll;
    Library library;
    ScenarioPtr scenario;
    Program program;

private:
    mutable std::map<std::string, std::shared_ptr<const Setting>> enlargements_;
};

struct RoundStart {
    std::shared_ptr<const Setting> setting;
    State state;
    Values values;
    Generator dice{0, 0};
    Control control;
    std::vector<Expiry> expiries;
    int round = 1;  // the one about to be played
    std::size_t first_entry = 0;
};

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
