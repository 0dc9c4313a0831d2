#include "machine/host.hpp"

#include "field/grid_field.hpp"
#include "machine/measuring.hpp"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

using Phase = muster_call::Phase;

// Runs one service. What it throws is kept until the plugin has returned.
template <class Result, class Service>
Result serve(muster_call* call, Result otherwise, const Service& service) noexcept {
    try {
        return service();
    } catch (...) {
        if (!call->interruption) {
            call->interruption = std::current_exception();
        }
        return otherwise;
    }
}

template <class Service>
void perform(muster_call* call, const Service& service) noexcept {
    serve(call, 0, [&] { return service(), 0; });
}

void require_phase(const muster_call* call, Phase least, const char* service) {
    if (least == Phase::create ? call->phase != Phase::create : call->phase < least) {
        throw Fault("it called {}, which only {} may do", service,
                    least == Phase::create  ? "create"
                    : least == Phase::stage ? "a stage"
                                            : "a stage or a function that is not pure");
    }
}

template <class Ask>
muster_status ask(muster_call* call, const char* service, const void* answer, const Ask& question) {
    return serve<muster_status>(call, MUSTER_PENDING, [&]() -> muster_status {
        require_phase(call, Phase::stage, service);
        if (answer == nullptr) {
            throw Fault("it gave {} nowhere to put the answer", service);
        }
        if (call->interruption) {
            return MUSTER_PENDING;
        }
        question();
        return MUSTER_OK;
    });
}

[[noreturn]] void bad_handle(const char* what, double handle) {
    throw Fault("it passed a bad handle: there is no {} {}", what, handle);
}

int checked(int handle, int count, const char* what) {
    if (handle < 0 || handle >= count) {
        bad_handle(what, handle);
    }
    return handle;
}

double checked(const muster_call* call, Type type, double value) {
    const bool sound = type == Type::unit ? value >= 0 && value < call->scenario.row_count() &&
                                                value == static_cast<int>(value)
                                          : call->values.holds(type, value);
    if (!sound) {
        bad_handle(type_names()[static_cast<int>(type)].c_str(), value);
    }
    return type == Type::integer   ? round_half_up(value)
           : type == Type::boolean ? value != 0
                                   : value;
}

int row_of(const muster_call* call, int row) {
    return checked(row, call->scenario.row_count(), "row");
}

// Handles of slots and tables start at 1, so that the 0 of a failed binding is never one.
const Lookup& table_of(const muster_call* call, int table) {
    const auto& tables = call->scenario.tables;
    return tables[checked(table - 1, static_cast<int>(tables.size()), "table")];
}

int slot_of(const muster_call* call, int slot) {
    return checked(slot - 1, call->scenario.stride(), "slot");
}

const Dice& dice_of(const muster_call* call, double handle) {
    return call->values.dice(checked(call, Type::dice, handle));
}

template <class T>
std::span<T> array_of(T* items, int count) {
    if (count < 0 || (count > 0 && items == nullptr)) {
        throw Fault("it passed an array of {} items that is not there", count);
    }
    return {items, static_cast<std::size_t>(count)};
}

template <class Find>
auto bind(muster_call* call, const char* service, const char* name, const Find& find) {
    return serve(call, decltype(find())(), [&] {
        require_phase(call, Phase::create, service);
        if (name == nullptr) {
            throw Fault("it gave {} no name", service);
        }
        return find();
    });
}

template <class T>
int index_in(const Named<T>& named, const char* name, const char* what) {
    const int index = named.index_of(name);
    if (index < 0) {
        throw Fault("{}", unknown(what, name, named.names()));
    }
    return index;
}

int bind_slot(muster_call* call, const char* name, int writable) {
    return bind(call, "slot", name, [&] {
        Scenario& scenario = *call->binding;
        const std::string_view given = name;
        const int direct = scenario.slots.index_of(given);
        const int prefixed = scenario.slots.index_of(
            given.starts_with("battle.") ? given.substr(7) : "battle." + std::string(given));
        const int engines = scenario.slots.index_of("engine." + std::string(given));
        const int slot = direct >= 0     ? direct
                         : prefixed >= 0 ? prefixed
                         : engines >= 0  ? engines
                                         : index_in(scenario.slots, name, "attribute");
        if (writable != 0 && scenario.slots[slot].change < Slot::Change::by_rules) {
            throw Fault("{} cannot be bound as writable", in_quotes(name));
        }
        scenario.plugins_read[slot] = true;
        scenario.plugins_write[slot] = scenario.plugins_write[slot] || writable != 0;
        return slot + 1;
    });
}

void change_slot(muster_call* call, Change::Kind kind, int row, int handle, double value) {
    perform(call, [&] {
        require_phase(call, Phase::stage, kind == Change::Kind::set ? "set" : "add");
        const int slot = slot_of(call, handle);
        const Slot& about = call->scenario.slots[slot];
        if (!call->scenario.plugins_write[slot] ||
            (kind == Change::Kind::add && !is_numeric(about.type))) {
            throw Fault(
                "it changed {}, which it did not bind as writable, or added to what is no number",
                in_quotes(about.name));
        }
        call->board->change({kind, row_of(call, row), slot, checked(call, about.type, value)});
    });
}

muster_value make_dice(muster_call* call, const muster_dice_group* groups, int count, double bonus,
                       double least) {
    return serve(call, 0.0, [&] {
        Pool pool{{}, bonus, least};
        for (const muster_dice_group& group : array_of(groups, count)) {
            pool.groups.push_back({group.count, group.sides, group.explodes != 0});
        }
        return 1.0 * call->values.intern(std::move(pool));
    });
}

int dice_groups(muster_call* call, double dice, muster_dice_group* groups, int capacity,
                double* bonus) {
    return serve(call, 0, [&] {
        const Pool& pool = dice_of(call, dice).pool();
        const auto room = array_of(groups, capacity);
        for (std::size_t index = 0; index < std::min(room.size(), pool.groups.size()); ++index) {
            const DiceGroup& group = pool.groups[index];
            room[index] = {group.sign * group.count, group.sides, group.explodes ? 1 : 0};
        }
        array_of(bonus, 1)[0] = pool.bonus;
        return static_cast<int>(pool.groups.size());
    });
}

template <class List>
int give_pair(const List& list, int index, double* first, double* second) {
    if (index < 0 || index >= std::ssize(list)) {
        return 0;
    }
    const auto& [a, b] = list[index];
    array_of(first, 1)[0] = a;
    array_of(second, 1)[0] = b;
    return 1;
}

muster_status band(muster_call* call, double dice, const double* thresholds, int count,
                   int* reached) {
    return ask(call, "band", reached, [&] {
        const Throw roll{&dice_of(call, dice)};
        const auto levels = array_of(thresholds, count);
        if (!std::ranges::is_sorted(levels)) {
            throw Fault("it gave band thresholds that do not ascend");
        }
        *reached =
            roll.certain()
                ? static_cast<int>(std::ranges::count_if(
                      levels,
                      [&](double level) { return roll.dice->pool().bonus + total_slack >= level; }))
                : call->chance->band(roll, levels);
    });
}

muster_status successes(muster_call* call, double dice, int tries, double at_least,
                        int* succeeded) {
    return ask(call, "successes", succeeded, [&] {
        const Throw roll{&dice_of(call, dice)};
        if (tries < 0 || tries > limits::men) {
            throw Fault("it asked for {} tries", tries);
        }
        *succeeded = roll.certain()
                         ? (roll.dice->pool().bonus + total_slack >= at_least ? tries : 0)
                         : static_cast<int>(call->chance->successes(roll, tries, at_least));
    });
}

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

const void* extension(muster_call* /*call*/, const char* name) {
    static constexpr muster_tally tallying{tally};
    static constexpr muster_field field{
        .size = sizeof(muster_field),
        .distance = measure_between<Measure::distance, double>,
        .way = measure_between<Measure::way, double>,
        .aspect = measure_between<Measure::aspect, double>,
        .contact = measure_between<Measure::contact, double>,
        .files = measure_between<Measure::files, double>,
        .opponent = measure_between<Measure::opponent, int>,
        .can_reach = measure_between<Measure::can_reach, int>,
    };
    static constexpr muster_grid squares{sizeof(muster_grid), stand_on_grid, look_at_square,
                                         route_on_grid};
    const std::string_view wanted = name != nullptr ? name : "";
    return wanted == MUSTER_TALLY   ? static_cast<const void*>(&tallying)
           : wanted == MUSTER_GRID  ? static_cast<const void*>(&squares)
           : wanted == MUSTER_FIELD ? &field
                                    : nullptr;
}

muster_status draw(muster_call* call, const int* weights, int count, int* drawn) {
    return ask(call, "draw", drawn, [&] {
        const auto all = array_of(weights, count);
        const long total = std::accumulate(all.begin(), all.end(), 0L);
        if (total < 1 || total > limits::die_sides || std::ranges::min(all) < 0) {
            throw Fault("the weights of a draw must add up to between 1 and {}",
                        format_count(limits::die_sides));
        }
        *drawn = call->chance->draw(all);
    });
}

constexpr muster_host host{
    .size = sizeof(muster_host),
    .extension = extension,
    .fail = [](muster_call* call, const char* message) -> muster_status {
        perform(call, [&] {
            call->failure = message != nullptr && !invalid_utf8(message) ? message : "";
        });
        return MUSTER_FAILED;
    },
    .slot = bind_slot,
    .word =
        [](muster_call* call, const char* text) {
            return bind(call, "word", text, [&] { return 1.0 * call->values.word(text); });
        },
    .option =
        [](muster_call* call, const char* name) {
            const auto& options = call->scenario.rules.options;
            return bind(call, "option", name, [&] {
                return value_of(options[index_in(options, name, "option")], call->values);
            });
        },
    .table =
        [](muster_call* call, const char* name) {
            return bind(call, "table", name,
                        [&] { return index_in(call->scenario.rules.tables, name, "table") + 1; });
        },
    .column =
        [](muster_call* call, int table, const char* name) {
            return bind(call, "column", name, [&] {
                const Names& columns =
                    call->scenario.rules.tables.find(table_of(call, table).name)->columns;
                if (find_key(columns, name) < 0) {
                    throw Fault("{}", unknown("column", name, columns));
                }
                return find_key(columns, name);
            });
        },
    .table_size =
        [](muster_call* call, int table) {
            return serve(call, 0, [&] { return table_of(call, table).rows.size(); });
        },
    .table_find =
        [](muster_call* call, int table, double key) {
            return serve(call, -1, [&] {
                const Keys& keys = table_of(call, table).rows;
                return keys.find(checked(call, keys.type(), key));
            });
        },
    .table_key =
        [](muster_call* call, int table, int line) {
            return serve(call, 0.0, [&] {
                const Keys& keys = table_of(call, table).rows;
                return keys[checked(line, keys.size(), "table line")];
            });
        },
    .table_cell =
        [](muster_call* call, int table, int line, int column) {
            return serve(call, 0.0, [&] {
                const Lookup& lookup = table_of(call, table);
                const double cell =
                    lookup.cell(checked(line, lookup.rows.size(), "table line"),
                                checked(column, static_cast<int>(lookup.types.size()), "column"));
                return std::isnan(cell) ? 0 : cell;
            });
        },
    .make_dice = make_dice,
    .dice_groups = dice_groups,
    .dice_outcome =
        [](muster_call* call, double dice, int index, double* total, double* chance) {
            return serve(call, 0, [&] {
                return give_pair(dice_of(call, dice).distribution().outcomes(), index, total,
                                 chance);
            });
        },
    .entry =
        [](muster_call* call, double collection, int index, double* word, double* number) {
            return serve(call, 0, [&] {
                return give_pair(call->values.collection(checked(call, Type::map, collection)),
                                 index, word, number);
            });
        },
    .row_count =
        [](muster_call* call) {
            return serve(call, 0, [&] {
                require_phase(call, Phase::function, "row_count");
                return call->scenario.row_count();
            });
        },
    .get =
        [](muster_call* call, int row, int slot) {
            return serve(call, 0.0, [&] {
                require_phase(call, Phase::function, "get");
                return call->board->get(row_of(call, row), slot_of(call, slot));
            });
        },
    .set = [](muster_call* call, int row, int slot,
              double value) { change_slot(call, Change::Kind::set, row, slot, value); },
    .add = [](muster_call* call, int row, int slot,
              double amount) { change_slot(call, Change::Kind::add, row, slot, amount); },
    .place =
        [](muster_call* call, int row, double x, double y) {
            perform(call, [&] {
                require_phase(call, Phase::stage, "place");
                call->board->change({Change::Kind::place, row_of(call, row), 0,
                                     checked(call, Type::number, x),
                                     checked(call, Type::number, y)});
            });
        },
    .schedule =
        [](muster_call* call, int actor, int target, double rank) {
            perform(call, [&] {
                require_phase(call, Phase::stage, "schedule");
                schedule(*call->scheduled, {row_of(call, actor), row_of(call, target),
                                            checked(call, Type::number, rank)});
            });
        },
    .roll =
        [](muster_call* call, double dice, double* total) {
            return ask(call, "roll", total, [&] {
                const Throw roll{&dice_of(call, dice)};
                *total = roll.certain() ? roll.dice->pool().bonus : call->chance->total(roll);
            });
        },
    .band = band,
    .successes = successes,
    .draw = draw,
};

thread_local const BoundRoutine* running = nullptr;

// Runs plugin code, and turns whatever went wrong in it into an exception.
template <class Enter>
void cross(muster_call& call, const Enter& enter) {
    muster_status status = MUSTER_FAILED;
    try {
        status = enter();
    } catch (const std::exception& error) {
        call.failure = fmt::format("it threw an exception: {}", error.what());
    } catch (...) {
        call.failure = "it threw an exception";
    }
    running = nullptr;
    if (call.interruption) [[unlikely]] {
        call.failure.clear();
        std::rethrow_exception(std::exchange(call.interruption, nullptr));
    }
    if (status != MUSTER_OK) [[unlikely]] {
        const std::string message = std::exchange(call.failure, {});
        throw Fault("{}", message.empty() ? fmt::format("it returned status {}", status) : message);
    }
}

}  // namespace

const BoundRoutine* routine_running() {
    return running;
}

double value_of(const Option& option, Values& values) {
    const std::string& text = option.value.text;
    return option.type == Type::word   ? values.word(text)
           : option.type == Type::dice ? values.intern(*parse_dice(text))
                                       : read_literal(text, values).value;
}

void bind_plugins(Scenario& scenario) {
    for (const auto& plugin : scenario.rules.plugins) {
        muster_call call{scenario, scenario.values, &scenario};
        std::shared_ptr<void> constants;
        try {
            cross(call, [&] {
                void* made = nullptr;
                const muster_status status =
                    plugin->create ? plugin->create(&host, &call, &made) : MUSTER_OK;
                if (status == MUSTER_OK) {
                    // The deleter keeps the library loaded for as long as its constants live.
                    constants.reset(made, [plugin](void* own) {
                        if (plugin->destroy != nullptr) {
                            plugin->destroy(own);
                        }
                    });
                }
                return status;
            });
        } catch (const Fault& fault) {
            fail(scenario.rules.where, "plugin {} failed in create: {}", plugin->path.string(),
                 fault.what());
        }
        for (const PluginRoutine& routine : plugin->routines) {
            scenario.routines.push_back(
                {plugin.get(), &routine, fold_key(routine.name), constants});
        }
    }
}

void call_plugin(muster_call& call, const BoundRoutine& bound, const double* inputs,
                 double* outputs) {
    const PluginRoutine& routine = *bound.routine;
    call.phase = routine.kind == MUSTER_STAGE      ? Phase::stage
                 : routine.kind == MUSTER_FUNCTION ? Phase::function
                                                   : Phase::pure_function;
    for (std::size_t index = 0; index < routine.outputs.size(); ++index) {
        outputs[index] = 0;
    }
    running = &bound;
    try {
        cross(call,
              [&] { return routine.run(bound.constants.get(), &host, &call, inputs, outputs); });
        for (const Parameter& output : routine.outputs) {
            *outputs = checked(&call, output.type, *outputs);
            ++outputs;
        }
    } catch (const BadDice&) {
        throw;
    } catch (const Fault& fault) {
        throw Fault("{}.{} in {} failed: {}", bound.plugin->name, routine.name,
                    bound.plugin->path.string(), fault.what());
    }
}

}  // namespace muster
