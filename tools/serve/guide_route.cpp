#include "serve/guide_route.hpp"

#include "compile/prepare.hpp"
#include "input/yaml.hpp"
#include "report/rule_guide.hpp"
#include "rules/finder.hpp"
#include "rules/loader.hpp"
#include "rules/modules.hpp"
#include "serve/folder.hpp"
#include "serve/manual.hpp"

namespace muster::serve {
namespace {

Path file_of(const Source& source) {
    return *source.file.where.source;
}

// The nearest in the chain of `extends` to have one, unless that is only there to be extended.
Json nearest_page(Source source, const Library& library) {
    Finder finder(library);
    for (bool is_own = true;; is_own = false) {
        if (Json page = page_of_ruleset(file_of(source), library); !page.is_null()) {
            page["own"] = is_own;
            return page;
        }
        const Node* parent = source.file.find("extends");
        if (parent == nullptr) {
            return {};
        }
        source = finder.find(*parent, source.folder);
        if (parse_bool(source.file.text_of("abstract")).value_or(false)) {
            return {};
        }
    }
}

// What the routes would take for it, if there is anything.
Json id_of(const Node& reference, const Path& beside, const Library& library) {
    if (reference.is_map()) {
        return {};
    }
    const Source source = Finder(library).find(reference, beside);
    const Path file = file_of(source).lexically_proximate(std::filesystem::current_path());
    return source.trusted         ? Json(source.default_name)
           : is_inside(file, ".") ? Json("./" + file.string())
                                  : Json();
}

void add_parent(Json& guide, const Source& source, const Library& library) {
    const Node& reference = *source.file.find("extends");
    Ruleset parent = load_ruleset(reference, source.folder, library);
    guide["parent"] = {{"id", id_of(reference, source.folder, library)},
                       {"name", parent.name},
                       {"title", parent.title},
                       {"use", Json::object()}};
    for (const Loan& loan : parent.loans) {
        guide["parent"]["use"][slot_names()[loan.slot]] = loan.lender;
    }
    // A borrowed rule is one change, and its numbers are set against those that were lent.
    if (const Node* use = source.file.find("use")) {
        Node borrower = Node::map(source.file.where);
        borrower.set("extends", reference);
        borrower.set("use", *use);
        Diagnostics().attempt([&] { parent = load_ruleset(borrower, source.folder, library); });
    }
    mark_against(guide, guide_json(parent));
    guide["also_changes"] = Json::array();
    for (const char* unlisted : {"words", "split", "terrain", "notes", "square"}) {
        if (source.file.find(unlisted) != nullptr) {
            guide["also_changes"].push_back(unlisted);
        }
    }
}

// Named as it would be if it were read from its file.
Node draft_of(const std::string& text, const Path& file, const Library& library) {
    Node draft = parse_yaml(text, file);
    if (!draft.is_map()) {
        draft.expected("keys and values");
    }
    if (draft.find("name") == nullptr) {
        draft.set("name", Node::scalar(file.filename() == "ruleset.yaml"
                                           ? library.name_of(absolute(file).parent_path())
                                           : file.stem().string(),
                                       draft.where));
    }
    return draft;
}

Json lenders_json(const Library& library) {
    Json slots = Json::object();
    const std::vector<Listing> listings = library.list();
    for (const std::string& slot : slot_names()) {
        slots[slot] = Json::array();
        for (const Listing& listing : listings) {
            if (listing.problem.empty() && find_key(listing.lends, slot) >= 0) {
                slots[slot].push_back({{"name", listing.name}, {"title", listing.title}});
            }
        }
    }
    return slots;
}

}  // namespace

Json rules_guide(const Json& body, const Library& library) {
    const bool is_draft = body.contains("text");
    const Path file = is_draft ? file_inside(body.at("file")) : Path();
    const Node reference =
        is_draft ? draft_of(body["text"], file, library) : Node::scalar(body.at("name"));
    const Source source = Finder(library).find(reference, file.parent_path());
    // Only preparing it checks its formulas.
    const auto scenario =
        prepare_empty(load_ruleset(reference, file.parent_path(), library), library);
    Json guide = guide_json(scenario->rules);
    guide["parent"] = nullptr;
    if (scenario->rules.is_house_rule) {
        add_parent(guide, source, library);
    }
    guide["lenders"] = lenders_json(library);
    guide["manual"] = nearest_page(source, library);
    guide["warnings"] = json_of(scenario->rules.warnings);
    return guide;
}

}  // namespace muster::serve
