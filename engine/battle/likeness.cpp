#include "battle/likeness.hpp"

#include "battle/roster.hpp"
#include "input/quantities.hpp"

#include <algorithm>

namespace muster {
namespace {

// Keeps an entry on the chain, and so from being its own model, for as long as it lives.
struct Link {
    Link(std::vector<const Node*>& chain, const Node& entry) : chain(chain), length(chain.size()) {
        if (length > limits::chain_depth) {
            fail(entry.where, "\"like\" leads more than {} deep", limits::chain_depth);
        }
        chain.push_back(&entry);
    }
    ~Link() { chain.resize(length); }

    std::vector<const Node*>& chain;
    std::size_t length;
};

}  // namespace

std::vector<Stat> read_stats(const Node* stats, double stated_for) {
    std::vector<Stat> all;
    for (const Node& ruleset : stats != nullptr ? stats->as_map() : std::span<const Node>()) {
        if (!ruleset.is_map() && !ruleset.is_null()) {
            fail(ruleset.key_where,
                 "stats go under a ruleset's name, as in {{RULESET: {{{}: {}}}}}", ruleset.key,
                 ruleset.text);
        }
        for (const Node& value : ruleset.items) {
            all.push_back({ruleset.key, ruleset.key_where, value, stated_for});
        }
    }
    return all;
}

void erase_personal_keys(Node& entry, bool is_type) {
    for (const char* key : {"name", "about", "copies", "at", "facing", "inside", "hidden",
                            "arrives", "starts", "leads", "with", "general", "copy_of"}) {
        entry.erase(key);
    }
    if (!is_type) {
        entry.erase("orders");
    }
}

Likeness::Likeness(const Node& document, const Library& library, const Node* brought)
    : library_(library) {
    if (const Node* sides = document.find("sides")) {
        for (const Node& side : sides->as_list()) {
            add(side.find("units"), false);
            add(side.find("heroes"), false);
        }
    }
    add(brought != nullptr ? brought->find("types") : nullptr, true);
    add(document.find("types"), true);
}

void Likeness::add_shipped() {
    if (!shipped_) {
        shipped_ = shipped_rosters(library_);
        for (const Node& roster : *shipped_) {
            add(roster.find("types"), true, &roster);
        }
    }
}

const Node* Likeness::type_named(const std::string& name) {
    add_shipped();
    for (const Model* model : by_name_[fold_key(name)]) {
        if (model->is_type && model->entry->text_of("name") == name) {
            return model->entry;
        }
    }
    return nullptr;
}

void Likeness::add(const Node* entries, bool is_type, const Node* roster) {
    for (const Node& entry : entries != nullptr ? entries->as_list() : std::span<const Node>()) {
        by_name_[fold_key(entry.text_of("name"))].push_back(
            &models_.emplace_back(Model{&entry, is_type, roster}));
    }
}

// A name spelt exactly wins, so that `like: archers` is the type even beside a unit "Archers".
const Likeness::Model& Likeness::find(const Node& like) {
    const auto search = [&](bool exactly) -> const Model* {
        for (const Model* model : by_name_[fold_key(like.as_text())]) {
            if (std::ranges::count(chain_, model->entry) == 0 &&
                (!exactly || model->entry->text_of("name") == like.text)) {
                return model;
            }
        }
        return nullptr;
    };
    if (search(true) == nullptr) {
        add_shipped();
    }
    for (const bool exactly : {true, false}) {
        if (const Model* model = search(exactly)) {
            return *model;
        }
    }
    for (const std::string& singular : singulars_of(like.text)) {
        for (const Model* model : by_name_[singular]) {
            if (std::ranges::count(chain_, model->entry) == 0) {
                return *model;
            }
        }
    }
    if (!by_name_[fold_key(like.text)].empty()) {
        fail(like.where, "{} is like itself", in_quotes(like.text));
    }
    Names known;
    for (const Model& model : models_) {
        if (std::ranges::count(chain_, model.entry) == 0) {
            known.push_back(model.entry->text_of("name"));
        }
    }
    fail(like.where, unknown("unit or troop type", like.text, known));
}

std::vector<const Node*> Likeness::models_of(const Node& entry) {
    std::vector<const Node*> models;
    if (const Node* like = entry.find("like")) {
        Diagnostics().attempt([&] {
            const Link link(chain_, entry);
            models.push_back(find(*like).entry);
            std::ranges::copy(models_of(*models[0]), std::back_inserter(models));
        });
    }
    return models;
}

Resolved Likeness::inherited_by(const Node& entry) {
    const Link link(chain_, entry);
    const Node* like = entry.find("like");
    if (like == nullptr) {
        return {Node::map()};
    }
    const Model& model = find(*like);
    if (model.roster != nullptr && std::ranges::count(borrowed_, &model) == 0) {
        borrowed_.push_back(&model);
    }
    Resolved inherited = resolve(*model.entry);
    erase_personal_keys(inherited.entry, model.is_type);
    return inherited;
}

Resolved Likeness::resolve(const Node& entry) {
    Resolved resolved = inherited_by(entry);
    Node own = entry;
    respell_armor(own);
    // Either is the whole of a formation.
    if (own.find("ranks") != nullptr || own.find("front") != nullptr) {
        resolved.entry.erase("ranks");
        resolved.entry.erase("front");
    }
    resolved.entry.overlay(own);
    resolved.entry.where = entry.where;
    resolved.entry.erase("like");
    resolved.entry.erase("stats");
    const double count =
        parse_number(without_its_noun(Node::scalar(resolved.entry.text_of("count"))).text)
            .value_or(0);
    std::ranges::move(read_stats(entry.find("stats"), count), std::back_inserter(resolved.stats));
    return resolved;
}

void Likeness::keep_borrowed_in(Node& document) const {
    for (const Model* model : borrowed_) {
        document.append("types", *model->entry);
        const Node* words = model->roster->find("words");
        for (const Node& kind : words != nullptr ? words->as_map() : std::span<const Node>()) {
            Node merged = kind;
            merged.overlay(document.branch("words").branch(kind.key));
            document.branch("words").set(kind.key, std::move(merged));
        }
    }
}

}  // namespace muster
