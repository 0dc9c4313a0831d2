// YAML to and from the located tree. Only the files named yaml_* use yaml-cpp.
#pragma once

#include "input/files.hpp"
#include "input/node.hpp"

namespace muster {

Node parse_yaml(std::string_view text, const std::string& source);
Node load_yaml(const Path& path, std::size_t most_bytes = limits::file_bytes);
// The value of a flag such as `--set Orcs.traits=[fearless]`.
Node parse_flag_value(std::string_view text, const std::string& flag);

std::string to_yaml(const Node& node);
std::string to_yaml_line(const Node& node);

}  // namespace muster
