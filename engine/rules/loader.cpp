#include "rules/loader.hpp"

#include "input/yaml.hpp"
#include "rules/extend.hpp"
#include "rules/finder.hpp"
#include "rules/modules.hpp"
#include "rules/sections.hpp"

#include <algorithm>
#include <future>
#include <set>

namespace muster {
namespace {

std::uint64_t fingerprint_of(const Node& node, std::uint64_t hash) {
    if (node.folded_key == "about" || node.folded_key == "basis" || node.folded_key == "say" ||
        node.folded_key == "rollname") {
        return hash;
    }
    hash = hash_text(node.text, hash_text(node.folded_key, hash));
    for (const Node& item : node.items) {
        hash = fingerprint_of(item, hash);
    }
    return hash;
}

class Loader {
public:
    explicit Loader(const Library& library) : library_(library), finder_(library) {}

    Ruleset load(const Node& reference, const Path& beside) {
        rules_.portable = add_layer(reference, beside);
        problems_.throw_errors();
        read_sections(merged_,
                      {problems_, [this](const Node& node) { return layer_of(node); },
                       [this](const Node& node) { return parts_[node.where.source].module; }},
                      rules_);
        problems_.throw_errors();
        for (const ModuleHeading& module : modules_) {
            module.check(rules_, problems_);
        }
        for (std::size_t index = 0; index < rules_.loans.size(); ++index) {
            give_way(rules_, rules_.loans[index], lent_steps_[index]);
        }
        check_complete();
        rules_.fingerprint = fingerprint_of(merged_, rules_.plugins.size());
        for (const auto& plugin : rules_.plugins) {
            rules_.fingerprint = hash_text(plugin->version, rules_.fingerprint);
        }
        problems_.throw_errors();
        rules_.warnings = problems_.warnings();
        return std::move(rules_);
    }

private:
    struct Part {
        int layer = 0;
        std::string module;
    };

    // Returns the layer in a form that needs no other file.
    Node add_layer(const Node& reference, const Path& beside) {
        Source source = finder_.find(reference, beside);
        Node portable = source.file;
        Fields fields(source.file, "a ruleset", problems_);
        fields.expect_format("ruleset");
        // The last ruleset to fill a slot is the first to be read.
        std::vector<Node> borrowed;
        fields.each_entry("use", [&](const Node& lender) {
            if (filled_.insert(slot_named(lender)).second) {
                borrowed.push_back(lender);
            }
        });
        const Node* parent = fields.find("extends");
        if (parent != nullptr) {
            portable.set("extends", add_layer(*parent, source.folder));
        }
        read_heading(fields, source);
        if (library_.reads_stored_rules() && !source.trusted) {
            rules_.stored_in = source.file.where.source;
        }
        if (parent == nullptr) {
            add_part(load_yaml(library_.share() / "rulesets/base/heroes.yaml"),
                     library_.share() / "rulesets/base");
        }
        fields.with("plugin", [&](const Node& name) { add_plugin(name, source); });
        for (const Node& lender : borrowed) {
            problems_.attempt([&] { borrow(lender); });
        }
        add_file(fields, source.file, source.folder, portable);
        portable.set("name", Node::of_text(rules_.name));
        return source.trusted ? Node::of_text(source.default_name) : portable;
    }

    void read_heading(Fields& fields, const Source& source) {
        rules_.name = source.default_name;
        fields.with("name", [&](const Node& name) {
            rules_.name = name.as_name();
            if (source.trusted && !same_key(rules_.name, source.default_name)) {
                fail(name.where, "a ruleset is found by its folder's name, which is {}",
                     in_quotes(source.default_name));
            }
        });
        rules_.where = source.file.where;
        rules_.layers.push_back(rules_.name);
        rules_.title = fields.text("title", rules_.name);
        rules_.version = fields.text("version");
        rules_.about = fields.text("about");
        rules_.credit = fields.text("credit", rules_.credit);
        rules_.is_house_rule = rules_.layers.size() > 1 && !rules_.abstract;
        rules_.abstract = fields.flag("abstract");
        rules_.fair = fields.flag("fair", rules_.fair);
        rules_.square = fields.number("square", rules_.square, {1, limits::metres});
        fields.flag("compare");
        fields.each_entry("lends", slot_named);
        fields.with("dice_variant", [&](const Node& options) { rules_.dice_variant = options; });
    }

    static int slot_named(const Node& entry) {
        return Node::scalar(entry.key, entry.key_where).as_choice(slot_names(), "slot");
    }

    void borrow(const Node& lender) {
        // A system that borrows from itself keeps what it has.
        if (find_key(rules_.layers, lender.as_name()) >= 0) {
            return;
        }
        const auto folder = library_.find_ruleset(lender.text);
        const Node heading = folder ? load_yaml(*folder / "ruleset.yaml") : Node();
        const Node* lent =
            heading.find("lends") ? heading.find("lends")->find(lender.key) : nullptr;
        if (lent == nullptr) {
            Names lenders;
            for (const Listing& listing : library_.list()) {
                if (find_key(listing.lends, lender.key) >= 0) {
                    lenders.push_back(listing.name);
                }
            }
            fail(lender.where, "{} can be had from {}, but not from {}", lender.key,
                 list_in_words(lenders, "or"), in_quotes(lender.text));
        }
        const Node file = load_yaml(library_.reach(*folder, *lent));
        Fields fields(file, "a module", problems_);
        const ModuleHeading module(fields);
        // It lies under the borrower's own changes, which can then say `inherited`.
        Loan loan{slot_named(lender), folder->filename(), std::max(0, layer() - 1), lender.where,
                  file.where};
        loan.last_to_give_way = rules_.is_house_rule ? layer() - 1 : layer();
        fields.with("plugin", [&](const Node& name) {
            loan.plugin = add_plugin(name, {.folder = *folder, .trusted = true});
        });
        parts_[file.where.source] = {loan.layer, loan.lender + "/" + module.name};
        lay_over(merged_, in_namespace(file, loan.lender), loan.layer, false, problems_);
        modules_.push_back(module);
        lent_steps_.push_back(module.when_lent);
        rules_.loans.push_back(std::move(loan));
    }

    int layer() const { return static_cast<int>(rules_.layers.size()) - 1; }

    const Plugin* add_plugin(const Node& name, const Source& source) {
        if (!source.trusted) {
            fail(name.where,
                 "only a ruleset on the search path may name a plugin, which is native code; if "
                 "you trust this one, give its parent folder to --ruleset-path");
        }
        const Path path = library_.plugin_path(source.folder, name.as_name());
        if (!exists(path)) {
            fail(name.where, missing_plugin(path));
        }
        const auto same = [&](const auto& loaded) { return loaded->path == path; };
        if (std::ranges::any_of(rules_.plugins, same)) {
            return nullptr;
        }
        located(name.where, [&] { rules_.plugins.push_back(load_plugin(path, name.text)); });
        return rules_.plugins.back().get();
    }

    // RULESET/MODULE, with no ".yaml", is a module of an installed ruleset.
    std::optional<Path> installed_module(const Node& part) const {
        const Path named = part.text;
        if (part.is_map() || named.has_extension() || !named.has_parent_path()) {
            return std::nullopt;
        }
        const auto folder = library_.find_ruleset(named.parent_path().string());
        return folder ? std::optional(*folder / (named.filename().string() + ".yaml")) : folder;
    }

    // Returns it in a form that needs no other file.
    Node add_part(const Node& file, const Path& folder) {
        Node portable = file;
        Fields fields(file, "a ruleset", problems_);
        fields.expect_format("ruleset");
        if (const ModuleHeading module(fields); !module.name.empty()) {
            // One that is written in place shares its file with the rest.
            parts_.try_emplace(file.where.source,
                               Part{layer(), folder.filename().string() + "/" + module.name});
            modules_.push_back(module);
            fields.find("plugin");
        }
        add_file(fields, file, folder, portable);
        return portable;
    }

    void add_file(Fields& fields, const Node& file, const Path& folder, Node& portable) {
        parts_[file.where.source].layer = layer();
        Node included = Node::list();
        // Parsing is the slowest part of starting up, so the files are read side by side.
        std::vector<std::tuple<Path, const Node*, std::future<Node>>> parts;
        for (const Node& part :
             fields.find("include") ? file.find("include")->as_list() : std::span<const Node>()) {
            if (++files_ > limits::chain_depth * 2) {
                fail(part.where, "a ruleset includes at most {} files, and none may include itself",
                     limits::chain_depth * 2);
            }
            const std::optional<Path> installed = installed_module(part);
            if (installed && !exists(*installed)) {
                fail(part.where, "there is no module {}", in_quotes(part.text));
            }
            const Path path = installed       ? *installed
                              : part.is_map() ? folder / "."
                                              : library_.reach(folder, part);
            parts.emplace_back(path, installed ? &part : nullptr, std::async([&part, path] {
                                   return part.is_map() ? part : load_yaml(path);
                               }));
        }
        for (auto& [path, name, reading] : parts) {
            included.items.push_back(add_part(reading.get(), path.parent_path()));
            if (name != nullptr) {
                included.items.back() = *name;
            }
        }
        if (!included.items.empty()) {
            portable.set("include", std::move(included));
        }
        for (const std::string& section : section_names()) {
            fields.find(section);
        }
        fields.reject_unread();
        lay_over(merged_, file, layer(), library_.reads_stored_rules(), problems_);
    }

    // A step's own keys decide its layer, and not the steps inside it.
    int layer_of(const Node& node) const {
        const auto found = parts_.find(node.where.source);
        int layer = found == parts_.end() ? 0 : found->second.layer;
        const bool is_step = node.find("id") != nullptr;
        for (const Node& item : node.items) {
            if (!is_step || !item.is_list() || item.folded_key == "say") {
                layer = std::max(layer, layer_of(item));
            }
        }
        return layer;
    }

    void check_complete() {
        if (rules_.abstract) {
            return;
        }
        const auto need = [&](const auto& present, const char* what, const std::string& name) {
            if (present.find(name) == nullptr) {
                problems_.error(rules_.where, fmt::format("every ruleset needs the {} {}", what,
                                                          in_quotes(name)));
            }
        };
        need(rules_.pipelines, "pipeline", "round");
        need(rules_.pipelines, "pipeline", "attack");
        for (const std::string& order : standard_orders()) {
            need(rules_.orders, "order", order);
        }
        problems_.attempt([&] {
            for (const Node& option : rules_.dice_variant.as_map()) {
                Option(rules_.options[rules_.options.require(option.key, "option", option.where)])
                    .set(option);
            }
        });
    }

    const Library& library_;
    Finder finder_;
    Diagnostics problems_;
    Ruleset rules_;
    Node merged_ = Node::map();
    std::map<std::shared_ptr<const std::string>, Part> parts_;  // by file
    std::vector<ModuleHeading> modules_;
    std::set<int> filled_;
    std::vector<Node> lent_steps_;  // by loan
    std::size_t files_ = 0;
};

}  // namespace

Ruleset load_ruleset(const Node& reference, const Path& beside, const Library& library) {
    return Loader(library).load(reference, beside);
}

std::vector<PrivateRuleset> private_rulesets(Node reference, Path beside, const Library& library) {
    std::vector<PrivateRuleset> chain;
    Finder finder(library);
    // What is wrong with a ruleset is told when it is loaded, if it ever is.
    Diagnostics().attempt([&] {
        while (reference.is_map() ||
               (reference.is_scalar() && !library.find_ruleset(reference.text))) {
            const Source source = finder.find(reference, beside);
            const std::string name = source.file.text_of("name");
            chain.push_back({name.empty() ? source.default_name : name});
            if (source.heads_a_folder && exists(source.folder / "troops.yaml")) {
                chain.back().troops = library.reach(source.folder, Node::scalar("troops.yaml"));
            }
            const Node* parent = source.file.find("extends");
            reference = parent != nullptr ? *parent : Node();
            beside = source.folder;
        }
    });
    return chain;
}

Ruleset load_ruleset(const std::string& name_or_path, const Library& library) {
    return load_ruleset(Node::scalar(name_or_path), {}, library);
}

}  // namespace muster
