// A machine's whole state at a checkpoint, as a short key that is equal for equal states.
#pragma once

#include "machine/machine.hpp"

namespace muster {

class Snapshots {
public:
    // Without the clock, states that differ only in round, time and idleness are one.
    Snapshots(Machine& machine, bool with_clock);

    // Valid until the next call.
    std::string_view take();
    // Only what a finished battle's tally reads.
    std::string_view take_ending();
    // Decodes a key of either kind, to be restored any number of times.
    void select(std::string_view key);
    void restore();

private:
    struct Decoded {
        std::vector<double> cells;
        std::vector<std::pair<int, double>> locals;
        std::vector<Turn> turns;
        std::vector<Turn> scheduled;
        std::vector<Effect> effects;
        std::vector<Rank::Undo> undo;
        std::vector<Change> pending;
        std::vector<Move> moves;
        Verdict verdict;
        int position = 0;
        int actor = 0;
        int target = 0;
        int flags = 0;
    };

    void put(double value);
    void put_cells(const std::vector<int>& which);
    template <class List>
    void put_list(const List& list);
    template <class Item>
    void get_list(std::vector<Item>& list);
    double get();
    const std::vector<int>& live_locals(int position) const;

    Machine& machine_;
    Board& board_;
    std::vector<int> cells_;  // those that can change
    std::vector<double> initial_;
    std::vector<int> all_;  // indexes into `cells_`
    std::vector<int> tallied_;
    bool with_clock_;
    std::string key_;
    char* end_ = nullptr;
    const char* next_ = nullptr;
    Decoded decoded_;
};

}  // namespace muster
