#include "campaign/games.hpp"

#include "campaign/keeping.hpp"
#include "input/yaml.hpp"
#include "table/save.hpp"

#include <algorithm>

namespace muster {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_folder_of_games = 2;
constexpr int most_files_looked_at = 10'000;

// Each is filed under its full path, so that none is found twice.
void find_yaml_files(const Path& folder, int depth, std::map<Path, Path>& files) {
    std::error_code unreadable;
    int seen = 0;
    for (auto entry = fs::recursive_directory_iterator(
             folder / ".", fs::directory_options::skip_permission_denied, unreadable);
         entry != fs::recursive_directory_iterator() && ++seen <= most_files_looked_at;
         entry.increment(unreadable)) {
        const Path file = entry->path().lexically_normal();
        const bool is_hidden = file.filename().native().starts_with('.');
        if (entry.depth() >= depth || is_hidden) {
            entry.disable_recursion_pending();
        }
        if (!is_hidden && find_key({".yaml", ".yml"}, file.extension().string()) >= 0 &&
            is_regular_file(entry->symlink_status(unreadable))) {
            files.emplace(weakly_canonical(absolute(file), unreadable), file);
        }
    }
}

// Null unless the file is a save of this campaign.
Node save_in(const Path& file, const Campaign& campaign) {
    Node save;
    Diagnostics().attempt([&] {
        const std::string text = read_text(file, limits::save_bytes);
        save = text.find("\ncampaign:") != std::string::npos ? parse_yaml(text, file) : Node();
    });
    const Node* link = save.find("campaign");
    std::error_code not_there;
    return link != nullptr && equivalent(file.parent_path() / link->text_of("file"),
                                         campaign.file(), not_there)
               ? save
               : Node();
}

int battle_with_id(const Campaign& campaign, const std::string& id) {
    const std::vector<std::size_t>& battles = campaign.annals().battles;
    const auto found = std::ranges::find(
        battles, id, [&](std::size_t entry) { return campaign.history()[entry].text_of("id"); });
    return found == battles.end() || id.empty() ? 0 : static_cast<int>(found - battles.begin()) + 1;
}

}  // namespace

std::vector<CampaignGame> games_of(const Campaign& campaign, const Library& library) {
    using enum CampaignGame::Stage;
    std::map<Path, Path> files;
    find_yaml_files({}, 0, files);
    find_yaml_files(campaign.file().parent_path(), deepest_folder_of_games, files);
    const std::vector<Pending> waiting = pending_for(campaign.file());
    std::vector<CampaignGame> games;
    for (const auto& [in_full, file] : files) {
        const Node save = save_in(file, campaign);
        if (save.is_null() || save.find("battle") == nullptr) {
            continue;
        }
        const std::string id = save.find("campaign")->text_of("id");
        CampaignGame& game =
            games.emplace_back(CampaignGame{.save = file,
                                            .name = save.find("battle")->text_of("name"),
                                            .battle = battle_with_id(campaign, id)});
        if (game.battle > 0) {
            continue;
        }
        game.stage = unreadable;
        Diagnostics().attempt([&] {
            const Prompt prompt = open_save(save, library).game.prompt();
            game.stage = prompt.kind != Prompt::Kind::over                   ? playing
                         : std::ranges::count(waiting, id, &Pending::id) > 0 ? pending
                                                                             : unwritten;
            game.round = game.stage == playing ? prompt.round : 0;
        });
    }
    return games;
}

}  // namespace muster
