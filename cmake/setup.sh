# shellcheck shell=bash
# What build.sh and .ci/run share: the packages that each job needs, and how a preset is built.

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# packages_for JOB prints the Debian and Ubuntu packages of one job: product, tests, bench, packages or checks.
packages_for() {
  case $1 in
    product)
      echo g++ cmake ninja-build pkg-config libzstd-dev libxxhash-dev libfmt-dev libcli11-dev \
        nlohmann-json3-dev libcadical-dev libopenmpi-dev openmpi-bin libhwloc-dev libicu-dev
      ;;
    tests)
      echo libgtest-dev libgmock-dev googletest libsimde-dev qemu-user zstd z3 sqlite3 python3 \
        texlive-latex-base
      if [[ $(uname -m) == aarch64 ]]; then echo g++-x86-64-linux-gnu; else echo g++-aarch64-linux-gnu; fi
      ;;
    bench) echo libbenchmark-dev ;;
    packages) echo dpkg-dev file ;;
    checks)
      echo git ccache clang clang-format clang-tidy libomp-dev libclang-rt-dev llvm shellcheck mypy flake8 \
        lintian zsh debootstrap python3-venv
      ;;
  esac
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# install_packages JOB... installs what those jobs lack, and says so first. Without apt it only lists them.
install_packages() {
  local job package missing=() as_root=()
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. The build needs your system's equivalents of:" >&2
    for job in "$@"; do packages_for "$job"; done | sed 's/^/  /' >&2
    return
  fi
  for job in "$@"; do
    for package in $(packages_for "$job"); do
      is_installed "$package" || missing+=("$package")
    done
  done
  if ((${#missing[@]} == 0)); then return; fi

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing missing packages: ${missing[*]}" >&2
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq >&2 || echo "apt-get update failed; trying the lists at hand." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure_preset PRESET [CMAKE_OPTION...]
configure_preset() {
  # As a variable of the environment it applies to new folders only, so one made by hand keeps working.
  local defaults=()
  if command -v ninja >/dev/null; then defaults+=("CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}"); fi
  env "${defaults[@]}" cmake --preset "$@" >&2
}

# build_preset PRESET [CMAKE_OPTION...]
build_preset() {
  configure_preset "$@"
  cmake --build --preset "$1" --parallel "$jobs" >&2
}

# test_preset PRESET
test_preset() {
  ctest --preset "$1" --parallel "$jobs"
}
