#!/usr/bin/env python3
"""Measures how often `layoutbench compare` raises a false alarm, and how often it catches a real slowdown.

FOLDER has one subfolder for each machine, holding runs of one build. Runs made with --add-work are the
slowed ones. "Measured again" gives the gate another run of the same kind from the new run's machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import permutations, product
from pathlib import Path
from typing import Any

Json = dict[str, Any]
LONG_SECONDS = 1e-3
LENGTHS = {"under 1 ms": False, "1 ms and over": True}


@dataclass(frozen=True)
class Run:
    path: Path
    added_work: float
    slowed: frozenset[str]

    @property
    def machine(self) -> Path:
        return self.path.parent


@dataclass(frozen=True)
class Trial:
    """One pair of runs, and what the gate made of it."""

    old: Run
    new: Run
    once: Json
    again: Json | None


def read_run(path: Path) -> Run:
    cases = json.loads(path.read_bytes())["cases"]
    added = {case["name"]: case.get("counters", {}).get("added_work", 0) for case in cases}
    return Run(path, max(added.values()), frozenset(name for name, share in added.items() if share))


def second_measurement(old: Run, new: Run, runs: list[Run]) -> Run | None:
    """The next run like `new` on its machine, so that every run takes its turn."""
    at = runs.index(new)
    alike = (
        run
        for run in runs[at + 1 :] + runs[:at]
        if run != old
        and (run.machine, run.added_work, run.slowed) == (new.machine, new.added_work, new.slowed)
    )
    return next(alike, None)


def compare(program: str, *arguments: str | Path) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "compare.json"
        done = subprocess.run([program, "compare", *arguments, "--json", out], stdout=subprocess.DEVNULL)
        if done.returncode not in (0, 1):
            sys.exit(2)
        comparison: Json = json.loads(out.read_bytes())
    return comparison


def try_pair(program: str, old: Run, new: Run, runs: list[Run]) -> Trial:
    second = second_measurement(old, new, runs)
    once = compare(program, old.path, new.path)
    again = compare(program, old.path, new.path, "--again", second.path) if second else None
    return Trial(old, new, once, again)


def share(outcomes: list[bool]) -> str:
    if not outcomes:
        return "no runs"
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes):,} of {len(outcomes):,})"


def timed_cases(comparison: Json | None, long: bool) -> list[Json]:
    cases = comparison["cases"] if comparison else []
    return [case for case in cases if "ratio" in case and (case["old"] >= LONG_SECONDS) == long]


def false_alarm_rows(trials: list[Trial]) -> list[list[str]]:
    apart = [trial for trial in trials if trial.old.machine != trial.new.machine]
    rows = []
    for label, chosen in {"all pairs": trials, "pairs from different machines": apart}.items():
        once = [not trial.once["passed"] for trial in chosen]
        again = [not trial.again["passed"] for trial in chosen if trial.again]
        rows.append([f"False alarms, {label}", share(once), share(again)])
    flat = [any(case["change"] in ("slower", "unsure") for case in trial.once["cases"]) for trial in trials]
    return [*rows, ["False alarms of a flat 5% threshold, all pairs", share(flat), ""]]


def detection_rows(trials: list[Trial]) -> list[list[str]]:
    rows = []
    for added, (label, long) in product(sorted({trial.new.added_work for trial in trials}), LENGTHS.items()):
        chosen = [trial for trial in trials if trial.new.added_work == added]
        once = [c for t in chosen for c in timed_cases(t.once, long) if c["name"] in t.new.slowed]
        again = [c for t in chosen for c in timed_cases(t.again, long) if c["name"] in t.new.slowed]
        if once:
            seen = statistics.median(case["ratio"][0] for case in once) - 1
            caught = [share([case["change"] == "slower" for case in cases]) for cases in (once, again)]
            rows.append([f"Caught: {added:.0%} more work (measured {seen:.1%}), cases {label}", *caught])
    return rows


def sensitivity_rows(trials: list[Trial]) -> list[list[str]]:
    """How much slower each case of an unchanged pair would have had to be to fail the gate."""
    rows = []
    for label, long in LENGTHS.items():
        needed = [
            max((1 + trial.once["threshold"]) / case["ratio"][0], 1 / case["ratio"][1]) - 1
            for trial in trials
            for case in timed_cases(trial.once, long)
        ]
        if len(needed) > 1:
            cuts = statistics.quantiles(needed, n=20)
            title = f"Smallest slowdown caught in 50% and in 95%, cases {label}"
            rows.append([title, f"{cuts[9]:.1%} and {cuts[18]:.1%}", ""])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("--program", default=str(Path(__file__).parents[1] / "build/layoutbench"))
    arguments = parser.parse_args()
    runs = [read_run(path) for path in sorted(arguments.folder.glob("*/*.json"))]
    clean = [run for run in runs if not run.slowed]
    slowed = [run for run in runs if run.slowed]
    if len(clean) < 2:
        parser.error(f"{arguments.folder}/*/*.json has fewer than two runs without added work")

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        pairs = [*permutations(clean, 2), *product(clean, slowed)]
        trials = list(pool.map(lambda pair: try_pair(arguments.program, pair[0], pair[1], runs), pairs))
    unchanged = [trial for trial in trials if not trial.new.slowed]
    changed = [trial for trial in trials if trial.new.slowed]

    print(
        f"Runs: {len(clean)} unchanged, {len(slowed)} slowed. Machines: {len({r.machine for r in runs})}.\n"
    )
    print("| | Measured once | Measured again |\n|---|---|---|")
    for row in false_alarm_rows(unchanged) + detection_rows(changed) + sensitivity_rows(unchanged):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
