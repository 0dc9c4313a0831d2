#!/usr/bin/env bash
# The header compiles alone in C and C++, and a plugin built for ABI 1 still works.
# shellcheck source=tests/scripts/support/common.sh
source "$(dirname "$0")/support/common.sh"

compiles_alone() {
    echo "#include <muster/$1>" >alone.txt
    succeeds "${@:2}" -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I"$MUSTER_PREFIX/include" alone.txt
}
compiles_alone plugin.h "${CC:-cc}" -x c -std=c99
compiles_alone plugin.h "${CXX:-c++}" -x c++ -std=c++11
compiles_alone plugin.hpp "${CXX:-c++}" -x c++ -std=c++20

cp -r "$MUSTER_SOURCE/tests/plugins/abi-1" .
compile_c abi-1/every_service.so abi-1/every_service.c -Iabi-1
succeeds muster check abi-1 --only abi --only examples
says 'pass abi' 'pass examples/services'

# Sources written for release 1.0 compile against today's headers.
mkdir today
mv abi-1/every_service.c today
compile_c today/c.so today/every_service.c -I"$MUSTER_PREFIX/include"
succeeds "${CXX:-c++}" -std=c++20 -fsyntax-only -I"$MUSTER_PREFIX/include" abi-1/every_method.cpp
