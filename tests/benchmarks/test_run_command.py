"""What a run measures and writes."""

import json

import pytest
from suite_support import TINY, call, read, run, statuses

ONCE = "--benchmark_repetitions=1"


def test_a_run_keeps_every_repetition_and_names_its_machine(tmp_path):
    out = tmp_path / "a 'quoted' é folder" / "results.json"
    done = run(out, *TINY, "--seed", 5)
    assert done.returncode == 0, done.stderr
    assert "CPU" in done.stdout

    results = read(out)
    context = results["context"]
    assert (context["backend"], context["seed"]) == ("cpu", 5)
    assert context["cccl_version"]
    assert len(results["benchmarks"]) == 7 * len(results["cases"])
    assert all(row["real_time"] > 0 for row in results["benchmarks"])
    gather = next(case for case in results["cases"] if case["method"] == "stock_gather")
    assert gather["useful_bytes"] == 2 * 8 * 100
    assert gather["scratch_bytes"] >= 8 * 100
    assert [path.name for path in out.parent.iterdir()] == ["results.json"]


def test_every_built_in_case_is_verified(tmp_path):
    out = tmp_path / "results.json"
    done = run(out, "--workload", "sort,max,convert,read", "--keys", "few", "--n", "0,1,67", ONCE)
    assert done.returncode == 0, done.stdout
    assert statuses(read(out)) == {"ok"}


def test_every_kind_of_keys_is_verified(tmp_path):
    kinds = "uniform,narrow,few,zipf,clustered,nearly_sorted,sorted,reversed,equal"
    out = tmp_path / "results.json"
    assert run(out, "--record", "u64_16,float2", "--keys", kinds, "--n", 130, ONCE).returncode == 0
    assert statuses(read(out)) == {"ok"}


@pytest.mark.parametrize("record", ["u32_8", "float2"])
def test_answers_depend_on_the_seed_and_not_on_the_threads(tmp_path, record):
    def answers(seed, threads):
        path = tmp_path / "answers.json"
        flags = ["--record", record, "--layout", "soa", "--keys", "few", "--n", 500, "--seed", seed, ONCE]
        environment = {"OMP_NUM_THREADS": str(threads)}
        assert run(tmp_path / "out.json", *flags, "--answers", path, environment=environment).returncode == 0
        return read(path)

    first = answers(1, threads=1)
    assert first == answers(1, threads=3) != answers(2, threads=1)
    if record == "u32_8":
        assert sorted(first["sort"]["order"]) == list(range(500))
    else:
        assert {name: set(found) for name, found in first["max"].items()} == {
            name: {"value", "index"} for name in "xy"
        }


def test_an_empty_input_has_no_maximum(tmp_path):
    path = tmp_path / "answers.json"
    assert run(tmp_path / "out.json", "--record", "float2", "--n", 0, "--answers", path, ONCE).returncode == 0
    assert read(path) == {"max": {"x": None, "y": None}}


def test_what_does_not_fit_is_skipped_and_the_run_goes_on(tmp_path):
    out = tmp_path / "results.json"
    done = run(out, "--record", "float2", "--layout", "aos", "--n", "100,2^22,2^63", "--memory-limit", "1MiB")
    assert done.returncode == 0, done.stderr
    results = read(out)
    for case in results["cases"]:
        assert case["status"] == ("ok" if case["n"] == 100 else "skipped")
        assert case["n"] == 100 or "does not fit" in case["reason"]
    assert all("/n:100" in row["name"] for row in results["benchmarks"])


def test_google_benchmarks_flags_work(tmp_path):
    out = tmp_path / "results.json"
    flags = ["filter=stock_gather", "repetitions=3", f"out={out}", "format=json", "context=rack=7"]
    done = call("run", "--backend", "cpu", *TINY, *(f"--benchmark_{flag}" for flag in flags))
    assert done.returncode == 0, done.stderr
    results = read(out)
    assert [case["repetitions"] for case in results["cases"]] == [3]
    assert results["context"]["facts"]["rack"] == "7"
    assert "median" in {row.get("aggregate_name") for row in json.loads(done.stdout)["benchmarks"]}
    assert call("run", *TINY, "--benchmark_list_tests=true").stdout == call("list", *TINY).stdout


def test_shards_merge_into_the_whole_even_if_one_is_empty(tmp_path):
    selection = [*TINY, "--n", 200]
    parts = [tmp_path / f"{index}.json" for index in range(3)]
    for index, part in enumerate(parts):
        assert run(part, *selection, "--shard", f"{index}/3", ONCE).returncode == 0
    assert call("merge", "--out", tmp_path / "all.json", *parts).returncode == 0
    names = sorted(case["name"] for case in read(tmp_path / "all.json")["cases"])
    assert names == sorted(call("list", "--backend", "cpu", *selection).stdout.split())
