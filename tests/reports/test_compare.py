"""What fails the gate, and what does not."""

import random
from xml.etree import ElementTree

import pytest
from gate_support import SMALL_RUN, Gate, case, foreign, layoutbench, load, ours, rows, save, sped_up
from markdown_it import MarkdownIt

TUNED, STOCK = case("tuned"), case("stock")


def sweep(seed, drift, count=300, **slowed):
    """Cases of 2 ms that each move by `drift` from run to run."""
    noise = random.Random(seed)
    return ours(
        {f"c{i}": 2000 * noise.lognormvariate(0, drift) * slowed.get(f"c{i}", 1) for i in range(count)}
    )


@pytest.mark.parametrize(
    ("time", "change", "status"),
    [(300, "slower", 1), (107, "slower", 1), (105, "same", 0), (50, "faster", 0)],
)
def test_only_a_slowdown_past_the_threshold_fails(tmp_path, time, change, status):
    gate = Gate(tmp_path, foreign(rows("a", 100)), foreign(rows("a", time)))
    assert (gate.changes, gate.status) == ({"a": change}, status)
    ratio, low, high = gate.cases["a"]["ratio"]
    assert low < ratio == time / 100 < high


def test_the_threshold_and_the_drift_can_be_set(tmp_path):
    old, new = foreign(rows("a", 100)), foreign(rows("a", 115))
    assert Gate(tmp_path, old, new, "--threshold", "20%").changes == {"a": "same"}
    assert Gate(tmp_path, old, new, "--drift", "10").changes == {"a": "unsure"}
    assert Gate(tmp_path, old, new, "--threshold=-1").status == 2


def test_a_slowdown_within_the_noise_of_the_repetitions_passes(tmp_path):
    gate = Gate(tmp_path, foreign(rows("a", 100, spread=0.3)), foreign(rows("a", 110, spread=0.3)))
    assert (gate.changes, gate.status, "so noisy" in gate.text) == ({"a": "unsure"}, 0, False)
    wild = foreign(rows("a", 100, spread=0.9))
    assert "so noisy" in Gate(tmp_path, wild, wild).text


def test_two_noisy_repetitions_do_not_hide_a_doubling(tmp_path):
    old, new = (foreign(rows("a", time, repetitions=2, spread=0.06)) for time in (1, 2))
    assert Gate(tmp_path, old, new).status == 1


def test_short_gpu_cases_may_drift_more_than_long_ones(tmp_path):
    gate = Gate(tmp_path, ours({"short": 20, "long": 2000}), ours({"short": 21.2, "long": 2120}))
    assert gate.changes == {"short": "unsure", "long": "slower"}


def with_host_overhead(microseconds, times):
    document = ours(times)
    for entry in document["cases"]:
        entry["host_seconds"] = (times[entry["name"]] + microseconds) * 1e-6
    return document


@pytest.mark.parametrize(
    ("overhead", "time", "idioms_change"),
    [(10, 345, "slower"), (13, 345, "unsure"), (13, 390, "slower"), (7, 255, "same"), (10, 255, "faster")],
)
def test_another_host_explains_only_the_cases_that_it_paces(tmp_path, overhead, time, idioms_change):
    idiom, tuned = (case(method).replace("sort", "max") for method in ("idiom_split", "tuned"))
    old = with_host_overhead(10, {idiom: 300, tuned: 300})
    gate = Gate(tmp_path, old, with_host_overhead(overhead, {idiom: time, tuned: time}))
    assert gate.changes == {idiom: idioms_change, tuned: "slower" if time > 300 else "faster"}
    assert ("30% longer to launch" in gate.text) == (overhead == 13)


def test_noisy_short_cases_do_not_hide_a_long_ones_slowdown(tmp_path):
    noise = random.Random(1)
    steady = {f"long{i}": 2000 for i in range(20)}
    old, new = ({f"short{i}": 20 * noise.lognormvariate(0, 0.05) for i in range(300)} for _ in range(2))
    assert (
        Gate(tmp_path, ours(old | steady), ours(new | steady | {"long0": 2200})).changes["long0"] == "slower"
    )


def test_one_undisturbed_repetition_clears_a_case(tmp_path):
    disturbed = foreign(rows("a", 150, repetitions=6), rows("a", 100, repetitions=1))
    assert Gate(tmp_path, foreign(rows("a", 100)), disturbed).changes == {"a": "unsure"}


def test_two_measurements_that_agree_convict_where_one_cannot(tmp_path):
    old, new = ours({"a": 20}), ours({"a": 21.4})
    assert Gate(tmp_path, old, new).changes == {"a": "unsure"}
    assert Gate(tmp_path, old, new, "--again", save(tmp_path / "again.json", new)).changes == {"a": "slower"}


def test_an_interrupted_baseline_is_pointed_out(tmp_path):
    gate = Gate(tmp_path, ours({"a": 1}, {"b": "pending"}), ours({"a": 1, "b": 1}))
    assert (gate.status, "old run was interrupted" in gate.text) == (0, True)


def test_drift_that_fools_a_flat_threshold_passes_and_a_real_slowdown_among_it_fails(tmp_path):
    gate = Gate(tmp_path, sweep(1, 0.02), sweep(2, 0.02))
    assert gate.status == 0
    assert "unsure" in gate.changes.values()
    gate = Gate(tmp_path, sweep(1, 0.02), sweep(2, 0.02, c7=1.3))
    assert [name for name, change in gate.changes.items() if change == "slower"] == ["c7"]


@pytest.mark.parametrize("count", [150, 300])
def test_a_slowdown_of_many_cases_is_not_taken_for_drift(tmp_path, count):
    gate = Gate(tmp_path, sweep(1, 0.003), sweep(2, 0.003, **{f"c{i}": 1.1 for i in range(count)}))
    assert list(gate.changes.values()).count("slower") == count


def test_lost_failed_and_newly_skipped_cases_fail_and_come_first(tmp_path):
    old = ours(dict.fromkeys("abcdefg", 10), {"always": "skipped"})
    new = ours(
        {"a": 10, "f": 20, "g": 30, "h": 1},
        {"c": "failed", "d": "skipped", "e": "pending", "always": "skipped"},
    )
    gate = Gate(tmp_path, old, new)
    assert gate.status == 1
    assert " ".join(f"{name}:{change}" for name, change in gate.changes.items()) == (
        "c:failed b:lost e:lost d:skipped g:slower f:slower a:same h:new"
    )


@pytest.mark.parametrize(("new", "status"), [("ab", 0), ("b", 1), ("", 1)])
def test_new_cases_pass_unless_no_case_is_shared(tmp_path, new, status):
    gate = Gate(tmp_path, ours({"a": 1}), ours(dict.fromkeys(new, 1)))
    assert (gate.status, "share no case" in gate.text) == (status, status == 1)


@pytest.mark.parametrize("other", [{"device": "A100"}, {"backend": "cpu"}, {"timing": "warm"}])
def test_other_conditions_are_refused_by_name(tmp_path, other):
    gate = Gate(tmp_path, ours({"a": 1}), ours({"a": 1}, **other))
    assert gate.status == 2
    assert all(f"'{value}'" in gate.text for value in other.values())


def test_another_host_with_the_same_model_compares(tmp_path):
    assert Gate(tmp_path, ours({"a": 1}, host_name="x"), ours({"a": 1}, host_name="y")).status == 0


def test_relative_times_travel_between_machines(tmp_path):
    old = ours({TUNED: 1000, STOCK: 3000})
    assert Gate(tmp_path, old, ours({TUNED: 2000, STOCK: 6000}, device="A100"), "--relative").status == 0
    gate = Gate(tmp_path, old, ours({TUNED: 500, STOCK: 1000}, device="B200"), "--relative")
    assert (gate.status, gate.cases[TUNED]["ratio"][0]) == (1, 1.5)
    assert Gate(tmp_path, ours({TUNED: 1}), ours({TUNED: 9}), "--relative").status == 2


def test_a_second_measurement_decides_for_suspects_only(tmp_path):
    again = save(tmp_path / "again.json", ours({"fluke": 10, "real": 20, "calm": 99}))
    old = ours({"fluke": 10, "real": 10, "calm": 10, "absent": 10})
    gate = Gate(tmp_path, old, ours({"fluke": 20, "real": 20, "calm": 10, "absent": 20}), "--again", again)
    assert gate.changes == {"fluke": "same", "real": "slower", "calm": "same", "absent": "slower"}
    assert "1 case: slower, but measured only once" in gate.text


def test_remeasure_runs_the_suspects_for_real(tmp_path):
    assert layoutbench("run", *SMALL_RUN, "--out", tmp_path / "run.json").returncode == 0
    real = load(tmp_path / "run.json")
    # The factors are so large, and the repetitions so alike, that no load on the machine can matter.
    real["benchmarks"] = [row | {"real_time": 1e7} for row in real["benchmarks"]]
    name = real["cases"][0]["name"]
    fluke = real | {
        "benchmarks": [r | {"real_time": 1e9} if name in r["name"] else r for r in real["benchmarks"]]
    }
    assert Gate(tmp_path, real, fluke).status == 1
    gate = Gate(tmp_path, real, fluke, "--remeasure")
    assert (gate.status, gate.cases[name]["measurements"]) == (0, 2), gate.text
    gate = Gate(tmp_path, sped_up(real, 1e12), real, "--remeasure", "--", "--seed", "5")
    assert (gate.status, gate.cases[name]["measurements"]) == (1, 2), gate.text


def test_work_that_was_added_on_purpose_is_added_again(tmp_path):
    old = ours({case("idiom_comparator"): 1e-3}, backend="cpu", device="")
    new = ours({case("idiom_comparator"): 1}, backend="cpu", device="", facts={"added_work": "-1"})
    assert "--add-work" in Gate(tmp_path, old, new, "--remeasure").text


def test_names_stay_text_in_markdown_junit_and_the_terminal(tmp_path):
    name = "a|`b`<img src=x>&\"'*c*[d](e)\\|"
    markdown, junit = tmp_path / "out.md", tmp_path / "out.xml"
    old = foreign(rows(name, 1), rows("fine\x1b[2J", 1), rows("bad", 1))
    new = foreign(
        rows(name, 2), rows("fine\x1b[2J", 1), rows("bad", 0, error_occurred=True, error_message=name)
    )
    gate = Gate(tmp_path, old, new, "--markdown", markdown, "--junit", junit)
    assert "\x1b" not in gate.text

    page = ElementTree.fromstring(f"<p>{MarkdownIt().enable('table').render(markdown.read_text())}</p>")
    failed, slower, _ = (["".join(cell.itertext()) for cell in row] for row in page.findall(".//tbody/tr"))
    assert (failed[-1], slower[:2]) == (name, [name, "slower"])
    suite = ElementTree.parse(junit).find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("3", "2")
    assert [test.get("name") for test in suite if test.find("failure") is not None] == ["bad", name]


def test_an_output_never_replaces_an_input(tmp_path):
    old = ours({"a": 1})
    assert Gate(tmp_path, old, old, "--markdown", tmp_path / "old.json").status == 2
    assert load(tmp_path / "old.json") == old
