// A stretch of a battle, told by unit.
#include "report/narration.hpp"
#include "table/wording.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <set>

namespace muster {
namespace {

constexpr std::size_t most_sentences_in_a_clash = 4;

bool mentions(const Event& event, const std::string& name) {
    return !name.empty() && event.text.find(name) != std::string::npos;
}

bool names_its_part(const Event& event, const std::string& row, const Party& unit) {
    return !unit.name.empty() && row != unit.name && mentions(event, row);
}

// Only what `narration_of` reads of it.
Event by_unit(const Event& event) {
    Event told{event.round,  event.seconds, event.step, event.actor,
               event.target, event.text,    event.rolls};
    told.actor_is_many = event.actor_is_many;
    told.modifiers = event.modifiers;
    for (const auto& [row, unit] :
         {std::pair(&told.actor, &event.actor_unit), std::pair(&told.target, &event.target_unit)}) {
        if (!unit->name.empty()) {
            boost::replace_all(told.text, *row, unit->name);
            *row = unit->name;
        }
    }
    return told;
}

std::string in_one_line(const std::vector<Event>& events) {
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
    // "Knights fell 12 of Raiders, and lose 3."
    std::string tolls_text() const {
        const int first = felled[1] > felled[0] ? 1 : 0;
        const Party& by = units[first];
        const Party& of = units[1 - first];
        const auto verb = [&](const std::string& plain) { return by.is_one ? plain + "s" : plain; };
        const auto is_one_man = [&](const Party& unit, double men) {
            return unit.is_one && men == 1;
        };
        if (felled[first] == 0) {
            const bool both = harmed[0] && harmed[1];
            const int harmer = harmed[1] ? 1 : 0;
            return both             ? fmt::format("{} and {} trade blows.", by.name, of.name)
                   : harmed[harmer] ? fmt::format("{} {} {}.", units[harmer].name,
                                                  units[harmer].is_one ? "hurts" : "hurt",
                                                  units[1 - harmer].name)
                                    : "";
        }
        return fmt::format(
            "{} {} {}{}.", by.name, verb("fell"),
            is_one_man(of, felled[first]) ? of.name : men_text(felled[first]) + " of " + of.name,
            felled[1 - first] == 0 ? ""
            : is_one_man(by, felled[1 - first])
                ? ", and falls too"
                : fmt::format(", and {} {}", verb("lose"), men_text(felled[1 - first])));
    }

    std::array<Party, 2> units;
    std::array<double, 2> felled{};  // by each
    std::array<bool, 2> harmed{};
    bool came_to_blows = false;
    bool is_of_parts = false;
    bool has_typed_dice = false;
    std::vector<const Event*> said;
};

class Digester {
public:
    explicit Digester(std::span<const Event> events)
        : is_one_round_(events.empty() || events.front().round == events.back().round) {
        for (const Event& event : events) {
            take(event);
        }
    }

    Lines lines() {
        Lines told;
        std::vector<Event> plain;
        const auto flush = [&] {
            std::ranges::move(narration_of(std::exchange(plain, {}), false).lines,
                              std::back_inserter(told.lines));
        };
        const std::string marches = marches_text();
        bool has_marched = marches.empty();
        for (const auto& [clash, event] : sequence_) {
            if (clash == nullptr) {
                if (is_one_round_ || is_the_last_of_its_kind(*event)) {
                    plain.push_back(by_unit(*event));
                }
                continue;
            }
            if (clash->has_typed_dice) {
                std::ranges::transform(clash->said, std::back_inserter(plain),
                                       [](const Event* each) { return *each; });
            } else if (const std::string text = clash->came_to_blows               ? text_of(*clash)
                                                : std::exchange(has_marched, true) ? ""
                                                                                   : marches;
                       !text.empty()) {
                flush();
                told.lines.push_back({text});
            }
        }
        flush();
        if (const std::string text = upheavals_text(); !text.empty()) {
            told.lines.push_back({text});
        }
        return told;
    }

private:
    Clash& clash_of(const Party& one, const Party& other) {
        const auto [found, is_new] = clashes_.try_emplace(
            one.side == 0 ? std::pair(one.name, other.name) : std::pair(other.name, one.name));
        if (is_new) {
            found->second.units = one.side == 0 ? std::array{one, other} : std::array{other, one};
        }
        return found->second;
    }

    void list(Clash& clash) {
        if (listed_.insert(&clash).second) {
            sequence_.emplace_back(&clash, nullptr);
        }
    }

    void take(const Event& event) {
        for (const Toll& toll : event.tolls) {
            if (!toll.by.name.empty()) {
                Clash& clash = clash_of(toll.by, toll.of);
                clash.felled[toll.by.side] += toll.men;
                clash.harmed[toll.by.side] = clash.came_to_blows = true;
                list(clash);
            }
        }
        const bool is_of_a_part = names_its_part(event, event.actor, event.actor_unit);
        for (const Upheaval& upheaval : event.upheavals) {
            const bool is_split = upheaval.unit == event.actor_unit
                                      ? event.actor != upheaval.unit.name
                                      : event.target != upheaval.unit.name;
            if (is_split && upheaval.status != Status::withdrawn) {
                upheavals_.push_back(&upheaval);
            }
        }
        const bool is_typed = std::ranges::any_of(event.rolls, &Roll::typed);
        const bool are_enemies =
            event.actor_unit.side >= 0 && event.target_unit.side == 1 - event.actor_unit.side;
        Clash* clash = are_enemies ? &clash_of(event.actor_unit, event.target_unit) : nullptr;
        if (clash != nullptr && !event.rolls.empty()) {
            clash->came_to_blows = true;
        }
        if (event.text.empty() && !is_typed) {
            return;
        }
        // A sentence that names nobody goes on from the one before.
        const bool goes_on = last_clash_ != nullptr && !mentions(event, event.actor_unit.name) &&
                             std::ranges::count(last_clash_->units, event.actor_unit) > 0;
        clash = goes_on ? last_clash_
                : is_typed || mentions(event, event.target_unit.name) ||
                        (clash == last_clash_ && !event.tolls.empty())
                    ? clash
                    : nullptr;
        if (clash != nullptr) {
            clash->said.push_back(&event);
            clash->has_typed_dice = clash->has_typed_dice || is_typed;
            clash->is_of_parts = clash->is_of_parts || is_of_a_part ||
                                 names_its_part(event, event.target, event.target_unit);
            list(*clash);
            last_clash_ = clash;
        } else if (!is_of_a_part || is_typed || event.step == "orders") {
            sequence_.emplace_back(nullptr, &event);
            latest_[{event.actor, event.step}] = &event;
        }
    }

    // What the referee and the players did is all kept.
    bool is_the_last_of_its_kind(const Event& event) const {
        return event.step == "referee" || event.step == "orders" || event.step == "log" ||
               latest_.at({event.actor, event.step}) == &event;
    }

    std::string text_of(const Clash& clash) const {
        const bool is_of_heroes = clash.units[0].is_one || clash.units[1].is_one;
        if (!is_one_round_ || clash.said.empty() || clash.said.size() > most_sentences_in_a_clash ||
            (clash.is_of_parts && !is_of_heroes)) {
            // What the rules have left untold is not worth a line.
            return clash.said.empty() && is_one_round_ ? "" : clash.tolls_text();
        }
        std::vector<Event> said;
        std::ranges::transform(clash.said, std::back_inserter(said),
                               [](const Event* each) { return by_unit(*each); });
        return in_one_line(said);
    }

    // Where each unit last made for. A part that has strayed is not followed.
    std::string marches_text() const {
        std::map<std::string, const Event*> last;
        for (const auto& [pair, clash] : clashes_) {
            for (const Event* event : clash.came_to_blows || clash.has_typed_dice
                                          ? std::span<const Event* const>()
                                          : clash.said) {
                if (!names_its_part(*event, event->actor, event->actor_unit)) {
                    last[event->actor_unit.name] =
                        std::max(last[event->actor_unit.name], event, std::less());
                }
            }
        }
        std::vector<Event> marches;
        for (const auto& [unit, event] : last) {
            marches.push_back(by_unit(*event));
        }
        std::ranges::stable_sort(marches, {}, &Event::target);
        return in_one_line(marches);
    }

    // "40 of Spearmen and 18 of Raiders break; 19 of Knights rally."
    std::string upheavals_text() const {
        std::array<std::map<std::string, double>, 2> broke_and_rallied;
        std::set<std::string> gone;
        for (const Upheaval* upheaval : upheavals_) {
            const bool rallies = upheaval->status == Status::fighting;
            if (upheaval->men > 0) {
                broke_and_rallied[rallies ? 1 : 0][upheaval->unit.name] += upheaval->men;
            }
            if (upheaval->is_whole) {
                rallies ? void(gone.erase(upheaval->unit.name))
                        : void(gone.insert(upheaval->unit.name));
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

    bool is_one_round_;
    std::map<std::pair<std::string, std::string>, Clash> clashes_;
    std::vector<std::pair<const Clash*, const Event*>> sequence_;  // one or the other
    std::set<const Clash*> listed_;
    std::map<std::pair<std::string, std::string>, const Event*> latest_;  // by actor and step
    std::vector<const Upheaval*> upheavals_;
    Clash* last_clash_ = nullptr;
};

}  // namespace

Lines digest_of(std::span<const Event> events) {
    return Digester(events).lines();
}

}  // namespace muster
