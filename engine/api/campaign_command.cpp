#include "api/campaign_command.hpp"

#include "input/writing.hpp"
#include "report/campaign_report.hpp"
#include "table/wording.hpp"

#include <algorithm>

namespace muster {

Answer status_answer(const Campaign& campaign, const std::string& news,
                     const std::vector<Event>& events) {
    const ScenarioPtr camp = campaign.camp();
    return {[=] {
                Json json = campaign_json(campaign, *camp);
                if (!news.empty()) {
                    json["news"] = news;
                }
                return json;
            },
            [=](bool) { return campaign_page(campaign, *camp, news, events); }};
}

void require_battle(const Campaign& campaign, int battle, const AnyArgument& flag) {
    const auto fought = std::ssize(campaign.annals().battles);
    if (battle > fought) {
        fail(Location::of("--" + flag.name), "this campaign has had {}",
             counted(static_cast<double>(fought), "battle"));
    }
}

Campaign CampaignCommand::open(const Context& context, bool tells_of_pending) const {
    return opened_campaign(*file, context.library, context.warn, tells_of_pending);
}

Campaign CampaignChange::change(const Context& context, const Work& work,
                                const Writer& write) const {
    read_text(*file, limits::save_bytes);
    const WriteLock lock(*file);
    const Campaign found = open(context, tells_of_pending);
    if (version.is_given() && *version != found.version()) {
        throw Outdated("{} has changed since version {}, and is left as it is", file->string(),
                       *version);
    }
    Campaign changed = work(found);
    changed.camp();
    if (*dry_run) {
        context.warn({Location::of(*file), "this is a dry run, and nothing is written", true});
    } else if (write) {
        write(found, changed);
    } else {
        write_campaign(changed);
    }
    return changed;
}

Answer CampaignChange::add(const Context& context,
                           const std::function<Node(const Campaign&)>& entry) const {
    const Campaign changed =
        change(context, [&](const Campaign& campaign) { return campaign.with(entry(campaign)); });
    return status_answer(changed, summary_of(changed.history().back()));
}

}  // namespace muster
