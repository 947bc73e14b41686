#!/usr/bin/env bash
# Lints the named files, or the whole project: scripts/lint.sh [--fix] [--quick] [FILE...]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
python=$(
  cd "$root"
  source scripts/setup/build.sh
  if [[ ! -f build/compile_commands.json ]]; then
    require_build_tools
    configure build
  fi
  require_python run test checks
)
PYTHONPATH=$root/scripts exec "$python" -m checks.lint "$@"
