// The main loop.
#include "machine/machine.hpp"

#include "machine/arithmetic.hpp"
#include "machine/judging.hpp"
#include "machine/measuring.hpp"
#include "machine/rank.hpp"
#include "machine/settling.hpp"

#include <algorithm>

namespace muster {

Machine::Machine(const Scenario& scenario, const Program& program, Chance& chance,
                 Narrator* narrator)
    : scenario_(scenario),
      program_(program),
      chance_(&chance),
      narrator_(narrator),
      values_(program.values),
      board_(scenario),
      search_(board_),
      limit_(scenario.battle.limit.value_or(default_limit)),
      constants_(program.constants),
      locals_(program.locals + 1),
      temps_(program.temps + 1),
      banks_{constants_.data(), locals_.data(), temps_.data()},
      memos_(1024),
      call_{scenario, values_, nullptr, &board_, chance_, &turns_.scheduled} {
    banks_[static_cast<int>(Bank::battle)] = board_.cells_of(row::battle);
    if (narrator != nullptr) {
        call_.log = &narrator->log();
        call_.next_roll = &narrator->next_roll;
        watch_harm(
            [this](int by, int row, double men) { narrator_->note_harm(board_, by, row, men); });
        board_.listener = [this](Happening what, int row) { narrator_->tell(board_, what, row); };
    }
    if (program.stranded) {
        board_.on_stranded = [this](int hero, int unit) {
            run_aside(program_.stranded, hero, unit);
        };
    }
    start(program.main, row::battle, row::nobody);
}

void Machine::watch_harm(std::function<void(int, int, double)> watcher) {
    board_.on_harm = [this, watcher = std::move(watcher),
                      last = std::vector<int>(scenario_.unit_rows().end)](int row,
                                                                          double men) mutable {
        for (const int suspect : {target(), actor()}) {
            if (scenario_.unit_rows().holds(suspect) &&
                board_.side_of(suspect) != board_.side_of(row)) {
                last[row] = suspect;
            }
        }
        watcher(last[row], row, men);
    };
}

// In the middle of an instruction, which then goes on.
void Machine::run_aside(Routine routine, int actor, int target) {
    const std::array before = roles();
    const int position = std::exchange(position_, program_.entries[routine.entry]);
    bind({actor, target, row::nobody});
    finish();
    position_ = position;
    bind(before);
}

void Machine::start(Routine routine, int actor, int target) {
    position_ = routine ? program_.entries[routine.entry] : 0;
    passes_ = 0;
    turns_.open();
    turns_.scheduled.clear();
    bind({actor, target, row::nobody});
}

void Machine::reset() {
    board_.reset(program_.changing_cells);
    start(program_.main, row::battle, row::nobody);
}

void Machine::resume_from(const State& state) {
    board_.load(state);
    start(program_.round, row::battle, row::nobody);
}

double Machine::evaluate(Routine routine, int actor, int target) {
    start(routine, actor, target);
    finish();
    return result_;
}

void Machine::report(const Fault& fault, int at) const {
    const Site& site = program_.sites[program_.site_of[at]];
    Names context;
    if (!site.step.empty()) {
        context.push_back("step " + in_quotes(site.step));
    }
    if (actor() >= row::first_side) {
        context.push_back("for " + scenario_.rows[actor()].name);
    }
    if (const int round = board_.row_in(row::battle, slot::round); round > 0) {
        context.push_back(fmt::format("in round {}", round));
    }
    const bool typed = dynamic_cast<const BadDice*>(&fault) != nullptr;
    fail(typed ? Location::of("--dice") : site.where,
         context.empty() ? fault.what() : fmt::format("{} ({})", fault.what(), join(context, " ")));
}

inline void Machine::enlist(double dice, double bonus) {
    if (ranks_narrowly_) {
        turns_.throws.push_back({&values_.dice(dice), bonus});
    }
    turns_.all.push_back({actor(), -1, dice == 0 || ranks_narrowly_ ? bonus : roll(dice, bonus)});
}

void Machine::enlist_fighting(Group group) {
    const Rows rows = scenario_.unit_rows();
    for (int row = rows.first; row < rows.end; ++row) {
        if (board_.is(row, slot::fighting) &&
            (group == Group::all ||
             board_.is(row, group == Group::heroes ? slot::hero : slot::troops))) {
            turns_.all.push_back({row});
        }
    }
}

inline bool Machine::next_turn() {
    if (turns_.next == turns_.all.size()) {
        bind(Bank::actor, row::battle);
        bind(Bank::target, row::nobody);
        return false;
    }
    const Turn& turn = turns_.all[turns_.next++];
    begin_turn(board_, turn.actor, turn.shared);
    bind(Bank::actor, turn.actor);
    bind(Bank::target, turn.target < 0 ? board_.row_in(turn.actor, slot::aim) : turn.target);
    return true;
}

inline bool Machine::settle_and_judge(bool judges) {
    if (board_.news.unsettled) {
        settle_units(board_);
        if (only_tallies_ && judges && judge(board_)) {
            return true;
        }
        settle_field(board_);
    }
    return judges && judge(board_);
}

// One switch, since a call for each instruction would double the time of a battle.
template <bool OneStep>
// NOLINTNEXTLINE(readability-function-size)
Machine::Stop Machine::run() {
    const Instruction* const code = program_.code.data();
    const Instruction* next = code + position_;
    const auto stop = [&](Stop why) {
        position_ = static_cast<int>(next - code);
        return why;
    };
    try {
        do {
            const Instruction& in = *next++;
            const auto jump_if = [&](bool taken) {
                if (taken) {
                    next = code + in.jump;
                }
            };
            const auto may_ask = [&] { asking_at_ = static_cast<int>(&in - code); };
            switch (in.op) {
                case Op::copy:
                    at(in.a) = at(in.b);
                    break;
                case Op::add:
                    at(in.a) = calculate(Op::add, at(in.b), at(in.c));
                    break;
                case Op::subtract:
                    at(in.a) = calculate(Op::subtract, at(in.b), at(in.c));
                    break;
                case Op::multiply:
                    at(in.a) = calculate(Op::multiply, at(in.b), at(in.c));
                    break;
                case Op::divide:
                    at(in.a) = calculate(Op::divide, at(in.b), at(in.c));
                    break;
                case Op::minimum:
                    at(in.a) = calculate(Op::minimum, at(in.b), at(in.c));
                    break;
                case Op::maximum:
                    at(in.a) = calculate(Op::maximum, at(in.b), at(in.c));
                    break;
                case Op::round:
                    at(in.a) = calculate(Op::round, at(in.b), at(in.c));
                    break;
                case Op::floor:
                    at(in.a) = calculate(Op::floor, at(in.b), at(in.c));
                    break;
                case Op::power:
                case Op::modulo:
                case Op::absolute:
                case Op::square_root:
                case Op::ceil:
                    at(in.a) = calculate(in.op, at(in.b), at(in.c));
                    break;
                case Op::clear:
                    std::fill_n(&at(in.a), in.detail, 0.0);
                    break;

                case Op::jump:
                    jump_if(true);
                    break;
                case Op::jump_if:
                    jump_if(at(in.a) != 0);
                    break;
                case Op::jump_unless:
                    jump_if(at(in.a) == 0);
                    break;
                case Op::jump_if_less:
                    jump_if(at(in.a) < at(in.b));
                    break;
                case Op::jump_if_at_most:
                    jump_if(at(in.a) <= at(in.b));
                    break;
                case Op::jump_if_equal:
                    jump_if(at(in.a) == at(in.b));
                    break;
                case Op::jump_if_unequal:
                    jump_if(at(in.a) != at(in.b));
                    break;
                case Op::select:
                    next = code + program_.lists[in.detail][row_at(in.a)];
                    break;

                case Op::bind_actor:
                    bind(Bank::actor, row_at(in.a));
                    break;
                case Op::bind_target:
                    bind(Bank::target, row_at(in.a));
                    break;
                case Op::bind_it:
                    bind(Bank::it, row_at(in.a));
                    break;
                case Op::load:
                    at(in.a) = board_.get(row_at(in.b), in.detail);
                    break;
                case Op::set:
                    board_.set(row_at(in.a), in.detail, at(in.b));
                    break;
                case Op::change:
                    board_.change(
                        {static_cast<Change::Kind>(in.c.index), row_at(in.a), in.detail, at(in.b)});
                    break;

                case Op::find_column:
                case Op::look_up:
                case Op::look_up_dice:
                case Op::entry:
                    jump_if(run_lookup(in));
                    break;
                case Op::make_dice:
                case Op::shift_dice:
                case Op::add_dice:
                case Op::mean:
                case Op::lowest:
                case Op::highest:
                case Op::chance:
                    at(in.a) = run_dice(in);
                    break;
                case Op::roll:
                    may_ask();
                    at(in.a) = roll(at(in.b), at(in.c));
                    break;
                case Op::jump_if_reaches:
                case Op::jump_unless_reaches:
                    may_ask();
                    jump_if(reaches(at(in.a), at(in.b), at(in.c)) ==
                            (in.op == Op::jump_if_reaches));
                    break;

                case Op::distance: {
                    const int from = row_at(in.b);
                    const int to = row_at(in.c);
                    at(in.a) = from != row::nobody && to != row::nobody
                                   ? board_.field().distance(from, to)
                                   : 0;
                    break;
                }
                case Op::measure:
                    at(in.a) = measure_field(board_, static_cast<Measure>(in.detail), row_at(in.b),
                                             at(in.c));
                    break;
                case Op::across:
                    at(in.a) = measure_field(board_, Measure::across, row_at(in.b),
                                             at(in.b.plus(1)), at(in.c));
                    break;
                case Op::nearest_enemy:
                    at(in.a) = search_.nearest_enemy(actor());
                    break;
                case Op::next_member: {
                    const int member =
                        search_.next(static_cast<Group>(in.detail), actor(), row_at(in.a));
                    at(in.a) = member;
                    bind(static_cast<Bank>(in.c.index), member);
                    jump_if(member == row::nobody);
                    break;
                }

                case Op::stage:
                    stages_[in.detail].run(
                        {board_, turns_.scheduled, actor(), &at(in.b), &at(in.a)});
                    break;
                case Op::plugin:
                case Op::plugin_function:
                    may_ask();
                    call_plugin(call_, scenario_.routines[in.detail], &at(in.b), &at(in.a));
                    break;
                case Op::pure_plugin:
                    at(in.a) = call_pure(in);
                    break;

                case Op::open_scene:
                    turns_.open();
                    break;
                case Op::enlist_fighting:
                    enlist_fighting(static_cast<Group>(in.detail));
                    break;
                case Op::enlist:
                    may_ask();
                    enlist(at(in.b), at(in.c));
                    break;
                case Op::order_turns:
                    may_ask();
                    if (at(in.a) != 0) {
                        turns_.all.swap(turns_.scheduled);
                    }
                    turns_.put_in_order(static_cast<Ties>(in.detail), board_, *chance_);
                    break;
                case Op::next_turn:
                    jump_if(!next_turn());
                    break;
                case Op::end_turn:
                    end_turn(board_);
                    jump_if(true);
                    if (!turns_.all[turns_.next - 1].ends_rank) {
                        break;
                    }
                    end_rank(board_);
                    [[fallthrough]];
                case Op::settle:
                    if (settle_and_judge(in.detail != 0)) {
                        return stop(Stop::finished);
                    }
                    break;
                case Op::begin_round:
                    passes_ = 0;
                    begin_round(board_);
                    break;
                case Op::end_round:
                    turns_.scheduled.clear();
                    end_round(board_, limit_);
                    jump_if(true);
                    return stop(board_.verdict().end == End::none ? Stop::round_end
                                                                  : Stop::finished);
                case Op::pause:
                    return stop(Stop::pause);
                case Op::checkpoint:
                    return stop(Stop::checkpoint);
                case Op::halt:
                    result_ = finite(at(in.a));
                    return stop(Stop::finished);
                default:
                    may_ask();
                    jump_if(run_rare(in));
            }
        } while (!OneStep);
        return stop(Stop::step);
    } catch (const Fault& fault) {
        report(fault, static_cast<int>(next - code) - 1);
    }
}

template Machine::Stop Machine::run<false>();
template Machine::Stop Machine::run<true>();

}  // namespace muster
