#include "serve/drafts.hpp"

#include "api/argument.hpp"
#include "battle/roster.hpp"
#include "input/edits.hpp"
#include "input/yaml.hpp"
#include "input/yaml_rewriter.hpp"
#include "serve/folder.hpp"

namespace muster::serve {
namespace {

// With a battle's own words and types, as far as they can be read while it is being edited.
Json vocabulary_json(const Json& body, const Library& library) {
    Vocabulary vocabulary = Vocabulary::shipped(library);
    Json types = Json::array();
    Diagnostics ignored;
    ignored.attempt([&] {
        Node battle = battle_in(body.value("battle", Json("")), "battle");
        const Path folder =
            body.contains("file") ? file_inside(body["file"]).parent_path() : Path();
        gather_includes(battle, folder, library);
        if (const Node* ruleset = battle.find("ruleset")) {
            absorb(battle, troops_of(private_rulesets(*ruleset, folder, library), library));
        }
        for (const Node& type :
             battle.find("types") ? battle.find("types")->as_list() : std::span<const Node>()) {
            types.push_back(
                {{"name", type.text_of("name")}, {"from", "file"}, {"entry", json_of(type)}});
        }
        if (const Node* words = battle.find("words")) {
            vocabulary.add(*words, ignored);
        }
    });
    Json words = Json::object();
    for (const WordKind& kind : vocabulary.kinds) {
        words[kind.name] = kind.words;
    }
    for (const Node& roster : shipped_rosters(library)) {
        const Path folder = Path(*roster.where.source).parent_path();
        for (const Node& type : roster.find("types")->items) {
            types.push_back(
                {{"name", type.text_of("name")},
                 {"from",
                  exists(folder / "ruleset.yaml") ? Json(folder.filename().string()) : Json()},
                 {"entry", json_of(type)}});
        }
    }
    return {
        {"words", std::move(words)}, {"types", std::move(types)}, {"orders", standard_orders()}};
}

}  // namespace

Node node_of(const Json& json, std::size_t depth) {
    if (depth > limits::nesting) {
        throw UsageError("this is nested more than {} deep", limits::nesting);
    }
    if (!json.is_structured()) {
        return json.is_null()     ? Node()
               : json.is_string() ? Node::of_text(json)
                                  : Node::scalar(json.dump());
    }
    Node node = json.is_object() ? Node::map() : Node::list();
    for (const auto& [key, value] : json.items()) {
        node.items.push_back(node_of(value, depth + 1));
        node.items.back().rename(json.is_object() ? key : "");
    }
    return node;
}

Node battle_in(const Json& given, const std::string& source) {
    return parse_yaml(given.is_string() ? given.get<std::string>() : to_yaml(node_of(given)),
                      source);
}

std::optional<Json> answer_about_draft(const std::string& route, const Json& body,
                                       const Library& library) {
    if (route == "vocabulary") {
        return vocabulary_json(body, library);
    }
    if (route == "yaml/parse") {
        return Json{
            {"document", json_of(parse_yaml(body.at("text").get<std::string>(), "battle"))}};
    }
    if (route == "yaml/edit") {
        const std::string text = body.at("text");
        Node document = parse_yaml(text, "text");
        for (const Json& edit : body.at("edits")) {
            apply_edit(document, node_of(edit));
        }
        return Json{{"text", rewrite_yaml(text, document)}, {"document", json_of(document)}};
    }
    if (route == "yaml/format") {
        return Json{{"text", to_yaml(node_of(body.at("document")))}};
    }
    return std::nullopt;
}

}  // namespace muster::serve
