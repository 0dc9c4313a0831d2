# shellcheck shell=bash
# Read before a page of the manual is run. It stands in for the reader's checkout and patience.
unset BASH_ENV
exec {log}>&1
BASH_XTRACEFD=$log
printed=$HOME.printed
: >"$printed"
set -ex

next_block() { exec >"$printed" 2>&1; }

# shows LINE requires that the last block of commands printed the excerpt on standard input.
shows() { /usr/bin/python3 "$MUSTER_SOURCE/tests/scripts/support/excerpt.py" "$1" "$printed" >&"$log"; }

unknown_block() {
    echo "Line $1: a block is sh, text, json, yaml, cpp or cmake, or is marked untested." >&"$log"
    return 1
}

tools/run() { muster "$@"; }

muster() {
    if [[ ${1:-} == serve && $* != *--help* ]]; then
        serve_briefly "$@"
    else
        command muster "$@"
    fi
}

# Starts the server on a free port in place of the page's, waits for its address, and stops it.
serve_briefly() {
    local words=() port said server tries
    while (($# > 0)); do
        case $1 in
            --port) shift ;;
            --port=*) ;;
            *) words+=("$1") ;;
        esac
        shift
    done
    port=$(/usr/bin/python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
    said=$(mktemp -p "$HOME")
    "$(type -P muster)" "${words[@]}" --port "$port" >"$said" 2>&1 &
    server=$!
    for ((tries = 0; tries < 200; ++tries)); do
        if grep -q "http://.*:$port" "$said" || ! kill -0 "$server"; then
            break
        fi
        sleep 0.1
    done
    cat "$said"
    kill "$server" || return
    wait "$server" || true
    grep -q "http://.*:$port" "$said"
}
