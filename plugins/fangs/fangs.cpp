// The d20 rolls of FANGS: skills, characteristics and Criticals.
#include <muster/plugin.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <string>

namespace {

double skill_roll_rule(const muster::Loader& load, const char* name) {
    const muster::Table rules = load.table("skill_roll");
    const auto line = load.find(rules, load.word(name));
    if (!line) {
        throw std::runtime_error(std::string("the table skill_roll has no line ") + name);
    }
    return load.cell(rules, *line);
}

struct Attempt {
    double skill;
    double modifier = 0;
    bool can_be_critical = false;
    bool keep_margin = false;
};

struct Result {
    bool success;
    bool critical;
    double margin;
};

struct Skill {
    double skill;
};

class Fangs {
public:
    explicit Fangs(const muster::Loader& load)
        : sides_(skill_roll_rule(load, "sides")),
          total_(skill_roll_rule(load, "total")),
          fumble_(skill_roll_rule(load, "fumble")),
          die_(load.dice(1, static_cast<int>(sides_))),
          critical_range_(load.table("critical_range")) {}

    Result skill_roll(const muster::Call& call, Attempt attempt) const {
        const auto [skill, modifier, can_be_critical, keep_margin] = attempt;
        const double needed = face_needed(skill + modifier);
        const double critical_from =
            can_be_critical ? std::max(needed, lowest_critical_face(call, skill)) : sides_ + 1;

        const double face =
            keep_margin ? call.roll(die_) : roll_coarsely(call, needed, critical_from);
        const bool success = face >= needed;
        const bool critical = face >= critical_from && call.reaches(die_, face_needed(skill));
        const double margin = success && keep_margin ? face + skill + modifier - total_ : 0;
        return {success, critical, margin};
    }

    double success_chance(Skill in) const {
        return std::max(0.0, sides_ + 1 - face_needed(in.skill)) / sides_;
    }

private:
    // The lowest face that succeeds. A fumble fails whatever the skill.
    double face_needed(double skill) const {
        return std::max(fumble_ + 1, std::ceil(total_ - skill));
    }

    double lowest_critical_face(const muster::Call& call, double skill) const {
        const auto line = call.find(critical_range_, skill);
        return line ? call.cell(critical_range_, *line) : sides_;
    }

    // The higher of the two faces that the die reaches, or 0. Exact odds then follow three
    // outcomes at most, in place of twenty.
    double roll_coarsely(const muster::Call& call, double needed, double critical_from) const {
        if (critical_from > sides_) {
            return call.reaches(die_, needed) ? needed : 0;
        }
        const std::array faces{0.0, needed, critical_from};
        return faces.at(static_cast<std::size_t>(call.band(die_, std::span(faces).subspan(1))));
    }

    double sides_;
    double total_;
    double fumble_;
    muster::Dice die_;
    muster::Table critical_range_;
};

constexpr std::array routines{
    muster::stage<&Fangs::skill_roll>(
        "skill_roll",
        "Rolls d20 + skill + modifier against 20. If it can be a Critical, a second roll at the "
        "bare skill confirms a high face at once. The margin over 20 is kept only on request."),
    muster::pure_function<&Fangs::success_chance>("success_chance",
                                                  "The chance that a roll at this skill succeeds."),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Fangs>("fangs", "1.0", routines);
