// The services of `muster_host`.
#include "machine/services.hpp"

#include <algorithm>
#include <numeric>

namespace muster::services {
namespace {

// Handles of slots and tables start at 1, so that the 0 of a failed binding is never one.
const Lookup& table_of(const muster_call* call, int table) {
    const auto& tables = call->scenario.tables;
    return tables[checked(table - 1, static_cast<int>(tables.size()), "table")];
}

int slot_of(const muster_call* call, int slot) {
    return checked(slot - 1, call->scenario.stride(), "slot");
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
int index_in(const Named<T>& named, const std::string& name, const char* what) {
    const int index = named.index_of(name);
    if (index < 0) {
        throw Fault("{}", unknown(what, name, named.names()));
    }
    return index;
}

// A ruleset's own name hides the engine's.
int slot_named(const Scenario& scenario, const std::string& prefix, const std::string& name) {
    const std::string bare = name.starts_with("battle.") ? name.substr(7) : name;
    for (const std::string& engines : {name, "battle." + bare, bare, "engine." + name}) {
        if (const int own = scenario.rules.attributes.index_of(prefix + engines); own >= 0) {
            return scenario.first_attribute + own;
        }
        if (const int slot = scenario.slots.index_of(engines);
            slot >= 0 && slot < scenario.first_attribute) {
            return slot;
        }
    }
    throw Fault("{}", unknown("attribute", prefix + name, scenario.slots.names()));
}

int bind_slot(muster_call* call, const char* name, int writable) {
    return bind(call, "slot", name, [&] {
        Scenario& scenario = *call->binding;
        const int slot = slot_named(scenario, call->prefix, name);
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
        const Change change{kind, row_of(call, row), slot, checked(call, about.type, value)};
        // Most sets change nothing, which the board sees at a glance.
        kind == Change::Kind::set ? call->board->set(row, slot, change.a)
                                  : call->board->change(change);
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
            if (!group.is_plain()) {
                throw Fault("it needs plain or exploding dice, and was given {}", notation(pool));
            }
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
                return value_of(options[index_in(options, call->prefix + name, "option")],
                                call->values);
            });
        },
    .table =
        [](muster_call* call, const char* name) {
            return bind(call, "table", name, [&] {
                return index_in(call->scenario.rules.tables, call->prefix + name, "table") + 1;
            });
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

}  // namespace

const muster_host& host_table() {
    return host;
}

void interrupt(muster_call* call) noexcept {
    if (!call->interruption) {
        call->interruption = std::current_exception();
    }
}

void wrong_phase(Phase least, const char* service) {
    throw Fault("it called {}, which only {} may do", service,
                least == Phase::create  ? "create"
                : least == Phase::stage ? "a stage"
                                        : "a stage or a function that is not pure");
}

void bad_handle(const char* what, double handle) {
    throw Fault("it passed a bad handle: there is no {} {}", what, handle);
}

void bad_value(Type type, double value) {
    bad_handle(type_names()[static_cast<int>(type)].c_str(), value);
}

void bad_array(int count) {
    throw Fault("it passed an array of {} items that is not there", count);
}

}  // namespace muster::services
