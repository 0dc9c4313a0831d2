#!/usr/bin/env bash
# Runs the ```sh blocks of the manual, or of the pages given. Each page starts in a fresh folder.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

# Prints a page's commands, less those that CI runs itself and their continuation lines.
# `set -e` overlooks a failure on the left of &&, so the status of such a line is checked after it.
commands_of() {
    awk '
        /^ *```/ { inside = !inside && $1 == "```sh"; indent = index($0, "`"); next }
        !inside { next }
        { $0 = substr($0, indent) }
        heredoc != "" { print; if ($0 == heredoc) heredoc = ""; next }
        match($0, /[^<]<< ?[^< ]+/) { heredoc = substr($0, RSTART, RLENGTH); sub(/.<< ?/, "", heredoc); gsub(/[^A-Za-z_]/, "", heredoc) }
        continued || /^(tools\/(test|lint|bench|fuzz|sanitize)|git clone|sudo)( |$)/ { continued = /\\$/; next }
        { print }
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
    commands_of "$page" >"$folder.sh"
    [[ -s $folder.sh ]] || continue
    cp -r "$MUSTER_PREFIX/share/muster/examples" "$folder"
    started=$SECONDS
    if (cd "$folder" && HOME=$folder XDG_DATA_HOME='' BASH_ENV=$MUSTER_SOURCE/tests/scripts/support/reader.sh \
        timeout 300 bash "$folder.sh") >"$folder.log" 2>&1 </dev/null; then
        echo "$page ran in $((SECONDS - started)) s"
    else
        echo "$page failed:"
        tail -n 25 "$folder.log"
        failed+=("$page")
    fi
    ran=$((ran + 1))
done
((ran > 0)) || fail 'no page has any commands'
((${#failed[@]} == 0)) || fail "${failed[*]}"
