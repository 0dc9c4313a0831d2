#!/usr/bin/env bash
# Tests the manual, or the pages given. Each page starts in a fresh folder, and has only these blocks:
#   ```sh                   is run, and must succeed.
#   ```text, ```json        is part of what the last sh block printed. A line of ... skips any lines.
#   ```yaml, cpp or cmake   is passed over, as is any that says so: ```sh untested.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

# Prints a page as a script, in the words of support/reader.sh.
# `set -e` overlooks a failure on the left of &&, so the status of such a line is checked after it.
script_of() {
    awk '
        /^ *```/ && kind == "" {
            indent = index($0, "`")
            kind = $2 == "untested" || $1 ~ /^```(yaml|cpp|cmake)$/ ? "other" : $1
            if (kind == "```sh") print "next_block"
            else if (kind ~ /^```(text|json)$/) { kind = "output"; print "shows " FNR " <<\\END_OF_OUTPUT" }
            else if (kind != "other") print "unknown_block " FNR
            next
        }
        /^ *```/ { if (kind == "output") print "END_OF_OUTPUT"; kind = ""; next }
        kind != "```sh" && kind != "output" { next }
        { $0 = substr($0, indent); print }
        kind == "output" { next }
        heredoc != "" { if ($0 == heredoc) heredoc = ""; next }
        match($0, /[^<]<< ?[^< ]+/) { heredoc = substr($0, RSTART, RLENGTH); sub(/.<< ?/, "", heredoc); gsub(/[^A-Za-z_]/, "", heredoc) }
        / && / && heredoc == "" && !/[\\&|]$/ { print "(exit $?)" }
    ' "$1"
}

cd "$MUSTER_SOURCE" || exit
pages=("$@")
if ((${#pages[@]} == 0)); then
    mapfile -t pages < <(find README.md docs -name '*.md' | sort)
fi

failed=()
ran=0
for page in "${pages[@]}"; do
    folder=$(mktemp -d "$scratch/page-XXXX")
    script_of "$page" >"$folder.sh"
    [[ -s $folder.sh ]] || continue
    cp -r "$MUSTER_PREFIX/share/muster/examples" "$folder"
    started=$SECONDS
    if (cd "$folder" && HOME=$folder XDG_DATA_HOME='' BASH_ENV=$MUSTER_SOURCE/tests/scripts/support/reader.sh \
        timeout 300 bash "$folder.sh") >"$folder.log" 2>&1 </dev/null; then
        echo "$page ran in $((SECONDS - started)) s"
    else
        echo "$page failed:"
        tail -qn 20 "$folder.printed" "$folder.log"
        failed+=("$page")
    fi
    ran=$((ran + 1))
done
((ran > 0)) || fail 'no page has any commands'
((${#failed[@]} == 0)) || fail "${failed[*]}"
