// A battle as the table holds it, and how it stands as a round starts.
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

}  // namespace muster
