// The instructions that are too long for the main loop.
#include "machine/machine.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace muster {
namespace {

int whole_and_bounded(double value) {
    return static_cast<int>(std::clamp(round_half_up(value), -1.0, limits::dice_in_a_group + 1.0));
}

}  // namespace

template <class Work>
double Machine::remembered(int kind, std::span<const double> inputs, const Work& work) {
    Memo asked{kind};
    if (inputs.size() > asked.inputs.size() || is_plain_) {
        return work();
    }
    std::uint64_t hash = kind;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        asked.inputs[index] = inputs[index];
        hash = (std::rotl(hash, 23) ^ std::rotl(std::bit_cast<std::uint64_t>(inputs[index]), 24)) *
               0x9e3779b97f4a7c15;
    }
    Memo& memo = memos_[hash >> 54];
    if (memo.kind != kind || memo.inputs != asked.inputs) {
        asked.output = work();
        memo = asked;
    }
    return memo.output;
}

double Machine::call_pure(const Instruction& in) {
    const BoundRoutine& bound = scenario_.routines[in.detail];
    return remembered(256 + in.detail, {&at(in.b), bound.routine->inputs.size()}, [&] {
        double output = 0;
        call_plugin(call_, bound, &at(in.b), &output);
        return output;
    });
}

bool Machine::missing(const Instruction& in, const std::function<std::string()>& what) const {
    if (in.jump == no_jump) {
        throw Fault("{}; add one, or write \"else\"", what());
    }
    return true;
}

bool Machine::run_lookup(const Instruction& in) {
    const double key = at(in.b);
    if (in.op == Op::entry) {
        const auto found = values_.entry(key, at(in.c));
        if (found) {
            at(in.a) = *found;
        }
        return !found && missing(in, [&] {
            return "the map has no entry for " + in_quotes(values_.spelling(at(in.c)));
        });
    }
    const Lookup& table = scenario_.tables[in.detail];
    const Keys& keys = in.op == Op::find_column ? table.columns : table.rows;
    const int line = keys.find(key);
    const double found = line < 0                   ? std::nan("")
                         : in.op == Op::find_column ? line
                                                    : table.cell(line, row_at(in.c));
    if (std::isnan(found)) {
        return in.jump != no_jump || missing(in, [&] {
                   return fmt::format("table {} has no {} for {}", in_quotes(table.name),
                                      in.op == Op::find_column ? "column" : "entry",
                                      in_quotes(values_.text(keys.type(), key)));
               });
    }
    const bool converts = in.op == Op::look_up_dice && table.types[row_at(in.c)] != Type::dice;
    at(in.a) = converts ? values_.intern(Pool{{}, found}) : found;
    return false;
}

double Machine::run_dice(const Instruction& in) {
    const double b = at(in.b);
    const double c = at(in.c);
    const std::array inputs{b, c, 1.0 * in.detail};
    return remembered(static_cast<int>(in.op), inputs, [&]() -> double {
        if (in.op == Op::make_dice) {
            Pool pool = values_.dice(in.detail).pool();
            pool.groups[0].count = whole_and_bounded(b);
            pool.groups[0].sides = whole_and_bounded(c);
            return pool.groups[0].count == 0 ? 0 : values_.intern(std::move(pool));
        }
        const Dice& dice = values_.dice(b);
        switch (in.op) {
            case Op::shift_dice:
                return values_.intern(shifted(dice.pool(), c));
            case Op::add_dice:
                return values_.intern(combined(dice.pool(), values_.dice(c).pool(), in.detail));
            case Op::mean:
                return dice.mean();
            case Op::lowest:
                return lowest(dice.pool());
            case Op::highest:
                return highest(dice.pool());
            default:
                return dice.distribution().at_least(c);
        }
    });
}

double Machine::roll(double dice, double bonus) {
    const Throw roll{&values_.dice(dice), bonus};
    return roll.certain() ? roll.dice->pool().bonus + bonus : chance_->total(roll);
}

bool Machine::reaches(double dice, double bonus, double threshold) {
    const Throw roll{&values_.dice(dice), bonus};
    return roll.certain() ? roll.dice->pool().bonus + bonus + total_slack >= threshold
                          : chance_->band(roll, {&threshold, 1}) == 1;
}

double Machine::count_successes(double dice, std::optional<double> count, double at_least) {
    if (count && !(round_half_up(*count) >= 0 && *count <= limits::dice_counted)) {
        throw Fault("successes counts 0 to {} dice", format_count(limits::dice_counted));
    }
    // The store may grow on the way, but its dice stay where they are.
    const Pool& pool = values_.dice(dice).pool();
    std::int64_t all = 0;
    for (const DiceGroup& group : pool.groups) {
        const std::array inputs{1.0 * group.sides, group.explodes ? 1.0 : 0.0};
        const double die = remembered(static_cast<int>(Op::successes), inputs, [&] {
            return values_.intern(Pool{{{1, group.sides, group.explodes}}});
        });
        const auto rolled = static_cast<std::int64_t>(round_half_up(count.value_or(group.count)));
        const std::int64_t kept =
            group.keep == 0 ? rolled : std::min<std::int64_t>(rolled, std::abs(group.keep));
        const std::int64_t good =
            chance_->successes({&values_.dice(die), pool.bonus}, rolled, at_least);
        // Keeping the highest drops the failures first, and keeping the lowest the successes.
        all += group.sign * (group.keep > 0 ? std::min(good, kept)
                                            : std::max<std::int64_t>(0, good - (rolled - kept)));
    }
    return static_cast<double>(all);
}

// A draw is never taken back, since two who act together cannot hold the same card.
int Machine::draw_card(int deck) {
    const Deck& full = scenario_.rules.decks[deck];
    const std::span left(board_.cells_of(row::nobody) + scenario_.first_card[deck],
                         full.counts.size());
    weights_.assign(left.begin(), left.end());
    const int card = chance_->draw(weights_);
    if (--left[card] == 0 && std::ranges::max(left) == 0) {
        std::ranges::copy(full.counts, left.begin());
    }
    return card;
}

double Machine::effects_on_actor(int group) const {
    const int side = board_.row_in(actor(), slot::side);
    double sum = 0;
    for (const Effect& effect : board_.state().effects) {
        sum += effect.group == group && (effect.row == actor() || effect.row == side)
                   ? effect.amount
                   : 0;
    }
    return sum;
}

bool Machine::run_rare(const Instruction& in) {
    double& a = at(in.a);
    const auto count_entries = [&](const auto& worth) {
        a = std::transform_reduce(values_.collection(at(in.b)).begin(),
                                  values_.collection(at(in.b)).end(), 0.0, std::plus(), worth);
        return false;
    };
    switch (in.op) {
        case Op::count_pass:
            if (at(in.b) > limits::repeats) {
                throw Fault("a step repeats at most {} times", format_count(limits::repeats));
            }
            if (++passes_ > limits::passes_in_a_round) {
                throw Fault("steps have repeated more than {} times in one round",
                            format_count(limits::passes_in_a_round));
            }
            if (a + 1 > at(in.b) + 1e-9) {
                return true;
            }
            ++a;
            return false;
        case Op::stated: {
            const Statement& statement = scenario_.statements[in.detail];
            const Statement::Entry& entry = statement.entries[scenario_.rows[actor()].statement];
            a = entry.given && statement.names_a_troop
                    ? scenario_.parts[static_cast<int>(entry.value)].first
                    : entry.value;
            at(in.a.plus(1)) = entry.stated_for;
            return !entry.given;
        }
        case Op::look_up_sum:
            return count_entries([&](const auto& entry) {
                return scenario_.tables[in.detail].find(entry.first, row_at(in.c)).value_or(0) *
                       entry.second;
            });
        case Op::has:
            a = values_.entry(at(in.b), at(in.c)) ? 1 : 0;
            return false;
        case Op::size:
            return count_entries([](const auto&) { return 1.0; });
        case Op::sum:
            return count_entries([](const auto& entry) { return entry.second; });
        case Op::collect: {
            Collection entries;
            for (int index = 0; index < in.detail; ++index) {
                entries.emplace_back(row_at(in.b.plus(2 * index)), at(in.b.plus(2 * index + 1)));
            }
            a = values_.intern(std::move(entries));
            return false;
        }
        case Op::successes:
            a = count_successes(at(in.b),
                                in.detail == 1 ? std::optional(at(in.b.plus(1))) : std::nullopt,
                                at(in.c));
            return false;
        case Op::draw:
            a = program_.lists[in.detail][draw_card(row_at(in.b))];
            return false;
        case Op::effects:
            a = at(in.b) + effects_on_actor(in.detail);
            return false;
        case Op::nearest_part:
            a = search_.nearest_part(actor(), program_.lists[in.detail], at(in.b) != 0);
            return false;
        case Op::relay:
            board_.relay(actor(), program_.lists[in.detail]);
            return false;
        case Op::cue:
            narrator_->take(program_.cues[in.detail], {board_, values_, actor(), target()}, a,
                            at(in.b), at(in.c));
            return false;
        case Op::consult:
            return !narrator_->consults(actor(), static_cast<Consultation>(in.detail));
        case Op::ask: {
            const auto choice = narrator_->ask(actor());
            a = choice ? choice->order : 0;
            at(in.a.plus(1)) = choice ? choice->target : 0;
            at(in.a.plus(2)) = choice ? choice->destination : 0;
            return !choice;
        }
        case Op::refuse:
            narrator_->refuse(fmt::format("{} cannot take the order {} now",
                                          board_.name_as_one(actor()), values_.spelling(a)));
            return false;
        default:
            return false;
    }
}

}  // namespace muster
