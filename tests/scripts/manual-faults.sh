#!/usr/bin/env bash
# The test of the manual passes a true page, and fails each kind of false one.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

# page KIND TEXT [KIND TEXT]... tests a page of these blocks.
page() {
    # shellcheck disable=SC2016
    printf '```%s\n%b\n```\n\n' "$@" >page.md
    bash "$MUSTER_SOURCE/tests/scripts/manual.sh" "$PWD/page.md"
}

succeeds page sh 'seq 11 15' text '12\n13\n...\n15' yaml 'a: 1' 'sh untested' false 'text untested' 16
succeeds page sh 'echo warning >&2' text warning

for false_excerpt in '12\n19' '12\n14' '14\n...\n12' '2' ' 12'; do
    is_refused page sh 'seq 11 15' text "$false_excerpt"
    says 'Line 5: the output differs'
done
is_refused page sh 'echo [1]' json '[2]'
says '-[2] +[1]'
is_refused page sh 'echo earlier' sh 'echo later' text earlier
says 'Line 9: the output differs'
is_refused page sh 'seq 3' text ...
says 'it shows nothing'
is_refused page text 12
says 'no command above it'
for kind in '' console; do
    is_refused page sh 'seq 3' "$kind" 4
    says 'Line 5: a block is'
done
is_refused page sh 'false && true'
says 'page.md failed'
