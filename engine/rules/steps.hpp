// The steps of a pipeline, as a ruleset states them.
#pragma once

#include "formula/sentence.hpp"
#include "input/fields.hpp"

#include <functional>

namespace muster {

// Where a rule came from.
struct Origin {
    std::string about;
    std::string basis;
    int layer = 0;  // the last ruleset in the chain of `extends` to touch it
    Location where;
    std::string module;  // as RULESET/MODULE
};

struct Assignment {
    enum class Mode { set, add, raise, lower };

    std::string name;
    Location where;
    Formula value;
    Mode mode = Mode::set;
};

struct Saying {
    Formula when;
    Sentence sentence;
};

enum class SceneKind { unit, hero, all, side, scheduled };
enum class Ties { together, random, listed, seniority };

struct Step {
    enum class Kind { speech, stage, let, give, change, call, block, repeat, each, scene };

    std::string id;
    std::string key;  // the id, folded
    Origin origin;
    Kind kind = Kind::speech;
    bool removed = false;
    std::string slot;       // the rule that it is part of, if that can be borrowed
    std::string roll_name;  // as in "to hit"
    Formula when;
    Formula actor;
    Formula target;
    std::vector<Saying> say;
    std::vector<Step> body;
    std::vector<Step> otherwise;

    Node callee;  // the stage, pipeline or group named
    std::string callee_key;
    std::vector<Node> inputs;
    std::vector<Assignment> assignments;  // or a call's inputs
    Formula times;
    Formula until;
    Formula who;  // of a scene; or `where`, of `each`
    Formula rank;
    SceneKind scene = SceneKind::unit;
    Ties ties = Ties::together;
    bool judge = true;
};

const Names& scene_names();
const Names& change_names();  // in the order of Assignment::Mode

// What every part of a ruleset is read with.
struct RuleReader {
    Diagnostics& problems;
    std::function<int(const Node&)> layer_of;
    std::function<std::string(const Node&)> module_of;

    Origin origin(const Node& node, Fields& fields) const;
    static Formula formula(Fields& fields, std::string_view key);
    static std::vector<Assignment> assignments(Fields& fields, std::string_view key);
    std::vector<Step> steps(const Node& list) const;
};

}  // namespace muster
