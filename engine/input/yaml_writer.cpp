#include "input/yaml.hpp"

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace muster {
namespace {

// Roughly the columns that it takes on one line.
std::size_t width_on_a_line(const Node& node) {
    std::size_t width = node.key.size() + node.text.size() + 4;
    for (const Node& item : node.items) {
        width += width_on_a_line(item);
    }
    return width;
}

void emit(YAML::Emitter& out, const Node& node, bool one_line) {
    constexpr std::size_t widest_line = 100;
    if (node.is_null()) {
        out << YAML::Null;
        return;
    }
    if (node.is_scalar()) {
        // The emitter would leave "no" and "010" bare.
        const bool mistakable = parse_number(node.text) || parse_bool(node.text);
        if (node.quoted && mistakable) {
            out << YAML::DoubleQuoted;
        }
        out << node.text;
        return;
    }
    out << (one_line || node.items.empty() ? YAML::Flow : YAML::Block);
    out << (node.is_map() ? YAML::BeginMap : YAML::BeginSeq);
    for (const Node& item : node.items) {
        if (node.is_map()) {
            out << YAML::Key << item.key << YAML::Value;
        }
        const bool list_of_maps = item.is_list() && std::ranges::any_of(item.items, &Node::is_map);
        emit(out, item, one_line || (!list_of_maps && width_on_a_line(item) <= widest_line));
    }
    out << (node.is_map() ? YAML::EndMap : YAML::EndSeq);
}

}  // namespace

std::string to_yaml(const Node& node) {
    YAML::Emitter out;
    emit(out, node, false);
    return std::string(out.c_str()) + "\n";
}

std::string to_yaml_line(const Node& node) {
    YAML::Emitter out;
    emit(out, node, true);
    return out.c_str();
}

}  // namespace muster
