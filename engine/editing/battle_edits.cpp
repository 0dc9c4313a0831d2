#include "editing/battle_edits.hpp"

#include "battle/settings.hpp"
#include "editing/consequences.hpp"
#include "input/edits.hpp"

#include <algorithm>
#include <ranges>

namespace muster {
namespace {

void write_flags(Node& document, const Names& flags) {
    for (std::size_t index = 0; index < flags.size(); index += 2) {
        const std::string& flag = flags[index];
        if (index + 1 == flags.size() || find_key({"--set", "--option", "--without"}, flag) < 0) {
            throw Fault("flags are pairs that start with --set, --option or --without; {} is not",
                        in_quotes(flag));
        }
        const std::string& value = flags[index + 1];
        if (same_key(flag, "--without")) {
            document.append("without", Node::scalar(value));
        } else if (same_key(flag, "--set")) {
            apply_setting(document, parse_setting(value, flag));
        } else if (value.substr(0, value.find('=')).find('.') != std::string::npos) {
            apply_setting(document, parse_setting("options." + value, flag));
        } else {
            throw Fault("say whose option it is, as in --option RULESET.{}", value);
        }
    }
}

// A unit with the very name of a type would be taken for it by every later `like`.
void give_a_free_name(Draft& draft, Node& entry, bool is_type) {
    std::set<std::string> taken = names_taken(draft.document);
    for (const DraftEntry& other : entries_of(draft.document)) {
        if (is_type && other.kind == DraftEntry::Kind::type) {
            taken.insert(fold_name(other.name()));
        }
    }
    Likeness likeness = draft.likeness();
    const std::string given = entry.text_of("name");
    const int copies = copies_in(entry);
    const auto is_free = [&](const std::string& name) {
        return !taken.contains(fold_name(name)) && likeness.type_named(name) == nullptr &&
               std::ranges::none_of(
                   std::views::iota(1, copies > 1 ? copies + 1 : 1), [&](int copy) {
                       return taken.contains(fold_name(fmt::format("{} {}", name, copy)));
                   });
    };
    const std::string stem = given.substr(0, given.find_last_not_of("0123456789") + 1);
    std::string name = given;
    for (int number = taken.contains(fold_name(given)) ? 2 : 1; !is_free(name); ++number) {
        name = fmt::format("{} {}", stem.ends_with(' ') ? trim(stem) : given, number);
    }
    entry.find("name")->text = name;
}

// As `apply_edit` takes it.
Node plain_edit(Draft& draft, Node edit) {
    if (Node* path = edit.find("copy")) {
        const Node* original = node_at(draft.document, path->as_list());
        if (original == nullptr || !original->is_map() || path->items.size() < 2) {
            throw Fault("there is no entry to copy");
        }
        Node copy = *original;
        for (const char* key : {"at", "general", "leads"}) {
            copy.erase(key);
        }
        // So that it is told from the original, and can be traced to it.
        copy.where.line = -copy.where.line;
        path->items.pop_back();
        path->rename("add");
        edit.set("value", std::move(copy));
    }
    for (Node& member : edit.items) {
        for (std::size_t step = 0; member.folded_key != "value" && step < member.items.size();
             ++step) {
            const Node* holder = node_at(draft.document, std::span(member.items).first(step));
            if (same_key(member.items[step].text, "armor") && holder != nullptr &&
                holder->find("armour") != nullptr) {
                member.items[step].text = "armour";
            }
        }
    }
    const Node* list = edit.find("add");
    if (Node* value = edit.find("value");
        list != nullptr && value != nullptr && value->find("name") != nullptr) {
        if (!value->where.source) {
            value->where = {draft.document.where.source, 0,
                            1 + static_cast<int>(entries_of(draft.document).size())};
        }
        give_a_free_name(draft, *value, list->items.size() == 1);
    }
    return edit;
}

// The armies are the bulk of a file, and read best at its end.
void keep_sides_last(Node& document, const Node& before) {
    const auto sides = std::ranges::find(document.items, "sides", &Node::folded_key);
    std::stable_partition(sides, document.items.end(),
                          [&](const Node& entry) { return before.find(entry.key) == nullptr; });
}

}  // namespace

Names edit_battle(Draft& draft, std::span<const Node> edits) {
    if (edits.empty()) {
        return {};
    }
    Draft before = draft;
    for (const Node& edit : edits) {
        if (const Node* flags = edit.find("flags")) {
            write_flags(draft.document, flags->as_texts());
        } else {
            apply_edit(draft.document, plain_edit(draft, edit));
        }
    }
    draft.bring();
    Names effects;
    for (const auto consequence : {follow_words, follow_names, keep_models}) {
        std::ranges::move(consequence(before, draft), std::back_inserter(effects));
    }
    keep_sides_last(draft.document, before.document);
    return effects;
}

void move_to_folder(Draft& draft, const Path& folder) {
    const auto respell = [&](Node* named) {
        std::error_code unreadable;
        if (named != nullptr && named->is_scalar() && Path(named->text).is_relative() &&
            !draft.library->find_ruleset(named->text) &&
            exists((draft.folder / named->text).lexically_normal(), unreadable)) {
            const Path path = absolute(draft.folder / named->text)
                                  .lexically_normal()
                                  .lexically_relative(absolute(folder / "."));
            named->text =
                (path.has_parent_path() || path.has_extension() ? path : "." / path).string();
        }
    };
    const std::function<void(Node*)> respell_within = [&](Node* holder) {
        for (Node& included : items_under(holder, "include")) {
            respell(included.is_map() ? included.find("file") : &included);
            respell_within(&included);
        }
        for (const char* key : {"ruleset", "extends"}) {
            if (Node* rules = holder->find(key)) {
                respell(rules);
                respell_within(rules);
            }
        }
    };
    if (folder != draft.folder) {
        respell_within(&draft.document);
        draft.folder = folder;
    }
}

}  // namespace muster
