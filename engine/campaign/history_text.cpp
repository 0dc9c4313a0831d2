#include "campaign/history_text.hpp"

#include "input/yaml.hpp"

#include <algorithm>
#include <future>

namespace muster {
namespace {

constexpr std::size_t bytes_in_a_piece = 100'000;
constexpr std::size_t pieces_at_once = 8;

// Where the line of this number starts.
std::size_t offset_of_line(std::string_view text, int line) {
    std::size_t offset = 0;
    while (--line > 0) {
        offset = text.find_first_of("\r\n", offset);
        offset += text.substr(offset).starts_with("\r\n") ? 2 : 1;
    }
    return offset;
}

bool ends_its_line(std::string_view text) {
    return text.ends_with('\n') || text.ends_with('\r');
}

void relocate(Node& node, const Location& file, int lines_before) {
    for (Location* where : {&node.where, &node.key_where}) {
        *where = {file.source, where->line + lines_before, where->column};
    }
    for (Node& item : node.items) {
        relocate(item, file, lines_before);
    }
}

// Where lines start that begin an entry, about a piece apart.
std::vector<std::size_t> cuts_in(const std::string& text) {
    const std::size_t dash = text.find("- ", text.find("\nhistory:"));
    if (dash == std::string::npos) {
        return {};
    }
    const std::size_t line = text.rfind('\n', dash);
    const std::string start = text.substr(line, dash + 2 - line);
    std::vector<std::size_t> cuts;
    for (std::size_t at = text.find(start, line + bytes_in_a_piece);
         at != std::string::npos && trim(start) == "-";
         at = text.find(start, at + bytes_in_a_piece)) {
        cuts.push_back(at + 1);
    }
    return cuts;
}

Node parse_in_pieces(std::string_view text, std::vector<std::size_t> cuts, const Path& file) {
    Node document = parse_yaml(text.substr(0, cuts.front()), file);
    cuts.push_back(text.size());
    std::vector<std::future<Node>> pieces;
    std::ptrdiff_t lines = 0;
    for (std::size_t index = 0; index + 1 < cuts.size(); ++index) {
        lines += std::count(text.begin() + (index == 0 ? 0 : cuts[index - 1]),
                            text.begin() + cuts[index], '\n');
        if (index >= pieces_at_once) {
            pieces[index - pieces_at_once].wait();
        }
        pieces.push_back(std::async(std::launch::async, [&, index, lines] {
            Node piece = parse_yaml(text.substr(cuts[index], cuts[index + 1] - cuts[index]), file);
            relocate(piece, document.where, static_cast<int>(lines));
            return piece;
        }));
    }
    for (std::future<Node>& reading : pieces) {
        Node piece = reading.get();
        Node* history = document.find("history");
        if (!piece.is_list() || history == nullptr || !history->is_list()) {
            piece.expected("entries of the history");
        }
        std::ranges::move(piece.items, std::back_inserter(history->items));
    }
    return document;
}

}  // namespace

Node parse_campaign(const std::string& text, const Path& file) {
    Node document;
    const std::vector<std::size_t> cuts = cuts_in(text);
    // An alias may reach from one piece to another, and a real fault is best told of the whole.
    if (cuts.empty() ||
        !Diagnostics().attempt([&] { document = parse_in_pieces(text, cuts, file); })) {
        document = parse_yaml(text, file);
    }
    return document;
}

std::string with_entry(const std::string& text, const Node* last, const Node& entry) {
    // Each unit and sentence gets a line of its own, and the entry the indentation of the last.
    const std::size_t dash = last == nullptr ? 2 : std::max(last->where.column, 3) - 3;
    std::string added;
    const auto add_line = [&](const char* lead, const std::string& line) {
        added += fmt::format("\n{:{}}{}{}", "", dash, lead, line);
    };
    const auto key_of = [](const Node& node) {
        return to_yaml_line(Node::of_text(node.key)) + ":";
    };
    for (const Node& item : entry.items) {
        const bool is_long =
            find_key({"units", "others", "summary"}, item.key) >= 0 && !item.items.empty();
        add_line(added.empty() ? "- " : "  ",
                 key_of(item) + (is_long ? "" : " " + to_yaml_line(item)));
        for (const Node& part : is_long ? std::span(item.items) : std::span<const Node>()) {
            add_line("    ", (item.is_map() ? key_of(part) : "-") + " " + to_yaml_line(part));
        }
    }
    return text + with_line_ends_of(text, ends_its_line(text) ? added.substr(1) + "\n" : added);
}

Shortened without_entry(const std::string& text, const Node& last) {
    std::size_t cut = offset_of_line(text, last.where.line);
    std::string comments;
    for (const std::string& line : split(with_plain_line_ends(text.substr(cut)), '\n')) {
        comments += line.starts_with('#') ? with_line_ends_of(text, line + "\n") : "";
    }
    if (comments.empty() && !ends_its_line(text) && cut > 1) {
        cut -= text.substr(cut - 2, 2) == "\r\n" ? 2 : 1;
    }
    return {text.substr(0, cut) + comments, cut};
}

}  // namespace muster
