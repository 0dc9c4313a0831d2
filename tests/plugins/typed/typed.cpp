// Typed routines, and the view, scratch memory and log of the C++ layer.
#include <muster/plugin.hpp>

#include <numeric>

namespace {

using muster::Call;
using muster::Unit;

struct Everything {
    double number;
    int whole;
    bool truth;
    muster::Word word;
    muster::Words words;
    muster::Collection map;
    muster::Dice dice;
    Unit unit;
};

Everything echo(const Everything& in) noexcept {
    return in;
}

struct Defaults {
    double zero = 0, part = -0.35;
    std::int64_t many = 5'000'000'000;
    bool yes = true;
    muster::Word word{};
    Unit me = muster::the_actor, foe = muster::the_target, other = Unit::nobody;
};

Defaults defaults(Defaults in) {
    return in;
}

struct Count {
    int count;
};

// The lists grow by turns, so each outgrows its memory while the other's is in use.
double two_lists(const Call& call, Count in) {
    muster::List<double> up(call);
    muster::List<int> down(call);
    for (int number = 1; number <= in.count; ++number) {
        up.push_back(number);
        down.push_back(in.count + 1 - number);
    }
    return std::inner_product(up.begin(), up.end(), down.begin(), 0.0);
}

// Takes 40 MiB, says whether it was clean, and dirties it.
bool is_clean(const Call& call) {
    constexpr std::size_t bytes = 40 << 20;
    char* memory = muster::Scratch<char>(call).allocate(bytes);
    const bool clean = memory[0] == 0 && memory[bytes - 1] == 0;
    memory[0] = memory[bytes - 1] = 1;
    return clean;
}

void hoard(const Call& call) {
    is_clean(call);
    is_clean(call);
}

void chatter(const Call& call) {
    for (int line = 1; line <= 150; ++line) {
        call.log("line ", line, ".");
    }
}

// Comes first, so that the ledger is not at the start of the plugin's class.
struct Padding {
    double unused = 99;
};

class Ledger {
public:
    explicit Ledger(const muster::Loader& load) : marks_(load.writable("marks")) {}

    struct Cell {
        int row, slot;
    };
    // The first read of a call gets the view, so this is the second.
    double peek(const Call& call, Cell in) const {
        call.get(Unit::battle, marks_);
        return call.get(Unit{in.row < 0 ? in.row : in.row + call.row_count() - 1},
                        in.slot == 1 ? marks_ : muster::Slot{in.slot});
    }

    struct Mark {
        Unit of = muster::the_target;
    };
    struct Marked {
        double before, after;
    };
    Marked mark(const Call& call, Mark in) const {
        const double before = call.get(in.of, marks_);
        call.add(in.of, marks_, 2.5);
        call.log("from ", before, " to ", call.get(in.of, marks_));
        call.log("signed");
        return {before, call.get(in.of, marks_)};
    }

private:
    muster::Slot marks_;
};

struct Rules : Padding, Ledger {
    using Ledger::Ledger;
};

constexpr std::array routines{
    muster::stage<&echo>("echo", ""),
    muster::stage<&defaults>("defaults", ""),
    muster::stage<&Rules::mark, Rules>("mark", ""),
    muster::stage<&hoard>("hoard", ""),
    muster::stage<&chatter>("chatter", ""),
    muster::function<&Rules::peek, Rules>("peek", ""),
    muster::pure_function<&Rules::peek, Rules>("pure_peek", ""),
    muster::pure_function<&two_lists>("two_lists", ""),
    muster::function<&is_clean>("is_clean", ""),
};

static_assert(std::string_view(routines[0].inputs) ==
              "number: number, whole: int, truth: bool, word: word, words: words, map: map, "
              "dice: dice, unit: unit");
static_assert(std::string_view(routines[1].outputs).find('=') == std::string_view::npos);

}  // namespace

const muster_plugin muster_entry = muster::plugin<Rules>("typed", "1", routines);
