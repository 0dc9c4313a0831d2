#include "formula/syntax.hpp"

#include "formula/lexer.hpp"

#include <algorithm>

namespace muster {
namespace {

enum Tightness { fallback = 1, either, both, negation, comparison, sum, product, sign };

class Parser {
public:
    explicit Parser(const Formula& formula) : formula_(formula), tokens_(tokens_of(formula)) {}

    Expr whole() {
        Expr root = expression(fallback);
        if (peek().kind != Token::Kind::end) {
            unexpected("an operator");
        }
        return root;
    }

private:
    const Token& peek() const { return tokens_[next_]; }

    // A symbol, or a name that may be a keyword.
    std::string spelling() const {
        return peek().kind == Token::Kind::name     ? fold_key(peek().text)
               : peek().kind == Token::Kind::symbol ? peek().text
                                                    : "";
    }

    bool take(std::string_view wanted) {
        const bool found = spelling() == wanted;
        next_ += found ? 1 : 0;
        return found;
    }

    void expect(std::string_view symbol) {
        if (!take(symbol)) {
            unexpected(in_quotes(symbol));
        }
    }

    [[noreturn]] void unexpected(std::string_view wanted) const {
        const Location where = formula_.locate(peek().begin);
        if (peek().kind == Token::Kind::end) {
            fail(where,
                 "expected {}, but the formula {} ends (inside {{ }} or [ ], one with a comma "
                 "needs quotes)",
                 wanted, in_quotes(formula_.text));
        }
        const std::string& found = peek().text;
        const char* advice = found == "="   ? "; write == to compare"
                             : found == "&" ? "; write and"
                             : found == "|" ? "; write or"
                             : found == "!" ? "; write not"
                             : found == "?" ? "; write if(condition, a, b)"
                                            : "";
        fail(where, "expected {}, but found {}{}", wanted, in_quotes(found), advice);
    }

    static int tightness_of(std::string_view symbol) {
        if (symbol == "==" || symbol == "!=" || symbol == "<" || symbol == "<=" || symbol == ">" ||
            symbol == ">=") {
            return comparison;
        }
        return symbol == "else"                 ? fallback
               : symbol == "or"                 ? either
               : symbol == "and"                ? both
               : symbol == "+" || symbol == "-" ? sum
               : symbol == "*" || symbol == "/" ? product
                                                : 0;
    }

    Expr over(Expr::Kind kind, Expr operand) const {
        Expr made;
        made.kind = kind;
        made.begin = operand.begin;
        made.end = tokens_[next_ - 1].end;
        made.operands.push_back(std::move(operand));
        return made;
    }

    Expr expression(int loosest) {
        if (++depth_ > limits::formula_depth) {
            fail(formula_.where, "this formula is nested more than {} deep", limits::formula_depth);
        }
        Expr left = prefixed();
        bool compared = false;
        for (std::string symbol = spelling(); tightness_of(symbol) >= loosest;
             symbol = spelling()) {
            const int tightness = tightness_of(symbol);
            if (std::exchange(compared, tightness == comparison) && compared) {
                fail(formula_.locate(peek().begin), "comparisons cannot be chained; use and");
            }
            ++next_;
            Expr right = expression(tightness + 1);
            left = over(Expr::Kind::binary, std::move(left));
            left.name = symbol;
            left.operands.push_back(std::move(right));
        }
        --depth_;
        return left;
    }

    Expr prefixed() {
        const std::size_t begin = peek().begin;
        Expr made = take("not") ? over(Expr::Kind::logical_not, expression(negation))
                    : take("-") ? over(Expr::Kind::negate, expression(sign))
                    : take("+") ? expression(sign)
                                : suffixed();
        made.begin = begin;
        return made;
    }

    Expr suffixed() {
        Expr made = primary();
        while (true) {
            if (take(".")) {
                if (peek().kind != Token::Kind::name && peek().kind != Token::Kind::dice) {
                    unexpected("a name");
                }
                const std::string& name = tokens_[next_++].text;
                made = over(Expr::Kind::member, std::move(made));
                made.name = name;
                made.key = fold_key(name);
            } else if (take("(")) {
                made = over(Expr::Kind::call, std::move(made));
                arguments(made);
            } else {
                return made;
            }
        }
    }

    void arguments(Expr& call) {
        if (!take(")")) {
            do {
                call.operands.push_back(expression(fallback));
            } while (take(","));
            expect(")");
        }
        call.end = tokens_[next_ - 1].end;
    }

    // `(level)d8` is a pool sized by a formula.
    Expr bracketed() {
        Expr inner = expression(fallback);
        expect(")");
        inner.end = tokens_[next_ - 1].end;
        if (peek().kind != Token::Kind::dice || peek().begin != inner.end ||
            std::isdigit(peek().text.front()) != 0) {
            return inner;
        }
        const DiceGroup shape = tokens_[next_++].shape;
        Expr pool = over(Expr::Kind::dice, std::move(inner));
        pool.shape = shape;
        return pool;
    }

    Expr primary() {
        if (take("(")) {
            return bracketed();
        }
        const Token& token = peek();
        if (token.kind == Token::Kind::end || token.kind == Token::Kind::symbol ||
            tightness_of(spelling()) != 0) {
            unexpected("a value");
        }
        ++next_;
        const Expr::Kind kind = token.kind == Token::Kind::number ? Expr::Kind::number
                                : token.kind == Token::Kind::word ? Expr::Kind::word
                                : token.kind == Token::Kind::dice ? Expr::Kind::dice
                                                                  : Expr::Kind::name;
        return {kind,        token.number, token.text,  fold_key(token.text),
                token.shape, {},           token.begin, token.end};
    }

    const Formula& formula_;
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
    std::size_t depth_ = 0;
};

std::optional<Pool> constant_pool(const Expr& expr) {
    if (expr.kind == Expr::Kind::number) {
        return Pool{{}, expr.number};
    }
    if (expr.kind == Expr::Kind::dice && expr.operands.empty()) {
        return Pool{{expr.shape}};
    }
    const bool negated = expr.kind == Expr::Kind::negate;
    if (!negated && !expr.is_binary("+") && !expr.is_binary("-")) {
        return std::nullopt;
    }
    const auto left = negated ? Pool() : constant_pool(expr.operands.front());
    const auto right = constant_pool(expr.operands.back());
    if (!left || !right) {
        return std::nullopt;
    }
    return combined(*left, *right, expr.is_binary("+") ? 1 : -1);
}

}  // namespace

Location Formula::locate(std::size_t offset) const {
    // Past a line's length the text must have been folded, and its columns are unknown.
    constexpr std::size_t longest_line = 100;
    Location at = where;
    if (where.line > 0 && where.column + text.size() <= longest_line) {
        at.column += static_cast<int>(offset) + (quoted ? 1 : 0);
    }
    return at;
}

std::string Formula::source_of(const Expr& part) const {
    return text.substr(part.begin, part.end - part.begin);
}

Formula parse_formula(std::string_view text, const Location& where) {
    return parse_formula(Node::scalar(std::string(text), where));
}

Formula parse_formula(const Node& node) {
    Formula formula{std::string(trim(node.text)), node.where, nullptr, node.quoted};
    if (node.is_null()) {
        node.expected("a formula");
    }
    if (!node.is_scalar()) {
        Names parts;
        for (const Node& item : node.items) {
            parts.push_back(node.is_list() ? fmt::format("'{}'", item.as_text())
                                           : fmt::format("'{}', {}", item.key, item.as_text()));
        }
        formula.text = fmt::format("{}({})", node.is_list() ? "words" : "map", join(parts, ", "));
    }
    formula.root = std::make_shared<const Expr>(Parser(formula).whole());
    return formula;
}

std::optional<Pool> parse_dice(std::string_view text) {
    if (text.find_first_not_of("0123456789dDkKhHlL%!+-. ") != std::string_view::npos) {
        return std::nullopt;
    }
    try {
        return constant_pool(*parse_formula(text, {}).root);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace muster
