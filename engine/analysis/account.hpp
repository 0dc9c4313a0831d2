// One battle or one attack, told event by event.
#pragma once

#include "analysis/odds.hpp"
#include "compile/programs.hpp"
#include "machine/tracer.hpp"

namespace muster {

// Where the dice come from: those typed, or else one trial of a seed.
struct Luck {
    std::uint64_t seed = 0;
    std::uint64_t trial = 0;
    std::optional<std::string> typed;
    bool keeps_every_face = false;  // so that the battle can be typed again
};

// One part of a unit, as a map shows it.
struct Counter {
    int row = 0;
    Point at;
    Point facing;
    double count = 0;
    double standing = 0;
    Status status = Status::fighting;
    bool hidden = false;
    bool joined = false;  // a hero who stands with a unit
    double front = 0;
    double depth = 0;
    int ensign = 0;  // the same for all who stand in one body
    int inside = 0;
};

// The field at one moment.
struct Frame {
    int round = 0;
    double seconds = 0;
    std::vector<Counter> counters;
    std::vector<int> holders;  // the side that holds each place, or -1
};

Frame frame_of(const Scenario& scenario, const State& state);

struct Account {
    ScenarioPtr scenario;
    Luck luck;
    State state;
    Values values;
    Verdict verdict;
    std::vector<Event> events;
    std::vector<Frame> frames;  // the outset, and the end of each round
    std::vector<TracedStep> trace;
};

// An error in the middle of a battle, with all that had happened by then.
class BrokenOff : public InputError {
public:
    BrokenOff(const InputError& error, Account so_far, std::optional<TracedStep> at)
        : InputError(error),
          account(std::make_shared<const Account>(std::move(so_far))),
          step(at ? std::make_shared<const TracedStep>(std::move(*at)) : nullptr) {}

    std::shared_ptr<const Account> account;
    std::shared_ptr<const TracedStep> step;  // null if it came between steps
};

// Traces the pipelines named. An error of the rules or of typed dice is a BrokenOff.
Account fight(const ScenarioPtr& scenario, const Luck& luck, bool with_frames = false,
              const Watch& watch = {}, const Names& traced = {});
Account strike_once(const ScenarioPtr& scenario, const StrikeRows& strike, const Luck& luck);
// The `rest` pipeline, once for each day after the first so many.
Account rest(const ScenarioPtr& scenario, int days_before, int days, const Luck& luck);
// The faces that `use` asks for, all of them if they are typed.
void with_luck(const Luck& luck, const std::function<void(OpenChance&)>& use);

}  // namespace muster
