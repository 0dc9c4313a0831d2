#include "ruleset/loader.hpp"

#include "input/yaml.hpp"
#include "ruleset/extend.hpp"
#include "ruleset/sections.hpp"

#include <algorithm>
#include <future>

namespace muster {
namespace {

struct Source {
    Node file;
    Path folder;
    std::string default_name;
    bool heads_a_folder = false;
    bool trusted = false;
};

std::uint64_t fingerprint_of(const Node& node, std::uint64_t hash) {
    if (node.folded_key == "about" || node.folded_key == "basis" || node.folded_key == "say") {
        return hash;
    }
    hash = hash_text(node.text, hash_text(node.folded_key, hash));
    for (const Node& item : node.items) {
        hash = fingerprint_of(item, hash);
    }
    return hash;
}

// Follows a chain of `extends`, a link at a time.
class Finder {
public:
    explicit Finder(const Library& library) : library_(library) {}

    Source find(const Node& reference, const Path& beside) {
        if (depth_++ > limits::chain_depth) {
            fail(reference.where, "rulesets extend one another more than {} deep",
                 limits::chain_depth);
        }
        if (reference.is_map()) {
            return {reference, beside, "house-rule"};
        }
        const Path path = locate(reference, beside);
        if (std::ranges::count(opened_, canonical(path)) > 0) {
            fail(reference.where, "{} extends itself", in_quotes(reference.text));
        }
        opened_.push_back(canonical(path));
        const bool heads_a_folder = path.filename() == "ruleset.yaml";
        const Path folder = absolute(path).lexically_normal().parent_path();
        return {load_yaml(path), path.parent_path(),
                heads_a_folder ? folder.filename() : path.stem(), heads_a_folder,
                heads_a_folder && library_.is_trusted(folder)};
    }

private:
    Path locate(const Node& reference, const Path& beside) const {
        if (const auto folder = library_.find_ruleset(reference.as_text())) {
            return *folder / "ruleset.yaml";
        }
        const Path path = library_.reach(beside, reference);
        std::error_code unreadable;
        for (const Path& file : {path / "ruleset.yaml", path}) {
            if (is_regular_file(file, unreadable)) {
                return file;
            }
        }
        if (Path(reference.text).has_parent_path() || path.has_extension()) {
            fail(reference.where, "there is no ruleset at {}", path.string());
        }
        fail(reference.where, unknown("ruleset", reference.text, library_.ruleset_names()));
    }

    const Library& library_;
    std::vector<Path> opened_;
    std::size_t depth_ = 0;
};

class Loader {
public:
    explicit Loader(const Library& library) : library_(library), finder_(library) {}

    Ruleset load(const Node& reference, const Path& beside) {
        rules_.portable = add_layer(reference, beside);
        problems_.throw_errors();
        read_sections(merged_, {problems_, [this](const Node& node) { return layer_of(node); }},
                      rules_);
        problems_.throw_errors();
        check_complete();
        rules_.fingerprint = fingerprint_of(merged_, rules_.plugins.size());
        for (const auto& plugin : rules_.plugins) {
            rules_.fingerprint = hash_text(plugin->version, rules_.fingerprint);
        }
        problems_.throw_errors();
        return std::move(rules_);
    }

private:
    // Returns the layer in a form that needs no other file.
    Node add_layer(const Node& reference, const Path& beside) {
        Source source = finder_.find(reference, beside);
        Node portable = source.file;
        Fields fields(source.file, "a ruleset", problems_);
        fields.expect_format("ruleset");
        if (const Node* parent = fields.find("extends")) {
            portable.set("extends", add_layer(*parent, source.folder));
        }
        read_heading(fields, source);
        fields.with("plugin", [&](const Node& name) { add_plugin(name, source); });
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
        fields.with("dice_variant", [&](const Node& options) { rules_.dice_variant = options; });
    }

    void add_plugin(const Node& name, const Source& source) {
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
        if (std::ranges::none_of(rules_.plugins, same)) {
            located(name.where, [&] { rules_.plugins.push_back(load_plugin(path, name.text)); });
        }
    }

    void add_file(Fields& fields, const Node& file, const Path& folder, Node& portable) {
        const int layer = static_cast<int>(rules_.layers.size()) - 1;
        layer_of_source_[file.where.source] = layer;
        Node included = Node::list();
        // Parsing is the slowest part of starting up, so the files are read side by side.
        std::vector<std::pair<Path, std::future<Node>>> parts;
        for (const Node& part :
             fields.find("include") ? file.find("include")->as_list() : std::span<const Node>()) {
            if (++files_ > limits::chain_depth * 2) {
                fail(part.where, "a ruleset includes at most {} files, and none may include itself",
                     limits::chain_depth * 2);
            }
            const Path path = part.is_map() ? folder / "." : library_.reach(folder, part);
            parts.emplace_back(
                path, std::async([&part, path] { return part.is_map() ? part : load_yaml(path); }));
        }
        for (auto& [path, reading] : parts) {
            const Node inner = reading.get();
            Fields inner_fields(inner, "a ruleset", problems_);
            inner_fields.expect_format("ruleset");
            add_file(inner_fields, inner, path.parent_path(), included.items.emplace_back(inner));
        }
        if (!included.items.empty()) {
            portable.set("include", std::move(included));
        }
        for (const std::string& section : section_names()) {
            fields.find(section);
        }
        fields.reject_unread();
        lay_over(merged_, file, layer, problems_);
    }

    // A step's own keys decide its layer, and not the steps inside it.
    int layer_of(const Node& node) const {
        const auto found = layer_of_source_.find(node.where.source);
        int layer = found == layer_of_source_.end() ? 0 : found->second;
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
    std::map<std::shared_ptr<const std::string>, int> layer_of_source_;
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
