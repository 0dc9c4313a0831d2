#include "formula/sentence.hpp"

namespace muster {
namespace {

void read_slot(std::string_view inside, const Location& where, Sentence::Piece& piece) {
    const std::size_t bar = inside.find('|');
    const std::string_view head = trim(inside.substr(0, bar));
    if (bar != std::string_view::npos) {
        const std::string_view rest = inside.substr(bar + 1);
        const std::size_t second = rest.find('|');
        if (second == std::string_view::npos) {
            fail(where, "write both wordings, as in {{{}|one|many}}", head);
        }
        piece.choices = {std::string(rest.substr(0, second)), std::string(rest.substr(second + 1))};
    }
    const double which = head == "roll"              ? 1
                         : head.starts_with("roll ") ? parse_number(head.substr(5)).value_or(0)
                                                     : 0;
    if (which >= 1 && which <= 100) {
        piece.roll = static_cast<int>(which);
    } else {
        piece.formula = parse_formula(head, where);
    }
}

}  // namespace

Sentence parse_sentence(const Node& node) {
    Sentence sentence{std::string(trim(node.as_text()))};
    std::string_view rest = sentence.source;
    while (!rest.empty()) {
        const std::size_t open = rest.find('{');
        Sentence::Piece& piece = sentence.pieces.emplace_back();
        piece.text = rest.substr(0, open);
        if (open == std::string_view::npos) {
            break;
        }
        const std::size_t close = rest.find('}', open);
        if (close == std::string_view::npos) {
            fail(node.where, "a { in this sentence is never closed");
        }
        read_slot(rest.substr(open + 1, close - open - 1), node.where, piece);
        rest.remove_prefix(close + 1);
    }
    return sentence;
}

}  // namespace muster
