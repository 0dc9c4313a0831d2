// Where each value and comment of a YAML text stands, to the byte.
#pragma once

#include "input/diagnostics.hpp"

#include <string_view>

namespace muster {

struct Written {
    enum class Form { nothing, null, scalar, alias, flow, block };

    Form form = Form::nothing;
    bool is_map = false;
    std::size_t start = 0;  // of its anchor or tag, if it has one
    std::size_t body = 0;
    std::size_t end = 0;  // a block's is that of its last line
    Location where;       // as its Node has it
    std::string text;     // of a scalar
    std::size_t anchor = 0;
    std::string anchor_name;     // that it defines; or that it uses, if it is an alias
    std::vector<Written> items;  // a map's are keys and values by turns
};

struct YamlLayout {
    // The text is sound, and has plain line ends and no byte-order mark.
    explicit YamlLayout(std::string_view text);

    // Past spaces, line ends and comments.
    std::size_t skip_blanks(std::size_t from) const;
    std::size_t end_of_line(std::size_t from) const;
    std::size_t column_of(std::size_t at) const;
    std::string_view between(std::size_t from, std::size_t to) const {
        return text.substr(from, to - from);
    }
    std::vector<std::string_view> comments_between(std::size_t from, std::size_t to) const;

    std::string_view text;
    Written root;
    std::vector<std::size_t> comments;  // where each starts
};

}  // namespace muster
