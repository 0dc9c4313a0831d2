#include "compile/inference.hpp"

#include "compile/parade.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace muster {
namespace {

// Each word must earn its place by bringing the sheet this much nearer, as a share of one number.
// Those that give a unit new powers must do more, and so must each level that troops are given.
constexpr double price_of_a_word = 0.01;
constexpr double price_of_a_power = 0.04;
constexpr double price_of_a_level = 0.02;
constexpr double price_of_a_heros_level = 0.0005;
// Added to a power's for each other number on the sheet that it would upset. Heavy armor alone
// makes no giant, since he still has a man's stride.
constexpr double price_of_an_upset = 0.45;
// Whoever has described a unit in words would hardly forget that it is huge, or rides, or flies.
constexpr double price_of_an_oversight = 0.8;
// Of what a level or a weapon would do to the other numbers on the sheet.
constexpr double weight_of_upsets = 0.12;
// Added for each stated number that is missed at all.
constexpr double price_of_a_miss = 0.03;
// Of a change to a number that is not stated, against one that is.
constexpr double weight_of_the_rest = 0.01;
constexpr double no_difference = 1e-9;
// Of the values of each key, these many are also tried in pairs.
constexpr std::size_t values_paired = 5;
// Two or more other words that cost this much more are too far-fetched to be named as doubts.
constexpr double far_fetched = 0.15;

// A part of the description that is left to be inferred. The first value is the default.
struct OpenKey {
    enum class Form { word, shield, level, trait };

    Form form = Form::word;
    std::string name;
    Names values;
    bool is_a_power = false;
    int index = 0;               // of its kind of word, or of its trait
    std::vector<double> prices;  // by value
    std::vector<int> words;      // by value, in the vocabulary
};

std::vector<OpenKey> open_keys(const Vocabulary& vocabulary, const Troop& troop) {
    static const Names ordinary{"training", "weapon", "armor", "quality"};
    std::vector<OpenKey> keys;
    const auto is_open = [&](const std::string& key) { return troop.entry.find(key) == nullptr; };
    for (int index = 0; index < vocabulary.kinds.size(); ++index) {
        const WordKind& kind = vocabulary.kinds[index];
        // No numbers turn men into a wall.
        if (kind.describes_troops() && kind.name != "structure" && is_open(kind.name)) {
            keys.push_back({OpenKey::Form::word, kind.name, kind.main_words(),
                            find_key(ordinary, kind.name) < 0, index});
            for (const std::string& word : keys.back().values) {
                keys.back().words.push_back(kind.find(word));
            }
        }
    }
    if (is_open("shield")) {
        keys.push_back({OpenKey::Form::shield, "shield", {"false", "true"}});
    }
    if (is_open("level")) {
        keys.push_back({OpenKey::Form::level, "level", {"usual"}});
        for (int level = 0; level <= limits::level; ++level) {
            keys.back().values.push_back(std::to_string(level));
        }
    }
    const Names& traits = vocabulary.kind("traits").words;
    for (int index = 0; is_open("traits") && index < std::ssize(traits); ++index) {
        keys.push_back({OpenKey::Form::trait, traits[index], {"false", "true"}, true, index});
    }
    return keys;
}

// A value for each open key.
using Wording = std::vector<int>;

class Inferrer {
public:
    Inferrer(const Vocabulary& vocabulary, const Troop& troop, const Ruleset& rules)
        : keys_(open_keys(vocabulary, troop)),
          given_(troop),
          tried_(troop),
          training_(vocabulary.kinds.index_of("training")),
          parade_(alone_on_parade(vocabulary, troop, rules)) {
        for (const std::vector<double>& numbers : vocabulary.kinds[training_].values) {
            usual_levels_.push_back(
                numbers[find_key(vocabulary.kinds[training_].numbers, "level")]);
        }
    }

    void infer(std::span<const Node> usual_types, Carried& carried) {
        choose_what_to_match();
        set_prices();
        Wording best(keys_.size());
        while (improve(best) || start_afresh(best)) {
        }
        prefer_a_usual_type(usual_types, best);
        for (std::size_t key = 0; key < keys_.size(); ++key) {
            if (best[key] != 0) {
                carried.words.push_back({keys_[key].name, keys_[key].values[best[key]]});
            }
        }
        name_misses(best, carried);
        name_doubts(best, carried);
    }

private:
    struct Fit {
        double error = std::numeric_limits<double>::infinity();  // in the numbers to be matched
        double cost = std::numeric_limits<double>::infinity();   // with all that is paid for
        double level = 0;
    };

    const Attribute& about(int attribute) const {
        return parade_.scenario().rules.attributes[attribute];
    }

    std::span<const double> sheet_with(const Wording& wording) {
        tried_.traits = given_.traits;
        std::optional<double> level;
        for (std::size_t key = 0; key < keys_.size(); ++key) {
            const OpenKey& open = keys_[key];
            if (open.form == OpenKey::Form::word) {
                tried_.words[open.index] = open.words[wording[key]];
            } else if (open.form == OpenKey::Form::shield) {
                tried_.shield = wording[key] != 0;
            } else if (open.form == OpenKey::Form::level) {
                level = wording[key] - 1;
            } else if (wording[key] != 0) {
                tried_.traits.push_back(open.index);
            }
        }
        tried_.level = !level ? given_.level : *level < 0 ? usual_level() : *level;
        return parade_.sheet(tried_);
    }

    double usual_level() const { return usual_levels_[tried_.words[training_]]; }

    std::vector<double> plain_sheet(const std::function<bool(int)>& heeds) {
        for (const int attribute : parade_.attributes()) {
            parade_.heed(attribute, heeds(attribute));
        }
        const auto sheet = sheet_with(Wording(keys_.size()));
        return {sheet.begin(), sheet.end()};
    }

    // A stated number that no word moves, such as a list of skills, is matched by what follows
    // from it.
    void choose_what_to_match() {
        stated_ = plain_sheet([](int) { return true; });
        plain_ = plain_sheet([](int) { return false; });
        if (stated_.empty() || plain_.empty()) {
            fail(given_.where, "its sheet cannot be worked out");
        }
        std::vector<bool> moves(plain_.size());
        for (const Wording& wording : neighbours(Wording(keys_.size()))) {
            const auto sheet = sheet_with(wording);
            for (std::size_t attribute = 0; attribute < sheet.size(); ++attribute) {
                moves[attribute] = moves[attribute] || sheet[attribute] != plain_[attribute];
            }
        }
        const std::vector<double> without_the_fixed =
            plain_sheet([&](int attribute) { return moves[attribute]; });
        is_matched_.resize(plain_.size());
        for (const int attribute : parade_.attributes()) {
            is_matched_[attribute] =
                parade_.is_stated(attribute) ||
                (!without_the_fixed.empty() && without_the_fixed[attribute] != stated_[attribute]);
        }
    }

    // How far these words would move each other number on the sheet, beside those that are stated.
    std::vector<double> upsets_by(const Wording& wording) {
        const auto sheet = sheet_with(wording);
        std::vector<double> upsets;
        for (const int attribute : parade_.attributes()) {
            if (!sheet.empty() && !is_matched_[attribute] &&
                sheet[attribute] != stated_[attribute] && parade_.lists(attribute)) {
                upsets.push_back(std::min(1.0, distance(attribute, sheet[attribute])));
            }
        }
        return upsets;
    }

    double price_of(std::size_t key, const Wording& wording) {
        const OpenKey& open = keys_[key];
        const std::vector<double> upsets = upsets_by(wording);
        const double upset = weight_of_upsets * std::reduce(upsets.begin(), upsets.end());
        const bool is_described =
            given_.entry.find("weapon") != nullptr || given_.entry.find("armor") != nullptr;
        if (open.form == OpenKey::Form::level) {
            const double levels = std::abs(wording[key] - 1 - given_.level);
            return price_of_a_word +
                   (given_.hero ? levels * price_of_a_heros_level
                                : levels * price_of_a_level * (is_described ? 2.5 : 1) + upset);
        }
        if (!open.is_a_power) {
            // Another weapon is likelier than a better or a worse one of the same kind.
            return (open.name == "quality" ? 2 : 1) * price_of_a_word +
                   (open.name == "weapon" ? upset : 0);
        }
        // A missile or a spell brings several numbers, of which few are usually stated.
        const bool shoots = open.name == "missile" || open.name == "spell";
        return price_of_a_power +
               price_of_an_upset * std::min<std::size_t>(upsets.size(), shoots ? 1 : 3) +
               (is_described && !shoots ? price_of_an_oversight : 0);
    }

    void set_prices() {
        plain_sheet([](int) { return true; });
        for (std::size_t key = 0; key < keys_.size(); ++key) {
            keys_[key].prices = {0};
            for (const Wording& wording : neighbours(Wording(keys_.size()), key)) {
                keys_[key].prices.push_back(price_of(key, wording));
            }
        }
        plain_sheet([](int) { return false; });
    }

    // How far a value is from the stated sheet's, as a share of the attribute's size.
    double distance(int attribute, double value) const {
        const double wanted = stated_[attribute];
        if (value == wanted) {
            return 0;
        }
        const Values& values = parade_.values();
        const auto apart = [&](const auto& size_of) {
            return std::abs(size_of(value) - size_of(wanted)) /
                   std::max({1.0, std::abs(size_of(wanted)), std::abs(size_of(plain_[attribute]))});
        };
        const Names& scale = about(attribute).values;
        switch (about(attribute).type) {
            case Type::number:
            case Type::integer:
                return apart([](double number) { return number; });
            case Type::dice:
                return 0.05 + apart([&](double dice) { return values.dice(dice).mean(); });
            case Type::word:
                // Words that are listed are often grades, in order.
                return 0.2 + std::abs(find_key(scale, values.spelling(value)) -
                                      find_key(scale, values.spelling(wanted))) /
                                 (2.0 * scale.size() + 1);
            case Type::words:
            case Type::map: {
                Collection odd;
                std::ranges::set_symmetric_difference(
                    values.collection(value), values.collection(wanted), std::back_inserter(odd));
                return 0.15 * odd.size();
            }
            default:
                // A flag such as `mounted` is as plain as a word.
                return 2.5;
        }
    }

    const Fit& fit_of(const Wording& wording) {
        const auto [known, is_new] = fits_.try_emplace(wording);
        const auto sheet = is_new ? sheet_with(wording) : std::span<const double>();
        if (sheet.empty()) {
            return known->second;
        }
        Fit fit{0, 0, tried_.level};
        for (const int attribute : parade_.attributes()) {
            const double apart = distance(attribute, sheet[attribute]);
            if (!is_matched_[attribute]) {
                fit.cost += weight_of_the_rest * std::min(apart, 0.5);
            } else if (apart > 0) {
                fit.error += apart + price_of_a_miss;
            }
        }
        fit.cost += fit.error;
        for (std::size_t key = 0; key < keys_.size(); ++key) {
            fit.cost += keys_[key].prices[wording[key]];
        }
        return known->second = fit;
    }

    std::vector<Wording> neighbours(const Wording& from, std::size_t key) const {
        std::vector<Wording> all;
        for (int value = 0; value < std::ssize(keys_[key].values); ++value) {
            if (value != from[key]) {
                all.emplace_back(from)[key] = value;
            }
        }
        return all;
    }

    std::vector<Wording> neighbours_but(const Wording& from, std::size_t held) const {
        std::vector<Wording> all;
        for (std::size_t key = 0; key < keys_.size(); ++key) {
            if (key != held) {
                std::ranges::move(neighbours(from, key), std::back_inserter(all));
            }
        }
        return all;
    }

    std::vector<Wording> neighbours(const Wording& from) const {
        return neighbours_but(from, keys_.size());
    }

    // Two words may fit where neither does alone, as mail and a shield do in place of plate.
    std::vector<Wording> pairs_from(const Wording& from) {
        std::vector<Wording> singles;
        std::vector<Wording> pairs;
        for (std::size_t key = 0; key < keys_.size(); ++key) {
            std::vector<Wording> likely = neighbours(from, key);
            std::ranges::stable_sort(likely, {},
                                     [&](const Wording& it) { return fit_of(it).cost; });
            likely.resize(std::min(likely.size(), values_paired));
            for (const Wording& second : likely) {
                for (const Wording& first : singles) {
                    pairs.emplace_back(first)[key] = second[key];
                }
            }
            std::ranges::move(likely, std::back_inserter(singles));
        }
        return pairs;
    }

    bool take_the_best_of(const std::vector<Wording>& others, Wording& best) {
        bool is_better = false;
        for (const Wording& other : others) {
            if (fit_of(other).cost < fit_of(best).cost - no_difference) {
                best = other;
                is_better = true;
            }
        }
        return is_better;
    }

    bool improve(Wording& best) {
        return take_the_best_of(neighbours(best), best) || take_the_best_of(pairs_from(best), best);
    }

    // A word such as a build bears on many numbers, so it may fit only once others are changed.
    bool start_afresh(Wording& best) {
        std::vector<Wording> ends;
        for (std::size_t held = 0; held < keys_.size() && fit_of(best).error > 0; ++held) {
            for (Wording& start : keys_[held].values.size() <= values_paired + 1
                                      ? neighbours(best, held)
                                      : std::vector<Wording>()) {
                while (take_the_best_of(neighbours_but(start, held), start)) {
                }
                ends.push_back(std::move(start));
            }
        }
        return take_the_best_of(ends, best);
    }

    // Where the numbers narrow a word down and do not settle it, the usual troops decide.
    void prefer_a_usual_type(std::span<const Node> types, Wording& best) {
        std::vector<Wording> fitting;
        const std::vector<std::set<int>> equals = values_that_fit(best);
        for (const Node& type : types) {
            Wording wording = best;
            bool is_warranted = true;
            for (std::size_t key = 0; key < keys_.size(); ++key) {
                const OpenKey& open = keys_[key];
                if (open.form != OpenKey::Form::trait) {
                    wording[key] = std::max(0, find_key(open.values, type.text_of(open.name)));
                    is_warranted =
                        is_warranted &&
                        (wording[key] == best[key] || open.form == OpenKey::Form::shield ||
                         (!open.is_a_power && (wording[key] == 0 || !is_untold(key, equals))));
                }
            }
            if (is_warranted && fit_of(wording).error == 0) {
                fitting.push_back(std::move(wording));
            }
        }
        if (!fitting.empty()) {
            best =
                std::ranges::min(fitting, {}, [&](const Wording& it) { return fit_of(it).cost; });
        }
    }

    // By key. A level is its index among the values, even where training gives it.
    std::vector<std::set<int>> values_that_fit(const Wording& best) {
        for (const Wording& pair : pairs_from(best)) {
            fit_of(pair);
        }
        const Fit& chosen = fit_of(best);
        std::vector<std::set<int>> equals(keys_.size());
        for (const auto& [wording, fit] : fits_) {
            const bool is_near = fit.cost < chosen.cost + far_fetched ||
                                 std::inner_product(best.begin(), best.end(), wording.begin(), 0,
                                                    std::plus(), std::not_equal_to()) == 1;
            for (std::size_t key = 0; is_near && key < keys_.size() &&
                                      std::abs(fit.error - chosen.error) < no_difference;
                 ++key) {
                const bool is_a_level = keys_[key].form == OpenKey::Form::level;
                equals[key].insert(is_a_level ? static_cast<int>(fit.level) + 1 : wording[key]);
            }
        }
        return equals;
    }

    bool is_untold(std::size_t key, const std::vector<std::set<int>>& equals) const {
        return equals[key].size() + (keys_[key].form == OpenKey::Form::level ? 1 : 0) ==
               keys_[key].values.size();
    }

    void name_misses(const Wording& best, Carried& carried) {
        const auto sheet = sheet_with(best);
        const auto text = [&](int attribute, double value) {
            return parade_.values().text(about(attribute).type, value);
        };
        for (const int attribute : parade_.attributes()) {
            if (parade_.is_stated(attribute) && sheet[attribute] != stated_[attribute]) {
                carried.misses.push_back({about(attribute).name,
                                          text(attribute, stated_[attribute]),
                                          text(attribute, sheet[attribute])});
            }
        }
    }

    void name_doubts(const Wording& best, Carried& carried) {
        const std::vector<std::set<int>> equals = values_that_fit(best);
        Names traits;
        for (std::size_t key = 0; key < keys_.size(); ++key) {
            const OpenKey& open = keys_[key];
            const std::set<int>& values = equals[key];
            const bool is_a_level = open.form == OpenKey::Form::level;
            if (is_untold(key, equals)) {
                (open.form == OpenKey::Form::trait ? traits : carried.untold).push_back(open.name);
            } else if (is_a_level) {
                int lowest = static_cast<int>(fit_of(best).level) + 1;
                int highest = lowest;
                for (; values.contains(lowest - 1); --lowest) {
                }
                for (; values.contains(highest + 1); ++highest) {
                }
                if (lowest < highest) {
                    carried.doubts.push_back(
                        {open.name, {fmt::format("{} to {}", lowest - 1, highest - 1)}});
                }
            } else if (values.size() > 1) {
                Names words{open.values[best[key]]};
                for (const int value : values) {
                    if (value != best[key]) {
                        words.push_back(open.values[value]);
                    }
                }
                carried.doubts.push_back({open.name, std::move(words)});
            }
        }
        if (!traits.empty()) {
            carried.doubts.push_back({"traits", std::move(traits)});
        }
    }

    std::vector<OpenKey> keys_;
    const Troop& given_;
    Troop tried_;
    int training_;
    std::vector<double> usual_levels_;  // by training
    Parade parade_;
    std::vector<double> stated_;  // the sheet as it is, with its stated numbers
    std::vector<double> plain_;   // and without them
    std::vector<bool> is_matched_;
    std::map<Wording, Fit> fits_;
};

}  // namespace

Carried infer_words(const Vocabulary& vocabulary, const Troop& troop, const Ruleset& rules,
                    std::span<const Node> usual_types) {
    Carried carried{rules.name};
    Inferrer(vocabulary, troop, rules).infer(usual_types, carried);
    return carried;
}

void take_words(Troop& troop, const std::vector<Carried::Word>& words,
                const Vocabulary& vocabulary) {
    for (const auto& [key, value] : words) {
        const int kind = vocabulary.kinds.index_of(key);
        if (key == "shield") {
            troop.shield = true;
        } else if (key == "level") {
            troop.level = troop.entry.set(key, Node::scalar(value)).as_number();
        } else if (value == "true") {
            troop.traits.push_back(find_key(vocabulary.kind("traits").words, key));
        } else {
            troop.words[kind] = find_key(vocabulary.kinds[kind].words, value);
            if (key == "training" && troop.entry.find("level") == nullptr) {
                troop.level = vocabulary.kinds[kind].number(troop.words[kind], "level");
            }
        }
    }
}

}  // namespace muster
