# shellcheck shell=bash
# Configures and builds, fetching what is missing. Sourced from the root of the checkout.

mkdir -p build
source scripts/setup/fetch.sh
source scripts/setup/python.sh
: >"$fetch_log"

cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

have_gpu() { [[ $(nvidia-smi -L 2>/dev/null) == "GPU "* ]]; }
have_nvcc() { have "${CUDACXX:-nvcc}" || have "${CUDA_PATH:-/usr/local/cuda}/bin/nvcc"; }
have_cmake() { have cmake && printf '%s\n' 3.25 "$(cmake --version | awk '{ print $3; exit }')" | sort -CV; }
have_compiler() {
  printf '#include <concepts>\n#include <omp.h>\nstatic_assert(std::integral<int>);' |
    "${CXX:-c++}" -std=c++20 -fopenmp -fsyntax-only -x c++ - &>/dev/null
}

require_build_tools() {
  local missing=()
  have_compiler || missing+=(c++)
  have_cmake || missing+=(cmake)
  have ninja || have make || missing+=(ninja)
  # A GPU must not end in a quiet CPU run.
  if have_gpu && ! have_nvcc; then missing+=(nvcc); fi
  [[ ${#missing[@]} -eq 0 ]] || fetch_or_give_up "${missing[@]}"
  if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
}

# configure FOLDER CMAKE_ARGUMENT...: CMake lists the packages that it lacks in FOLDER/missing.txt.
configure() {
  local missing cmake=(cmake -S . -B "$@")
  say "Configuring $1/"
  mkdir -p "$1" && : >"$1/missing.txt"
  "${cmake[@]}" &>"$1/configure.log" && return
  if grep -qx CCCL "$1/missing.txt"; then fetch_cccl; fi
  mapfile -t missing < <(grep -vx CCCL "$1/missing.txt")
  [[ ${#missing[@]} -eq 0 ]] || fetch_or_give_up "${missing[@]}"
  "${cmake[@]}" &>"$1/configure.log" || {
    cat "$1/configure.log" >&2
    exit 2
  }
}

# build FOLDER CMAKE_ARGUMENT...
build() {
  say "Building $1/ on $cores cores"
  cmake --build "$@" --parallel "$cores"
}
