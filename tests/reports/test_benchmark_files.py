"""Google Benchmark's JSON as its versions write it, files that are something else, and what others read."""

import json
import math

import pytest
from gate_support import ROOT, SMALL_RUN, Gate, foreign, layoutbench, load, ours, rows, save

SAMPLES = ROOT.parent / "shared/samples"
GOOD = foreign(rows("a", 1))


def aggregates(time, **keys):
    values = {"mean": time * 1.001, "median": time, "stddev": time / 100, "cv": math.nan}
    return [
        {"name": f"a_{kind}", "real_time": value, "time_unit": "ms"} | keys for kind, value in values.items()
    ]


def test_units_are_converted_and_one_repetition_is_judged_by_the_threshold(tmp_path):
    gate = Gate(tmp_path, foreign(rows("a", 990, "ns", 1)), foreign(rows("a", 1.1, "us", 1)))
    assert gate.status == 1
    assert "+11.1%" in gate.text
    assert "no statistics" in gate.text


@pytest.mark.parametrize(
    ("keys", "statistics"), [({}, False), ({"run_type": "aggregate", "repetitions": 9}, True)]
)
def test_aggregates_alone_compare_with_repetitions(tmp_path, keys, statistics):
    gate = Gate(
        tmp_path, foreign(aggregates(1, **keys)), foreign(rows("a", 2, "ms") + aggregates(77, **keys))
    )
    assert (gate.changes, gate.cases["a"]["ratio"][0]) == ({"a": "slower"}, 2)
    assert ("no statistics" not in gate.text) == statistics


def test_a_deviation_is_never_taken_for_a_time(tmp_path):
    old, new = foreign(aggregates(1)[2:]), foreign(aggregates(9)[2:])
    assert "no time could be compared" in Gate(tmp_path, old, new).text
    assert Gate(tmp_path, GOOD, new).changes == {"a": "lost"}


def test_complexity_rows_non_finite_counters_and_a_byte_order_mark_change_nothing(tmp_path):
    complexity = [{"name": "a_BigO", "real_coefficient": 1.5, "big_o": "N"}, {"name": "a_RMS", "rms": 0.1}]
    new = foreign(rows("a", 1, x=math.nan, y=-math.inf, z=math.inf), rows('NaN \\" Infinity', 1), complexity)
    gate = Gate(tmp_path, GOOD, json.dumps(new, indent=2).replace("\n", "\r\n").encode("utf-8-sig"))
    assert (gate.status, gate.changes) == (0, {"a": "same", 'NaN \\" Infinity': "new"})


@pytest.mark.parametrize(
    ("keys", "change"),
    [
        ({"error_occurred": True}, "failed"),
        ({"skipped": True}, "skipped"),
        ({"real_time": math.nan}, "failed"),
    ],
)
def test_an_error_row_is_no_speedup(tmp_path, keys, change):
    gate = Gate(tmp_path, GOOD, foreign(rows("a", 0, **keys)))
    assert (gate.status, gate.changes) == (1, {"a": change})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (json.dumps(GOOD).encode()[:90], "not valid JSON"),
        (b"name,real_time\na,1\n", "not valid JSON"),
        (json.dumps(GOOD).encode("utf-16"), "UTF-16"),
        ([1], "no 'benchmarks' array"),
        ({"benchmarks": {}}, "no 'benchmarks' array"),
        ({"benchmarks": [1]}, "other than objects"),
        ({"benchmarks": [[]]}, "no name"),
        ({"benchmarks": [{"name": "a", "stats": {"real_time": 1}}]}, "real_time"),
        (foreign(rows("a", 1, "min")), "time_unit 'min'"),
        (ours({}) | {"layoutbench": {"kind": "results", "format": 2}}, "newer layoutbench"),
        (ours({}) | {"layoutbench": {"kind": "compare", "format": 1}}, "a 'compare' file"),
        (ours({}, seed="x"), "damaged"),
        (b"[" * 1_000_000, "limit of 64 levels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_the_file_and_the_cause(tmp_path, content, cause):
    gate = Gate(tmp_path, GOOD, content)
    assert gate.status == 2
    assert "new é.json" in gate.text
    assert cause in gate.text


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(1 << 40)
    done = layoutbench("compare", save(tmp_path / "a.json", GOOD), tmp_path / "huge.json")
    assert (done.returncode, "limit of 256 MiB" in done.stderr) == (2, True)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the public samples are not in ../shared/samples")
def test_public_samples_compare_with_themselves():
    statuses = {path.name: layoutbench("compare", path, path).returncode for path in SAMPLES.glob("*.json")}
    assert set(statuses.values()) == {0}, statuses


def test_our_results_have_what_bencher_and_github_action_benchmark_read(tmp_path):
    assert layoutbench("run", *SMALL_RUN, "--out", tmp_path / "run.json").returncode == 0
    json.loads((tmp_path / "run.json").read_bytes(), parse_constant=pytest.fail)
    results = load(tmp_path / "run.json")
    assert isinstance(results["context"]["caches"], list)
    assert results["benchmarks"]
    for row in results["benchmarks"]:
        assert {"name", "iterations", "cpu_time", "threads"} <= row.keys()
        assert row["time_unit"] == "us"
        assert row["real_time"] > 0
