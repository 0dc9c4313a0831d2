#include "machine/opcodes.hpp"

#include "machine/stages.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr auto opcodes = [] {
    using enum Opcode::Role;
    using enum Opcode::Effect;
    return std::to_array<Opcode>({
        {Op::nothing, "nothing", none},
        {Op::copy, "copy", none, output, input},
        {Op::add, "add", none, output, input, input},
        {Op::subtract, "subtract", none, output, input, input},
        {Op::multiply, "multiply", faults, output, input, input},
        {Op::divide, "divide", faults, output, input, input},
        {Op::minimum, "minimum", none, output, input, input},
        {Op::maximum, "maximum", none, output, input, input},
        {Op::power, "power", faults, output, input, input},
        {Op::modulo, "modulo", faults, output, input, input},
        {Op::absolute, "absolute", none, output, input},
        {Op::square_root, "square_root", faults, output, input},
        {Op::round, "round", none, output, input},
        {Op::floor, "floor", none, output, input},
        {Op::ceil, "ceil", none, output, input},
        {Op::clear, "clear", none, outputs},

        {Op::jump, "jump", tests},
        {Op::jump_if, "jump_if", tests, input},
        {Op::jump_unless, "jump_unless", tests, input},
        {Op::jump_if_less, "jump_if_less", tests, input, input},
        {Op::jump_if_at_most, "jump_if_at_most", tests, input, input},
        {Op::jump_if_equal, "jump_if_equal", tests, input, input},
        {Op::jump_if_unequal, "jump_if_unequal", tests, input, input},
        {Op::select, "select", aside, input},
        {Op::count_pass, "count_pass", aside, counter, input},

        {Op::bind_actor, "bind_actor", binds, input},
        {Op::bind_target, "bind_target", binds, input},
        {Op::bind_it, "bind_it", binds, input},
        {Op::load, "load", surveys, output, input},
        {Op::set, "set", assigns, input, input},
        {Op::change, "change", assigns, input, input, literal},
        {Op::stated, "stated", aside, outputs},

        {Op::find_column, "find_column", faults, output, input},
        {Op::look_up, "look_up", faults, output, input, input},
        {Op::look_up_dice, "look_up_dice", faults, output, input, input},
        {Op::entry, "entry", faults, output, input, input},
        {Op::look_up_sum, "look_up_sum", none, output, input, input},
        {Op::has, "has", none, output, input, input},
        {Op::size, "size", none, output, input},
        {Op::sum, "sum", none, output, input},
        {Op::collect, "collect", faults, output, inputs},

        {Op::make_dice, "make_dice", faults, output, input, input},
        {Op::shift_dice, "shift_dice", faults, output, input, input},
        {Op::add_dice, "add_dice", faults, output, input, input},
        {Op::repeat_dice, "repeat_dice", faults, output, input, input},
        {Op::dice_with_mean, "dice_with_mean", faults, output, input},
        {Op::mean, "mean", faults, output, input},
        {Op::lowest, "lowest", none, output, input},
        {Op::highest, "highest", none, output, input},
        {Op::chance, "chance", faults, output, input, input},
        {Op::roll, "roll", rolls, output, input, input},
        {Op::jump_if_reaches, "jump_if_reaches", rolls, input, input, input},
        {Op::jump_unless_reaches, "jump_unless_reaches", rolls, input, input, input},
        {Op::successes, "successes", rolls, output, inputs, input},
        {Op::grades, "grades", rolls, outputs, inputs},
        {Op::draw, "draw", rolls, output, input},

        {Op::distance, "distance", surveys, output, input, input},
        {Op::measure, "measure", surveys, output, input, input},
        {Op::across, "across", surveys, output, inputs, input},
        {Op::effects, "effects", surveys, output, input},
        {Op::nearest_enemy, "nearest_enemy", surveys, output},
        {Op::nearest_part, "nearest_part", surveys, output, input},
        {Op::next_member, "next_member", aside, counter, unused, literal},

        {Op::relay, "relay", upsets},
        {Op::stage, "stage", upsets, outputs, inputs},
        {Op::plugin, "plugin", upsets, outputs, inputs},
        {Op::plugin_function, "plugin_function", aside, outputs, inputs},
        {Op::pure_plugin, "pure_plugin", faults, output, inputs},

        {Op::open_scene, "open_scene", aside},
        {Op::enlist_fighting, "enlist_fighting", aside},
        {Op::enlist, "enlist", rolls, unused, input, input},
        {Op::order_turns, "order_turns", rolls, input},
        {Op::next_turn, "next_turn", upsets},
        {Op::end_turn, "end_turn", upsets},
        {Op::settle, "settle", upsets},
        {Op::begin_round, "begin_round", upsets},
        {Op::end_round, "end_round", upsets},
        {Op::checkpoint, "checkpoint", upsets},
        {Op::pause, "pause", aside},
        {Op::cue, "cue", upsets, input, input, input},
        {Op::trace, "trace", upsets, input},
        {Op::consult, "consult", upsets},
        {Op::ask, "ask", upsets, outputs},
        {Op::refuse, "refuse", aside, input},
        {Op::halt, "halt", aside, input},
    });
}();

static_assert(opcodes.back().op == Op::halt && std::ranges::all_of(opcodes, [](const Opcode& each) {
                  return &each == &opcodes[static_cast<std::size_t>(each.op)];
              }));

}  // namespace

const Opcode& opcode_of(Op op) {
    return opcodes[static_cast<std::size_t>(op)];
}

bool asks_chance(Op op) {
    return opcode_of(op).effect == Opcode::Effect::rolls || op == Op::plugin;
}

bool shows_the_target(Op op) {
    return asks_chance(op) || op == Op::checkpoint || op == Op::cue || op == Op::consult ||
           op == Op::ask || op == Op::trace;
}

bool falls_through(Op op) {
    return op != Op::jump && op != Op::select && op != Op::end_turn && op != Op::end_round &&
           op != Op::halt;
}

bool only_computes(const Instruction& in) {
    return opcode_of(in.op).a == Opcode::Role::output && in.jump == no_jump;
}

int count_of_inputs(const Instruction& in, const Scenario& scenario) {
    switch (in.op) {
        case Op::collect:
            return 2 * in.detail;
        case Op::successes:
            return 1 + in.detail;
        case Op::grades:
            return 2 + in.detail;
        case Op::across:
            return 2;
        case Op::stage:
            return static_cast<int>(builtin_stages()[in.detail].inputs.size());
        default:
            return static_cast<int>(scenario.routines[in.detail].routine->inputs.size());
    }
}

int count_of_outputs(const Instruction& in, const Scenario& scenario) {
    switch (in.op) {
        case Op::clear:
        case Op::grades:
            return in.detail;
        case Op::stated:
            return 2;
        case Op::ask:
            return 3;
        case Op::stage:
            return static_cast<int>(builtin_stages()[in.detail].outputs.size());
        default:
            return static_cast<int>(scenario.routines[in.detail].routine->outputs.size());
    }
}

std::span<const Operand> roles_bound_by(const Instruction& in) {
    static constexpr std::array roles{actor_row, target_row, it_row};
    const auto one = [](Operand role) { return std::span(roles).subspan(role.index, 1); };
    switch (in.op) {
        case Op::bind_actor:
            return one(actor_row);
        case Op::bind_target:
            return one(target_row);
        case Op::bind_it:
            return one(it_row);
        case Op::next_member:
            return one(role_of(static_cast<Bank>(in.c.index)));
        case Op::next_turn:
            return std::span(roles).first(2);
        default:
            return {};
    }
}

}  // namespace muster
