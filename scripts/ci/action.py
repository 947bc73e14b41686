"""Measures, compares with the baseline, appends to the history and writes the job summary.

Runs in the user's checkout. action.yml describes the INPUT_ variables.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ci.history_branch import HistoryBranch

ROOT = Path(__file__).resolve().parents[2]
UNUSABLE = 2


class ActionError(Exception):
    """The job could not be done, as opposed to having found a regression."""


def setting(name: str) -> str:
    return os.environ[f"INPUT_{name}"]


def append(variable: str, text: str) -> None:
    with Path(os.environ[variable]).open("a", encoding="utf-8") as file:
        file.write(text + "\n")


def comes_from_a_fork() -> bool:
    """A deleted fork has no repository in the event, and counts too."""
    event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    if "pull_request" in event:
        source = event["pull_request"]["head"]["repo"]
    elif "workflow_run" in event:
        source = event["workflow_run"]["head_repository"]
    else:
        return False
    return not source or source["full_name"] != os.environ["GITHUB_REPOSITORY"]


def build_program() -> str:
    subprocess.run([ROOT / "scripts/run.sh", "--build-only"], check=True)
    return str(ROOT / "build/layoutbench")


class Job:
    def __init__(self, program: str, scratch: Path) -> None:
        self.program = program
        self.out = scratch / "out"
        self.out.mkdir()
        self.results = self.out / "results.json"
        self.run_flags = shlex.split(setting("RUN_FLAGS"))
        self.branch = HistoryBranch(setting("HISTORY_BRANCH"), scratch)
        self.latest = self.branch.folder / "baselines" / f"{setting('NAME')}.json"
        self.runs = self.branch.folder / "runs"

    def layoutbench(self, *arguments: str | Path) -> bool:
        """False for a failed case or a regression."""
        status = subprocess.run([self.program, *arguments], check=False).returncode
        if status not in (0, 1):
            raise ActionError(f"layoutbench {arguments[0]} ended with status {status}; see the log")
        return status == 0

    def baseline(self) -> Path | None:
        if setting("BASELINE"):
            return Path(setting("BASELINE"))
        if setting("HISTORY_BRANCH") and self.branch.fetch() and self.latest.exists():
            return self.latest
        return None

    def compare(self) -> bool:
        baseline = self.baseline()
        if not baseline:
            append(
                "GITHUB_STEP_SUMMARY", "### layoutbench\n\nThere is no baseline yet: nothing was compared."
            )
            return True
        summary = self.out / "compare.md"
        outputs = [
            f"--markdown={summary}",
            f"--junit={self.out}/compare.xml",
            f"--json={self.out}/compare.json",
        ]
        flags = [*outputs, *shlex.split(setting("COMPARE_FLAGS")), "--remeasure", "--", *self.run_flags]
        passed = self.layoutbench("compare", baseline, self.results, *flags)
        append("GITHUB_STEP_SUMMARY", summary.read_text(encoding="utf-8"))
        return passed

    def record(self, verified: bool) -> None:
        """A slowdown that was merged becomes the baseline too, or it would fail every later change."""
        commit = os.environ["GITHUB_SHA"]

        def add_run() -> None:
            self.layoutbench("history", "add", self.runs, self.results, "--commit", commit)
            if verified:
                self.latest.parent.mkdir(exist_ok=True)
                shutil.copyfile(self.results, self.latest)

        self.branch.publish(add_run, f"Add the run of {commit}")
        self.layoutbench("history", "show", self.runs, "--json", self.out / "history.json")

    def run(self) -> bool:
        append("GITHUB_OUTPUT", f"folder={self.out}")
        verified = self.layoutbench("run", *self.run_flags, "--out", self.results)
        try:
            return self.compare() and verified
        finally:
            # Also when the baseline is unusable, as after a change of GPU: recording replaces it.
            if setting("RECORD") == "true" and setting("HISTORY_BRANCH"):
                self.record(verified)
            drawn = self.layoutbench(
                "report", *sorted(self.out.glob("*.json"), reverse=True), "--out", self.out
            )
            if not drawn:
                raise ActionError("the report could not be drawn; see the log")


def main() -> int:
    try:
        if comes_from_a_fork() and setting("ALLOW_FORKS") != "true":
            raise ActionError("this is a fork's code, which runs here only with allow-forks: true")
        scratch = Path(tempfile.mkdtemp(prefix="layoutbench-", dir=os.environ["RUNNER_TEMP"]))
        return 0 if Job(setting("PROGRAM") or build_program(), scratch).run() else 1
    except (ActionError, OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"::error::{error}")
        return UNUSABLE


if __name__ == "__main__":
    sys.exit(main())
