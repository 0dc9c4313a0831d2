#include "machine/snapshots.hpp"

#include <cstring>
#include <tuple>

namespace muster {
namespace {

// A value takes one byte if it is whole and small, and otherwise a marker and eight more.
constexpr int smallest = -40;
constexpr int long_value = 255;
constexpr std::size_t most_bytes_a_value = 9;

auto members(Turn& it) {
    return std::tie(it.actor, it.target, it.rank, it.shared, it.ends_rank);
}
auto members(Effect& it) {
    return std::tie(it.row, it.group, it.name, it.amount, it.seconds_left);
}
auto members(Change& it) {
    return std::tie(it.kind, it.row, it.detail, it.a, it.b, it.c, it.by);
}
auto members(Move& it) {
    return std::tie(it.row, it.goal, it.kind, it.distance, it.stop, it.around, it.flying,
                    it.leaves);
}
auto members(Rank::Undo& it) {
    return std::tie(it.row, it.slot, it.value);
}

}  // namespace

Snapshots::Snapshots(Machine& machine, bool with_clock)
    : machine_(machine), board_(machine.board_), with_clock_(with_clock) {
    const Scenario& scenario = machine.scenario_;
    for (const int cell : machine.program_.changing_cells) {
        const int slot = cell < scenario.row_count() * scenario.stride() ? cell % scenario.stride()
                                                                         : slot::builtin_count;
        const bool is_clock = slot == slot::round || slot == slot::seconds || slot == slot::idle;
        if (is_clock && !with_clock) {
            continue;
        }
        all_.push_back(static_cast<int>(cells_.size()));
        cells_.push_back(cell);
        initial_.push_back(scenario.initial.cells[cell]);
        const int attribute = slot - scenario.first_attribute;
        if (slot <= slot::status || is_clock ||
            (attribute >= 0 && scenario.rules.attributes[attribute].tally)) {
            tallied_.push_back(all_.back());
        }
    }
}

inline void Snapshots::put(double value) {
    const double shifted = value - smallest;
    if (shifted >= 0 && shifted < long_value && value == static_cast<int>(value)) {
        *end_++ = static_cast<char>(static_cast<int>(shifted));
        return;
    }
    *end_++ = static_cast<char>(long_value);
    std::memcpy(end_, &value, sizeof value);
    end_ += sizeof value;
}

double Snapshots::get() {
    const int byte = static_cast<unsigned char>(*next_++);
    double value = byte + smallest;
    if (byte == long_value) {
        std::memcpy(&value, next_, sizeof value);
        next_ += sizeof value;
    }
    return value;
}

template <class List>
void Snapshots::put_list(const List& list) {
    put(static_cast<double>(list.size()));
    for (auto item : list) {
        std::apply([&](auto&... member) { (put(static_cast<double>(member)), ...); },
                   members(item));
    }
}

template <class Item>
void Snapshots::get_list(std::vector<Item>& list) {
    list.resize(static_cast<std::size_t>(get()));
    for (Item& item : list) {
        std::apply([&]<class... Member>(
                       Member&... member) { ((member = static_cast<Member>(get())), ...); },
                   members(item));
    }
}

// Each cell that differs from the outset, after its distance from the last one.
void Snapshots::put_cells(const std::vector<int>& which) {
    const double* const now = board_.state().cells.data();
    int last = -1;
    for (const int index : which) {
        if (now[cells_[index]] != initial_[index]) {
            put(index - std::exchange(last, index));
            put(now[cells_[index]]);
        }
    }
    put(0);
}

const std::vector<int>& Snapshots::live_locals(int position) const {
    static const std::vector<int> none;
    const Program& program = machine_.program_;
    const bool after_checkpoint = position > 0 && program.code[position - 1].op == Op::checkpoint;
    return after_checkpoint ? program.lists[program.code[position - 1].detail] : none;
}

std::string_view Snapshots::take() {
    const std::vector<int>& locals = live_locals(machine_.position_);
    const std::size_t items = machine_.turns_.all.size() + machine_.turns_.scheduled.size() +
                              board_.rank.undo.size() + board_.rank.pending.size() +
                              board_.rank.moves.size() + board_.state().effects.size();
    key_.resize(std::max(
        key_.size(), (2 * cells_.size() + locals.size() + 8 * items + 16) * most_bytes_a_value));
    end_ = key_.data();
    put(0);
    put_cells(all_);
    put(machine_.position_);
    // Between turns, the last actor is forgotten.
    const Op next = machine_.program_.code[machine_.position_].op;
    const bool in_a_turn = next != Op::next_turn && next != Op::begin_round;
    const bool has_current_turn = in_a_turn && machine_.turns_.next > 0;
    put(in_a_turn ? machine_.actor() : row::battle);
    put(in_a_turn ? machine_.target() : row::nobody);
    put(int{board_.rank.shared} | int{board_.news.stirred && with_clock_} << 1 |
        int{has_current_turn} << 2 | int{board_.news.disordered} << 3);
    for (const int local : locals) {
        put(machine_.at(operand_of(local)));
    }
    const auto turns =
        std::span(machine_.turns_.all).subspan(machine_.turns_.next - (has_current_turn ? 1 : 0));
    for (Turn& turn : turns) {
        turn.rank = 0;
    }
    put_list(turns);
    put_list(machine_.turns_.scheduled);
    put_list(board_.state().effects);
    put_list(board_.rank.undo);
    put_list(board_.rank.pending);
    put_list(board_.rank.moves);
    return {key_.data(), end_};
}

std::string_view Snapshots::take_ending() {
    key_.resize(std::max(key_.size(), (2 * cells_.size() + 16) * most_bytes_a_value));
    end_ = key_.data();
    put(1);
    put_cells(tallied_);
    put(static_cast<int>(board_.verdict().end));
    put(board_.verdict().winner);
    return {key_.data(), end_};
}

void Snapshots::select(std::string_view key) {
    const auto whole = [this] { return static_cast<int>(get()); };
    next_ = key.data();
    const bool is_ending = whole() != 0;
    decoded_.cells = initial_;
    for (int index = -1, step = whole(); step != 0; step = whole()) {
        decoded_.cells[index += step] = get();
    }
    decoded_.verdict = {};
    if (is_ending) {
        decoded_.verdict.end = static_cast<End>(whole());
        decoded_.verdict.winner = whole();
        return;
    }
    decoded_.position = whole();
    decoded_.actor = whole();
    decoded_.target = whole();
    decoded_.flags = whole();
    decoded_.locals.clear();
    for (const int local : live_locals(decoded_.position)) {
        decoded_.locals.emplace_back(local, get());
    }
    get_list(decoded_.turns);
    get_list(decoded_.scheduled);
    get_list(decoded_.effects);
    get_list(decoded_.undo);
    get_list(decoded_.pending);
    get_list(decoded_.moves);
}

void Snapshots::restore() {
    State& state = board_.edit((decoded_.flags & 8) == 0);
    double* const battle = board_.cells_of(row::battle);
    battle[slot::round] = battle[slot::seconds] = battle[slot::idle] = 0;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        state.cells[cells_[index]] = decoded_.cells[index];
    }
    state.effects = decoded_.effects;
    board_.conclude(decoded_.verdict);
    board_.rank.shared = (decoded_.flags & 1) != 0;
    board_.news.stirred = (decoded_.flags & 2) != 0;
    board_.rank.acting = board_.row_in(
        decoded_.turns.empty() ? row::nobody : decoded_.turns[0].actor, slot::seniority);
    board_.rank.undo = decoded_.undo;
    board_.rank.pending = decoded_.pending;
    board_.rank.moves = decoded_.moves;
    machine_.position_ = decoded_.position;
    machine_.passes_ = 0;
    machine_.turns_.all = decoded_.turns;
    machine_.turns_.next = (decoded_.flags & 4) != 0 ? 1 : 0;
    machine_.turns_.scheduled = decoded_.scheduled;
    machine_.bind(Bank::actor, decoded_.actor);
    machine_.bind(Bank::target, decoded_.target);
    for (const auto& [local, value] : decoded_.locals) {
        machine_.at(operand_of(local)) = value;
    }
}

}  // namespace muster
