"""Right answers for users' data, from the file to --answers."""

from pathlib import Path

import numpy as np
import pytest

EVERYTHING = Path(__file__).with_name("everything.hpp")
INF, NAN = np.inf, np.nan


def save(program, array):
    np.save(program.folder / "data.npy", array)
    return ["--data", "data.npy"]


@pytest.mark.parametrize(
    ("values", "key", "order"),
    [
        ([0.0, -2, -0.0, 0.0], "value", [1, 0, 2, 3]),
        ([3, -NAN, -INF, NAN, 1], "value", [2, 4, 0, 1, 3]),
        ([0.5, 0.9, 0.5, 0.9], "value:desc", [1, 3, 0, 2]),
        ([7], "value", [0]),
        ([], "value", []),
    ],
)
def test_sort(program, values, key, order):
    data = save(program, np.array(values, "f4"))
    assert program.answers(*data, "--workload", "sort", "--key", key) == {"sort": {"order": order}}


@pytest.mark.parametrize(
    ("values", "maximum"),
    [
        ([4, 9, 1, 9], {"value": 9, "index": 1}),
        ([-INF, -INF], {"value": "-inf", "index": 0}),
        ([1, 2, NAN], {"value": "nan", "index": 2}),
        ([], None),
    ],
)
def test_max(program, values, maximum):
    data = save(program, np.array(values, ">f4"))
    assert program.answers(*data, "--workload", "max") == {"max": {"value": maximum}}


def test_max_of_two_columns(program):
    program.write("points.csv", "x,y\n-5,-2\n-3,-8\n")
    answers = program.answers("--data", "points.csv", "--max-of", "x,y", "--layout", "aos,soa")
    assert answers == {"max": {"x": {"value": -3, "index": 1}, "y": {"value": -2, "index": 0}}}


def test_sort_by_two_columns_with_awkward_names(program):
    program.write("it's é.csv", 'class;"größe, ""x"": */";note\n2;1;a\n1;8;b\n2;0;c\n1;3;d\n')
    key = 'class,größe, "x": */'
    answers = program.answers(
        "--data", "it's é.csv", "--key", key, "--workload", "sort", "--layout", "aos,soa"
    )
    assert answers == {"sort": {"order": [3, 1, 2, 0]}}


def test_a_raw_dump_with_a_computed_and_compound_key(program):
    dtype = [("team", "u1"), ("health", "f8"), ("pos", "f4", 2), ("span", "i2", 2), ("ammo", "u2", 2)]
    dtype += [("grid", "i4", (2, 2)), ("alive", "?"), ("name", "S5")]
    units = np.zeros(500, np.dtype(dtype, align=True))
    random = np.random.default_rng(4)
    for name in ("team", "pos", "span", "ammo", "grid"):
        units[name] = random.integers(0, 2 if name == "team" else 6, units[name].shape)
    units.tofile(program.folder / "units.bin")

    answers = program.answers(
        *["--record", EVERYTHING, "--data", "units.bin", "--layout", "aos,soa"],
        *["--key", "team:desc,length,height:desc,ammo[1]", "--max-of", "pos.x,grid[1][0]"],
    )
    length = units["span"][:, 1] - units["span"][:, 0]
    order = np.lexsort([units["ammo"][:, 1], -units["pos"][:, 1], length, 1 - units["team"]])
    assert answers["sort"]["order"] == order.tolist()
    assert answers["max"] == {
        "pos.x": {"value": 5, "index": units["pos"][:, 0].argmax()},
        "grid[1][0]": {"value": 5, "index": units["grid"][:, 1, 0].argmax()},
    }


@pytest.mark.parametrize("record", [["--record", EVERYTHING, "--key", "health"], ["--record", "u32_8"]])
def test_a_file_of_keys_alone(cpu, record):
    data = save(cpu, np.array([30, 10, 20, 0]))
    answers = cpu.answers(*record, *data, "--n", 3, "--workload", "sort", "--layout", "aos")
    assert answers == {"sort": {"order": [1, 2, 0]}}


@pytest.mark.parametrize(("keys", "step"), [("sorted", 1), ("reversed", -1)])
def test_kinds_of_keys_apply_to_a_users_key(cpu, keys, step):
    selection = ["--n", 100, "--workload", "sort", "--layout", "aos", "--keys", keys]
    answers = cpu.answers("--record", EVERYTHING, "--key", "health", *selection)
    assert answers["sort"]["order"] == list(range(100))[::step]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--key; the numeric fields are x, y"),
        (["--key", "z"], "no field 'z'; the numeric fields are x, y"),
        (["--key", "x:down"], "NAME:desc"),
        (["--key", "label"], "'label' is text"),
        (["--max-of", "label"], "'label' is text"),
        (["--max-of", "note"], "'note' is text or blank"),
        (["--key", "x", "--n", 3], "has 2 records"),
        (["--key", "x", "--keys", "zipf"], "--data brings its own"),
    ],
)
def test_refusals_name_the_cause(cpu, arguments, cause):
    cpu.write("data.csv", "x,y,label,note\n1,2,a,\n3,4,b,\n")
    assert cause in cpu.refusal("run", "--data", "data.csv", *arguments)


def test_unreadable_files_are_named(cpu):
    save(cpu, np.arange(100))
    path = cpu.folder / "data.npy"
    path.write_bytes(path.read_bytes()[:-1])
    assert "data.npy: it is truncated" in cpu.refusal("advise", "--data", "data.npy")
    assert "absent.csv: No such file" in cpu.refusal("advise", "--data", "absent.csv")
