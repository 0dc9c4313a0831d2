#include "campaign/notes.hpp"

#include "input/writing.hpp"
#include "input/yaml.hpp"

namespace muster {

Notes::Notes(const Path& campaign_file, const char* kind) {
    const Path campaign = destination_of(campaign_file);
    file_ = campaign.parent_path() / fmt::format(".{}.{}", campaign.filename().string(), kind);
    std::error_code unreadable;
    if (is_regular_file(file_, unreadable)) {
        Diagnostics().attempt([&] { items = load_yaml(file_, limits::save_bytes).items; });
    }
}

void Notes::write() const {
    Node list = Node::list();
    list.items = items;
    std::error_code not_there;
    items.empty() ? void(remove(file_, not_there)) : write_atomically(file_, to_yaml(list));
}

}  // namespace muster
