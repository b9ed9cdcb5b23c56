#!/usr/bin/env bash
# Builds the wheel, installs it outside the checkout, and checks it there. Python's tools come from conda-forge
# where there is micromamba, and otherwise from PyPI.
set -euo pipefail
here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
root=$(realpath "$here/../../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tools=(pip scikit-build-core nanobind numpy pytest mypy)
python=$scratch/tools/bin/python
if command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --prefix "$scratch/tools" --channel conda-forge python=3.12 "${tools[@]}"
else
  python3 -m venv "$scratch/tools"
  "$python" -m pip install --quiet "${tools[@]}"
fi

cd "$scratch"
# With the compiler and the flags of the tests, so that a compiler cache has their libraries.
defines=(CUBETAB_WERROR=ON CUBETAB_PRECOMPILE=ON CMAKE_CXX_FLAGS_RELEASE=-O2)
CXX=${CXX:-c++} "$python" -m pip wheel --quiet --no-build-isolation --no-deps \
  --config-settings=build-dir="$root/build-python" "${defines[@]/#/--config-settings=cmake.define.}" "$root"
"$python" -m pip install --quiet --no-index --root-user-action=ignore cubetab-*.whl

"$python" -B -m pytest --quiet -p no:cacheprovider "$here"
"$python" -m mypy --strict --package cubetab
"$python" -m mypy --strict "$root"/examples/*.py
# Only this build has the flags of the binding.
clang-tidy -p "$root/build-python" --quiet --header-filter='/api/python/' --extra-arg=-Wno-unknown-warning-option \
  "$root"/api/python/*.cpp 2>&1 | sed '/^[0-9]* warnings\{0,1\} generated\.$/d'
grep -q "VERSION $("$python" -c 'import cubetab; print(cubetab.__version__)') " "$root/CMakeLists.txt"
echo "The wheel works."
