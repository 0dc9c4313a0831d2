#!/usr/bin/env bash
# A signature follows from structs, and a plugin has a view of the cells, scratch memory and a log.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

compile=("${CXX:-c++}" -std=c++20 -Wall -Wextra -Wpedantic -Werror -I"$MUSTER_PREFIX/include")
cp -r "$MUSTER_SOURCE/tests/plugins/typed" .
succeeds "${compile[@]}" -shared -fPIC typed/typed.cpp -o typed/typed.so
succeeds muster check typed --only examples
says 'pass examples/typed'

cat >duel.yaml <<'END'
sides:
  - {name: Blue, units: [{name: Blues, count: 5, orders: [attack]}]}
  - {name: Red, units: [{name: Reds, count: 5, orders: [attack]}]}
field: {gap: 0}
END
fight() { muster run duel.yaml --ruleset-path . --ruleset typed --seed 1 --rounds 1 "$@"; }

succeeds fight --explain
says '[mark, Blues] from 4 to 6.5; signed;'
succeeds fight --explain --format json
says '"log": [ "from 4 to 6.5", "signed" ]'
succeeds fight
[[ $output != *signed* ]] || fail 'the log was shown without --explain'

sed -i 's/typed.mark/typed.chatter/' typed/ruleset.yaml
succeeds fight --explain
says 'line 99.; line 100.; and more'

sed -i 's/typed.chatter/typed.hoard/' typed/ruleset.yaml
is_refused fight
says 'typed.hoard' 'more than 64 MiB of scratch memory'

# does_not_compile DECLARATIONS ARGUMENTS MESSAGE
does_not_compile() {
    echo "#include <muster/plugin.hpp>
          $1
          constexpr auto routine = muster::stage<&run>($2);" >wrong.cpp
    is_refused "${compile[@]}" -fsyntax-only wrong.cpp
    says "$3"
}
does_not_compile 'struct In { float x; }; void run(In);' '"", ""' 'an input or output is a double'
does_not_compile 'struct In { int x; }; void run(In);' '"", "", "x: bool", ""' 'needs no signature as text'
