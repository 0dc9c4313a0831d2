// A campaign that has gone on for years.
#pragma once

#include "campaign/deeds.hpp"
#include "campaign/fielding.hpp"
#include "input/writing.hpp"

namespace muster::benchmarks {

// Writes so many entries, of which a quarter are battles of ten units, and returns the file's path.
inline std::string write_long_campaign(int entries, const Library& library) {
    const Path file = std::filesystem::temp_directory_path() / "muster-long-campaign.yaml";
    const Question ford = Question::about(library.share() / "examples/river-ford.yaml", library);
    const Campaign begun = Campaign::begin(*ford.scenario(), file, library);
    const auto setting = setting_in(begun, ford);
    const Account battle = fight(setting->scenario, {1});
    const Node fought = fought_entry(begun, {*battle.scenario, battle.state, battle.values,
                                             battle.verdict, battle.events, setting->roll, 1});
    const Campaign mauled = begun.with(fought);
    const int archers = begun.armies().find("Archers");
    const std::array deeds{rested_entry(mauled, rest(mauled.camp(), 0, 7, {1}), 7, library),
                           reinforced_entry(begun, archers, 5),
                           changed_entry(begun, archers, {"training=veteran"}), fought};
    std::string text = mauled.text();
    for (int entry = 1; entry < entries; ++entry) {
        Node dated = Node::map();
        const int weeks = (entry + 2) / 4;
        dated.set("day", Node::of_number(7 * weeks));
        dated.overlay(deeds[(entry - 1) % deeds.size()]);
        text += with_entry("\n", nullptr, dated).substr(1);
    }
    write_atomically(file, text);
    return file;
}

}  // namespace muster::benchmarks
