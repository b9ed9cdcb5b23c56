#!/usr/bin/env bash
# Installs the given build folder into an empty prefix, and uses it as users do, with that folder out of reach.
set -euo pipefail
build=$(realpath "${1:?usage: check_install.sh BUILD_FOLDER}")
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
scratch=$(mktemp -d)
trap 'if [[ -d $build.hidden ]]; then mv "$build.hidden" "$build"; fi; rm -rf "$scratch"' EXIT

cmake --install "$build" --prefix "$scratch/prefix" >/dev/null
mv "$build" "$build.hidden"

export CUBETAB_DIR=$scratch/tables
"$scratch/prefix/bin/cubetab" gen --quiet >/dev/null
[[ $("$scratch/prefix/bin/cubetab" solve --puzzle 2x2x2 "R U") == "U' R'" ]]
grep -q '^\.SS solve' "$scratch/prefix/share/man/man1/cubetab.1"
python3 -B "$here/completions_test.py" "$scratch/prefix"

# The example in C, and what its library shows and loads.
libraries=$(dirname "$(find "$scratch/prefix" -name libcubetab.so)")
export PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries
read -ra flags < <(pkg-config --cflags --libs cubetab)
cc -std=c99 -pedantic-errors -Wall -Wextra -Werror -O2 "$here/../../examples/ida_star.c" -Wl,--as-needed "${flags[@]}" \
  -o "$scratch/ida_star"
"$scratch/prefix/bin/cubetab" gen corners edges-7 --quiet >/dev/null
[[ $("$scratch/ida_star" "R U F2 D' L B2 R' U2 F D2") == "D2 F' U2 R B2 L' D F2 U' R'" ]]
[[ $(ldd "$scratch/ida_star") == *libcubetab.so.1* && $(ldd "$scratch/ida_star") != *lib@(gomp|omp|icu)* ]]
[[ $(LD_LIBRARY_PATH='' ldd "$libraries/libcubetab-generate.so") == *"$libraries/libcubetab.so.1"* ]]
[[ -z $(nm --dynamic --defined-only "$libraries"/libcubetab*.so.1 | awk 'NF == 3 && tolower($3) !~ /^cubetab_/') ]]

# consume NAME TARGET [CMAKE_OPTION...]
consume() {
  cmake -S "$here" -B "$scratch/$1" -G Ninja "${@:3}" >/dev/null
  cmake --build "$scratch/$1" --target "$2" >/dev/null
}
consume found all -DCMAKE_PREFIX_PATH="$scratch/prefix"
[[ $("$scratch/found/make_table" "$scratch/cross.ctab") == 8 ]]
# FetchContent takes the working tree in place of what it would clone. Its generator would take another minute.
consume fetched use_table -DCUBETAB_URL=unused -DFETCHCONTENT_SOURCE_DIR_CUBETAB="$(realpath "$here/../..")"
for consumer in found fetched; do
  [[ $("$scratch/$consumer/use_table" "$scratch/cross.ctab" "U R F") == "F' R'" ]]
  [[ $(ldd "$scratch/$consumer/use_table") != *lib@(gomp|omp|icu)* ]]
done
echo "The installed program, its completions, the example in C and both consumers work."
