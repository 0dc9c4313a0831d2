#include "serve/routes.hpp"

#include "api/sitting.hpp"
#include "battle/roster.hpp"
#include "input/yaml.hpp"
#include "report/game_report.hpp"
#include "serve/folder.hpp"
#include "table/words.hpp"

#include <algorithm>

namespace muster::serve {
namespace {

Node node_of(const Json& json, std::size_t depth = 0) {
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

// The members of the body have the names of the command's operands and flags.
void take_members(const Command& command, const Json& body) {
    const std::vector<AnyArgument*> arguments = command.offered();
    Names known;
    std::ranges::transform(arguments, std::back_inserter(known), &AnyArgument::name);
    // Any route may be sent these.
    for (const char* member :
         {"file", "battle", "campaign", "formula", "name", "html", "job", "command"}) {
        if (find_key(known, member) < 0) {
            known.emplace_back(member);
        }
    }
    for (const auto& [key, value] : body.items()) {
        const int index = find_key(known, key);
        if (index < 0) {
            throw UsageError("{}", unknown("member", key, known));
        }
        if (index < std::ssize(arguments) && !value.is_null() && value != false) {
            for (const Json& item : value.is_array() ? value : Json::array({value})) {
                arguments[index]->take(arguments[index]->names_a_file ? file_inside(item).string()
                                       : item.is_string()             ? item.get<std::string>()
                                                          : to_yaml_line(node_of(item)));
            }
        }
    }
    for (const AnyArgument* operand : command.operands) {
        if (!operand->is_given() && !(operand->role == Role::battle && body.contains("battle"))) {
            throw UsageError("this route needs the member {}", in_quotes(operand->name));
        }
    }
}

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

// The save is opened for each request, so that the terminal and the browser can take turns at it.
struct PlayByRoute : PlayCommand {
    Argument<std::string> line{this, {"command", "LINE", "One line, as typed at the table."}};
    Argument<std::string> version{
        this, {"version", "VERSION", "Refuse if the game has moved on from this."}};

    Answer answer(const Context& context) const override {
        Sitting sitting(*this, context);
        Names notices = sitting.notices();
        Json reply;
        if (line.is_given()) {
            if (version.is_given() && *version != sitting.version()) {
                throw Outdated("the game has moved on since this was asked; look again");
            }
            const Names words = words_of(*line);
            if (words.size() > 1 && same_key(words[0], "log") &&
                words != Names{words[0], "explain"}) {
                throw UsageError(
                    "the log is not written to a file from here; ask for it with the command "
                    "\"log\"");
            }
            const Page page = sitting.obey(*line);
            reply = {{"html", to_html_fragment(page)}, {"markdown", to_markdown(page)}};
            std::ranges::copy(sitting.notices(), std::back_inserter(notices));
        }
        Json json{{"save", sitting.save_file().string()},
                  {"version", sitting.version()},
                  {"notices", notices},
                  {"reply", std::move(reply)}};
        json.update(game_json(sitting.game()));
        return {[json = std::move(json)] { return json; }};
    }
};

}  // namespace

bool is_quick(const std::string& route) {
    return route.starts_with("files") || route.starts_with("yaml/") || route == "vocabulary" ||
           route == "rulesets";
}

Json answer_route(const std::string& route, const Json& body, const Library& library,
                  const Watch& watch) {
    const std::map<std::string, std::function<Json()>> others{
        {"files", [&] { return list_files(library); }},
        {"files/read", [&] { return read_file(body, library); }},
        {"files/write", [&] { return write_file(body); }},
        {"vocabulary", [&] { return vocabulary_json(body, library); }},
        {"yaml/parse",
         [&] {
             return Json{
                 {"document", json_of(parse_yaml(body.at("text").get<std::string>(), "battle"))}};
         }},
        {"yaml/format", [&] { return Json{{"text", to_yaml(node_of(body.at("document")))}}; }},
    };
    if (others.contains(route)) {
        return others.at(route)();
    }
    Commands commands;
    add_battle_commands(commands);
    add_campaign_commands(commands);
    add_commands<PlayByRoute>(commands);
    const Command* command = command_named(commands, join(split(route, '/'), " "));
    if (command == nullptr) {
        throw Refusal(404, "unknown", "there is no route " + in_quotes(route));
    }
    take_members(*command, body);
    std::vector<Diagnostic> warnings;
    Context context{library, watch, [&](const Diagnostic& warning) {
                        if (std::ranges::count(warnings, warning.text(), &Diagnostic::text) == 0) {
                            warnings.push_back(warning);
                        }
                    }};
    const Path file = body.contains("file") ? file_inside(body["file"]) : Path();
    if (body.contains("battle")) {
        context.battle = battle_in(body["battle"], file.empty() ? "battle" : file.string());
        context.folder = file.parent_path();
    }
    const Answer answer = command->answer(context);
    Json json = answer.json();
    if (answer.page && body.value("html", false)) {
        json["html"] = to_html_fragment(answer.page(watch("", -1)));
    }
    json["warnings"] = json_of(warnings);
    return json;
}

}  // namespace muster::serve
