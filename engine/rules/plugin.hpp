// A loaded shared library and the routines that it declares.
#pragma once

#include "formula/syntax.hpp"
#include "formula/values.hpp"
#include "input/files.hpp"

#include <muster/plugin.h>

namespace muster {

struct Parameter {
    std::string name;
    Type type = Type::number;
    Formula fallback;
};

// "skill: number, against: unit = target"
std::vector<Parameter> parse_signature(std::string_view text, const Location& where);

struct PluginRoutine {
    std::string name;
    std::string about;
    int kind = MUSTER_STAGE;
    std::vector<Parameter> inputs;
    std::vector<Parameter> outputs;
    decltype(muster_routine::run) run = nullptr;
};

struct Plugin {
    std::shared_ptr<void> library;
    Path path;
    std::string name;
    std::string version;
    std::vector<PluginRoutine> routines;
    decltype(muster_plugin::create) create = nullptr;
    decltype(muster_plugin::destroy) destroy = nullptr;
};

// Throws a Fault that names the file and the cause.
std::shared_ptr<const Plugin> load_plugin(const Path& path, const std::string& name);

}  // namespace muster
