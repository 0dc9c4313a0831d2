// A number that changes whenever a seed gives other battles, so that tuning can show that it
// changed nothing else.
#pragma once

#include "analysis/comparison.hpp"

namespace muster::benchmarks {

inline std::string signature_of_behaviour(const Library& library) {
    std::uint64_t hash = 0;
    for (const char* name : {"river-ford", "bridge", "siege"}) {
        const Question question =
            Question::about(library.share() / "examples" / (std::string(name) + ".yaml"), library);
        for (const Compared& row : compare(question, {}, {1, 20}).rows) {
            for (const TrialResult& trial : row.odds.first_trials) {
                hash = hash_text(fmt::format("{} {:.2f} {:.2f}", trial.winner, trial.casualties[0],
                                             trial.casualties[1]),
                                 hash);
            }
        }
    }
    return fmt::format("{:016x}", hash);
}

}  // namespace muster::benchmarks
