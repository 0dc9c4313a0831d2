#include "formula/syntax.hpp"

#include "formula/lexer.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cmath>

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
    const std::string& spelling() const { return peek().key; }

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
        return symbol == "else"                                  ? fallback
               : symbol == "or"                                  ? either
               : symbol == "and"                                 ? both
               : symbol == "+" || symbol == "-"                  ? sum
               : symbol == "*" || symbol == "×" || symbol == "/" ? product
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

    // 2d6x10 is still dice, where 2d6 * 10 is a number that has been rolled.
    static bool multiply_dice(Expr& left, const Expr& right) {
        const Expr& factor = right.kind == Expr::Kind::dice ? left : right;
        Expr dice = right.kind == Expr::Kind::dice ? right : left;
        if (dice.kind != Expr::Kind::dice || factor.kind != Expr::Kind::number ||
            !Range{1, 1.0 * limits::die_sides / dice.shape.times, true}.holds(factor.number)) {
            return false;
        }
        dice.shape.times *= static_cast<int>(factor.number);
        dice.begin = left.begin;
        dice.end = right.end;
        left = std::move(dice);
        return true;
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
            if (symbol == "×" && multiply_dice(left, right)) {
                continue;
            }
            left = over(Expr::Kind::binary, std::move(left));
            left.name = symbol == "×" ? "*" : symbol;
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
        const bool is_fudge = spelling() == "df";
        if ((peek().kind != Token::Kind::dice && !is_fudge) || peek().begin != inner.end ||
            std::isdigit(peek().text.front()) != 0) {
            return inner;
        }
        const DiceGroup shape = is_fudge ? fudge_die : peek().shape;
        ++next_;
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
        if (token.kind == Token::Kind::dice && token.shape.count > 0 && token.shape.kept() == 0) {
            fail(formula_.locate(token.begin), "at least one die must be kept");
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
    if (expr.is_name("df")) {
        return Pool{{fudge_die}};
    }
    if (expr.is_difference_of_wholes()) {
        return dice_of_range(expr);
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

// Books print a range with an en dash, or with "to".
std::optional<Pool> pool_written_as(std::string text) {
    for (const char* dash : {"–", " to "}) {
        boost::algorithm::replace_first(text, dash, "-");
    }
    for (const char* times : {"×", "*"}) {
        boost::algorithm::replace_all(text, times, "x");
    }
    Formula formula;
    if (text.find_first_not_of("0123456789dDfFkKhHlLrRoOxX<=>%!+-. ") != std::string::npos ||
        !Diagnostics().attempt([&] { formula = parse_formula(text, {}); })) {
        return std::nullopt;
    }
    return constant_pool(*formula.root);
}

}  // namespace

bool Expr::is_difference_of_wholes() const {
    return is_binary("-") && std::ranges::all_of(operands, [](const Expr& side) {
               return side.kind == Kind::number && side.number == std::floor(side.number) &&
                      side.number <= limits::die_sides;
           });
}

Pool dice_of_range(const Expr& range) {
    const auto low = static_cast<int>(range.operands[0].number);
    const auto high = static_cast<int>(range.operands[1].number);
    if (const auto pool = pool_with_range(low, high)) {
        return *pool;
    }
    throw Fault("no usual dice have the range {}-{}; write the dice themselves, such as 2d6+1", low,
                high);
}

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
    try {
        return same_key(text, "df") ? std::nullopt : pool_written_as(std::string(text));
    } catch (const Fault&) {
        return std::nullopt;
    }
}

Pool read_dice(const Node& node) {
    if (Range().finds_ambiguous(node.as_text())) {
        fail(node.where, reads_two_ways(node.text));
    }
    return located(node.where, [&] {
        const std::optional<Pool> pool = pool_written_as(node.text);
        if (!pool) {
            node.expected("dice such as 2d6+1");
        }
        return *pool;
    });
}

}  // namespace muster
