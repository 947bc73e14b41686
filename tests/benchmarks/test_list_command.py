"""Selection, presets and usage errors. None of this needs a GPU."""

import itertools

import pytest
from suite_support import call, listed

LAYOUTS = {"aos", "soa", "zip", "aosoa", "pointers", "pointers_ordered", "virtual", "virtual_heap"}
SORT_RECORDS = {"u32_8", "u32_16", "u32_32", "u32_64", "u32_128", "u64_16", "u64_32", "u64_64"}


def values(cases, part):
    return {case[part] for case in cases}


def test_every_record_has_every_tier_on_every_layout():
    cases = listed("--backend", "gpu")
    found = {(case["record"], case["layout"], case["method"].split("_")[0]) for case in cases}
    records = SORT_RECORDS | {"float2", "float8"}
    assert found == set(itertools.product(records, LAYOUTS, ["idiom", "stock", "tuned"]))
    assert values(cases, "n") == {"1048576"}


def test_quick_is_as_documented():
    cases = listed("--preset", "quick", "--backend", "gpu")
    assert values(cases, "record") == {"u32_8", "u32_32", "u64_32", "float2", "float8"}
    assert values(cases, "n") == {str(2**power) for power in (12, 16, 20, 24)}
    assert values(cases, "workload") == {"sort", "max", "read", "convert"}
    assert not [case for case in cases if case["layout"] == "virtual_heap" and int(case["n"]) > 2**20]
    assert "tuned" not in values(listed("--preset", "quick", "--backend", "cpu"), "method")


def test_speed_has_tuned_and_stock_in_every_cell():
    tiers = {}
    for case in listed("--preset", "speed", "--backend", "gpu", "--workload", "sort"):
        cell = (case["record"], case["layout"].replace("zip", "soa"), case["keys"], case["n"])
        tiers.setdefault(cell, set()).add(case["method"].split("_")[0])
    assert len(tiers) == 8 * 3 * 6 * 5
    assert all({"stock", "tuned"} <= found for found in tiers.values())


def test_full_has_every_kind_of_keys_and_no_case_twice():
    cases = listed("--preset", "full", "--backend", "gpu")
    assert len(values(cases, "keys")) == 9
    assert len({tuple(case.values()) for case in cases}) == len(cases)


def test_flags_replace_what_a_preset_chooses():
    cases = listed("--preset", "quick", "--record", "u64_16", "--n", "1e3,2^10", "--n", "1000")
    assert (values(cases, "record"), values(cases, "n")) == ({"u64_16"}, {"1000", "1024"})


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("list --layout sao", "aos, soa, zip"),
        ("list --record u32_9", "u32_8, u32_16"),
        ("list --method fastest", "idiom, stock, tuned"),
        ("list --keys random", "nearly_sorted"),
        ("list --workload scan", "sort"),
        ("list --preset slow", "quick, full, speed"),
        ("list --backend tpu", "auto,gpu,cpu"),
        ("list --n 1k", "2^20 or 1e6"),
        ("list --n 1,000,000", "'000' is not a size"),
        ("list --n 2^32", "2^32 - 1"),
        ("list --shard 2/2", "I/N"),
        ("list --workload max --record u32_8", "--workload max takes --record float2, float8"),
        ("list --method tuned --backend cpu", "need a GPU"),
        ("list --layuot aos", "--layout"),
        ("run --layuot aos", "--layout"),
        ("run --benchmark_bogus=1", "--benchmark_bogus"),
        ("run --benchmark_format=xml", "Google Benchmark"),
        ("run --benchmark_repetitions=0", "--benchmark_repetitions"),
        ("run --backend cpu --timing graph", "needs a GPU"),
        ("run --answers answers.json", "single input"),
        ("rnu", "run list"),
    ],
)
def test_a_mistake_exits_2_with_the_choices(tmp_path, arguments, expected):
    done = call(*arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert expected in done.stderr
    assert not list(tmp_path.rglob("*.json"))


@pytest.mark.parametrize("command", ["", "run", "list", "report"])
def test_help_has_examples(command):
    done = call(*command.split(), "--help")
    assert done.returncode == 0
    assert f"layoutbench {command or 'run'} " in done.stdout.partition("Examples:")[2]
