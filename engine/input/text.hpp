// Text as people type it: keys in any case, numbers, and near misses.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace muster {

using Names = std::vector<std::string>;

// Equal for keys and words that differ only in case, spaces, hyphens or underscores.
std::string fold_key(std::string_view text);
// As `fold_key`, but a gap still counts, so that "Guard 1 1" is not "Guard 11".
std::string fold_name(std::string_view text);
bool same_key(std::string_view a, std::string_view b);
// The index of `key` among `names`, or -1.
int find_key(const Names& names, std::string_view key);

// The offset of the first byte that is not UTF-8, if any.
std::optional<std::size_t> invalid_utf8(std::string_view text);
int display_width(std::string_view text);

// FNV-1a, which is the same on every machine.
std::uint64_t hash_text(std::string_view text, std::uint64_t so_far = 0);

std::string_view trim(std::string_view text);
Names split(std::string_view text, char separator);
std::string join(const Names& parts, std::string_view separator);
std::string one_line(std::string_view text);
// With LF in place of CRLF or a lone CR.
std::string with_plain_line_ends(std::string_view text);
// With each line ended as the model's first is.
std::string with_line_ends_of(std::string_view model, std::string_view text);
// "a, b and c"
std::string list_in_words(const Names& parts, std::string_view conjunction = "and");
// "a, b and 7 others"
std::string some_of(Names names, std::size_t most);
// In double quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

// Decimal only, so "010" is ten.
std::optional<double> parse_number(std::string_view text);
// 1200 for "1.200" or "1,200", whose mark may be one of thousands.
std::optional<double> as_thousands(std::string_view text);
// Says so, and how to write either meaning.
std::string reads_two_ways(std::string_view text);
std::optional<bool> parse_bool(std::string_view text);
// At most `decimals` places, with no trailing zeros.
std::string format_number(double value, int decimals = 2);
// "12,000"
std::string format_count(double value);
// "2 min 30 s"
std::string format_duration(double seconds);

// `unknown weapon "sord"; did you mean "sword"?`, or a list of the choices if none is close.
std::string unknown(std::string_view what, std::string_view given, const Names& known);

}  // namespace muster
