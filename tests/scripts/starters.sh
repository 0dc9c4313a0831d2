#!/usr/bin/env bash
# What muster new writes works as written, and it never overwrites.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

succeeds muster new battle first.yaml
succeeds muster compare first.yaml --trials 20 --seed 1
says "${systems[@]}"

# The suggestions that are commented out work too.
sed -E 's/^( +)# (stats:|orders:|  - )/\1\2/' first.yaml >second.yaml
succeeds muster show second.yaml --format json
says '"tactics": 13'
succeeds muster check second.yaml

succeeds muster new ruleset mine/plain-rules
succeeds muster check mine/plain-rules
says 'pass examples/attack'

succeeds muster new plugin mine/native-rules
is_refused muster check mine/native-rules
says 'native-rules.so is missing'
build_plugin mine/native-rules
succeeds muster check mine/native-rules
says 'pass abi' 'pass examples/flurry'
if ldd mine/native-rules/build/native-rules.so | grep -E 'boost|yaml'; then
    fail "the plugin needs the engine's libraries"
fi

for ruleset in plain-rules native-rules; do
    succeeds muster run first.yaml --ruleset-path mine --ruleset "$ruleset" --seed 1 --format json
    says "\"ruleset\": \"$ruleset\"" '"end": "defeat"'
done

# Off the search path, its native code is not loaded.
is_refused muster run first.yaml --ruleset mine/native-rules
says 'only a ruleset on the search path may name a plugin'

echo 'my work' | tee first.yaml >mine/plain-rules/ruleset.yaml
is_refused muster new battle first.yaml
is_refused muster new ruleset mine/plain-rules
[[ $(cat first.yaml mine/plain-rules/ruleset.yaml) == $'my work\nmy work' ]] || fail 'a file was overwritten'
