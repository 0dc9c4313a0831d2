#!/usr/bin/env bash
# Every link of the installed manual leads to a file that is installed, and to a heading in it.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

anchors_of() {
    sed -nE 's/^#+ //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9_\n-'
}

followed=0
while IFS= read -r page; do
    while IFS= read -r link; do
        file=${link%%#*}
        target=$(dirname "$page")/${file:-$(basename "$page")}
        [[ -e $target ]] || fail "$page links to $link, which is not installed"
        if [[ $link == *'#'* ]] && ! grep -qxF "${link#*#}" <(anchors_of "$target"); then
            fail "$page links to $link, which is no heading"
        fi
        followed=$((followed + 1))
    done < <(grep -oP '\]\(\K(?!https?:)[^) ]+' "$page")
done < <(find "$MUSTER_PREFIX/share/muster" -name '*.md')
((followed > 0)) || fail 'the manual has no links'
