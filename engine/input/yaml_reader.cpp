#include "input/brackets.hpp"
#include "input/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>
#include <unordered_map>

namespace muster {
namespace {

// yaml-cpp lets an open quote run to the end of the file, so a comment is put there to catch it.
constexpr std::string_view end_marker = "#end-of-the-text-7f3a";

std::size_t depth_of(const Node& node) {
    std::size_t deepest = 0;
    for (const Node& item : node.items) {
        deepest = std::max(deepest, depth_of(item));
    }
    return deepest + 1;
}

class TreeBuilder final : public YAML::EventHandler {
public:
    explicit TreeBuilder(const std::string& source) : source_(Location::of(source)) {
        root_.where = source_;
    }

    Location at(const YAML::Mark& mark) const {
        return {source_.source, mark.line + 1, mark.column + 1};
    }

    Node take() {
        problems_.throw_errors();
        return std::move(root_);
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (++documents_ > 1) {
            fail(at(mark), "a second document starts here, and a file holds only one");
        }
    }

    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Node node;
        // The mark of a missing value is that of whatever follows it.
        node.where = !open_.empty() && open_.back().key ? open_.back().key->where : at(mark);
        add_leaf(std::move(node), anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        if (value.find(end_marker) != std::string::npos) {
            fail(at(mark), "the quote that opens here is never closed");
        }
        if (invalid_utf8(value)) {
            fail(at(mark), "this text has an escape that is not a character");
        }
        Node node = Node::scalar(value, at(mark));
        node.quoted = tag == "!";
        add_leaf(std::move(node), anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            fail(at(mark), "this alias is inside the value that it names");
        }
        count(found->second.weight, at(mark));
        check_depth(depth_of(found->second.node), at(mark));
        add(found->second.node);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        begin(Node::list(at(mark)), anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        begin(Node::map(at(mark)), anchor);
    }

    void OnSequenceEnd() override { end(); }
    void OnMapEnd() override { end(); }

private:
    struct Open {
        Node node;
        YAML::anchor_t anchor = 0;
        std::size_t weight_before = 0;
        std::optional<Node> key;
        std::unordered_map<std::string, int> line_of_key;
        std::vector<Node> merged;
    };

    struct Anchored {
        Node node;
        std::size_t weight = 0;
    };

    void count(std::size_t weight, const Location& where) {
        weight_ += weight;
        if (weight_ > limits::values_in_a_file) {
            fail(where, "this file holds more than {} values, with its aliases written out",
                 format_count(limits::values_in_a_file));
        }
    }

    void check_depth(std::size_t more, const Location& where) const {
        if (open_.size() + more > limits::nesting) {
            fail(where, "this is nested more than {} deep", limits::nesting);
        }
    }

    void begin(Node node, YAML::anchor_t anchor) {
        check_depth(1, node.where);
        Open& opened = open_.emplace_back();
        opened.node = std::move(node);
        opened.anchor = anchor;
        opened.weight_before = weight_;
        count(1, opened.node.where);
    }

    void end() {
        Open closed = std::move(open_.back());
        open_.pop_back();
        for (Node& item : closed.merged) {
            if (closed.line_of_key.emplace(item.folded_key, 0).second) {
                closed.node.items.push_back(std::move(item));
            }
        }
        remember(closed.node, closed.anchor, weight_ - closed.weight_before);
        add(std::move(closed.node));
    }

    void add_leaf(Node node, YAML::anchor_t anchor) {
        // Long text weighs more, so that aliases cannot multiply it.
        constexpr std::size_t bytes_in_a_value = 256;
        const std::size_t weight = 1 + node.text.size() / bytes_in_a_value;
        count(weight, node.where);
        remember(node, anchor, weight);
        add(std::move(node));
    }

    void remember(const Node& node, YAML::anchor_t anchor, std::size_t weight) {
        if (anchor != YAML::NullAnchor) {
            count(weight, node.where);
            anchors_[anchor] = {node, weight};
        }
    }

    void add(Node node) {
        if (open_.empty()) {
            root_ = std::move(node);
        } else if (open_.back().node.is_list()) {
            open_.back().node.items.push_back(std::move(node));
        } else if (open_.back().key) {
            add_entry(open_.back(), std::move(node));
        } else if (node.is_scalar()) {
            open_.back().key = std::move(node);
        } else {
            fail(node.where, "a key must be plain text; put quotes round text that has { or [");
        }
    }

    // In {when: max(a, b) > 1}, the comma ends the value, and the rest is taken for a key.
    static void refuse_cut_formula(const Node& before, const Node& key) {
        if (!before.quoted && before.where.line == key.where.line &&
            std::ranges::count(before.text, '(') > std::ranges::count(before.text, ')')) {
            fail(before.where,
                 "a comma ends a value inside {{ }}, so this one stops at {}; put the whole of it "
                 "in quotes",
                 in_quotes(before.text));
        }
    }

    void add_entry(Open& map, Node value) {
        const Node key = *std::exchange(map.key, std::nullopt);
        if (key.text == "<<" && !key.quoted) {
            for (const Node& source : value.as_list()) {
                std::ranges::copy(source.as_map(), std::back_inserter(map.merged));
            }
            return;
        }
        if (value.is_null() && !key.quoted && !map.node.items.empty()) {
            refuse_cut_formula(map.node.items.back(), key);
        }
        value.rename(key.text);
        value.key_where = key.where;
        const auto [first, fresh] = map.line_of_key.emplace(value.folded_key, key.where.line);
        if (fresh) {
            map.node.items.push_back(std::move(value));
        } else {
            problems_.error(key.where, fmt::format("duplicate key {}; it is also on line {}",
                                                   in_quotes(key.text), first->second));
        }
    }

    Location source_;
    Node root_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Anchored> anchors_;
    std::size_t weight_ = 0;
    int documents_ = 0;
    Diagnostics problems_;
};

std::string in_plain_words(const std::string& message, std::string_view line) {
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
        return "this line is indented with a tab; YAML needs spaces";
    }
    static const std::map<std::string, std::string> plain{
        {YAML::ErrorMsg::END_OF_MAP_FLOW, "a { is not closed, or a comma is missing"},
        {YAML::ErrorMsg::END_OF_SEQ_FLOW, "a [ is not closed, or a comma is missing"},
        {YAML::ErrorMsg::END_OF_MAP, "this does not line up with the keys above it"},
        {YAML::ErrorMsg::END_OF_SEQ, "this does not line up with the list above it"},
        {YAML::ErrorMsg::MAP_VALUE,
         "a colon cannot stand here; check the indentation, or put the text in quotes"},
        {YAML::ErrorMsg::FLOW_END, "this bracket closes nothing"}};
    const auto found = plain.find(message);
    return found == plain.end() ? "this is not YAML: " + message : found->second;
}

void forget_lines(Node& node) {
    node.where.line = node.key_where.line = 0;
    std::ranges::for_each(node.items, forget_lines);
}

// yaml-cpp scans a whole line before it reports any of it, at 200 bytes for each open bracket.
void refuse_absurd_nesting(std::string_view text, const std::string& source) {
    constexpr int most_open = 10'000;
    int open = 0;
    for (const char c : text) {
        open = c == '[' || c == '{'   ? open + 1
               : c == ']' || c == '}' ? std::max(0, open - 1)
                                      : open;
        if (open > most_open) {
            fail(Location::of(source), "this is nested more than {} deep", limits::nesting);
        }
    }
}

// JSON writes a character past U+FFFF as two escapes, where yaml-cpp takes only one long one.
std::string with_surrogates_joined(std::string_view text) {
    const auto half = [&](std::size_t at, unsigned first) {
        unsigned code = 0;
        if (at + 6 <= text.size() && text.substr(at, 2) == "\\u") {
            std::from_chars(text.data() + at + 2, text.data() + at + 6, code, 16);
        }
        return code - first < 0x400 ? std::optional(code - first) : std::nullopt;
    };
    std::string joined;
    for (std::size_t at = 0; at < text.size();) {
        const auto high = half(at, 0xD800);
        const auto low = half(at + 6, 0xDC00);
        const std::size_t length = high && low ? 12 : text[at] == '\\' ? 2 : 1;
        joined += high && low ? fmt::format("\\U{:08X}", 0x10000 + (*high << 10) + *low)
                              : std::string(text.substr(at, length));
        at += length;
    }
    return joined;
}

}  // namespace

Node parse_yaml(std::string_view given, const std::string& source) {
    // YAML lets a lone CR end a line, and yaml-cpp does not.
    const std::string text = with_plain_line_ends(given);
    refuse_absurd_nesting(text, source);
    std::istringstream stream(fmt::format("{}\n{}\n", text, end_marker));
    TreeBuilder builder(source);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        if (error.msg.starts_with(YAML::ErrorMsg::INVALID_UNICODE)) {
            if (const std::string joined = with_surrogates_joined(text); joined != text) {
                return parse_yaml(joined, source);
            }
        }
        Location where = builder.at(error.mark);
        std::istringstream lines(text);
        std::string line;
        int reached = 0;
        while (reached < where.line && std::getline(lines, line)) {
            ++reached;
        }
        where.line = reached;
        if (const auto bracket = unclosed_bracket(text, where)) {
            throw InputError({*bracket});
        }
        fail(where, in_plain_words(error.msg, line));
    }
    return builder.take();
}

Node load_yaml(const Path& path, std::size_t most_bytes) {
    return parse_yaml(read_text(path, most_bytes), path);
}

Node parse_flag_value(std::string_view text, const std::string& flag) {
    check_text(text, Location::of(flag));
    Node node = parse_yaml(text, flag);
    forget_lines(node);
    return node;
}

}  // namespace muster
