#include "editing/consequences.hpp"

#include <algorithm>
#include <map>

namespace muster {
namespace {

using Models = std::vector<const Node*>;

bool is_same_model(const Node* a, const Node* b) {
    return identity_of(*a) == identity_of(*b);
}

class ModelKeeper {
public:
    ModelKeeper(Draft& before, Draft& after)
        : after_(after), was_(before.likeness()), is_(after.likeness()) {
        for (const DraftEntry& entry : entries_of(before.document)) {
            old_.emplace(identity_of(*entry.node), entry);
        }
        for (const DraftEntry& entry : entries_of(after.document)) {
            new_.emplace(identity_of(*entry.node), entry);
        }
    }

    Names keep() {
        for (const DraftEntry& entry : entries_of(after_.document)) {
            if (const Node* model = model_meant(entry)) {
                reach(entry, *model);
            }
        }
        Names effects;
        for (auto& [identity, kept] : kept_) {
            effects.push_back(fmt::format("{} is kept as the type {}, for {}.", kept.model,
                                          in_quotes(kept.type.text_of("name")),
                                          some_of(kept.users, 4)));
            after_.document.append("types", std::move(kept.type));
        }
        refuse_a_change_out_of_reach();
        return effects;
    }

private:
    struct Kept {
        std::string model;
        Node type;
        Names users;
    };

    // The entry as it was, or the one that it is a copy of; null if it is new, or has a new `like`.
    const Node* original_of(const DraftEntry& entry) const {
        Node place = Node::map(entry.node->where);
        place.where.line = std::abs(place.where.line);
        const auto old = old_.find(identity_of(place));
        return old != old_.end() && old->second.node->text_of("like") == entry.node->text_of("like")
                   ? old->second.node
                   : nullptr;
    }

    // A new `like` means the type of that name, if there is one.
    const Node* model_meant(const DraftEntry& entry) {
        if (entry.node->find("like") == nullptr) {
            return nullptr;
        }
        const Node* original = original_of(entry);
        const Models models = original != nullptr
                                  ? was_.models_of(*original)
                                  : Models{is_.type_named(entry.node->text_of("like"))};
        return models.empty() || models[0] == entry.node ? nullptr : models[0];
    }

    void reach(const DraftEntry& entry, const Node& model) {
        const std::string identity = identity_of(model);
        const auto reaches = [&] {
            const Models models = is_.models_of(*entry.node);
            return !models.empty() && is_same_model(models[0], &model);
        };
        if (reaches()) {
            return;
        }
        Node& like = *entry.node->find("like");
        const std::string name =
            (new_.contains(identity) ? *new_.at(identity).node : model).text_of("name");
        like.text = name;
        if (reaches()) {
            return;
        }
        const bool was_a_type = !old_.contains(identity) || !old_.at(identity).is_troop();
        if (was_a_type && old_.contains(identity) && !new_.contains(identity)) {
            throw Fault("{} is based on {}; base it on something else first", entry.name(), name);
        }
        const auto [kept, is_first] = kept_.try_emplace(identity, Kept{name, model});
        if (is_first) {
            Node& type = kept->second.type;
            erase_personal_keys(type, was_a_type);
            type.rename("");
            type.set("name", Node::scalar(free_type_name(name)));
            std::rotate(type.items.begin(), type.items.end() - 1, type.items.end());
        }
        like.text = kept->second.type.text_of("name");
        kept->second.users.push_back(entry.name());
    }

    std::string free_type_name(const std::string& wanted) {
        std::set<std::string> taken = names_taken(after_.document);
        for (const auto& [identity, entry] : new_) {
            taken.insert(fold_name(entry.name()));
        }
        std::string name = wanted;
        for (int number = 1; taken.contains(fold_name(name)) || is_.type_named(name) != nullptr;
             ++number) {
            name = fmt::format("{} type{}", wanted, number > 1 ? fmt::format(" {}", number) : "");
        }
        return name;
    }

    // The `like` of a type in another file cannot be respelt.
    void refuse_a_change_out_of_reach() {
        Likeness now = after_.likeness();
        for (const DraftEntry& entry : entries_of(after_.document)) {
            for (const Node* model : now.models_of(*entry.node)) {
                const bool is_foreign = model->where.source != entry.node->where.source &&
                                        model->find("like") != nullptr;
                const Models its = is_foreign ? now.models_of(*model) : Models();
                const auto unit = its.empty() ? new_.end() : new_.find(identity_of(*its[0]));
                if (unit != new_.end() && unit->second.is_troop() &&
                    (!old_.contains(unit->first) ||
                     old_.at(unit->first).name() != unit->second.name())) {
                    throw Fault(
                        "the type {} is based on {}, and would take this unit for it; choose "
                        "another name",
                        in_quotes(model->text_of("name")), in_quotes(model->text_of("like")));
                }
            }
        }
    }

    Draft& after_;
    Likeness was_;
    Likeness is_;
    std::map<std::string, DraftEntry> old_;
    std::map<std::string, DraftEntry> new_;
    std::map<std::string, Kept> kept_;
};

}  // namespace

Names keep_models(Draft& before, Draft& after) {
    return ModelKeeper(before, after).keep();
}

}  // namespace muster
