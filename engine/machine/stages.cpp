#include "machine/stages.hpp"

#include "machine/judging.hpp"
#include "machine/rank.hpp"

#include <algorithm>

namespace muster {
namespace {

void casualties(const StageCall& call) {
    const int row = call.row(2);
    const double count = std::clamp(call.inputs[0], 0.0, call.board.get(row, slot::standing));
    const double dead = std::clamp(call.inputs[1], 0.0, count);
    call.board.change({Change::Kind::casualties, row, 0, count, dead});
    call.outputs[0] = count;
    call.outputs[1] = dead;
    call.outputs[2] = count - dead;
}

void restore(const StageCall& call) {
    const int row = call.row(2);
    const double lying = call.board.get(row, slot::wounded);
    const double healed = call.outputs[0] = std::clamp(call.inputs[0], 0.0, lying);
    const double dying = call.outputs[1] = std::clamp(call.inputs[1], 0.0, lying - healed);
    call.board.change({Change::Kind::restore, row, 0, healed, dying});
}

template <Status Wanted>
void change_status(const StageCall& call) {
    call.board.change({Change::Kind::status, call.row(0), static_cast<int>(Wanted)});
}

void move(const StageCall& call) {
    const double* in = call.inputs;
    const bool away = call.row(1) == row::nobody;
    make_move(call.board,
              {call.row(6), call.row(away ? 2 : 1), away ? Move::Kind::away : Move::Kind::toward,
               in[0], in[3], in[4] != 0, in[5] != 0, in[7] != 0});
}

void place(const StageCall& call) {
    call.board.change({Change::Kind::place, call.row(2), 0, call.inputs[0], call.inputs[1]});
}

void face(const StageCall& call) {
    make_move(call.board, {call.row(1), call.row(0), Move::Kind::turn});
}

void join_unit(const StageCall& call) {
    call.board.change({Change::Kind::join, call.row(2), call.row(0), call.inputs[1]});
}

void detach(const StageCall& call) {
    call.board.change({Change::Kind::detach, call.row(1), call.actor, call.inputs[0]});
}

void effect(const StageCall& call) {
    const double* in = call.inputs;
    call.board.change(
        {Change::Kind::effect, call.row(4), call.row(0), in[1], in[2], std::max(0.0, in[3])});
}

void elapse(const StageCall& call) {
    call.board.elapse(call.inputs[0]);
}

void schedule_turn(const StageCall& call) {
    schedule(call.scheduled, {call.row(2), call.row(0), call.inputs[1]});
}

void claim(const StageCall& call) {
    claim_objectives(call.board, call.inputs[0]);
}

void win(const StageCall& call) {
    const int side = call.board.row_in(call.row(0), slot::side);
    if (side == row::nobody) {
        throw Fault("{} is on no side; say who wins with \"of\"",
                    call.board.scenario().rows[call.row(0)].name);
    }
    call.board.set(side, won_slot, 1);
    call.board.news.unjudged = true;
}

Named<BuiltinStage> make_stages() {
    Named<BuiltinStage> stages;
    const auto add = [&](const char* name, const char* inputs, const char* outputs,
                         void (*run)(const StageCall&), std::vector<int> writes = {}) {
        const Location where = Location::of(fmt::format("the {} stage", name));
        stages.add({name, parse_signature(inputs, where), parse_signature(outputs, where), run,
                    std::move(writes)});
    };
    add("casualties", "count: number, dead: number = 0, of: unit = target",
        "count: number, dead: number, wounded: number", casualties);
    add("restore", "wounded: number = 0, dying: number = 0, of: unit = actor",
        "wounded: number, dying: number", restore);
    add("rout", "of: unit = actor", "", change_status<Status::routed>);
    add("rally", "of: unit = actor", "", change_status<Status::fighting>);
    add("destroy", "of: unit = actor", "", change_status<Status::destroyed>);
    add("move",
        "distance: number, toward: unit = nobody, away: unit = nobody, stop: number = 0, "
        "around: bool = false, flying: bool = false, of: unit = actor, leave: bool = false",
        "", move);
    add("place", "x: number, y: number, of: unit = actor", "", place);
    add("face", "toward: unit = target, of: unit = actor", "", face);
    add("join", "unit: unit = target, command: bool = false, of: unit = actor", "", join_unit,
        {slot::with, slot::leader});
    add("detach", "men: number, of: unit = actor", "", detach, {slot::aim});
    add("effect",
        "group: number, name: word, amount: number, seconds: number = 0, of: unit = actor", "",
        effect);
    add("elapse", "seconds: number", "", elapse);
    add("schedule", "against: unit = target, rank: number = 0, of: unit = actor", "",
        schedule_turn);
    add("claim", "within: number = 50", "", claim, {slot::holder});
    add("win", "of: unit = actor", "", win, {won_slot});
    return stages;
}

}  // namespace

const Named<BuiltinStage>& builtin_stages() {
    static const Named<BuiltinStage> stages = make_stages();
    return stages;
}

}  // namespace muster
