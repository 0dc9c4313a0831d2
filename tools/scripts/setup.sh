# shellcheck shell=bash
# Shared by the scripts in tools/. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Installs those of the named Debian packages that are missing.
need_packages() {
    local missing=() package as_root=()
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so install the equivalents of these yourself: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing missing packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

need_build_packages() {
    need_packages g++ cmake ninja-build pkgconf libboost-dev libboost-program-options-dev libyaml-cpp-dev \
        libfmt-dev nlohmann-json3-dev libutf8proc-dev libcsv-dev libedit-dev libcpp-httplib-dev \
        libcmark-gfm-dev libcmark-gfm-extensions-dev file dpkg-dev "$@"
}

need_test_packages() {
    need_build_packages doctest-dev librapidcheck-dev libbenchmark-dev "$@"
}

need_node_modules() {
    command -v npm >/dev/null || need_packages nodejs npm
    if [[ ! $root/tools/web/node_modules/.package-lock.json -nt $root/tools/web/package-lock.json ]]; then
        npm ci --prefix "$root/tools/web" --no-audit --no-fund >&2
    fi
}

# configure FOLDER [CMAKE_FLAG...]
configure() {
    local folder=$root/$1
    shift
    # A folder that was configured by hand keeps its own generator.
    CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$folder" --log-level=WARNING "$@" >/dev/null
}

# build FOLDER [TARGET]
build() {
    # Each compiler takes up to a gigabyte, so there is one for each core and no more.
    flock "$root/$1" cmake --build "$root/$1" -j "$(nproc)" --target "${2:-all}" |
        sed -u '/^ninja: no work/d; /Re-checking globbed/d; /Built target/d' >&2
}
