// Each name of the C++ layer that the manual of release 1.0 shows. It is only compiled.
#include <muster/plugin.hpp>

#include <array>

namespace {

class Rules {
public:
    explicit Rules(const muster::Loader& load)
        : read_(load.slot("standing")),
          written_(load.writable("hurt")),
          table_(load.table("ranks")),
          column_(load.column(table_, "step")),
          word_(load.word("axe")),
          depth_(load.option<int>("depth")) {}

    void bout(const muster::Call& call) const {
        const auto [foe, gear] = call.inputs<muster::Unit, muster::Collection>();
        const std::array groups{muster::DiceGroup{1, 6, 0}};
        const muster::Dice dice = call.dice(groups, 1, 1);
        const std::array thresholds{2.0, 4.0};
        const std::array weights{1, 2};
        try {
            call.set(foe, written_, call.roll(call.dice(2, 6)) + call.band(dice, thresholds));
            call.add(muster::Unit::battle, written_, call.successes(dice, depth_, 4));
        } catch (const muster::Unanswered&) {
            call.place(foe, 1, 1);
            throw;
        }
        call.schedule(foe, muster::Unit::nobody, call.draw(weights));
        call.give(call.reaches(dice, 3) &&
                  call.entry(gear, 0).value_or(muster::Entry()).word == word_);
    }

    void reach(const muster::Call& call) const {
        const int line = call.find(table_, 1.0).value_or(call.size(table_) - 1);
        const auto dice = call.cell<muster::Dice>(table_, line, column_);
        call.give(call.key<double>(table_, line) + call.parts(dice).bonus +
                  call.outcomes(dice).front().chance + call.row_count() +
                  call.get<double>(muster::Unit::battle, read_));
    }

private:
    muster::Slot read_;
    muster::Slot written_;
    muster::Table table_;
    muster::Column column_;
    muster::Word word_;
    int depth_;
};

void wedge(const muster::Call& call) {
    call.give(std::get<0>(call.inputs<int>()));
}

constexpr std::array routines{
    muster::stage<&Rules::bout>("bout", "", "foe: unit = target, gear: words", "won: bool"),
    muster::function<&Rules::reach>("reach", "", "", "metres: number"),
    muster::pure_function<&wedge>("wedge", "", "men: int", "rank: int"),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Rules>("duel", "1.0", routines);
