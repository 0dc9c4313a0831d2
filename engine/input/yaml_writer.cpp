#include "input/yaml.hpp"

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <unordered_map>

namespace muster {
namespace {

constexpr std::size_t widest_line = 100;

// Roughly the columns that it takes on one line, or anything over `most`.
std::size_t width_on_a_line(const Node& node, std::size_t most = widest_line) {
    std::size_t width = node.key.size() + node.text.size() + 4;
    for (auto item = node.items.begin(); item != node.items.end() && width <= most; ++item) {
        width += width_on_a_line(*item, most - width);
    }
    return width;
}

// The emitter takes microseconds to judge how a scalar must be quoted, and a large save has a
// hundred thousand of them. So it is asked once for each, and the layout is done here.
class Writer {
public:
    void line(const Node& node) {
        if (node.is_null() || node.is_scalar()) {
            return node.is_null() ? void(out += '~') : scalar(node.text, node.quoted);
        }
        out += node.is_map() ? '{' : '[';
        for (const Node& item : node.items) {
            out += &item == node.items.data() ? "" : ", ";
            if (node.is_map()) {
                scalar(item.key, false);
                out += ": ";
            }
            line(item);
        }
        out += node.is_map() ? '}' : ']';
    }

    // Its first line has been indented already.
    void block(const Node& node, std::size_t indent) {
        for (const Node& item : node.items) {
            out.append(&item == node.items.data() ? 0 : indent, ' ');
            if (node.is_map()) {
                scalar(item.key, false);
            }
            out += node.is_map() ? ':' : '-';
            const bool lists_maps =
                item.is_list() && std::ranges::any_of(item.items, &Node::is_map);
            if (item.items.empty() || (!lists_maps && width_on_a_line(item) <= widest_line)) {
                out += ' ';
                line(item);
                out += '\n';
            } else {
                out += node.is_map() ? '\n' + std::string(indent + 2, ' ') : " ";
                block(item, indent + 2);
            }
        }
    }

    std::string out;

private:
    void scalar(const std::string& text, bool stays_text) {
        // The emitter would leave "no" and "010" bare.
        if (trim(text) == text && (parse_number(text) || (stays_text && parse_bool(text)))) {
            out += stays_text ? '"' + text + '"' : text;
            return;
        }
        const auto [spelling, is_new] = spellings_.try_emplace(text);
        if (is_new) {
            YAML::Emitter emitter;
            emitter << YAML::Flow << YAML::BeginSeq << text << YAML::EndSeq;
            spelling->second.assign(emitter.c_str() + 1, emitter.size() - 2);
        }
        out += spelling->second;
    }

    std::unordered_map<std::string, std::string> spellings_;
};

}  // namespace

std::string to_yaml(const Node& node) {
    if (node.items.empty()) {
        return to_yaml_line(node) + "\n";
    }
    Writer writer;
    writer.block(node, 0);
    return std::move(writer.out);
}

std::string to_yaml_line(const Node& node) {
    Writer writer;
    writer.line(node);
    return std::move(writer.out);
}

}  // namespace muster
