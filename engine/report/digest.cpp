// A stretch of a battle, told by unit.
#include "report/narration.hpp"
#include "table/wording.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <set>

namespace muster {
namespace {

constexpr std::size_t most_sentences_in_a_clash = 6;
constexpr long most_from_one_step = 2;

bool mentions(const Event& event, const std::string& name) {
    return !name.empty() && event.text.find(name) != std::string::npos;
}

bool is_a_part(const std::string& row, const Party& unit) {
    return !unit.name.empty() && row != unit.name;
}

bool names_a_part(const Event& event) {
    return (is_a_part(event.actor, event.actor_unit) && mentions(event, event.actor)) ||
           (is_a_part(event.target, event.target_unit) && mentions(event, event.target));
}

bool is_typed(const Event& event) {
    return std::ranges::any_of(event.rolls, &Roll::typed);
}

Event by_unit(Event event) {
    for (const auto& [row, unit] : {std::pair(&event.actor, &event.actor_unit),
                                    std::pair(&event.target, &event.target_unit)}) {
        if (is_a_part(*row, *unit)) {
            boost::replace_all(event.text, std::exchange(*row, unit->name), unit->name);
        }
    }
    return event;
}

std::string in_one_line(const std::vector<const Event*>& said) {
    std::vector<Event> events;
    std::ranges::transform(said, std::back_inserter(events),
                           [](const Event* each) { return by_unit(*each); });
    Names sentences;
    for (Line& line : narration_of(events, false).lines) {
        if (std::ranges::count(sentences, line.text) == 0) {
            sentences.push_back(std::move(line.text));
        }
    }
    return join(sentences, " ");
}

// All that passed between two units.
struct Clash {
    // "Knights strike down 12 of Raiders, and lose 3."
    std::string tolls_text() const {
        const int first = felled[1] > felled[0] || (felled[0] == 0 && !harmed[0]) ? 1 : 0;
        const Party& by = units[first];
        const Party& of = units[1 - first];
        const char* ending = by.is_one ? "s" : "";
        if (felled[first] == 0) {
            // Among many parts, some blow always tells.
            return !harmed[first] || (is_of_parts && !of.is_one) ? ""
                   : harmed[1 - first] ? fmt::format("{} and {} trade blows.", by.name, of.name)
                                       : fmt::format("{} hurt{} {}.", by.name, ending, of.name);
        }
        const double lost = felled[1 - first];
        return fmt::format(
            "{} strike{} down {}{}{}.", by.name, ending,
            of.is_one && felled[first] == 1 ? "" : men_text(felled[first]) + " of ", of.name,
            lost == 0                ? ""
            : by.is_one && lost == 1 ? ", and falls too"
                                     : fmt::format(", and lose{} {}", ending, men_text(lost)));
    }

    bool is_wordy() const {
        return said.size() > most_sentences_in_a_clash ||
               std::ranges::any_of(said, [&](const Event* event) {
                   return std::ranges::count(said, event->step, &Event::step) > most_from_one_step;
               });
    }

    std::array<Party, 2> units;  // by side
    std::array<double, 2> felled{};
    std::array<bool, 2> harmed{};
    bool came_to_blows = false;
    bool is_of_parts = false;
    bool has_typed_dice = false;
    std::vector<const Event*> said;
    const Event* last = nullptr;  // where it is told
};

class Digester {
public:
    Digester(std::span<const Event> events, bool is_one_round)
        : events_(events), is_one_round_(is_one_round) {
        for (const Event& event : events) {
            take_consequences(event);
            take_words(event);
        }
    }

    void tell(Lines& told) {
        std::multimap<const Event*, const Clash*> told_at;
        for (const auto& [pair, clash] : clashes_) {
            if (clash.came_to_blows || clash.has_typed_dice) {
                told_at.emplace(clash.last, &clash);
            } else {
                std::ranges::copy(clash.said, std::back_inserter(marches_));
            }
        }
        std::vector<Event> plain;
        const auto add = [&](const std::string& text, bool is_the_end = false) {
            if (!text.empty() || is_the_end) {
                std::ranges::move(narration_of(std::exchange(plain, {}), false).lines,
                                  std::back_inserter(told.lines));
            }
            if (!text.empty()) {
                told.lines.push_back({text});
            }
        };
        const Event* first_march = marches_.empty() ? nullptr : std::ranges::min(marches_);
        for (const Event& event : events_) {
            add(&event == first_march ? marches_text() : "");
            for (auto [at, end] = told_at.equal_range(&event); at != end; ++at) {
                const Clash& clash = *at->second;
                add(clash.has_typed_dice ? "" : text_of(clash));
                for (const Event* said :
                     clash.has_typed_dice ? clash.said : std::vector<const Event*>()) {
                    plain.push_back(*said);
                }
            }
            if (others_.contains(&event)) {
                plain.push_back(by_unit(event));
            }
        }
        add(upheavals_text(), true);
    }

private:
    Clash& clash_of(const Party& one, const Party& other) {
        const std::array units = one.side == 0 ? std::array{one, other} : std::array{other, one};
        return clashes_.try_emplace({units[0].name, units[1].name}, Clash{units}).first->second;
    }

    void take_consequences(const Event& event) {
        for (const Toll& toll : event.tolls) {
            if (!toll.by.name.empty()) {
                Clash& clash = clash_of(toll.by, toll.of);
                clash.felled[toll.by.side] += toll.men;
                clash.harmed[toll.by.side] = clash.came_to_blows = true;
                clash.last = clash.said.empty() ? &event : clash.last;
            }
        }
        for (const Upheaval& upheaval : event.upheavals) {
            const bool is_of_a_part = is_a_part(
                upheaval.unit == event.actor_unit ? event.actor : event.target, upheaval.unit);
            if (is_of_a_part && upheaval.status != Status::withdrawn) {
                upheavals_.push_back(&upheaval);
            }
        }
    }

    // A sentence that does not name the enemy may still go on from the one before.
    Clash* clash_told_by(const Event& event) {
        const Party& actor = event.actor_unit;
        if (last_clash_ != nullptr && last_clash_->harmed != std::array{false, false} &&
            !mentions(event, actor.name) && std::ranges::count(last_clash_->units, actor) > 0) {
            return last_clash_;
        }
        if (actor.side < 0 || event.target_unit.side != 1 - actor.side) {
            return nullptr;
        }
        Clash& clash = clash_of(actor, event.target_unit);
        const bool is_of_the_enemy =
            mentions(event, event.target_unit.name) || is_typed(event) || !event.tolls.empty() ||
            (event.upheavals.empty() && actor.is_one && is_a_part(event.target, event.target_unit));
        return is_of_the_enemy ? &clash : nullptr;
    }

    void take_words(const Event& event) {
        if (!event.rolls.empty() && event.actor_unit.side >= 0 &&
            event.target_unit.side == 1 - event.actor_unit.side) {
            clash_of(event.actor_unit, event.target_unit).came_to_blows = true;
        }
        if (event.text.empty() && !is_typed(event)) {
            return;
        }
        if (event.is_a_march) {
            marches_.push_back(&event);
        } else if (Clash* clash = clash_told_by(event)) {
            clash->said.push_back(clash->last = &event);
            clash->has_typed_dice = clash->has_typed_dice || is_typed(event);
            clash->is_of_parts = clash->is_of_parts || names_a_part(event) ||
                                 is_a_part(event.target, event.target_unit);
            last_clash_ = clash;
        } else if (is_typed(event) || event.actor.empty() || event.step == "orders") {
            others_.insert(&event);
        } else if (!names_a_part(event) || (event.actor_unit.is_one && !event.upheavals.empty())) {
            // Over several rounds, only the last word on a matter is kept.
            const Event*& latest = latest_[{event.actor, event.step}];
            others_.erase(is_one_round_ ? nullptr : latest);
            others_.insert(latest = &event);
        }
    }

    std::string text_of(const Clash& clash) const {
        if (is_one_round_ && !clash.is_of_parts && !clash.is_wordy()) {
            return in_one_line(clash.said);
        }
        return clash.tolls_text();
    }

    // Where each unit last made for. A part that has strayed is not followed.
    std::string marches_text() {
        std::ranges::sort(marches_, std::greater());
        std::set<std::string> told;
        std::erase_if(marches_, [&](const Event* event) {
            return (is_a_part(event->actor, event->actor_unit) && mentions(*event, event->actor)) ||
                   !told.insert(event->actor_unit.name).second;
        });
        std::ranges::sort(marches_, {}, [](const Event* event) {
            return std::tie(event->target_unit.side, event->target_unit.name,
                            event->actor_unit.name);
        });
        return in_one_line(marches_);
    }

    // "40 of Spearmen and 18 of Raiders break. 19 of Knights rally."
    std::string upheavals_text() const {
        std::array<std::map<std::string, double>, 2> broke_and_rallied;
        std::set<std::string> gone;
        for (const Upheaval* upheaval : upheavals_) {
            const bool rallies = upheaval->status == Status::fighting;
            if (upheaval->men > 0) {
                broke_and_rallied[rallies ? 1 : 0][upheaval->unit.name] += upheaval->men;
            }
            if (upheaval->is_whole && rallies) {
                gone.erase(upheaval->unit.name);
            } else if (upheaval->is_whole) {
                gone.insert(upheaval->unit.name);
            }
        }
        Names clauses;
        for (const int rallies : {0, 1}) {
            Names who;
            for (const auto& [unit, men] : broke_and_rallied[rallies]) {
                who.push_back(men_text(men) + " of " + unit);
            }
            if (!who.empty()) {
                clauses.push_back(list_in_words(who) + (rallies == 1 ? " rally." : " break."));
            }
        }
        if (!gone.empty()) {
            clauses.push_back(fmt::format("None of {} are left in the fight.",
                                          list_in_words({gone.begin(), gone.end()}, "or")));
        }
        return join(clauses, " ");
    }

    std::span<const Event> events_;
    bool is_one_round_;
    std::map<std::pair<std::string, std::string>, Clash> clashes_;
    std::vector<const Event*> marches_;
    std::set<const Event*> others_;
    std::map<std::pair<std::string, std::string>, const Event*> latest_;  // by actor and step
    std::vector<const Upheaval*> upheavals_;
    Clash* last_clash_ = nullptr;
};

}  // namespace

Lines digest_of(std::span<const Event> events) {
    const bool is_one_round = events.empty() || events.front().round == events.back().round;
    // What is said of a whole side or battle, such as whose turn it is, keeps its place.
    const auto divides = [&](const Event& event) {
        return is_one_round && event.actor_unit.name.empty() && !event.text.empty();
    };
    Lines told;
    for (auto first = events.begin(), end = first; first != events.end(); first = end) {
        end = std::find_if(first + 1, events.end(), divides);
        Digester({first, end}, is_one_round).tell(told);
    }
    return told;
}

}  // namespace muster
