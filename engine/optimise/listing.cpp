#include "optimise/listing.hpp"

#include "machine/measuring.hpp"
#include "machine/search.hpp"
#include "machine/stages.hpp"

#include <set>

namespace muster {
namespace {

std::string text_of(Operand operand, const Program& program, const Scenario& scenario) {
    static const Names roles{"actor", "target", "it"};
    const auto index = static_cast<int>(operand.index);
    switch (operand.bank) {
        case Bank::constant:
            return format_number(program.constants[index]);
        case Bank::local:
            return fmt::format("local{}", index);
        case Bank::temp:
            return index < reserved_temps ? roles[index] : fmt::format("temp{}", index);
        case Bank::battle:
            return fmt::format("[{}].{}",
                               scenario.rows[row::battle + index / scenario.stride()].name,
                               scenario.slots[index % scenario.stride()].name);
        default:
            return roles[role_of(operand.bank).index] + "." + scenario.slots[index].name;
    }
}

std::string detail_of(const Instruction& in, const Scenario& scenario) {
    switch (in.op) {
        case Op::load:
        case Op::set:
        case Op::change:
            return scenario.slots[in.detail].name;
        case Op::find_column:
        case Op::look_up:
        case Op::look_up_dice:
        case Op::look_up_sum:
            return scenario.tables[in.detail].name;
        case Op::measure:
            return measure_names()[in.detail];
        case Op::next_member:
            return in.detail < std::ssize(group_names()) ? group_names()[in.detail] : "scene";
        case Op::stage:
            return builtin_stages()[in.detail].name;
        case Op::plugin:
        case Op::plugin_function:
        case Op::pure_plugin:
            return scenario.routines[in.detail].routine->name;
        default:
            return in.detail == 0 || in.op == Op::select ? "" : std::to_string(in.detail);
    }
}

std::string text_of(const Instruction& in, const Program& program, const Scenario& scenario) {
    using enum Opcode::Role;
    const Opcode& opcode = opcode_of(in.op);
    const std::string detail = detail_of(in, scenario);
    Names words{std::string(opcode.name) + (detail.empty() ? "" : ":" + detail)};
    for (const auto& [operand, role] :
         {std::pair(in.a, opcode.a), std::pair(in.b, opcode.b), std::pair(in.c, opcode.c)}) {
        if (role != unused) {
            words.push_back(role == literal ? std::to_string(operand.index)
                                            : text_of(operand, program, scenario));
            words.back() += role == inputs || role == outputs ? "..." : "";
        }
    }
    std::set<int> landings;
    each_jump(program, in, [&](int to) { landings.insert(to); });
    for (const int to : landings) {
        words.push_back(fmt::format("->{}", to));
    }
    return join(words, " ");
}

}  // namespace

std::vector<Listed> listing_of(const Program& program, const Scenario& scenario) {
    std::vector<Listed> lines;
    for (std::size_t position = 0; position < program.code.size(); ++position) {
        lines.push_back({program.sites[program.site_of[position]].step,
                         text_of(program.code[position], program, scenario)});
    }
    return lines;
}

}  // namespace muster
