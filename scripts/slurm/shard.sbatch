#!/usr/bin/env bash
#SBATCH --job-name=layoutbench-shard
#SBATCH --nodes=1
# One task of the array that sweep.sh submits: shard.sbatch FOLDER
set -euo pipefail
declare program shards run_flags
# shellcheck source=/dev/null
source "$1/plan"

part=$1/shard-$SLURM_ARRAY_TASK_ID
# A shard that was stopped goes on from where it was. One that failed starts over.
[[ -e $part.failed ]] || run_flags+=(--resume)
rm -f "$part.failed"
trap 'touch "$part.failed"' ERR
"$program" run "${run_flags[@]}" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$part.json"
touch "$part.done"
