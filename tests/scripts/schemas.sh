#!/usr/bin/env bash
# The schemas accept every shipped file, and refuse what the program refuses.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

share=$MUSTER_PREFIX/share/muster
# Debian's python3-jsonschema and python3-yaml are installed for this interpreter.
python=/usr/bin/python3

validate() {
    "$python" "$MUSTER_SOURCE/tests/scripts/support/validate.py" "$share/schemas/$1.schema.json" "${@:2}"
}

kind_of() {
    if grep -q '^checks:' "$1"; then
        echo example
    elif grep -q '^sides:' "$1"; then
        echo battle
    elif grep -q '^types:' "$1"; then
        echo roster
    else
        echo ruleset
    fi
}

while IFS= read -r file; do
    echo "$file" >>"$(kind_of "$file").list"
done < <(find "$share"/{rulesets,examples,templates} -name '*.yaml' ! -name vocabulary.yaml ! -name probes.yaml)
for kind in battle example roster ruleset; do
    mapfile -t files <"$kind.list"
    succeeds validate "$kind" "${files[@]}"
    echo "${#files[@]} $kind files are valid"
done

# both_refuse KIND reads one bad file from each line.
both_refuse() {
    local line files=()
    while IFS= read -r line; do
        files+=("bad-$1-${#files[@]}.yaml")
        echo "{kind: $1, $line}" >"${files[-1]}"
        is_refused muster check "${files[-1]}"
    done
    is_refused validate "$1" "${files[@]}"
    says "${files[@]/%/: invalid}"
}

red='{name: Red, units: [{name: Reds, count: 5}]}'
blue() { echo "sides: [{name: Blue, $1}, $red]"; }
good=$(blue 'units: [{name: Blues, count: 5}]')

# The bad files differ from these by one mistake each.
echo "{kind: battle, $good}" >battle.yaml
echo '{kind: ruleset, extends: fangs}' >ruleset.yaml
for kind in battle ruleset; do
    succeeds muster check "$kind.yaml" --battles 1
    succeeds validate "$kind" "$kind.yaml"
done

both_refuse battle <<END
sides: [$red]
feild: {gap: 10}, $good
field: {gap: -1}, $good
field: {terrain: [{kind: forest, area: [0, 0, 10]}]}, $good
options: {quick: true}, $good
limit: soon, $good
words: {missile: {musket: {rang: 100}}}, $good
$(blue 'units: [{name: Blues}]')
$(blue 'units: [{name: Blues, count: 0}]')
$(blue 'units: [{name: Blues, count: 5, wepon: axe}]')
$(blue 'units: [{name: Blues, count: 5, level: 31}]')
$(blue 'units: [{name: Blues, count: 5, general: true}]')
$(blue 'units: [{name: Blues, count: 5, orders: [dance]}]')
$(blue 'units: [{name: Blues, count: 5, stats: {tactics: 13}}]')
$(blue 'heroes: [{name: Blue, count: 2}]')
END

both_refuse ruleset <<'END'
extends: fangs, pipeline: {}
extends: fangs, attributes: {army: {luck: 1}}
extends: fangs, attributes: {unit: {luck: {type: float}}}
extends: fangs, tables: {luck: {match: ceiling, rows: {0: 1}}}
extends: fangs, decks: {luck: {cards: {ace: -1}}}
extends: fangs, modifiers: {damage: [{add: 1}]}
extends: fangs, doctrine: [{id: wait}]
extends: fangs, pipelines: {attack: [{replace: hit}]}
extends: fangs, pipelines: {setup: [{say: Hello.}]}
extends: fangs, pipelines: {setup: [{id: a, stage: dance}]}
extends: fangs, pipelines: {setup: [{id: a, repeat: 2}]}
extends: fangs, pipelines: {setup: [{id: a, scene: unit, do: [{id: b, sett: {}}]}]}
END

both_refuse roster <<<'types: [{name: Orc, at: [0, 0]}]'
both_refuse example <<<'checks: [{name: It expects nothing, roll: d6}]'

# A battle may add words, so the schemas only suggest them. The suggestions must be complete.
succeeds "$python" -c '
import json, sys, yaml
words = yaml.safe_load(open(sys.argv[1] + "/rulesets/vocabulary.yaml"))["words"]
def definitions(name):
    return json.load(open(f"{sys.argv[1]}/schemas/{name}.schema.json"))["definitions"]
keys = definitions("troop")["described"]["properties"]
keys.update(traits=keys["traits"]["else"], terrain=definitions("battle")["terrain"]["properties"]["kind"])
for kind in words:
    assert keys[kind]["anyOf"][0]["enum"] == list(words[kind]), kind
' "$share"
