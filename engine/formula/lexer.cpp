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
        after_a_value_ = ends_a_value(token);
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

    bool ends_a_value(const Token& token) const {
        const std::string_view text = text_.substr(token.begin, at_ - token.begin);
        return token.kind == Token::Kind::name ? find_key({"and", "or", "not", "else"}, text) < 0
               : token.kind == Token::Kind::symbol ? text == ")"
                                                   : token.kind != Token::Kind::times;
    }

    // The length of an x that means times, as in 2d6x10 or 3 x d6.
    std::size_t times_sign() const {
        if (text_.substr(at_).starts_with("×")) {
            return std::string_view("×").size();
        }
        const bool starts_a_name = std::isalpha(peek(1)) != 0 || peek(1) == '_';
        const bool starts_dice = std::tolower(peek(1)) == 'd' && std::isdigit(peek(2)) != 0;
        return std::tolower(peek()) == 'x' && (!starts_a_name || starts_dice) ? 1 : 0;
    }

    void read(Token& token) {
        if (after_a_value_ && times_sign() > 0) {
            token.kind = Token::Kind::times;
            at_ += times_sign();
            return;
        }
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

    // A lone dF is left as a name, which a ruleset may have for something else.
    bool read_dice(Token& token) {
        DiceGroup& shape = token.shape;
        const std::optional<int> count = digits();
        if (!take('d')) {
            return false;
        }
        if (count && take('f')) {
            shape = fudge_die;
        } else if (const auto sides = take('%') ? std::optional(100) : digits()) {
            shape.sides = *sides;
        } else {
            return false;
        }
        shape.count = count.value_or(1);
        mistake_.clear();
        while (read_explosion(shape) || read_reroll(shape) || read_choice(shape)) {
        }
        if (at_name_letter() && times_sign() == 0) {
            return false;
        }
        if (shape.low_face != 1 && (shape.explodes || shape.reroll.size() > 0)) {
            mistake_ = "Fudge dice neither explode nor are rerolled";
        }
        if (!mistake_.empty()) {
            fail(formula_.locate(token.begin), mistake_);
        }
        located(formula_.locate(token.begin), [&] { check_pool({{shape}}); });
        token.kind = Token::Kind::dice;
        return true;
    }

    // A die's extra rolls are always added to it, so ! and !! are the same.
    bool read_explosion(DiceGroup& shape) {
        const auto take_mark = [&] { return (peek(1) != '=' || peek(2) == '=') && take('!'); };
        if (shape.explodes || !take_mark()) {
            return false;
        }
        take_mark();
        shape.explodes = true;
        const std::optional<int> cap = digits();
        shape.most_explosions = cap.value_or(0);
        if (cap == 0) {
            mistake_ = "dice that explode 0 times are written with no !";
        }
        return true;
    }

    bool read_reroll(DiceGroup& shape) {
        if (!take('r')) {
            return false;
        }
        const bool once = take('o');
        const bool below = take('<');
        const bool above = !below && take('>');
        const bool inclusive = take('=');
        const std::optional<int> face = digits();
        const Reroll more{below ? 1 : face.value_or(0), above ? shape.sides : face.value_or(0),
                          once};
        Reroll& all = shape.reroll;
        if (!face || more.size() < 1) {
            mistake_ = "say which face is rerolled, as in 3d6r1";
        } else if ((below || above) && !inclusive) {
            mistake_ = fmt::format(
                "dice programs differ on whether {0}{1} takes in the {1}; write {0}={1} or {0}={2}",
                below ? '<' : '>', *face, *face + (below ? -1 : 1));
        } else if (all.size() == 0) {
            all = more;
        } else if (once != all.once || more.low > all.high + 1 || more.high < all.low - 1) {
            mistake_ = "the faces rerolled must be next to each other, and all r or all ro";
        } else {
            all = {std::min(all.low, more.low), std::max(all.high, more.high), once};
        }
        return true;
    }

    // Of the dice to keep or to drop.
    bool read_choice(DiceGroup& shape) {
        const bool keeps = take('k');
        if (!keeps && !take('d')) {
            return false;
        }
        const bool low = take('l');
        const bool high = !low && take('h');
        const std::optional<int> given = digits();
        const int number = given.value_or(1);
        int& dropped = high ? shape.drop_highest : shape.drop_lowest;
        if (shape.keep != 0 || dropped != 0 || (keeps && !shape.keeps_all())) {
            mistake_ = "say once which dice are kept, or else which are dropped";
        } else if (keeps && number == 0) {
            mistake_ = "at least one die must be kept";
        } else if (!keeps && !low && !high && (!given || *given >= shape.count)) {
            mistake_ = "write dl1 to drop the lowest die, or put + between two lots of dice";
        }
        (keeps ? shape.keep : dropped) = keeps && low ? -number : number;
        return true;
    }

    void read_number(Token& token) {
        while ((at_name_letter() || peek() == '.') && times_sign() == 0) {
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
    bool after_a_value_ = false;
    std::string mistake_;  // in what may yet turn out to be a name, and not dice
};

}  // namespace

std::vector<Token> tokens_of(const Formula& formula) {
    Lexer lexer(formula);
    std::vector<Token> tokens;
    while (tokens.emplace_back(lexer.next()).kind != Token::Kind::end) {
        Token& token = tokens.back();
        token.key = token.kind == Token::Kind::name     ? fold_key(token.text)
                    : token.kind == Token::Kind::symbol ? token.text
                    : token.kind == Token::Kind::times  ? "×"
                                                        : "";
        if (tokens.size() > limits::formula_tokens) {
            fail(formula.where, "this formula is longer than {} names, numbers and signs",
                 format_count(limits::formula_tokens));
        }
    }
    return tokens;
}

}  // namespace muster
