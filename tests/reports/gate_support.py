"""Runs the program, and makes up Google Benchmark files whose right verdict is known."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = os.environ.get("LAYOUTBENCH", str(ROOT / "build/layoutbench"))
SMALL_RUN = ["--backend", "cpu", "--record", "u32_8,float2", "--layout", "aos,soa", "--n", "100,200"]


def layoutbench(*arguments, **options):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, **options)


def case(method, layout="aos", n=1024):
    return f"sort/record:u32_32/layout:{layout}/method:{method}/keys:uniform/n:{n}"


def rows(name, time, unit="us", repetitions=7, spread=0.003, **more):
    """Repetitions with this median, spread evenly over plus and minus `spread`."""
    offsets = [2 * i / (repetitions - 1) - 1 for i in range(repetitions)] if repetitions > 1 else [0]
    return [
        {"name": name, "run_type": "iteration", "real_time": time * (1 + spread * x), "time_unit": unit}
        | more
        for x in offsets
    ]


def foreign(*cases, **context):
    return {"context": context, "benchmarks": [row for one in cases for row in one]}


def ours(times, statuses=None, **context):
    """`times` has microseconds by name, and `statuses` the cases that have no time."""
    document = foreign(
        *(rows(name + "/manual_time" * ("/" in name), time) for name, time in times.items()),
        **{"backend": "gpu", "device": "H100", "date": "2027-01-01T00:00:00+00:00"} | context,
    )
    listed = dict.fromkeys(times, "ok") | (statuses or {})
    cases = [{"name": name, "status": status, "reason": "why"} for name, status in listed.items()]
    return document | {"layoutbench": {"kind": "results", "format": 1}, "cases": cases, "records": []}


def save(path, document):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(document if isinstance(document, bytes) else json.dumps(document).encode())
    return path


def load(path):
    return json.loads(path.read_bytes())


class Gate:
    """The outcome of comparing two documents."""

    def __init__(self, folder, old, new, *flags):
        out = folder / "compare.json"
        out.unlink(missing_ok=True)
        files = save(folder / "old.json", old), save(folder / "new é.json", new)
        done = layoutbench("compare", *files, "--json", out, *flags)
        self.status, self.text = done.returncode, done.stdout + done.stderr
        self.cases = {entry["name"]: entry for entry in load(out)["cases"]} if out.exists() else {}
        self.changes = {name: entry["change"] for name, entry in self.cases.items()}


def sped_up(results, factor):
    """A baseline that the same code cannot reach."""
    return results | {
        "benchmarks": [r | {"real_time": r["real_time"] / factor} for r in results["benchmarks"]]
    }
