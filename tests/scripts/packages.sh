#!/usr/bin/env bash
# The .deb and the .tar.gz are complete, and work wherever they are unpacked.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

succeeds cpack --config "${MUSTER_BUILD:?}/CPackConfig.cmake" -B "$scratch/packages"
mkdir deb 'tar ball' elsewhere
dpkg-deb --extract packages/*.deb deb
tar -xf packages/*.tar.gz -C 'tar ball' --strip-components 1

succeeds dpkg-deb --field packages/*.deb Depends
says libyaml-cpp libstdc++
# The manual names them all, for those who take the tarball.
for package in $(tr ',' '\n' <<<"$output" | awk '{ print $1 }'); do
    grep -qF "$package" deb/usr/share/muster/docs/commands.md || fail "the manual does not name $package"
done

cd elsewhere || exit
for prefix in "$scratch/deb/usr" "$scratch/tar ball"; do
    succeeds "$prefix/bin/muster" compare "$prefix/share/muster/examples/river-ford.yaml" --trials 10
    says "${systems[@]}"
    succeeds "$prefix/bin/muster" rulesets --format json
    says "$prefix/lib/muster/fangs.so"

    for file in include/muster/plugin.hpp share/muster/{docs/plugins.md,schemas/battle.schema.json}; do
        [[ -s $prefix/$file ]] || fail "$prefix lacks $file"
    done
    succeeds diff -r "$MUSTER_SOURCE/tools/web/public" "$prefix/share/muster/web/public"
    MUSTER=$prefix/bin/muster succeeds node --test "$MUSTER_SOURCE/tests/browser/pages.test.mjs"
    strays=$(find "$prefix" -type l -o -name node_modules -o -name 'package*.json' -o -name '*.config.js' -o -name tsconfig.json)
    [[ -z $strays ]] || fail "these should not be installed: $strays"

    succeeds grep '^\.TH MUSTER 1' "$prefix/share/man/man1/muster.1"
    # shellcheck disable=SC2016
    succeeds bash -c 'source "$1"; COMP_WORDS=(muster comp) COMP_CWORD=1; _muster muster comp muster; echo "${COMPREPLY[@]}"' \
        bash "$prefix/share/bash-completion/completions/muster"
    says compare
done

# find_package(Muster) points into the unpacked folder, and not to where it was built.
cp -r "$prefix/share/muster/examples/plugin-in-c" .
build_plugin plugin-in-c "$prefix"
succeeds grep -r "tar ball/include" plugin-in-c/build
succeeds "$prefix/bin/muster" check plugin-in-c --only examples
