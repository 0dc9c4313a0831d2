// The search for a head count at which both sides win equally often.
#pragma once

#include "analysis/scheduler.hpp"

namespace muster {

struct Probe {
    bool is_ahead() const { return score >= 0.5; }
    bool could_be_even() const { return std::abs(score - 0.5) <= doubt + 1e-9; }

    double count = 0;
    Probability win;    // of the side whose count this is
    double score = 0;   // with a draw as half a win
    double doubt = 0;   // how far that may be out
    double margin = 0;  // likewise that side's
    bool is_rough = false;
};

// Two counts, with the odds crossing one half between them.
struct Crossing {
    double low = 0;
    double high = 0;
};

class EvenSearch {
public:
    using Stage = std::function<ScenarioPtr(double count)>;

    EvenSearch(Scheduler& scheduler, Stage stage, int side, double least, double most)
        : scheduler_(scheduler),
          stage_(std::move(stage)),
          side_(side),
          least_(least),
          most_(most) {}

    // Halves and doubles, since more men do not always win more, until three in a row are
    // one-sided the way that one would expect.
    std::vector<Crossing> survey(double start);
    // Until its ends are neighbours, or within this share of each other.
    Crossing narrow(Crossing crossing, double precision);
    // Goes straight from the start to the nearest even count, which need not be whole.
    std::optional<double> seek(double start, double precision);
    // On one side of an even count: the last that could be even, and the first that cannot.
    std::pair<double, double> edge(double even, int direction, double precision);

    const Probe& thorough(double count) { return probe(count, false); }
    const std::map<double, Probe>& probes() const { return probes_; }

private:
    const Probe& probe(double count, bool roughly);
    const Probe& settled(double count);
    std::optional<double> step(double count, double factor);
    double between(Crossing crossing);

    Scheduler& scheduler_;
    Stage stage_;
    int side_;
    double least_;
    double most_;
    std::map<double, Probe> probes_;
    std::pair<double, ScenarioPtr> last_staged_;
};

}  // namespace muster
