#include "campaign/reliving.hpp"

#include "campaign/notes.hpp"
#include "input/yaml.hpp"
#include "world/strength.hpp"

#include <algorithm>
#include <charconv>

namespace muster {
namespace {

constexpr std::ptrdiff_t most_battles_kept = 50;

// Tells a battle from any other that has had its number.
std::string mark_of(const Campaign& campaign, int battle) {
    const Node& entry = campaign.history()[campaign.annals().battles[battle - 1]];
    std::string text;
    for (const char* key : {"seed", "winner", "rounds", "units", "others"}) {
        text += entry.find(key) != nullptr ? to_yaml_line(*entry.find(key)) + "\n" : "\n";
    }
    return std::to_string(hash_text(text));
}

std::string mark_of(const Account& account) {
    const Scenario& scenario = *account.scenario;
    std::string text = fmt::format("{} {}", account.verdict.winner,
                                   scenario.at(account.state, row::battle, slot::round));
    for (int troop = 0; troop < std::ssize(scenario.battle.troops); ++troop) {
        const Strength left = strength_of(scenario, account.state, troop);
        text += fmt::format(" {:.3f} {:.3f} {:.3f}", left.wounded, left.dead, left.fled);
    }
    return std::to_string(hash_text(text));
}

std::uint64_t whole_number_in(const Node& note, const char* key) {
    const std::string text = note.text_of(key);
    std::uint64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

// 0 if the history has no such battle.
int battle_of(const Node& note, const Campaign& campaign) {
    const std::uint64_t number = whole_number_in(note, "number");
    const bool is_there = number >= 1 && number <= campaign.annals().battles.size() &&
                          note.text_of("entry") == mark_of(campaign, static_cast<int>(number));
    return is_there ? static_cast<int>(number) : 0;
}

}  // namespace

void keep_battle(const Campaign& campaign, const Setting& setting, const Account& account) {
    const auto number = static_cast<int>(campaign.annals().battles.size());
    Notes notes(campaign.file(), "fought");
    std::erase_if(notes.items, [&](const Node& note) {
        const int battle = battle_of(note, campaign);
        return battle == 0 || battle == number || battle <= number - most_battles_kept;
    });
    Node& note = notes.items.emplace_back(Node::map());
    for (const auto& [key, text] :
         {std::pair("number", std::to_string(number)),
          std::pair("entry", mark_of(campaign, number)), std::pair("ending", mark_of(account)),
          std::pair("seed", std::to_string(account.luck.seed)),
          std::pair("trial", std::to_string(account.luck.trial)),
          std::pair("battle", to_yaml(setting.battle)),
          std::pair("roster", to_yaml(setting.roll.roster))}) {
        note.set(key, Node::of_text(text));
    }
    if (account.luck.typed) {
        note.set("dice", Node::of_text(*account.luck.typed));
    }
    // The losses are written already, and matter more.
    Diagnostics().attempt([&] { notes.write(); });
}

std::set<int> battles_kept(const Campaign& campaign) {
    const Notes notes(campaign.file(), "fought");
    std::set<int> battles;
    for (const Node& note : notes.items) {
        battles.insert(battle_of(note, campaign));
    }
    battles.erase(0);
    return battles;
}

Account relive(const Campaign& campaign, int battle, bool with_frames, const Library& library,
               const Watch& watch) {
    const Path& file = campaign.file();
    const Notes notes(file, "fought");
    const auto note = std::ranges::find(
        notes.items, battle, [&](const Node& each) { return battle_of(each, campaign); });
    if (note == notes.items.end()) {
        fail(Location::of(file),
             "battle {} is not kept; only the last {} of \"campaign fight\" are, and a game at "
             "the table has its save",
             battle, most_battles_kept);
    }
    const Setting setting(parse_yaml(note->text_of("battle"), file),
                          {parse_yaml(note->text_of("roster"), file)}, library);
    const Luck luck{
        whole_number_in(*note, "seed"), whole_number_in(*note, "trial"),
        note->find("dice") != nullptr ? std::optional(note->text_of("dice")) : std::nullopt};
    Account account = fight(setting.scenario, luck, with_frames, watch);
    if (mark_of(account) != note->text_of("ending")) {
        fail(Location::of(file),
             "the rules have changed since battle {}, and it would no longer end as it did",
             battle);
    }
    return account;
}

}  // namespace muster
