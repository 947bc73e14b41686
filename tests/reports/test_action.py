"""The GitHub Action's script, run as a runner would run it, against a local remote."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from gate_support import PROGRAM, ROOT, SMALL_RUN, load, save, sped_up

from ci.history_branch import HistoryBranch
from required_tools import require_tool

BRANCH = "layoutbench-history"


def git(folder, *arguments):
    return subprocess.check_output(["git", "-C", folder, *arguments], text=True)


@pytest.fixture
def checkout(tmp_path):
    require_tool("git")
    git(tmp_path, "init", "--quiet", "--bare", "remote")
    git(tmp_path, "init", "--quiet", "my checkout")
    git(tmp_path / "my checkout", "remote", "add", "origin", (tmp_path / "remote").as_uri())
    (tmp_path / "my checkout/source.cu").touch()
    return tmp_path / "my checkout"


def branch_files(checkout):
    return git(checkout.parent / "remote", "ls-tree", "-r", "--name-only", BRANCH).split()


def act(checkout, event=None, **inputs):
    """Returns the status, the job summary and the output folder."""
    temp = Path(tempfile.mkdtemp(dir=checkout.parent))
    given = {"run_flags": shlex.join([*SMALL_RUN, "--workload", "max"]), "program": PROGRAM, "name": "cpu"}
    given |= {"history_branch": BRANCH} | inputs
    names = re.findall(r"INPUT_(\w+):", (ROOT / "action.yml").read_text())
    environment = {f"INPUT_{name}": given.get(name.lower(), "") for name in names} | {
        "PYTHONPATH": str(ROOT / "scripts"),
        "RUNNER_TEMP": str(temp),
        "GITHUB_EVENT_PATH": str(save(temp / "event.json", event or {})),
        "GITHUB_STEP_SUMMARY": str(save(temp / "summary", b"")),
        "GITHUB_OUTPUT": str(save(temp / "output", b"")),
        "GITHUB_REPOSITORY": "us/project",
        "GITHUB_SHA": "abc123",
    }
    done = subprocess.run(
        [sys.executable, ROOT / "scripts/ci/action.py"], cwd=checkout, env=os.environ | environment
    )
    folder = (temp / "output").read_text().strip().removeprefix("folder=")
    return done.returncode, (temp / "summary").read_text(), Path(folder) if folder else None


def test_a_push_starts_the_history_and_later_runs_are_compared_with_it(checkout):
    status, summary, first = act(checkout, record="true")
    assert (status, "no baseline yet" in summary) == (0, True)
    baseline, run = branch_files(checkout)
    assert (baseline, "abc123" in run) == ("baselines/cpu.json", True)

    ours = {"pull_request": {"head": {"repo": {"full_name": "us/project"}}}}
    status, summary, folder = act(checkout, ours, compare_flags="--threshold 1000000")
    assert (status, "**Passed" in summary) == (0, True)
    assert {"report.html", "compare.xml", "results.json"} <= {path.name for path in folder.iterdir()}
    assert branch_files(checkout) == [baseline, run]

    save(checkout.parent / "fast.json", sped_up(load(first / "results.json"), 1e6))
    status, summary, folder = act(checkout, baseline="../fast.json", record="true")
    assert (status, "measured again" in summary, (folder / "report.html").exists()) == (1, True, True)
    assert len(branch_files(checkout)) == 3
    assert git(checkout, "status", "--short") == "?? source.cu\n"


@pytest.mark.parametrize(
    "event",
    [
        {"pull_request": {"head": {"repo": {"full_name": "them/project"}}}},
        {"pull_request": {"head": {"repo": None}}},
        {"workflow_run": {"head_repository": {"full_name": "them/project"}}},
    ],
)
def test_nothing_runs_for_a_fork_unless_it_is_allowed(checkout, event, capfd):
    assert act(checkout, event) == (2, "", None)
    assert "a fork's code" in capfd.readouterr().out
    act(checkout, event, allow_forks="true", run_flags="--layout nonsense")
    assert "nonsense" in capfd.readouterr().err


def test_a_push_that_loses_a_race_keeps_both_runs(checkout, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(checkout)
    mine, theirs = (HistoryBranch(BRANCH, tmp_path_factory.mktemp("job")) for _ in range(2))
    attempts = []

    def add_mine():
        if not attempts:
            theirs.publish((theirs.folder / "theirs").touch, "Theirs")
        attempts.append(1)
        (mine.folder / "mine").touch()

    mine.publish(add_mine, "Mine")
    assert (branch_files(checkout), len(attempts)) == (["mine", "theirs"], 2)


def test_an_unreachable_remote_is_not_taken_for_an_empty_history(checkout, capfd):
    git(checkout, "remote", "set-url", "origin", checkout / "gone")
    assert act(checkout, program="true")[0] == 2
    assert "ls-remote" in capfd.readouterr().out


def test_workflows_pass_actionlint(tmp_path):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text(), re.DOTALL)[1]
    workflows = [*ROOT.glob(".github/workflows/*.yml"), save(tmp_path / "example.yml", example.encode())]
    subprocess.run(
        [require_tool("actionlint"), "-config-file", ".github/actionlint.yaml", *workflows],
        cwd=ROOT,
        check=True,
    )


def test_no_event_that_a_fork_can_cause_starts_the_gpu_workflow():
    triggers = re.search(
        r"^on:\n((?:  .*\n)+)", (ROOT / ".github/workflows/gpu.yml").read_text(), re.MULTILINE
    )[1]
    assert re.findall(r"^  (\w+):", triggers, re.MULTILINE) == ["push", "workflow_dispatch"]
