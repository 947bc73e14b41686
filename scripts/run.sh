#!/usr/bin/env bash
# Sets up, builds, measures the quick preset and writes out/results.json and out/report.html.
# Arguments replace `--preset quick`, as in: scripts/run.sh --preset full
# With --build-only, it stops after the build.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/setup/build.sh

require_build_tools
python=$(require_python run)
options=(-DLAYOUTBENCH_TESTS=OFF "-DLAYOUTBENCH_PYTHON=$python")
if have_gpu; then
  options+=(-DLAYOUTBENCH_CUDA=ON)
else
  say "No GPU found: measuring on the CPU"
  # Compiling CUDA would be wasted time, unless it is already done.
  [[ -x build/layoutbench ]] || options+=(-DLAYOUTBENCH_CUDA=OFF)
fi
configure build "${options[@]}"
build build --target layoutbench
[[ $* != --build-only ]] || exit 0

[[ $# -gt 0 ]] || set -- --preset quick
mkdir -p out
# A failed case gives status 1 and still deserves its report.
status=0
build/layoutbench run "$@" --out out/results.json || status=$?
((status <= 1)) || exit $status
build/layoutbench report out/results.json --out out
exit $status
