#!/usr/bin/env bash
#SBATCH --job-name=layoutbench-merge
#SBATCH --nodes=1
# The job that sweep.sh submits to follow the array: merge.sbatch FOLDER
set -euo pipefail
declare program
# shellcheck source=/dev/null
source "$1/plan"

"$program" merge --out "$1/results.json" "$1"/shard-*.json
