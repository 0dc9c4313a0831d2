#include "formula/lexer.hpp"

#include <cctype>

namespace muster {
namespace {

class Lexer {
public:
    explicit Lexer(const Formula& formula) : formula_(formula), text_(formula.text) {}

    Token next() {
        while (std::isspace(peek()) != 0) {
            ++at_;
        }
        Token token;
        token.begin = at_;
        if (at_ < text_.size()) {
            read(token);
        }
        token.end = at_;
        if (token.kind != Token::Kind::word) {
            token.text = text_.substr(token.begin, at_ - token.begin);
        }
        return token;
    }

private:
    int peek(std::size_t ahead = 0) const {
        return at_ + ahead < text_.size() ? static_cast<unsigned char>(text_[at_ + ahead]) : 0;
    }

    bool at_name_letter() const { return std::isalnum(peek()) || peek() == '_' || peek() >= 0x80; }

    bool take(char lower) {
        const bool found = std::tolower(peek()) == lower;
        at_ += found ? 1 : 0;
        return found;
    }

    // Held at a bound that every limit refuses, so that it cannot overflow.
    std::optional<int> digits() {
        std::optional<int> value;
        for (; std::isdigit(peek()) != 0; ++at_) {
            value = static_cast<int>(
                std::min(value.value_or(0) * 10L + (peek() - '0'), limits::dice_in_a_group + 1L));
        }
        return value;
    }

    void read(Token& token) {
        if (read_dice(token)) {
            return;
        }
        at_ = token.begin;
        if (std::isdigit(peek()) != 0 || (peek() == '.' && std::isdigit(peek(1)) != 0)) {
            read_number(token);
        } else if (peek() == '\'' || peek() == '"') {
            read_word(token);
        } else if (at_name_letter()) {
            token.kind = Token::Kind::name;
            while (at_name_letter()) {
                ++at_;
            }
        } else {
            token.kind = Token::Kind::symbol;
            const bool compares = std::string_view("=!<>").find(text_[at_]) != std::string::npos;
            at_ += compares && peek(1) == '=' ? 2 : 1;
        }
    }

    bool read_dice(Token& token) {
        DiceGroup& shape = token.shape;
        shape.count = digits().value_or(1);
        if (!take('d')) {
            return false;
        }
        const auto sides = take('%') ? std::optional(100) : digits();
        if (!sides) {
            return false;
        }
        shape.sides = *sides;
        shape.explodes = (peek(1) != '=' || peek(2) == '=') && take('!');
        if (take('k')) {
            const int direction = take('l') ? -1 : (take('h'), 1);
            shape.keep = direction * digits().value_or(1);
            if (!at_name_letter() && shape.keep == 0) {
                fail(formula_.locate(token.begin), "at least one die must be kept");
            }
        }
        if (at_name_letter()) {
            return false;
        }
        located(formula_.locate(token.begin), [&] { check_pool({{shape}}); });
        token.kind = Token::Kind::dice;
        return true;
    }

    void read_number(Token& token) {
        while (at_name_letter() || peek() == '.') {
            ++at_;
        }
        const std::string_view text = text_.substr(token.begin, at_ - token.begin);
        const auto value = parse_number(text);
        if (!value) {
            fail(formula_.locate(token.begin), "{} is neither a number nor dice", in_quotes(text));
        }
        token.kind = Token::Kind::number;
        token.number = *value;
    }

    void read_word(Token& token) {
        const std::size_t close = text_.find(text_[at_], at_ + 1);
        if (close == std::string_view::npos) {
            fail(formula_.locate(at_), "the quote that opens here is never closed");
        }
        token.kind = Token::Kind::word;
        token.text = text_.substr(at_ + 1, close - at_ - 1);
        at_ = close + 1;
    }

    const Formula& formula_;
    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokens_of(const Formula& formula) {
    Lexer lexer(formula);
    std::vector<Token> tokens;
    while (tokens.emplace_back(lexer.next()).kind != Token::Kind::end) {
        Token& token = tokens.back();
        token.key = token.kind == Token::Kind::name     ? fold_key(token.text)
                    : token.kind == Token::Kind::symbol ? token.text
                                                        : "";
        if (tokens.size() > limits::formula_tokens) {
            fail(formula.where, "this formula is longer than {} names, numbers and signs",
                 format_count(limits::formula_tokens));
        }
    }
    return tokens;
}

}  // namespace muster
