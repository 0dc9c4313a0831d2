// The services that a plugin asks for by name.
#include "field/grid_field.hpp"
#include "machine/measuring.hpp"
#include "machine/services.hpp"

#include <algorithm>

namespace muster::services {
namespace {

muster_status tally(muster_call* call, double dice, std::int64_t tries, std::int64_t* counts,
                    int outcomes) {
    return ask(call, "tally", counts, [&] {
        const Dice& rolled = dice_of(call, dice);
        if (tries < 0 || static_cast<double>(tries) > limits::dice_counted) {
            throw Fault("it asked for {} tries", tries);
        }
        if (outcomes != std::ssize(rolled.distribution().outcomes())) {
            throw Fault("it gave tally room for {} outcomes, and the dice have {}", outcomes,
                        rolled.distribution().outcomes().size());
        }
        std::ranges::copy(call->chance->tally(rolled, tries), counts);
    });
}

template <Measure What, class Result>
Result measure_between(muster_call* call, int a, int b) {
    return serve(call, Result(), [&] {
        require_phase(call, Phase::function, "the field");
        return static_cast<Result>(
            measure_field(*call->board, What, row_of(call, a), row_of(call, b)));
    });
}

grid::GridField& grid_of(const muster_call* call) {
    require_phase(call, Phase::function, "the grid");
    if (call->scenario.rules.square <= 0) {
        throw Fault("it asked about the grid, and the ruleset has no square");
    }
    return static_cast<grid::GridField&>(call->board->field());
}

muster_stand stand_on_grid(muster_call* call, int row) {
    return serve(call, muster_stand{}, [&] {
        const grid::Pieces& pieces = grid_of(call).pieces();
        const grid::Area area = pieces.area_of(row_of(call, row));
        return muster_stand{area.low, area.high, static_cast<int>(pieces.heading_of(row))};
    });
}

muster_sight look_at_square(muster_call* call, int unit, muster_square square) {
    return serve(call, muster_sight{0, 0, 0, 0, 1, 1, 0},
                 [&] { return grid_of(call).pieces().look(row_of(call, unit), square); });
}

int route_on_grid(muster_call* call, const muster_errand* wanted, muster_pose* poses,
                  int capacity) {
    return serve(call, 0, [&] {
        const muster_errand& errand = array_of(wanted, 1)[0];
        row_of(call, errand.toward);
        for (const int slot : {errand.entry_cost, errand.obstacle}) {
            checked(slot, call->scenario.stride() + 1, "slot");
        }
        const auto costs = {errand.wheel, errand.backwards, errand.obstacle_detour,
                            errand.contact_detour};
        if (!call->scenario.unit_rows().holds(errand.of) || errand.farthest < 0 ||
            !std::ranges::all_of(costs, [](double cost) { return cost >= 0; })) {
            throw Fault("it asked for a route for what is no unit, or at a cost below 0");
        }
        const auto room = array_of(poses, capacity);
        const std::vector<grid::Pose>& route = grid_of(call).route(errand).poses;
        const std::size_t count = std::min(room.size(), route.size());
        for (std::size_t index = 0; index < count; ++index) {
            room[index] = {route[index].square, static_cast<int>(route[index].heading)};
        }
        return static_cast<int>(count);
    });
}

muster_view view_cells(muster_call* call) {
    return serve(call, muster_view{}, [&] {
        require_phase(call, Phase::function, "view");
        const int stride = call->scenario.stride();
        return muster_view{call->board->cells_of(0), call->scenario.row_count(), stride, stride};
    });
}

void* take_scratch(muster_call* call, std::size_t bytes) {
    return serve<void*>(call, nullptr, [&] { return call->scratch.take(bytes); });
}

int is_listening(muster_call* call) {
    return call->log != nullptr && call->phase == Phase::stage ? 1 : 0;
}

void write_log(muster_call* call, const char* line) {
    constexpr std::size_t longest_line = 1000;
    constexpr std::size_t most_lines = 100;
    if (is_listening(call) == 0) {
        return;
    }
    perform(call, [&] {
        if (line == nullptr || std::strlen(line) > longest_line ||
            std::strchr(line, '\n') != nullptr || invalid_utf8(line)) {
            throw Fault("it logged what is not one line of UTF-8, of up to {} bytes",
                        format_count(longest_line));
        }
        if (call->log->size() <= most_lines) {
            call->log->emplace_back(call->log->size() < most_lines ? line : "and more");
        }
    });
}

void hand_roll_to(muster_call* call, std::int32_t unit, const char* what) {
    if (is_listening(call) == 0) {
        return;
    }
    perform(call, [&] {
        if (unit < 0 || unit >= call->scenario.row_count() || what == nullptr ||
            std::strlen(what) > limits::name_bytes || invalid_utf8(what)) {
            throw Fault("it handed a roll to a bad handle, or gave it a bad name");
        }
        call->next_roll->emplace(unit, one_line(what));
    });
}

constexpr muster_tally tallying{tally};
constexpr muster_field measuring{
    .size = sizeof(muster_field),
    .distance = measure_between<Measure::distance, double>,
    .way = measure_between<Measure::way, double>,
    .aspect = measure_between<Measure::aspect, double>,
    .contact = measure_between<Measure::contact, double>,
    .files = measure_between<Measure::files, double>,
    .opponent = measure_between<Measure::opponent, int>,
    .can_reach = measure_between<Measure::can_reach, int>,
};
constexpr muster_grid squares{sizeof(muster_grid), stand_on_grid, look_at_square, route_on_grid};
constexpr muster_cells viewing{sizeof(muster_cells), view_cells};
constexpr muster_scratch lending{sizeof(muster_scratch), take_scratch};
constexpr muster_log logging{sizeof(muster_log), is_listening, write_log};
constexpr muster_roller handing{sizeof(muster_roller), hand_roll_to};

constexpr std::pair<std::string_view, const void*> extensions[] = {
    {MUSTER_TALLY, &tallying}, {MUSTER_FIELD, &measuring}, {MUSTER_GRID, &squares},
    {MUSTER_CELLS, &viewing},  {MUSTER_SCRATCH, &lending}, {MUSTER_LOG, &logging},
    {MUSTER_ROLLER, &handing}};

}  // namespace

const void* extension(muster_call* /*call*/, const char* name) {
    for (const auto& [known, table] : extensions) {
        if (name != nullptr && known == name) {
            return table;
        }
    }
    return nullptr;
}

}  // namespace muster::services
