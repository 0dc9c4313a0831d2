#include "input/yaml_layout.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace muster {
namespace {

constexpr std::string_view yaml_spaces = " \t\n";
constexpr std::string_view yaml_stops = " \t\n,[]{}";

// yaml-cpp says where each value starts. Its end is found from what the value holds.
class Surveyor final : public YAML::EventHandler {
public:
    using Form = Written::Form;

    explicit Surveyor(YamlLayout& layout) : layout_(layout), text_(layout.text) {}

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override { note_comments_to(text_.size()); }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Written null = opened(mark, anchor, Form::null);
        null.end = end_of_word(null.body);
        const std::string_view word = layout_.between(null.body, null.end);
        if (word != "~" && word != "null" && word != "Null" && word != "NULL") {
            // The mark is that of whatever follows.
            const std::size_t sign = layout_.skip_blanks(reached_);
            const bool is_item = !open_.empty() && !open_.back().is_map;
            null.form = Form::nothing;
            null.start = null.body = null.end = anchor != YAML::NullAnchor ? end_of_word(null.start)
                                                : at(sign) == (is_item ? '-' : ':') ? sign + 1
                                                                                    : reached_;
        }
        add_leaf(std::move(null));
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        Written scalar = opened(mark, anchor, Form::scalar);
        const char first = at(scalar.body);
        scalar.text = value;
        scalar.end = first == '"' || first == '\'' ? end_of_quote(scalar.body)
                     : first == '|' || first == '>'
                         ? end_of_letters(layout_.end_of_line(scalar.body), value)
                         : end_of_letters(scalar.body, value);
        add_leaf(std::move(scalar));
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Written alias = opened(mark, YAML::NullAnchor, Form::alias);
        alias.end = end_of_word(alias.body);
        alias.anchor = anchor;
        alias.anchor_name = layout_.between(alias.body + 1, alias.end);
        alias.where = anchored_[anchor];
        add_leaf(std::move(alias));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        begin(mark, anchor, style, false);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        begin(mark, anchor, style, true);
    }

    void OnSequenceEnd() override { end(); }
    void OnMapEnd() override { end(); }

private:
    char at(std::size_t offset) const { return offset < text_.size() ? text_[offset] : '\0'; }

    std::size_t end_of_word(std::size_t from) const {
        return std::min(text_.size(), text_.find_first_of(yaml_stops, from));
    }

    std::size_t end_of_quote(std::size_t from) const {
        const char quote = text_[from];
        std::size_t end = from + 1;
        while (end < text_.size() &&
               (text_[end] != quote || (quote == '\'' && at(end + 1) == quote))) {
            end += text_[end] == (quote == '"' ? '\\' : '\'') ? 2 : 1;
        }
        return end + 1;
    }

    // Without quotes, a text differs from its value only in its spaces.
    std::size_t end_of_letters(std::size_t from, std::string_view value) const {
        for (const char letter : value) {
            if (yaml_spaces.find(letter) == std::string_view::npos) {
                from = text_.find_first_not_of(yaml_spaces, from) + 1;
            }
        }
        return from;
    }

    Written opened(const YAML::Mark& mark, YAML::anchor_t anchor, Form form) {
        Written written{.form = form, .where = {nullptr, mark.line + 1, mark.column + 1}};
        written.start = written.body = std::min<std::size_t>(mark.pos, text_.size());
        written.anchor = anchor;
        anchored_[anchor] = written.where;
        // An anchor that is not this value's is that of its first key.
        while (at(written.body) == '!' || (at(written.body) == '&' && anchor != YAML::NullAnchor &&
                                           written.anchor_name.empty())) {
            const std::size_t end = end_of_word(written.body);
            if (at(written.body) == '&') {
                written.anchor_name = layout_.between(written.body + 1, end);
            }
            written.body = layout_.skip_blanks(end);
        }
        return written;
    }

    void begin(const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style,
               bool is_map) {
        Written& begun = open_.emplace_back(
            opened(mark, anchor, style == YAML::EmitterStyle::Flow ? Form::flow : Form::block));
        begun.is_map = is_map;
        note_comments_to(begun.body);
    }

    void end() {
        Written closed = std::move(open_.back());
        open_.pop_back();
        if (closed.form == Form::block) {
            closed.end = layout_.end_of_line(reached_);
        } else if (at(closed.body) == (closed.is_map ? '{' : '[')) {
            const std::size_t next = layout_.skip_blanks(std::max(reached_, closed.body + 1));
            closed.end = (at(next) == ',' ? layout_.skip_blanks(next + 1) : next) + 1;
            note_comments_to(closed.end);
        } else {
            // A pair with no braces, as in [do: hold].
            closed.end = reached_;
        }
        add(std::move(closed));
    }

    void note_comments_to(std::size_t limit) {
        while (reached_ < limit) {
            const bool is_comment = at(reached_) == '#';
            if (is_comment) {
                layout_.comments.push_back(reached_);
            }
            reached_ = is_comment ? layout_.end_of_line(reached_) : reached_ + 1;
        }
    }

    void add_leaf(Written leaf) {
        note_comments_to(leaf.body);
        reached_ = leaf.end;
        add(std::move(leaf));
    }

    void add(Written written) {
        (open_.empty() ? layout_.root : open_.back().items.emplace_back()) = std::move(written);
    }

    YamlLayout& layout_;
    std::string_view text_;
    std::size_t reached_ = 0;
    std::vector<Written> open_;
    std::map<YAML::anchor_t, Location> anchored_;
};

}  // namespace

YamlLayout::YamlLayout(std::string_view text) : text(text) {
    std::istringstream stream{std::string(text)};
    Surveyor surveyor(*this);
    if (!YAML::Parser(stream).HandleNextDocument(surveyor)) {
        surveyor.OnDocumentEnd();
    }
}

std::size_t YamlLayout::skip_blanks(std::size_t from) const {
    while ((from = text.find_first_not_of(yaml_spaces, from)) < text.size() && text[from] == '#') {
        from = end_of_line(from);
    }
    return std::min(from, text.size());
}

std::size_t YamlLayout::end_of_line(std::size_t from) const {
    return std::min(text.find('\n', from), text.size());
}

std::size_t YamlLayout::column_of(std::size_t at) const {
    return at - (text.substr(0, at).rfind('\n') + 1);
}

std::vector<std::string_view> YamlLayout::comments_between(std::size_t from, std::size_t to) const {
    std::vector<std::string_view> found;
    for (auto start = std::ranges::lower_bound(comments, from);
         start != comments.end() && *start < to; ++start) {
        found.push_back(between(*start, end_of_line(*start)));
    }
    return found;
}

}  // namespace muster
