// A ruleset's pipelines and formulas as one stream of register instructions.
#pragma once

#include "formula/values.hpp"
#include "input/diagnostics.hpp"

#include <cstdint>
#include <map>

namespace muster {

struct Origin;
struct Step;

// Locals hold the outputs of steps. Temps never live past one step. The last four are the
// state, and `battle` runs on into the rows after its own.
enum class Bank : std::uint8_t { constant, local, temp, actor, target, it, battle };
constexpr int bank_count = 7;

struct Operand {
    Bank bank : 8 = Bank::constant;
    std::uint32_t index : 24 = 0;

    bool operator==(const Operand&) const = default;
    Operand plus(int offset) const { return {bank, (index + offset) & 0xffffffU}; }
};

// The first temps hold the rows that the banks of the same names point at.
constexpr Operand actor_row{Bank::temp, 0};
constexpr Operand target_row{Bank::temp, 1};
constexpr Operand it_row{Bank::temp, 2};
constexpr int reserved_temps = 3;

// One local or temp. Those that follow each other have numbers that do.
using Register = int;

constexpr bool is_register(Operand operand) {
    return operand.bank == Bank::local || operand.bank == Bank::temp;
}
constexpr Register register_of(Operand operand) {
    return static_cast<int>(operand.bank) << 24 | static_cast<int>(operand.index);
}
constexpr Operand operand_of(Register which) {
    return {static_cast<Bank>(which >> 24), which & 0xffffffU};
}

// Unless said otherwise: a = b OP c.
enum class Op : std::uint8_t {
    nothing,
    copy,
    add,
    subtract,
    multiply,
    divide,
    minimum,
    maximum,
    power,
    modulo,
    absolute,
    square_root,
    round,
    floor,
    ceil,
    clear,  // `detail` locals from a

    jump,
    jump_if,  // a
    jump_unless,
    jump_if_less,  // a < b
    jump_if_at_most,
    jump_if_equal,
    jump_if_unequal,
    select,      // jumps to where the list `detail` says for the row a
    count_pass,  // adds 1 to a, or jumps if that would pass b

    bind_actor,  // to a
    bind_target,
    bind_it,
    load,    // slot `detail` of row b
    set,     // slot `detail` of row a, to b
    change,  // slot `detail` of row a, by b, in mode c.index
    stated,  // a and the temp after it, from statement `detail`; jumps if there is none

    // These jump if they find nothing, or fail if they have nowhere to jump.
    find_column,  // b, in table `detail`
    look_up,      // key b and column c
    look_up_dice,
    entry,
    look_up_sum,
    has,
    size,
    sum,
    collect,  // `detail` pairs of word and number from b

    make_dice,  // b dice of c sides, otherwise like the pool `detail`
    shift_dice,
    add_dice,  // with sign `detail`
    mean,
    lowest,
    highest,
    chance,
    roll,             // dice b plus c
    jump_if_reaches,  // dice a plus b, against c
    jump_unless_reaches,
    successes,  // of dice b, against c; if `detail`, their count is in the temp after b
    draw,       // from deck b, whose cards are the list `detail`

    distance,
    measure,  // `detail` of the field
    across,   // from b to the temp after it, of terrain c
    effects,
    nearest_enemy,
    nearest_part,  // of the list `detail`
    next_member,   // of group `detail` after a, bound to bank c.index; jumps at the end

    relay,  // the actor's slots in list `detail`, to those in its ranks
    stage,  // built-in `detail`, with outputs from a and inputs from b
    plugin,
    plugin_function,
    pure_plugin,

    open_scene,
    enlist_fighting,  // all of group `detail`
    enlist,           // the actor, at rank dice b plus c
    order_turns,      // with ties `detail`; a is 1 for the scheduled turns
    next_turn,        // jumps when there are no more
    end_turn,         // judges if `detail`, and jumps
    settle,
    begin_round,
    end_round,
    checkpoint,  // with the live registers in list `detail`
    pause,       // the same, before a question to chance
    cue,
    consult,  // jumps unless a person wants the Consultation `detail` about the actor
    ask,      // order, target and destination from a; jumps if left to the doctrine
    refuse,
    halt,  // with the result a
};

// Whether a person has any say, and then whether he is to be offered every order, or every answer
// to a question.
enum class Consultation { any, orders, answers };

constexpr std::int32_t no_jump = -1;

struct Instruction {
    Op op = Op::nothing;
    Operand a;
    Operand b;
    Operand c;
    std::int32_t detail = 0;
    std::int32_t jump = no_jump;
};

// Something for the narrator, about the value in `a`.
struct Cue {
    enum class Kind {
        begin_step,  // `number` is 1 within the rules for morale
        input,
        output,
        modifier,
        effects,  // those of group `number`
        say_text,
        say_value,  // if `number`, a part goes by its unit's name
        say_choice,
        say_roll,
        end_step,
        skip_step,
        offer,  // order a, against b, to c
        suggest,
    };

    Kind kind = Kind::say_text;
    std::string text;
    std::string other;
    Type type = Type::number;
    int number = 0;
    const Step* step = nullptr;
    const Origin* rule = nullptr;  // of that step, or of the nearest round it that says what it is
};

struct Site {
    Location where;
    std::string step;
};

struct Routine {
    int entry = -1;  // which of the program's entries
    Type type = Type::number;

    explicit operator bool() const { return entry >= 0; }
};

struct Program {
    Values values;
    std::vector<Instruction> code;
    std::vector<int> entries;
    std::vector<int> site_of;
    std::vector<Site> sites;
    std::vector<double> constants;
    std::map<double, Operand> constant_at;
    std::vector<Cue> cues;
    std::vector<std::vector<int>> lists;
    int locals = 0;
    int temps = reserved_temps;
    std::vector<bool> writes;  // by slot
    std::vector<bool> reads;

    std::vector<int> changing_cells;  // all that running it can change

    Routine main;
    Routine round;
    Routine stranded;  // for a hero whose unit has left the fight

    Operand constant(double value) {
        const auto [found, is_new] =
            constant_at.try_emplace(value, Operand().plus(static_cast<int>(constants.size())));
        if (is_new) {
            constants.push_back(value);
        }
        return found->second;
    }
    int add_list(std::vector<int> items) {
        lists.push_back(std::move(items));
        return static_cast<int>(lists.size()) - 1;
    }
};

}  // namespace muster
