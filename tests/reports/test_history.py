"""`layoutbench history`, and the script that measures the gate."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from gate_support import PROGRAM, ROOT, case, foreign, layoutbench, load, ours, rows, save


def run_file(folder, day, times, **context):
    return save(
        folder / f"run{day}.json",
        ours(times, date=f"2027-01-{day:02}T10:00:00Z", commit=f"c{day}", **context),
    )


def show(folder):
    done = layoutbench("history", "show", folder, "--json", folder / "trends.json")
    assert done.returncode == 0, done.stderr
    return done.stdout, load(folder / "trends.json")["machines"]


def test_a_step_and_slow_creep_are_named_with_their_commits(tmp_path):
    times = {
        d: {"calm": 2000, "step": 2400 if d > 12 else 2000, "creep": 2000 * 1.005**d} for d in range(1, 31)
    }
    files = [run_file(tmp_path, day, times[day]) for day in reversed(times)]
    assert layoutbench("history", "add", tmp_path / "h", *files).returncode == 0
    text, (machine,) = show(tmp_path / "h")
    assert [(c["name"], c["kind"], c["commits"], round(c["ratio"][0], 1)) for c in machine["changes"]] == [
        ("step", "step", "c12..c13", 1.2),
        ("creep", "creep", "c1..c30", 1.2),
    ]
    assert "c12..c13" in text
    assert "▁█" in text.replace("▅", "")


def test_a_case_that_the_host_paces_needs_a_larger_step(tmp_path):
    idiom, tuned = (case(method).replace("sort", "max") for method in ("idiom_reduce", "tuned"))
    files = [run_file(tmp_path, d, dict.fromkeys((idiom, tuned), 22 if d > 3 else 20)) for d in range(1, 7)]
    assert layoutbench("history", "add", tmp_path / "h", *files).returncode == 0
    _, (machine,) = show(tmp_path / "h")
    assert [change["name"] for change in machine["changes"]] == [tuned]


def test_cases_without_a_time_are_counted_and_left_out(tmp_path):
    file = save(tmp_path / "cut.json", ours({"a": 1}, {"b": "pending", "c": "failed"}))
    assert "without 2 cases" in layoutbench("history", "add", tmp_path / "h", file).stdout
    (stored,) = (tmp_path / "h").iterdir()
    assert list(load(stored)["seconds"]) == ["a"]


def test_each_device_has_its_own_series(tmp_path):
    files = [run_file(tmp_path, d, {"a": 1 + d // 4}, device="AB"[d // 4]) for d in range(1, 8)]
    layoutbench("history", "add", tmp_path / "h", *files)
    _, machines = show(tmp_path / "h")
    assert [(m["device"], len(m["runs"]), m["changes"]) for m in machines] == [("A", 3, []), ("B", 4, [])]


def test_racing_writers_keep_every_run_once_and_change_no_file(tmp_path):
    folder = tmp_path / "h"
    files = [run_file(tmp_path, day, {"a": day}) for day in range(1, 5)]
    layoutbench("history", "add", folder, files[0])
    (first,) = folder.iterdir()
    content = first.read_bytes()
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda f: layoutbench("history", "add", folder, f).returncode, files * 2)) == {0}
    assert (len(list(folder.iterdir())), first.read_bytes()) == (4, content)

    save(folder / ".layoutbench-0123.tmp", b'{"left by a crash')
    assert len(show(folder)[1][0]["runs"]) == 4


def test_runs_are_ordered_by_their_time_in_utc(tmp_path):
    dates = {
        "third": "2027-01-01T09:00:00-05:00",
        "second": "2027-01-01 12:00:00",
        "first": "2027-01-01T13:00:00+09:00",
    }
    for commit, date in dates.items():
        file = save(tmp_path / "run.json", foreign(rows("a", 1), date=date))
        assert layoutbench("history", "add", tmp_path / "h", file, "--commit", commit).returncode == 0
    assert [run["commit"] for run in show(tmp_path / "h")[1][0]["runs"]] == ["first", "second", "third"]


def test_what_cannot_be_used_is_refused_with_the_cause(tmp_path):
    def refusal(*arguments):
        done = layoutbench("history", *arguments)
        assert done.returncode == 2
        return done.stderr

    file = run_file(tmp_path, 1, {"a": 1})
    assert "holds no run" in refusal("show", tmp_path)
    for date in ("soon", "2027-02-30"):
        assert f"'{date}' is not a date" in refusal("add", tmp_path, file, "--date", date)
    layoutbench("history", "add", tmp_path, file)
    assert "no case" in refusal("show", tmp_path, "--case", "b")
    (stored,) = tmp_path.glob("2027*")
    stored.write_text("{")
    assert stored.name in refusal("show", tmp_path)


def test_the_rates_script_counts_alarms_and_catches(tmp_path):
    for name, time in {"a/0": 2000, "a/1": 2000, "b/0": 2000, "b/1": 2000, "b/2": 3000}.items():
        save(tmp_path / f"{name}.json", ours({"x": time}))
    for name in ("a/slow0", "a/slow1"):
        slowed = ours({"x": 2200})
        slowed["cases"][0]["counters"] = {"added_work": 0.1}
        save(tmp_path / f"{name}.json", slowed)
    script = [sys.executable, ROOT / "scripts/gate_rates.py", tmp_path, "--program", PROGRAM]
    table = subprocess.check_output(script, text=True)
    assert "| False alarms, all pairs | 20.0% (4 of 20) | 0.0% (0 of 18) |" in table
    assert "cases 1 ms and over | 80.0% (8 of 10) | 80.0% (8 of 10) |" in table
