// The engine's services as C++ objects. Plugins include <muster/plugin.hpp>.
#pragma once

#include <muster/values.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <limits>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace muster {

// Tables, dice and collections, which can be read at any time.
class Host {
public:
    Host(const muster_host* host, muster_call* call) : host_(host), call_(call) {}

    int size(Table table) const { return host_->table_size(call_, raw(table)); }

    template <class Key>
    std::optional<int> find(Table table, Key key) const {
        const int line = host_->table_find(call_, raw(table), to_value(key));
        return line < 0 ? std::nullopt : std::optional(line);
    }

    template <class T = double>
    T key(Table table, int line) const {
        return from_value<T>(host_->table_key(call_, raw(table), line));
    }

    template <class T = double>
    T cell(Table table, int line, Column column = Column::first) const {
        return from_value<T>(host_->table_cell(call_, raw(table), line, raw(column)));
    }

    Dice dice(std::span<const DiceGroup> groups, double bonus = 0,
              double least = -std::numeric_limits<double>::infinity()) const {
        return from_value<Dice>(
            host_->make_dice(call_, groups.data(), count(groups), bonus, least));
    }

    Dice dice(int how_many, int sides) const {
        const DiceGroup group{how_many, sides, 0};
        return dice({&group, 1});
    }

    DiceParts parts(Dice pool) const {
        DiceParts found;
        const int groups = host_->dice_groups(call_, to_value(pool), nullptr, 0, &found.bonus);
        found.groups.resize(static_cast<std::size_t>(groups));
        host_->dice_groups(call_, to_value(pool), found.groups.data(), groups, &found.bonus);
        return found;
    }

    std::vector<DiceOutcome> outcomes(Dice pool) const {
        std::vector<DiceOutcome> all;
        DiceOutcome next;
        while (host_->dice_outcome(call_, to_value(pool), count(all), &next.total, &next.chance) !=
               0) {
            all.push_back(next);
        }
        return all;
    }

    std::optional<Entry> entry(Collection collection, int index) const {
        muster_value word = 0;
        double number = 0;
        if (host_->entry(call_, to_value(collection), index, &word, &number) == 0) {
            return std::nullopt;
        }
        return Entry{from_value<Word>(word), number};
    }

    std::optional<Entry> entry(Words set, int index) const {
        return entry(Collection{raw(set)}, index);
    }

    // A named extension, such as MUSTER_GRID. Its functions take `handle()` first.
    template <class Extension>
    const Extension& extension(const char* name) const {
        return needed(static_cast<const Extension*>(host_->extension(call_, name)));
    }
    muster_call* handle() const { return call_; }

protected:
    template <class T>
    friend class Scratch;

    // Asks the engine only once. Null if it lacks the extension.
    template <class Extension>
    [[gnu::visibility("hidden")]] const Extension* offered(const char* name) const {
        static const void* const found = host_->extension(call_, name);
        return static_cast<const Extension*>(found);
    }

    template <class Extension>
    static const Extension& needed(const Extension* extension) {
        if (extension == nullptr) {
            throw std::runtime_error("it needs Muster 1.1 or later");
        }
        return *extension;
    }

    template <class Handle>
    static std::int32_t raw(Handle handle) {
        return static_cast<std::int32_t>(handle);
    }

    static std::int32_t count(const auto& items) { return static_cast<std::int32_t>(items.size()); }

    const muster_host* host_;
    muster_call* call_;
};

// An allocator whose memory the engine takes back, all at once, when the call returns.
template <class T>
class Scratch {
public:
    using value_type = T;

    Scratch(const Host& host) : host_(host) {}
    template <class Other>
    Scratch(const Scratch<Other>& other) : host_(other.host()) {}

    T* allocate(std::size_t count) const {
        static_assert(alignof(T) <= alignof(std::max_align_t));
        void* memory = Host::needed(host_.offered<muster_scratch>(MUSTER_SCRATCH))
                           .take(host_.handle(), count * sizeof(T));
        if (memory == nullptr) {
            throw Unanswered{MUSTER_FAILED};
        }
        return static_cast<T*>(memory);
    }
    void deallocate(T* /*memory*/, std::size_t /*count*/) const {}

    const Host& host() const { return host_; }
    bool operator==(const Scratch& other) const { return host_.handle() == other.host_.handle(); }

private:
    Host host_;
};

// A vector that lasts for one call: `muster::List<Unit> foes(call);`
template <class T>
using List = std::vector<T, Scratch<T>>;

// Binds names to handles, in a plugin's constructor.
class Loader : public Host {
public:
    using Host::Host;

    Slot slot(const char* name) const { return Slot{host_->slot(call_, name, 0)}; }
    Slot writable(const char* name) const { return Slot{host_->slot(call_, name, 1)}; }
    Word word(const char* text) const { return from_value<Word>(host_->word(call_, text)); }
    Table table(const char* name) const { return Table{host_->table(call_, name)}; }

    Column column(Table table, const char* name) const {
        return Column{host_->column(call_, raw(table), name)};
    }

    template <class T = double>
    T option(const char* name) const {
        return from_value<T>(host_->option(call_, name));
    }
};

// One call of a stage or function.
class Call : public Host {
public:
    Call(const muster_host* host, muster_call* call, const muster_value* in, muster_value* out)
        : Host(host, call), inputs_(in), outputs_(out) {}

    // For a signature given as text, the inputs in their order: `auto [skill, foe] =
    // call.inputs<double, Unit>();`
    template <class... T>
    std::tuple<T...> inputs() const {
        return [this]<std::size_t... Index>(std::index_sequence<Index...>) {
            return std::tuple<T...>{from_value<T>(inputs_[Index])...};
        }(std::index_sequence_for<T...>{});
    }

    // And the outputs in theirs.
    template <class... T>
    void give(T... values) const {
        std::size_t index = 0;
        ((outputs_[index++] = to_value(values)), ...);
    }

    int row_count() const { return host_->row_count(call_); }

    template <class T = double>
    T get(Unit unit, Slot slot) const {
        const auto row = static_cast<std::uint32_t>(unit);
        const auto column = static_cast<std::uint32_t>(slot) - 1;
        if (row < static_cast<std::uint32_t>(view_.rows) &&
            column < static_cast<std::uint32_t>(view_.slots)) [[likely]] {
            return from_value<T>(
                view_.cells[row * static_cast<std::size_t>(view_.stride) + column]);
        }
        return from_value<T>(ask_for(unit, slot));
    }

    template <class T>
    void set(Unit unit, Slot slot, T value) const {
        host_->set(call_, raw(unit), raw(slot), to_value(value));
    }

    void add(Unit unit, Slot slot, double amount) const {
        host_->add(call_, raw(unit), raw(slot), amount);
    }

    void place(Unit unit, double x, double y) const { host_->place(call_, raw(unit), x, y); }

    // These measure the field, as the functions of the same names in formulas do.
    double distance(Unit from, Unit to) const {
        return field().distance(call_, raw(from), raw(to));
    }
    double way(Unit from, Unit to) const { return field().way(call_, raw(from), raw(to)); }
    Word aspect(Unit of, Unit other) const {
        return from_value<Word>(field().aspect(call_, raw(of), raw(other)));
    }
    double contact(Unit of, Unit enemy) const {
        return field().contact(call_, raw(of), raw(enemy));
    }
    double files(Unit of, Unit enemy) const { return field().files(call_, raw(of), raw(enemy)); }
    Unit opponent(Unit of, Unit preferred = {}) const {
        return from_value<Unit>(field().opponent(call_, raw(of), raw(preferred)));
    }
    bool can_reach(Unit from, Unit to) const {
        return field().can_reach(call_, raw(from), raw(to)) != 0;
    }

    void schedule(Unit actor, Unit target, double rank) const {
        host_->schedule(call_, raw(actor), raw(target), rank);
    }

    double roll(Dice pool) const {
        double total = 0;
        require(host_->roll(call_, to_value(pool), &total));
        return total;
    }

    // A roll that is not the actor's. At the table it goes by this name.
    double roll_for(Unit unit, const char* what, Dice pool) const {
        if (const auto* roller = offered<muster_roller>(MUSTER_ROLLER)) {
            roller->hand_to(call_, static_cast<std::int32_t>(unit), what);
        }
        return roll(pool);
    }

    int band(Dice pool, std::span<const double> thresholds) const {
        std::int32_t reached = 0;
        require(host_->band(call_, to_value(pool), thresholds.data(), count(thresholds), &reached));
        return reached;
    }

    bool reaches(Dice pool, double threshold) const { return band(pool, {&threshold, 1}) == 1; }

    int successes(Dice pool, int tries, double at_least) const {
        std::int32_t succeeded = 0;
        require(host_->successes(call_, to_value(pool), tries, at_least, &succeeded));
        return succeeded;
    }

    // How many of the tries give each of `outcomes(pool)`.
    std::vector<std::int64_t> tally(Dice pool, std::int64_t tries) const {
        std::vector<std::int64_t> counts(outcomes(pool).size());
        require(extension<muster_tally>(MUSTER_TALLY)
                    .tally(call_, to_value(pool), tries, counts.data(), count(counts)));
        return counts;
    }

    int draw(std::span<const std::int32_t> weights) const {
        std::int32_t drawn = 0;
        require(host_->draw(call_, weights.data(), count(weights), &drawn));
        return drawn;
    }

    // Whether `log` is heard: only in a stage, and never in odds.
    bool listening() const {
        const auto* found = offered<muster_log>(MUSTER_LOG);
        return found != nullptr && found->listening(call_) != 0;
    }

    // Adds a line, made of texts and numbers, to the explanation of the step.
    template <class... Part>
    void log(const Part&... parts) const {
        if (listening()) {
            std::string line;
            (append(line, parts), ...);
            offered<muster_log>(MUSTER_LOG)->write(call_, line.c_str());
        }
    }

private:
    const muster_field& field() const { return needed(offered<muster_field>(MUSTER_FIELD)); }

    // The engine answers the first read of a call, and any bad one, which it reports.
    [[gnu::noinline]] muster_value ask_for(Unit unit, Slot slot) const {
        const muster_value value = host_->get(call_, raw(unit), raw(slot));
        if (const auto* cells = offered<muster_cells>(MUSTER_CELLS)) {
            view_ = cells->view(call_);
        }
        return value;
    }

    static void append(std::string& line, std::string_view text) { line += text; }
    static void append(std::string& line, double number) {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.10g", number);
        line += digits;
    }

    static void require(muster_status status) {
        if (status != MUSTER_OK) {
            throw Unanswered{status};
        }
    }

    const muster_value* inputs_;
    muster_value* outputs_;
    mutable muster_view view_{};
};

}  // namespace muster
