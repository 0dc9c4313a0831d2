#include "serve/routes.hpp"

#include "input/yaml.hpp"
#include "serve/drafts.hpp"
#include "serve/folder.hpp"
#include "serve/guide_route.hpp"
#include "serve/manual.hpp"
#include "serve/play_route.hpp"

#include <algorithm>

namespace muster::serve {
namespace {

// The members of the body have the names of the command's operands and flags.
void take_members(const Command& command, const Json& body) {
    const std::vector<AnyArgument*> arguments = command.offered();
    Names known;
    std::ranges::transform(arguments, std::back_inserter(known), &AnyArgument::name);
    // Any route may be sent these.
    for (const char* member :
         {"file", "battle", "campaign", "formula", "name", "html", "exports", "job", "command"}) {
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

}  // namespace

bool is_quick(const std::string& route) {
    return route.starts_with("files") || route.starts_with("yaml/") ||
           route.starts_with("battle/") || route == "vocabulary" || route == "rulesets" ||
           route == "rules/guide" || route == "manual";
}

Json answer_route(const std::string& route, const Json& body, const Library& library,
                  const Watch& watch) {
    const std::map<std::string, std::function<Json()>> others{
        {"files", [&] { return list_files(library); }},
        {"files/read", [&] { return read_file(body, library); }},
        {"files/write", [&] { return write_file(body); }},
        {"files/version", [&] { return file_version(body); }},
        {"rules/guide", [&] { return rules_guide(body, library); }},
        {"manual", [&] { return manual_page(body.at("page"), library); }},
    };
    if (others.contains(route)) {
        return others.at(route)();
    }
    if (const auto answer = answer_about_draft(route, body, library)) {
        return *answer;
    }
    Commands commands;
    add_battle_commands(commands);
    add_campaign_commands(commands);
    add_play_route(commands);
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
    if (answer.page && body.value("exports", false)) {
        for (const char* format : {"html", "csv", "markdown"}) {
            json["exports"][format] = answer.in_format(format);
        }
    }
    json["warnings"] = json_of(warnings);
    return json;
}

}  // namespace muster::serve
