// Follows a traced program step by step: why each was skipped, and what each changed.
#pragma once

#include "machine/narrator.hpp"

namespace muster {

struct TracedStep {
    struct Change {
        std::string of;
        Shown from;
        Shown to;
    };

    Event event;  // what it rolled, gave and said
    int depth = 0;
    bool ran = true;
    std::string reason;       // for being skipped
    std::vector<Shown> read;  // by its formulas
    std::vector<Change> changes;
};

class Tracer {
public:
    // Unless it `keeps_all`, it knows only the steps that are under way.
    Tracer(Narrator& narrator, bool keeps_all) : narrator_(narrator), keeps_all_(keeps_all) {}

    void take(const Cue& cue, const Narrator::Scene& scene, double value);
    // For a battle that has ended in the middle of a step.
    std::vector<TracedStep> finish(const Narrator::Scene& scene);
    // Null between steps.
    const TracedStep* under_way() const { return open_.empty() ? nullptr : &steps_[open_.back()]; }

private:
    void begin(const Cue& cue, const Narrator::Scene& scene);
    void take_events();
    void take_changes(const Narrator::Scene& scene);

    Narrator& narrator_;
    bool keeps_all_;
    std::vector<TracedStep> steps_;
    std::vector<std::size_t> open_;
    std::size_t events_seen_ = 0;
    State before_;
};

}  // namespace muster
