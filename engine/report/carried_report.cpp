#include "report/carried_report.hpp"

namespace muster {

Json json_of(const Carried& carried) {
    if (carried.from.empty()) {
        return nullptr;
    }
    Json words = Json::object();
    for (const auto& [key, value] : carried.words) {
        words[key] = json_of(Node::scalar(value));
    }
    Json misses = Json::array();
    for (const Carried::Miss& miss : carried.misses) {
        misses.push_back({{"name", miss.name},
                          {"stated", miss.stated},
                          {"nearest", miss.nearest.empty() ? Json() : Json(miss.nearest)}});
    }
    Json doubts = Json::object();
    for (const Carried::Doubt& doubt : carried.doubts) {
        doubts[doubt.key] = doubt.values;
    }
    for (const std::string& key : carried.untold) {
        doubts[key] = nullptr;
    }
    return {{"from", carried.from},
            {"words", std::move(words)},
            {"not_carried", std::move(misses)},
            {"cannot_tell", std::move(doubts)},
            {"text", carried.sentences()}};
}

void add_inferences(Page& page, const Scenario& scenario) {
    Lines lines;
    std::string last;
    for (std::size_t index = 0; index < scenario.carried.size(); ++index) {
        const std::string& group = scenario.battle.troops[index].group;
        const Names sentences = scenario.carried[index].sentences();
        if (sentences.empty() ||
            std::exchange(last, group + join(sentences, "")) == group + join(sentences, "")) {
            continue;
        }
        lines.lines.push_back({group, tone_of_side(scenario.battle.troops[index].side)});
        for (const std::string& sentence : sentences) {
            lines.lines.push_back({sentence, Tone::plain, 1});
        }
    }
    if (!lines.lines.empty()) {
        page.add(Heading{"Carried from other systems"});
        page.add(std::move(lines));
    }
}

}  // namespace muster
