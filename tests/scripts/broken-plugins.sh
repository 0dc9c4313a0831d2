#!/usr/bin/env bash
# Each broken plugin gets a message that names its file and the cause, and a finding from check.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

fixtures=$MUSTER_SOURCE/tests/plugins/faulty
battle=$MUSTER_PREFIX/share/muster/examples/fangs-duel.yaml
ulimit -c 0

compile() { compile_c "$1" "$fixtures/faulty.c" -Wno-unused-parameter -I"$MUSTER_PREFIX/include" "${@:2}"; }

# install_as NAME LIBRARY [STAGE] makes a ruleset, and sets $library to the path of its plugin.
install_as() {
    name=$1
    library=$scratch/rules/$name/faulty.so
    mkdir -p "rules/$name"
    cp "$2" "$library"
    sed "s/faulty.sound/faulty.${3:-sound}/" "$fixtures/ruleset.yaml" >"rules/$name/ruleset.yaml"
}

fight() { muster run "$battle" --ruleset-path rules --ruleset "$name" --seed 1; }

# check_finds FINDING CAUSE [FLAG...]
check_finds() {
    is_refused muster check "rules/$name" --battles 4 "${@:3}"
    says "$1" "$2" "To reproduce: muster check rules/$name"
}

# is_caught FINDING CAUSE
is_caught() {
    is_refused fight
    says "$library" "$2"
    check_finds "$1" "$2"
    says "$library"
}

compile faulty.so
install_as sound faulty.so
succeeds muster check rules/sound --battles 4

echo 'This is text.' >text.so
install_as text text.so
is_caught 'fail abi' 'not a shared library'

head -c 5000 faulty.so >short.so
install_as short short.so
is_caught 'fail abi' 'truncated'

compile nameless.so -DNO_ENTRY
install_as nameless nameless.so
is_caught 'fail abi' 'no symbol named muster_entry'

compile newer.so -DABI=99
install_as newer newer.so
is_caught 'fail abi' 'built for ABI 99'

compile unresolved.so -DUNRESOLVED
install_as unresolved unresolved.so
is_caught 'fail abi' 'undefined symbol: defined_nowhere'

echo 'int help(void) { return 1; }' >helper.c
compile_c libhelper.so helper.c
compile needy.so -Wl,--no-as-needed -L. -lhelper
install_as needy needy.so
is_caught 'fail abi' 'a library that it needs is missing or faulty: libhelper.so'

install_as absent faulty.so no_such_stage
is_caught 'fail types' 'unknown stage "faulty.no_such_stage"'

install_as fails faulty.so fails
is_caught 'fail orders' 'the omens are bad'

install_as forges faulty.so forges
is_caught 'fail orders' 'bad handle: there is no dice 987654'

install_as hoards faulty.so hoards
is_caught 'fail orders' 'more than 64 MiB of scratch memory'

install_as garbles faulty.so garbles
is_caught 'fail seed-repeats' 'not one line of UTF-8'

install_as shows-off faulty.so shows_off
check_finds 'fail seed-repeats' 'acts on whether its log is heard' --only seed-repeats

compile peeps.so -DPEEPS
install_as peeps peeps.so
is_caught 'fail types' 'it called view, which only a stage'

succeeds "${CXX:-c++}" -std=c++20 -shared -fPIC -I"$MUSTER_PREFIX/include" "$fixtures/throwing.cpp" -o throwing.so
install_as throws throwing.so throws
is_caught 'fail orders' 'the bridge is out'
install_as leaks throwing.so leaks
is_caught 'fail orders' 'the ford is flooded'

install_as crashes faulty.so crashes
exits $((128 + $(kill -l SEGV))) fight
says "$library" 'crashed in "crashes"'
check_finds 'crash orders' "$library: error: the plugin crashed in \"crashes\""

install_as hangs faulty.so hangs
check_finds 'hang words' "$library: error: the plugin hung in \"hangs\"" --time-limit 1

install_as remembers faulty.so remembers
check_finds 'fail no-hidden-state' 'keeps hidden state'
says 'fail seed-repeats'

# The command that a failure prints finds the same failure.
read -ra again < <(sed -n 's/.*To reproduce: \(.*no-hidden-state\)/\1/p' <<<"$output")
is_refused "${again[@]}"
says 'fail no-hidden-state'

# With all of those on the path, and one that is not even YAML, the others still work.
mkdir rules/garbled
echo 'title: [unclosed' >rules/garbled/ruleset.yaml
succeeds muster rulesets --ruleset-path rules
says garbled sound "${systems[@]}"
name=sound
succeeds fight
succeeds muster compare "$battle" --ruleset-path rules --trials 10
says "${systems[@]}"
