#include "serve/drafts.hpp"

#include "api/argument.hpp"
#include "editing/battle_edits.hpp"
#include "input/edits.hpp"
#include "input/yaml.hpp"
#include "input/yaml_rewriter.hpp"
#include "serve/folder.hpp"
#include "serve/outline.hpp"

namespace muster::serve {
namespace {

Path folder_of(const Json& body, const char* member) {
    return body.value(member, Json()).is_null() ? Path() : file_inside(body[member]).parent_path();
}

// A text that is not YAML is taken for an empty battle.
Draft loose_draft(const Json& body, const Library& library) {
    Node battle;
    Diagnostics().attempt([&] { battle = battle_in(body.value("battle", Json("")), "battle"); });
    return {battle.is_map() ? battle : Node::map(), folder_of(body, "file"), library};
}

Json edited_battle(const Json& body, const Library& library) {
    const std::string text = body.at("battle");
    Draft draft(parse_yaml(text, "battle"), folder_of(body, "file"), library);
    Names effects = edit_battle(draft, node_of(body.value("edits", Json())).as_list());
    if (body.contains("save_as")) {
        move_to_folder(draft, folder_of(body, "save_as"));
    }
    const std::string changed = rewrite_yaml(text, draft.document);
    for (const std::string& comment : changed == text ? Names() : comments_lost(text, changed)) {
        effects.push_back(
            fmt::format("The comment {} goes with it.", in_quotes(trim(comment.substr(1)))));
    }
    return {{"text", changed},
            {"document", json_of(draft.document)},
            {"effects", effects},
            {"troops", troops_json(draft)}};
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
        Draft draft = loose_draft(body, library);
        return vocabulary_json(draft);
    }
    if (route == "battle/edit") {
        return edited_battle(body, library);
    }
    if (route == "battle/columns") {
        return spreadsheet_json(loose_draft(body, library), body.at("text"),
                                body.value("name", "list.csv"),
                                node_of(body.value("columns", Json())));
    }
    if (route == "yaml/parse") {
        return Json{
            {"document", json_of(parse_yaml(body.at("text").get<std::string>(), "battle"))}};
    }
    if (route == "yaml/edit") {
        const std::string text = body.at("text");
        Node document = parse_yaml(text, "text");
        const Node edits = node_of(body.at("edits"));
        for (const Node& edit : edits.as_list()) {
            apply_edit(document, edit);
        }
        return Json{{"text", rewrite_yaml(text, document)}, {"document", json_of(document)}};
    }
    if (route == "yaml/format") {
        return Json{{"text", to_yaml(node_of(body.at("document")))}};
    }
    return std::nullopt;
}

}  // namespace muster::serve
