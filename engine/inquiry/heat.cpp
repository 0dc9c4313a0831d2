#include "inquiry/heat.hpp"

namespace muster {
namespace {

void pool(Entrant& entrant, Estimate more, double trials) {
    const double share = trials / (entrant.trials + trials);
    entrant.lead = {std::lerp(entrant.lead.value, more.value, share),
                    std::pow(1 - share, 2) * entrant.lead.variance + share * share * more.variance};
    entrant.trials += trials;
}

}  // namespace

void run_heat(const Track& track, std::vector<Entrant>& entrants, Batch batch) {
    const auto fight = [&](const Variant& variant) {
        return track.scheduler.odds(track.question.prepared(variant), batch);
    };
    const Odds baseline = fight(track.baseline);
    track.scheduler.side_by_side(entrants.size(), [&](std::size_t job) {
        Entrant& entrant = entrants[job];
        if (entrant.trials > 0 && entrant.lead.variance == 0) {
            return;
        }
        const bool ran = Diagnostics().attempt([&] {
            pool(entrant,
                 difference(fight(track.baseline.with(entrant.change)), baseline, track.yardstick),
                 static_cast<double>(batch.trials));
        });
        entrant.trials = ran ? entrant.trials : 0;
    });
    std::erase_if(entrants, [](const Entrant& entrant) { return entrant.trials == 0; });
}

}  // namespace muster
