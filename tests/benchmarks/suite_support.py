"""Runs the program on the CPU back end and reads what it wrote."""

import json
import os
import subprocess
from pathlib import Path

PROGRAM = os.environ.get("LAYOUTBENCH", str(Path(__file__).parents[2] / "build/layoutbench"))
TINY = ["--record", "u32_8", "--layout", "aos", "--n", "100"]


def call(*arguments, environment=None, **options):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | (environment or {}), **options
    )


def run(out, *arguments, **options):
    return call("run", "--backend", "cpu", "--out", out, *arguments, **options)


def listed(*arguments):
    """The parts of each case's name."""
    done = call("list", *arguments)
    assert done.returncode == 0, done.stderr
    names = [f"workload:{line}" for line in done.stdout.splitlines()]
    return [dict(part.split(":") for part in name.split("/")) for name in names]


def read(path):
    def refuse(constant):
        raise ValueError(f"{constant} is not JSON")

    return json.loads(path.read_text(), parse_constant=refuse)


def statuses(results):
    return {case["status"] for case in results["cases"]}
