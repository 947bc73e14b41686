"""Whatever the program writes today can be drawn, down to a single case."""

import json
import os
import subprocess

import pytest
from plot_checks import all_label_faults, charts_of, parts_of
from plot_samples import ROOT, Page

from drawing.placement import WARP

PROGRAM = os.environ.get("LAYOUTBENCH", ROOT / "build/layoutbench")

SELECTIONS = {
    "one case": "--workload sort --record u32_8 --layout soa --method idiom --n 1000",
    "one size": "--workload sort --record u32_32 --n 2^10",
    "one layout": "--workload sort --record u32_8,u64_32 --layout aos --n 2^8,2^10",
    "only pointers": "--workload sort --record u32_8 --layout pointers,virtual --n 1,500 --keys few,zipf",
    "only max": "--workload max --record float2 --layout aos,soa --n 0,1,1000",
    "only conversions": "--workload convert --record u32_8 --n 1000",
    "many odd sizes": "--workload sort --record u32_8 --layout aos,soa --method idiom --n "
    + ",".join(str(1000 + 997 * i) for i in range(17)),
}


def layoutbench(*arguments):
    # OpenMP's threads spin, which is slow beside other tests.
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    return subprocess.run([PROGRAM, *arguments], env=environment, capture_output=True, text=True, check=False)


def measured(path, selection):
    done = layoutbench("run", "--backend", "cpu", "--out", path, *selection.split())
    assert done.returncode == 0, done.stderr
    return path


@pytest.mark.parametrize("name", SELECTIONS)
def test_a_small_selection_gives_a_sensible_report(tmp_path, name):
    path = measured(tmp_path / "results.json", SELECTIONS[name])
    results = json.loads(path.read_text())
    (part,) = parts_of(path)
    (table,) = next(section.tables for section in part.sections if section.title == "All cases")
    assert len(table.rows) == len(results["cases"])
    assert len(part.headlines) == len(results["verdicts"]["headlines"])
    assert any(chart.startswith("speedup") for chart in charts_of(path)) == (name != "only conversions")
    assert all_label_faults(path) == []
    assert results["context"]["facts"]["aosoa_tile"] == str(WARP), "the picture of AoSoA assumes this tile"


def test_what_advise_writes_is_drawn(tmp_path, monkeypatch):
    monkeypatch.setenv("LAYOUTBENCH_CACHE", str(tmp_path / "cache"))
    path = tmp_path / "advice.json"
    selection = "--workload sort --record u32_8 --layout aos --n 500,1000"
    done = layoutbench("advise", "--backend", "cpu", "--out", path, *selection.split())
    assert done.returncode == 0, done.stderr
    (part,) = parts_of(path)
    assert part.headlines[0].source == json.loads(path.read_text())["advice"]["heading"]
    assert [section.title for section in part.sections[:3]] == [
        "Every option",
        "Other inputs",
        "The code to paste",
    ]
    assert all_label_faults(path) == []


def test_report_draws_a_run_with_its_comparison_and_history(tmp_path):
    results = measured(tmp_path / "results.json", SELECTIONS["one case"])
    compare, history = tmp_path / "compare.json", tmp_path / "history.json"
    for command in (
        ("compare", results, results, "--json", compare),
        ("history", "add", tmp_path / "runs", results),
        ("history", "show", tmp_path / "runs", "--json", history),
        ("report", results, compare, history, "--out", tmp_path / "out"),
    ):
        done = layoutbench(*command)
        assert done.returncode == 0, done.stderr
    words = Page((tmp_path / "out/report.html").read_text(encoding="utf-8")).text
    for expected in ("The regression gate Passed", "This is a CPU run", "Sort: SoA", "1 run on 1 machine"):
        assert expected in words
