#include "campaign/worth.hpp"

#include "analysis/even.hpp"
#include "campaign/camp.hpp"
#include "input/yaml.hpp"

namespace muster {
namespace {

constexpr double most_men_in_a_duel = 100;
constexpr double most_plain_men = 3000;
constexpr double precision_of_worth = 0.12;

// Far enough apart for missiles and horses to tell.
constexpr const char* duel_for_worth = R"(
field: {gap: 100}
sides: [{name: Ours}, {name: Theirs, units: [{name: Plain men, count: 1}]}]
)";

// With so few trials, a wide band of counts could be even. This finds where in it the odds cross.
double crossing_near(double count, EvenSearch& search) {
    constexpr int most_steps = 4;
    Probe near = search.thorough(count);
    for (int step = 0; step < most_steps && near.score != 0.5; ++step) {
        const double next =
            near.is_ahead() ? std::floor(near.count / 1.3) : std::ceil(near.count * 1.3);
        if (next < 1 || next > most_plain_men) {
            break;
        }
        const Probe far = search.thorough(next);
        if (far.is_ahead() != near.is_ahead()) {
            return std::lerp(near.count, far.count, (0.5 - near.score) / (far.score - near.score));
        }
        near = far;
    }
    return near.count;
}

std::optional<double> worth_of(Member member, Question duel, Scheduler& scheduler) {
    const double men = std::min(member.count, most_men_in_a_duel);
    member.condition = {};
    member.description.erase("front");
    Node entry = entry_for(member, "Tried", men, Node(), duel.document);
    duel.document.find("sides")->items[0].append(member.hero ? "heroes" : "units",
                                                 std::move(entry));
    EvenSearch search(
        scheduler,
        [&](double count) {
            return duel.prepared({.settings = {"Plain men.count=" + format_number(count)}});
        },
        1, 1, most_plain_men);
    const auto even = search.seek(men > 1 ? 1.5 * men : 6, precision_of_worth);
    if (!even) {
        return even;
    }
    const bool was_probed = search.probes().contains(*even);
    return (was_probed ? crossing_near(*even, search) : *even) / men;
}

}  // namespace

Worths worths_in(const Campaign& campaign, const Effort& effort, const Library& library) {
    const Battle& camp = campaign.encamped();
    const std::vector<int> members = members_in_camp(campaign.armies(), camp);
    std::map<std::string, std::size_t> kinds;
    std::vector<std::vector<int>> alike;
    for (std::size_t troop = 0; troop < members.size(); ++troop) {
        const Member* member = members[troop] < 0 ? nullptr : &campaign.armies()[members[troop]];
        if (member != nullptr && member->condition.dead < member->count &&
            !camp.is_structure(camp.troops[troop])) {
            const auto [kind, is_new] = kinds.try_emplace(
                fmt::format(
                    "{} {} {} {}", member->hero, std::min(member->count, most_men_in_a_duel),
                    to_yaml_line(member->description), to_yaml_line(stats_by_count(member->stats))),
                alike.size());
            (is_new ? alike.emplace_back() : alike[kind->second]).push_back(members[troop]);
        }
    }
    Question duel(library, parse_yaml(duel_for_worth, "a duel with plain men"), {}, "");
    campaign.put_under_its_rules(duel);
    std::vector<std::optional<double>> found(alike.size());
    Scheduler scheduler(effort);
    scheduler.each_variant(duel, {{"worth in plain men"}}, [&](const Variant&) {
        scheduler.side_by_side(alike.size(), [&](std::size_t kind) {
            Diagnostics().attempt([&] {
                found[kind] = worth_of(campaign.armies()[alike[kind].front()], duel, scheduler);
            });
        });
    });
    Worths worths;
    for (std::size_t kind = 0; kind < alike.size(); ++kind) {
        for (const int member : found[kind] ? alike[kind] : std::vector<int>()) {
            worths[member] = *found[kind];
        }
    }
    return worths;
}

}  // namespace muster
