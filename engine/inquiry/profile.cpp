#include "inquiry/profile.hpp"

#include "analysis/even.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr double most_plain_men = 3200;
constexpr double worth_precision = 0.01;
constexpr double edge_precision = 0.04;
constexpr int days_in_a_month = 30;

Node probes_file(const Library& library) {
    return load_yaml(library.share() / "rulesets/probes.yaml");
}

class Profiler {
public:
    Profiler(const Question& question, const Effort& effort)
        : question_(question), probes_(probes_file(question.library)), scheduler_(effort) {}

    Profile run(const std::vector<Sweep>& sweeps) {
        Coverage coverage = scheduler_.each_variant(
            question_, variants_of(question_, sweeps), [&](const Variant& variant) {
                const ScenarioPtr scenario = question_.scenario(variant);
                row_for(variant, scenario, parent_row(variant, scenario->rules));
            });
        // A parent may have been fought ahead of its turn.
        std::erase_if(coverage.unfinished,
                      [&](const std::string& label) { return row_labelled(label) >= 0; });
        return {std::move(coverage), probes_.find("pitched")->text_of("about"), std::move(rows_)};
    }

private:
    struct Fought {
        ScenarioPtr scenario;
        Names settings;
    };

    int row_labelled(const std::string& label) const {
        const auto found =
            std::ranges::find(rows_, label, [](const Profiled& row) { return row.name.label; });
        return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
    }

    template <class Test>
    int row_where(const Variant& variant, const Test& fits) const {
        const auto found = std::ranges::find_if(fought_, [&](const Fought& row) {
            return row.settings == variant.settings && fits(row.scenario->rules);
        });
        return found == fought_.end() ? -1 : static_cast<int>(found - fought_.begin());
    }

    // Its nearest ancestor that has a row, or that is installed and can be given one.
    int parent_row(const Variant& variant, const Ruleset& rules) {
        const std::vector<Listing> installed = question_.library.list();
        for (std::size_t layer = rules.layers.size() - 1; rules.is_house_rule && layer-- > 0;) {
            const int known = row_where(variant, [&](const Ruleset& other) {
                return other.layers.size() == layer + 1 && descends_from(rules, other);
            });
            if (known >= 0) {
                return known;
            }
            const std::string& name = rules.layers[layer];
            const auto listing = std::ranges::find(installed, name, &Listing::name);
            if (listing != installed.end() && !listing->abstract) {
                const Variant parent = with_values({name, name}, variant.settings);
                if (const ScenarioPtr scenario = question_.prepared(parent);
                    descends_from(rules, scenario->rules)) {
                    return row_for(parent, scenario, -1);
                }
            }
        }
        return -1;
    }

    int row_for(const Variant& variant, const ScenarioPtr& scenario, int parent) {
        if (const int known = row_labelled(variant.label); known >= 0) {
            return known;
        }
        const std::span worths = probes_.find("worth")->as_list();
        const std::span mismatches = probes_.find("mismatches")->as_list();
        Profiled row{{variant, scenario->rules},
                     parent,
                     std::vector<Worth>(worths.size()),
                     std::vector<Uneven>(mismatches.size())};
        scheduler_.announce(variant.label);
        scheduler_.side_by_side(1 + worths.size() + mismatches.size(), [&](std::size_t job) {
            if (job-- == 0) {
                row.temper = temper_of(*scenario, days_in_a_month, scheduler_);
            } else if (job < worths.size()) {
                row.worth[job] = worth(worths[job], variant);
            } else {
                row.mismatches[job - worths.size()] =
                    mismatch(mismatches[job - worths.size()], variant);
            }
        });
        rows_.push_back(std::move(row));
        fought_.push_back({scenario, variant.settings});
        return static_cast<int>(rows_.size()) - 1;
    }

    Question about(const Node& probe) const {
        Question question = question_;
        question.document.erase("field");
        question.document.overlay(*probe.find("battle"));
        return question;
    }

    std::optional<Bounded> even_count(const Node& probe, const Variant& variant) {
        const Question question = about(probe);
        const Troop rivals = question.battle(variant).troops.back();
        EvenSearch search(
            scheduler_,
            [&](double count) {
                return question.prepared(variant.with(
                    {.settings = {fmt::format("{}.count={}", rivals.name, format_number(count))}}));
            },
            1, 1, most_plain_men);
        const auto even = search.seek(rivals.count, worth_precision);
        if (!even) {
            return std::nullopt;
        }
        return Bounded{*even, search.edge(*even, -1, edge_precision).second,
                       search.edge(*even, 1, edge_precision).second};
    }

    Worth worth(const Node& probe, const Variant& variant) {
        Worth worth{probe.text_of("name"), probe.text_of("about")};
        const auto number = [&](const char* key, double otherwise) {
            return probe.find(key) != nullptr ? probe.find(key)->as_number() : otherwise;
        };
        const std::optional<Bounded> men = even_count(probe, variant);
        const Node* control = probe.find("control");
        const double each = number("for", 1);
        const std::optional<Bounded> per =
            control != nullptr && men
                ? even_count(probe, variant.with({.settings = control->as_texts()}))
                : Bounded{each, each, each};
        if (men && per) {
            const double others = number("besides", 0);
            worth.men = {(men->value - others) / per->value, (men->low - others) / per->high,
                         (men->high - others) / per->low};
        }
        return worth;
    }

    Uneven mismatch(const Node& probe, const Variant& variant) {
        const Odds odds = scheduler_.odds(about(probe).prepared(variant));
        const auto lost = [&](int side) {
            return odds.tally.sides[side].casualties.summary().mean /
                   strength_of_side(*odds.scenario, odds.scenario->initial, side).count;
        };
        return {probe.text_of("name"),
                probe.text_of("about"),
                {odds.win(0), odds.win(1)},
                {lost(0), lost(1)}};
    }

    const Question& question_;
    Node probes_;
    Scheduler scheduler_;
    std::vector<Profiled> rows_;
    std::vector<Fought> fought_;  // one for each row
};

}  // namespace

Question probes_question(const Library& library) {
    const Node probes = probes_file(library);
    Node pitched = *probes.find("pitched")->find("battle");
    pitched.set("types", *probes.find("types"));
    return {library, std::move(pitched), {}, "Profile"};
}

Profile profile(const Question& probes, const std::vector<Sweep>& sweeps, const Effort& effort) {
    return Profiler(probes, effort).run(sweeps);
}

}  // namespace muster
