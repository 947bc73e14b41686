#!/usr/bin/env bash
# Sets up, builds, and runs the linters, the type check and all tests.
# With --sanitize, host code is also tested under AddressSanitizer and UBSan.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
if [[ $# -gt 0 && $* != --sanitize ]]; then
  echo "usage: scripts/test.sh [--sanitize]" >&2
  exit 2
fi
source scripts/setup/build.sh

# Whatever cannot be fetched here turns its checks into skips.
fetch_optional_tools() {
  local tool
  find_python run test checks >/dev/null || fetch_python run test checks || true
  for tool in actionlint chromedriver git sbatch; do
    have $tool || fetch_with_conda $tool || fetch_with_apt $tool || true
  done
}

# Runners go on after a failure; the closing count reads their reports.
# run_tests BUILD_FOLDER PYTEST_ARGUMENT...
run_tests() {
  say "Testing $1/"
  reports+=("$1/ctest.xml" "$1/pytest.xml")
  rm -f "$1/ctest.xml" "$1/pytest.xml"
  ctest --test-dir "$1" --parallel "$cores" --output-junit ctest.xml --quiet || status=1
  LAYOUTBENCH=$PWD/$1/layoutbench "$python" -m pytest --quiet --numprocesses "$cores" --dist worksteal \
    --durations 10 --junitxml "$1/pytest.xml" "${@:2}" || status=1
}

require_build_tools
python=$(require_python run test)
options=(-DLAYOUTBENCH_TESTS=ON "-DLAYOUTBENCH_PYTHON=$python")
configure build "${options[@]}" "-DLAYOUTBENCH_CUDA=$(have_nvcc && echo ON || echo OFF)"
fetch_optional_tools &
build build
wait
python=$(find_python run test checks || echo "$python")
PATH=$(dirname "$python"):$PATH

# Every core runs a test already, and OpenMP's threads are slow to wait for each other on a busy machine.
export OMP_NUM_THREADS=2
status=0
reports=()
run_tests build

if [[ $# -gt 0 ]]; then
  configure build-sanitize "${options[@]}" -DLAYOUTBENCH_CUDA=OFF -DLAYOUTBENCH_SANITIZE=ON \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0
  build build-sanitize
  run_tests build-sanitize tests/benchmarks tests/reports
fi

"$python" scripts/checks/count.py "${reports[@]}"
exit $status
