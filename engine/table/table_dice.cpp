#include "table/table_dice.hpp"

namespace muster {

void TableDice::note_step(const Step& step, bool is_of_morale) {
    if (round_.now.control.asks_anything(round_.now.round)) {
        steps_[step.id] = {&step, is_of_morale};
    }
}

// Nobody is asked for hundreds of dice.
Generator* TableDice::generator_for_many() {
    return round_.is_beyond_the_journal() ? round_.beyond->generator_for_many() : &round_.now.dice;
}

std::optional<std::size_t> TableDice::ask_for_roll(const Pool& pool, std::int64_t tries,
                                                   double at_least) {
    const auto handed = std::exchange(round_.narrator.next_roll, {});
    const int roller = handed ? handed->first : round_.machine->actor();
    const int target =
        handed || round_.machine->is_ranking() ? row::nobody : round_.machine->target();
    const bool is_against = round_.scenario().unit_rows().holds(target) &&
                            round_.board().side_of(target) != round_.board().side_of(roller);
    const auto step = steps_.find(round_.machine->site().step);
    const bool is_of_morale = step != steps_.end() && step->second.second;
    const RollKind kind = is_of_morale ? RollKind::morale
                          : is_against ? RollKind::attack
                                       : RollKind::other;
    const auto is_put = [&] {
        return round_.now.control.asks_dice(round_.scenario(), roller, round_.now.round, kind);
    };
    if (!is_put()) {
        return std::nullopt;
    }
    Prompt prompt{Prompt::Kind::roll,
                  0,
                  0,
                  round_.machine->site().step,
                  round_.name_of(roller),
                  is_against && !is_of_morale ? round_.name_of(target) : "",
                  tries > 0 ? fmt::format("{} × {}", tries, notation(pool)) : notation(pool)};
    prompt.addressee = prompt.actor;
    prompt.addressee_is_one = round_.scenario().rows[roller].singular;
    prompt.side = round_.board().side_of(roller);
    prompt.roll_name = handed                                  ? handed->second
                       : !round_.machine->tied_turns().empty() ? "for who goes first"
                       : step != steps_.end() && !step->second.first->roll_name.empty()
                           ? step->second.first->roll_name
                       : round_.machine->is_ranking() ? "initiative"
                       : is_of_morale                 ? "morale"
                                                      : "";
    prompt.tries = tries;
    prompt.at_least = at_least;
    for (const Turn& turn : round_.machine->tied_turns()) {
        prompt.tied.push_back(round_.name_of(turn.actor));
    }
    const auto index = round_.ask(std::move(prompt), is_put);
    if (index) {
        round_.now.control.note_typed_roll();
    }
    return index && round_.entries[*index].as<Faces>() != nullptr ? index : std::nullopt;
}

Roll TableDice::answer(const Pool& pool) {
    if (pool_faces_) {
        return pool_faces_->take(pool);
    }
    if (const auto index = is_in_a_pool_ ? std::nullopt : ask_for_roll(pool)) {
        return round_.blaming(*index, [&] {
            TypedDice typed(round_.entries[*index].as<Faces>()->typed);
            const Roll roll = typed.take(pool);
            typed.expect_all_used();
            return roll;
        });
    }
    if (round_.is_beyond_the_journal()) {
        const Dice dice(pool);
        return {"", {}, round_.beyond->total({&dice})};
    }
    return roll_openly(pool, round_.now.dice);
}

// A whole pool is one prompt, for its faces or for the number of its successes.
std::int64_t TableDice::successes(Throw roll, std::int64_t tries, double at_least) {
    if (tries <= 1 || tries > most_rolled_singly) {
        return OpenChance::successes(roll, tries, at_least);
    }
    const auto index = ask_for_roll(roll.pool(), tries, at_least);
    const Scoped together(is_in_a_pool_, true);
    if (!index) {
        return OpenChance::successes(roll, tries, at_least);
    }
    return round_.blaming(*index, [&] {
        const std::string& typed = round_.entries[*index].as<Faces>()->typed;
        if (typed.starts_with('=') && typed.rfind('=') == 0) {
            const double count = Words(words_of(typed.substr(1)))
                                     .number("the successes", {0, static_cast<double>(tries)});
            round_.narrator.log().push_back(
                fmt::format("{} of {} succeed, as typed", format_number(std::floor(count)), tries));
            return static_cast<std::int64_t>(count);
        }
        const Scoped given(pool_faces_, std::optional(TypedDice(typed)));
        const std::int64_t count = OpenChance::successes(roll, tries, at_least);
        pool_faces_->expect_all_used();
        return count;
    });
}

// A pool that is counted in several ways needs its faces.
std::vector<std::int64_t> TableDice::grades(Throw roll, std::int64_t tries,
                                            std::span<const double> thresholds) {
    if (tries <= 1 || tries > most_rolled_singly) {
        return OpenChance::grades(roll, tries, thresholds);
    }
    const auto index = ask_for_roll(roll.pool(), tries, std::nan(""));
    const Scoped together(is_in_a_pool_, true);
    if (!index) {
        return OpenChance::grades(roll, tries, thresholds);
    }
    return round_.blaming(*index, [&] {
        const Scoped given(pool_faces_,
                           std::optional(TypedDice(round_.entries[*index].as<Faces>()->typed)));
        auto counts = OpenChance::grades(roll, tries, thresholds);
        pool_faces_->expect_all_used();
        return counts;
    });
}

}  // namespace muster
