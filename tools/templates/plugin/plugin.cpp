// The procedures of NEW_NAME. Its numbers and the order of its steps are in ruleset.yaml.
// The reference is share/muster/docs/plugins.md.
#include <muster/plugin.hpp>

namespace {

// The stage's inputs, which are the keys of its step, and its outputs.
struct Attack {
    double skill;
    muster::Unit foe = muster::the_target;
};
struct Flurry {
    int hits;
};

// Made once for each battle and shared by every thread, so it holds only constants.
// Whatever changes in a battle belongs in an attribute.
class Rules {
public:
    explicit Rules(const muster::Loader& load)
        : d20_(load.dice(1, 20)),
          defense_(load.slot("defense")),
          most_blows_(load.option<int>("most_blows")) {}

    // Strikes again and again until a blow misses.
    Flurry flurry(const muster::Call& call, Attack in) const {
        const double needed = call.get(in.foe, defense_) - in.skill;
        call.log("each blow needs ", needed);  // shown by --explain
        int hits = 0;
        while (hits < most_blows_ && call.reaches(d20_, needed)) {
            ++hits;
        }
        return {hits};
    }

private:
    muster::Dice d20_;
    muster::Slot defense_;
    int most_blows_;
};

constexpr std::array routines{
    muster::stage<&Rules::flurry>("flurry", "Strikes until a blow misses."),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Rules>("NEW_NAME", "0.1", routines);
