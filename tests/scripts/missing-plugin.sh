#!/usr/bin/env bash
# Deleting a plugin's library affects only the rulesets that use it.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

cp -r "$MUSTER_PREFIX" copy
rm copy/lib/muster/adnd.so
battle=copy/share/muster/examples/fangs-duel.yaml

for ruleset in adnd labyrinth-lord; do
    is_refused copy/bin/muster run "$battle" --ruleset "$ruleset"
    says "$scratch/copy/lib/muster/adnd.so is missing"
done
for ruleset in borigon earthdawn fangs fortune zoroaster; do
    succeeds copy/bin/muster run "$battle" --ruleset "$ruleset" --seed 1
done
succeeds copy/bin/muster rulesets
says 'adnd.so is missing' "${systems[@]}"
