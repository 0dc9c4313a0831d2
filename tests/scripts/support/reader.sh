# shellcheck shell=bash
# Read before a page of the manual is run. It stands in for the reader's checkout and patience.
unset BASH_ENV
set -ex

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
    local words=() port log server tries
    while (($# > 0)); do
        case $1 in
            --port) shift ;;
            --port=*) ;;
            *) words+=("$1") ;;
        esac
        shift
    done
    port=$(/usr/bin/python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
    log=$(mktemp -p "$HOME")
    "$(type -P muster)" "${words[@]}" --port "$port" >"$log" 2>&1 &
    server=$!
    for ((tries = 0; tries < 200; ++tries)); do
        if grep -q "http://.*:$port" "$log" || ! kill -0 "$server"; then
            break
        fi
        sleep 0.1
    done
    cat "$log"
    kill "$server" || return
    wait "$server" || true
    grep -q "http://.*:$port" "$log"
}
