// Dice that have a name, through `let` or as a term's argument, are still unrolled. To read them
// twice as a number would roll them twice, which is seldom meant, and so is refused.
#pragma once

#include <deque>
#include <string>
#include <vector>

namespace muster {

struct KeptDice {
    // Which arm of each choice leads to a place in the code.
    using Way = std::vector<std::pair<int, int>>;

    struct Use {
        Way way;
        bool is_plainly_a_roll = false;
    };

    std::string name;     // as it is read
    std::string formula;  // as it was written
    int loops = 0;        // around the place where it was named
    std::vector<KeptDice*> made_of;
    std::vector<Use> uses;
};

class DiceKeeper {
public:
    // Code that runs only if the code in the other arms of its choice does not.
    class Arm {
    public:
        Arm(DiceKeeper& keeper, int choice, int arm) : way_(keeper.way_) {
            way_.emplace_back(choice, arm);
        }
        ~Arm() { way_.pop_back(); }
        Arm(const Arm&) = delete;
        Arm& operator=(const Arm&) = delete;

    private:
        KeptDice::Way& way_;
    };

    int new_choice() { return ++choices_; }
    KeptDice* keep(std::string name, std::string formula, KeptDice* made_of);
    // For dice that are worked out from both. Either may be null.
    KeptDice* both(KeptDice* first, KeptDice* second);
    // Notes a roll, and returns the dice that it would roll a second time unawares, if any.
    const KeptDice* roll(KeptDice* dice, bool is_plainly_a_roll);

    int loops = 0;  // around the code being compiled

private:
    std::deque<KeptDice> all_;
    KeptDice::Way way_;
    int choices_ = 0;
};

}  // namespace muster
