// A battle at the table: its journal, where that leads, and the way back.
#pragma once

#include "table/replay.hpp"

namespace muster {

// The campaign that a battle's losses go to.
struct CampaignLink {
    std::string file;  // from the save's folder; empty for none
    std::string id;
};

struct Glimpse {
    ScenarioPtr scenario;
    Frame frame;
};

class Game {
public:
    // `earlier` is the log of the rounds before `start`. The journal is kept as far as it fits.
    Game(RoundStart start, std::vector<Event> earlier, const std::vector<Said>& journal);

    // Each throws a Fault, and changes nothing, if it cannot be done.
    void answer(const Names& words);
    void edit(const Names& words);
    void change_control(const Names& words);
    Said undo();
    Said redo();

    const Prompt& prompt() const { return *present_.prompt; }
    const Verdict& verdict() const { return present_.verdict; }
    bool was_called_off() const { return present_.was_called_off; }
    const RoundStart& now() const { return present_.reached; }
    const Scenario& scenario() const { return *now().setting->scenario; }
    const RoundStart& origin() const { return starts_.front().start; }
    const RoundStart& round_start() const { return starts_.back().start; }
    // Differs whenever the round's start, or the log before it, may.
    int start_serial() const { return starts_.back().serial; }
    const std::vector<Entry>& journal() const { return journal_; }
    const std::vector<Event>& log() const { return log_; }
    // Where in the log the present round starts, and what followed from the last entry.
    std::size_t log_at_round_start() const { return starts_.back().log_size; }
    std::size_t log_at_last_entry() const { return log_at_last_entry_; }
    // The field as each round began.
    const std::vector<Glimpse>& glimpses() const { return glimpses_; }

    std::vector<Said> undone;  // the next to redo is last
    std::uint64_t seed = 0;
    CampaignLink campaign;
    Watch watch;

private:
    struct Kept {
        RoundStart start;
        std::size_t log_size = 0;
        std::size_t glimpses = 0;
        int serial = 0;
    };

    void add(const Said& said);
    // From the start of the round that the entry at this index is in.
    void replay(std::size_t changed);
    // As `replay`, but drops the entries from the first that does not fit. True if all do.
    bool replay_what_fits(std::size_t changed);

    std::vector<Kept> starts_;
    int starts_made_ = 0;
    std::vector<Entry> journal_;
    std::vector<Event> log_;
    std::size_t log_at_last_entry_ = 0;
    std::vector<Glimpse> glimpses_;
    Replayed present_;
};

// The battle before its first round.
RoundStart outset_of(const std::shared_ptr<const Setting>& setting, std::uint64_t seed);

}  // namespace muster
