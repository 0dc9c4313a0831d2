#!/usr/bin/env bash
# The examples for authors pass the conformance kit, the one in C built against the installed header.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

examples=$MUSTER_PREFIX/share/muster/examples

cp -r "$examples/plugin-in-c" .
CFLAGS='-std=c99 -Wall -Wextra -Wpedantic -Werror' build_plugin plugin-in-c
succeeds muster check plugin-in-c
says 'pass abi' 'pass examples/clash'

for folder in "$examples"/house-rules/*/; do
    succeeds muster check "$folder"
    says 'pass examples/'
done
