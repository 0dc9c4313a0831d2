#include "table/setting.hpp"

#include "compile/carrier.hpp"
#include "compile/prepare.hpp"
#include "input/yaml.hpp"

namespace muster {

Setting::Setting(Node battle, RollCall roll, const Library& library)
    : battle(std::move(battle)), roll(std::move(roll)), library(library.for_stored_rules()) {
    Battle read = in_the_field(this->battle, this->roll, library);
    Ruleset rules = ruleset_for(read, this->library);
    Carrier carrier(library, this->roll.house_rules());
    scenario = prepare(std::move(read), std::move(rules), library, &carrier);
    program = compile_battle(*scenario, Style::at_the_table);
}

std::shared_ptr<const Setting> Setting::enlarged(Node larger_battle) const {
    const std::string key = to_yaml_line(*larger_battle.find("sides"));
    if (!enlargements_.contains(key)) {
        enlargements_.emplace(
            key, std::make_shared<const Setting>(std::move(larger_battle), roll, library));
    }
    return enlargements_.at(key);
}

}  // namespace muster
