// Type-checks formulas and turns them into instructions.
#pragma once

#include "compile/emitter.hpp"
#include "compile/kept_dice.hpp"
#include "machine/search.hpp"
#include "world/scenario.hpp"

#include <set>

namespace muster {

// What can happen in one battle. Code that depends on anything else is left out.
struct Possible {
    std::vector<bool> nonzero;  // by slot
    std::vector<bool> orders;
    std::vector<bool> effects;  // by modifier group

    bool operator==(const Possible&) const = default;
};

struct Value {
    Type type = Type::zero;
    Operand at;
    Operand bonus;  // what is added to dice
    const Slot* slot = nullptr;
    const Names* domain = nullptr;
    KeptDice* kept = nullptr;
};

struct Variable {
    std::string name;
    std::string key;
    Value value;
};

struct StepOutputs {
    const std::string* id = nullptr;
    std::string key;
    bool runs = true;
    std::vector<Variable> outputs;
};

// `maybe` means that code was emitted. Otherwise there is none, and the caller decides.
enum class Truth { no, yes, maybe };

// Gives a variable another value until the end of the scope.
template <class T>
class Scoped {
public:
    Scoped(T& variable, std::type_identity_t<T> value)
        : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
    ~Scoped() { variable_ = std::move(saved_); }
    Scoped(const Scoped&) = delete;
    Scoped& operator=(const Scoped&) = delete;

private:
    T& variable_;
    T saved_;
};

class FormulaCompiler {
public:
    // With nothing known to be `possible`, every branch is compiled, and so checked.
    FormulaCompiler(const Scenario& scenario, Emitter& out, const Possible* possible);

    Value value(const Formula& formula);
    // One operand. Dice come as one handle, with their bonus in it.
    Operand as(Type type, const Formula& formula, const Names* domain = nullptr);
    // Dice and a bonus that are about to be rolled, from dice or a number.
    Value dice(const Formula& formula);
    // Works out what follows some dice. If that rolls, they are rolled first and become a number,
    // so that faces are asked for in the order written.
    Value in_order_after(Value& dice, const std::function<Value()>& next);
    // The same value, under a name by which it may be read many times.
    Value named(Value value, const std::string& name, const std::string& formula);
    Operand store(const Value& value);
    struct Reading {
        const Formula* bound = nullptr;
        bool is_most = false;
    };
    // Rolls the dice once, and counts those within each bound.
    std::vector<Value> readings(const Formula& dice, std::span<const Reading> wanted);
    // Jumps if the formula's truth is `sense`. An empty formula is true.
    Truth jump_if(bool sense, const Formula& formula, Label to);
    // What the attribute works out to for the actor, stated or derived.
    Operand attribute(int index);

    // A step may be written out many times, and its text is parsed once.
    const Formula& parsed(const std::string& text, const Location& where);
    const Formula& parsed(const Node& node);

    struct Destination {
        Operand row;
        int slot = 0;
    };
    Destination destination(const Assignment& assignment);
    Value read(const Value& row, int slot);
    Group group_named(const std::string& name, const Location& where) const;
    bool is_always_zero(int slot) const {
        return possible_ != nullptr && !possible_->nonzero[slot];
    }

    // Of a pipeline's "input" or "result".
    std::string no_such(const std::string& prefix, const std::string& name) const;

    // A stored house rule may use a name that the rules no longer have. Such a name is zero, and
    // what is done to it is not done. Returns whether this is one, and lists it if so.
    bool lapses(const Location& where, const std::string& name) const;
    template <class Work>
    auto unless_lapsed(const Work& work) -> decltype(work()) {
        try {
            return work();
        } catch (const Lapse&) {
            return {};
        }
    }
    mutable Diagnostics lapsed;

    // What formulas can see and do, which the caller changes as it goes.
    bool may_roll = false;
    bool cues_modifiers = false;
    bool cues_inputs = false;
    bool traces_inputs = false;
    bool traces_within = false;  // terms, modifiers and searches
    bool has_it = false;
    bool counts_whole_units = false;  // as a battle's own orders do, knowing nothing of parts
    std::optional<Operand> proposed_destination;
    std::vector<Variable> variables;
    std::vector<StepOutputs> steps;
    DiceKeeper keeper;

    // What they have used.
    bool used_target = false;
    std::size_t earliest_step_read = 0;
    std::set<int> used_words;
    std::vector<bool> used_groups;
    std::vector<std::pair<int, bool>> used_slots;  // and whether it was the actor's own

private:
    struct Lapse {};
    using Arguments = std::span<const Expr>;
    using Members = std::span<const Expr* const>;
    enum class Wanted { anything, dice_to_roll, dice_to_keep };

    // Makes a formula the one whose errors are reported, and counts how deep they nest.
    class Inside {
    public:
        Inside(FormulaCompiler& compiler, const Formula& formula);
        ~Inside() { out_.locate(*location_); }
        Inside(const Inside&) = delete;
        Inside& operator=(const Inside&) = delete;

    private:
        Emitter& out_;
        const Location* location_;
        Scoped<const Formula*> formula_;
        Scoped<std::size_t> depth_;
    };

    [[noreturn]] void error(const Expr& at, const std::string& message) const;
    [[noreturn]] void mismatch(const Expr& at, Type wanted, Type found) const;
    template <class T>
    int index_of(const Named<T>& all, const Expr& name, std::string_view what) const {
        const int index = rules_.find(all, name.key, formula_->where);
        return index >= 0 ? index
                          : rules_.require(all, name.name, what, formula_->locate(name.begin));
    }
    std::optional<double> known(const Value& value) const;
    Value constant(Type type, double value) { return {type, out_.constant(value)}; }

    // expressions.cpp
    Value value(const Expr& expr);
    Value unexplained(const Expr& expr);
    Value value_for(Wanted wanted, const Expr& expr);
    Value number(const Expr& expr) { return to_number(value_for(Wanted::anything, expr), expr); }
    Value to_number(const Value& value, const Expr& at, bool is_plainly_a_roll = false);
    void note_roll(const Value& dice, const Expr& at, bool is_plainly_a_roll);
    Value to_dice(const Value& value, const Expr& at);
    Operand as(Type type, const Expr& expr, const Names* domain = nullptr);
    Value apply(Op op, const Value& a, const Value& b = {Type::integer});
    Operand on_dice(Op op, Operand b, Operand c = {}, int detail = 0);
    Value sum(const Expr& expr);
    Value pool(const Expr& expr);
    void check_word(const Names* domain, const Expr& word) const;

    // conditions.cpp
    struct Branch {
        Value value;
        const Expr* expr = nullptr;
        int copies_at = 0;
        bool can_redirect = false;
    };
    Truth jump_if(bool sense, const Expr& expr, Label to);
    Truth jump_on_both(bool sense, const Expr& expr, Label to);
    Truth jump_on_comparison(bool sense, const Expr& expr, Label to);
    Truth jump_on_equality(bool sense, const Expr& expr, const Value& a, const Value& b, Label to);
    Truth jump_on_roll(bool sense, const std::string& symbol, const Value& roll, Value against,
                       Label to);
    Value truth(const Expr& expr);
    Branch branch(const Expr& expr, Label end, int choice);
    Value merge(const std::vector<Branch>& branches);
    Value choose(const Expr& call, Arguments arguments);
    Value fall_back(const Expr& expr);

    // names.cpp
    Value path(const Expr& expr);
    void lapse_if_stored(const Expr& name) const;
    Expr in_full(const Expr& name, Members& rest) const;
    std::optional<Value> prefixed(const Expr& head, Members& members);
    bool is_a_fudge_die(const Expr& name) const;
    std::optional<Value> keyword(const Expr& name);
    Value step_output(const Expr& head, Members& members);
    int find_slot(const Expr& name, Members& rest, bool is_bare) const;
    Operand owner_of(const Value& row, int slot);
    // Those that reach into terms and modifiers, such as a pipeline's inputs.
    std::vector<Variable> prefixed_variables() const;
    const Term& term_named(const Expr& name) const;
    Value term(const Expr& name, Arguments arguments);
    static int layer_at_or_below(const Term& term, int layer);
    std::function<Value()> parent_of(const Term& term, int layer);
    Value layer_of_term(const Term& term, int layer);
    Operand layer_of_attribute(int index, int layer);

    // functions.cpp
    Value call(const Expr& expr);
    void expect_arguments(const Expr& call, std::size_t least, std::size_t most) const;
    std::optional<Value> arithmetic_function(const Expr& call, Arguments arguments);
    std::optional<Value> dice_function(const Expr& call, Arguments arguments);
    std::optional<Value> collection_function(const Expr& call, Arguments arguments);
    std::optional<Value> plugin_function(const Expr& call, Arguments arguments);
    Value look_up(const Expr& call, const Expr* column_name);
    Value modifiers(const Expr& group_name, bool only_effects);
    Value is_stated(const Expr& name);

    // successes.cpp
    struct Counted {
        Operand dice;
        Value bonus;
        bool has_count = false;  // in the temp after the dice
    };
    Counted dice_to_count(const Expr& dice);
    Operand grades(const Counted& pool, int count, const std::function<Value(int)>& threshold);
    Value successes(const Expr& dice, Arguments thresholds);

    // field_functions.cpp
    static Names field_function_names();
    std::optional<Value> field_function(const Expr& call, Arguments arguments);

    // searches.cpp
    std::optional<Value> search(const Expr& call, Arguments arguments);

    const Scenario& scenario_;
    const Ruleset& rules_;
    Emitter& out_;
    const Possible* possible_;
    const Formula* formula_ = nullptr;
    std::map<std::tuple<const void*, int, int, std::string>, Formula> parsed_;
    std::size_t depth_ = 0;
    std::size_t work_ = 0;
    std::function<Value()> inherited_;
    Label on_missing_ = Label::none;
    bool may_miss_ = false;
    Wanted wanted_ = Wanted::anything;
};

}  // namespace muster
