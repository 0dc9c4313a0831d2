// Names with dots in them, as a borrowed rule's have.
#pragma once

#include "formula/syntax.hpp"

namespace muster {

// NAME or LENDER.NAME as one name. With a prefix, those that follow it, as in table.LENDER.NAME.
inline std::optional<Expr> dotted_name(const Expr& path, std::string_view prefix = {}) {
    const auto is_first = [&](const Expr& part) {
        return prefix.empty() ? part.kind == Expr::Kind::name
                              : part.kind == Expr::Kind::member && part.operands[0].is_name(prefix);
    };
    Expr name{.name = path.name, .key = path.key, .begin = path.begin, .end = path.end};
    if (is_first(path)) {
        return name;
    }
    if (path.kind != Expr::Kind::member || !is_first(path.operands[0])) {
        return std::nullopt;
    }
    name.name = path.operands[0].name + "." + path.name;
    name.key = path.operands[0].key + "." + path.key;
    return name;
}

}  // namespace muster
