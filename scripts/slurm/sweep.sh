#!/usr/bin/env bash
# Submits a sweep as a Slurm job array, with a job that merges the shards when they have all ended.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

usage() {
  cat <<'END'
usage: sweep.sh FOLDER SHARDS [SBATCH_OPTION...] -- RUN_FLAG...   start a sweep
       sweep.sh FOLDER                                            run its unfinished shards again

  sweep.sh sweeps/full 8 --gpus=1 --partition=gpu --time=20 -- --preset full --backend gpu

The result is FOLDER/results.json. All nodes must see FOLDER and the program, which is $LAYOUTBENCH,
else this checkout's build, else the one in PATH. Write each sbatch option as one word, as above.
END
}

die() {
  echo "sweep.sh: $1" >&2
  exit 2
}

# The plan is a file of variable declarations, which the jobs and any later attempt read.
write_plan() {
  local shards=$1 sbatch_options=() run_flags program=${LAYOUTBENCH:-$here/../../build/layoutbench} start=$PWD
  shift
  [[ $shards =~ ^[1-9][0-9]{0,3}$ ]] || die "SHARDS is a number from 1 to 9999, not '$shards'"
  [[ ! -e $folder/plan ]] || die "$folder already holds a sweep; to finish that one, give the folder alone"
  while [[ $# -gt 0 && $1 != -- ]]; do
    sbatch_options+=("$1")
    shift
  done
  [[ $# -gt 0 ]] || die "the flags of 'layoutbench run' go after --"
  run_flags=("${@:2}")
  [[ -n ${LAYOUTBENCH:-} || -x $program ]] || program=layoutbench
  program=$(command -v "$program") || die "layoutbench was not found; build it, or name it in LAYOUTBENCH"
  program=$(realpath "$program")
  # A mistyped sbatch option must not leave a plan behind.
  sbatch --test-only "${sbatch_options[@]}" --wrap=true
  mkdir -p "$folder"
  declare -p program start shards sbatch_options run_flags >"$folder/plan"
}

if [[ $# -eq 0 || $1 == -* ]]; then
  usage
  [[ ${1:-} == --help ]] && exit 0 || exit 2
fi
folder=$(realpath -m "$1")
if [[ $# -gt 1 ]]; then write_plan "${@:2}"; fi
[[ -f $folder/plan ]] || die "$folder holds no sweep"
declare start shards sbatch_options
# shellcheck source=/dev/null
source "$folder/plan"

unfinished=
for ((shard = 0; shard < shards; shard++)); do
  [[ -e $folder/shard-$shard.done ]] || unfinished+=${unfinished:+,}$shard
done

submit() { sbatch --parsable --chdir="$start" "${sbatch_options[@]}" "$@" "$folder" | cut -d ';' -f 1; }
logs=${folder//%/%%}
after=()
if [[ -n $unfinished ]]; then
  array=$(submit --array="$unfinished" --output="$logs/shard-%a.log" "$here/shard.sbatch")
  echo "Job $array measures shards $unfinished of $shards."
  # afterok would leave the merge waiting for ever after a failure; this way its log names the missing shard.
  after=(--dependency="afterany:$array")
fi
merge=$(submit "${after[@]}" --output="$logs/merge.log" "$here/merge.sbatch")
echo "Job $merge will write $folder/results.json."
