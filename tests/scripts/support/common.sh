# shellcheck shell=bash
# Sourced by each test script. It starts the script in an empty folder, as a user who has only
# the installed Muster. CTest sets MUSTER_BUILD, MUSTER_SOURCE and MUSTER_PREFIX.
set -euo pipefail
: "${MUSTER_SOURCE:?}" "${MUSTER_PREFIX:?}"

scratch=$(realpath "$(mktemp -d)")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

export PATH="$MUSTER_PREFIX/bin:$PATH" XDG_DATA_HOME="$scratch/data" NO_COLOR=1
unset MUSTER_PATH

fail() {
    printf 'FAILED: %s\n' "$*" >&2
    exit 1
}

# exits STATUS COMMAND... keeps all that the command printed in $output.
exits() {
    local wanted=$1 status=0
    shift
    last_command=$*
    output=$("$@" 2>&1 </dev/null) || status=$?
    [[ $status == "$wanted" ]] || fail "$* exited with $status, not $wanted:"$'\n'"$output"
}

succeeds() { exits 0 "$@"; }
is_refused() { exits 1 "$@"; }

# says TEXT... requires each text in $output, however its lines are wrapped and padded.
says() {
    local text flat
    flat=$(tr -s '[:space:]' ' ' <<<"$output")
    for text in "$@"; do
        [[ $flat == *"$text"* ]] || fail "$last_command did not say \"$text\":"$'\n'"$output"
    done
}

# build_plugin FOLDER [PREFIX] builds as the manual says to.
build_plugin() {
    succeeds cmake -S "$1" -B "$1/build" -DCMAKE_PREFIX_PATH="${2:-$MUSTER_PREFIX}"
    succeeds cmake --build "$1/build"
}

# compile_c LIBRARY SOURCE FLAG... The flags name the folder of headers.
compile_c() {
    succeeds "${CC:-cc}" -std=c99 -Wall -Wextra -Wpedantic -Werror -shared -fPIC -o "$@"
}

# The rulesets that `muster compare` shows by default.
# shellcheck disable=SC2034
systems=(adnd borigon earthdawn fangs zoroaster)
