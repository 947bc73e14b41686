import pickle

import numpy as np
import pytest

from advise.importing import columns, load, particle
from importer.binding import Field, Record
from importer.columns import DataError


@pytest.fixture
def saved(tmp_path):
    def save(array):
        np.save(tmp_path / "data.npy", array)
        return tmp_path / "data.npy"

    return save


@pytest.mark.parametrize("order", ["<", ">"])
@pytest.mark.parametrize("kind", ["u1", "i2", "u4", "i8", "u8", "f2", "f4", "f8"])
def test_every_bit_of_a_plain_array_survives(saved, order, kind):
    native = np.frombuffer(np.random.default_rng(1).bytes(3_000_000), kind)
    stored = native.byteswap().view(">" + kind) if order == ">" else native
    assert load(saved(stored))["value"].tobytes() == native.tobytes()


@pytest.mark.parametrize("order", ["C", "F"])
def test_rows_of_a_matrix_are_records(saved, order):
    path = saved(np.array([[1, 2], [3, 4], [5, 6]], ">f4", order=order))
    assert columns(load(path)) == {"c0": [1, 3, 5], "c1": [2, 4, 6]}


def test_structures_are_flattened_and_aligned(saved):
    dtype = [("ok", "?"), ("pos", [("x", ">f8"), ("y", "<f4")]), ("v", ">i2", 2), ("tag", "S2"), ("z", "c8")]
    records = load(saved(np.array([(True, (1.5, 2.5), (3, -4), b"hi", 5 + 6j)], dtype)))
    assert columns(records) == {
        "ok": [1],
        "pos.x": [1.5],
        "pos.y": [2.5],
        "v": [[3, -4]],
        "tag": [list(b"hi")],
        "z.real": [5],
        "z.imag": [6],
    }
    assert (records.dtype.fields["pos.x"][1], records.itemsize) == (8, 40)


def test_an_empty_array_has_no_records(saved):
    assert columns(load(saved(np.empty(0, "f4")))) == {"value": []}


def test_every_truncation_is_refused(saved):
    path = saved(np.arange(10, dtype="u4"))
    whole = path.read_bytes()
    for size in range(len(whole)):
        path.write_bytes(whole[:size])
        with pytest.raises(DataError, match="truncated"):
            load(path)


def test_damaged_headers_are_read_or_refused(saved):
    path = saved(np.zeros(4, [("a", "u4"), ("b", "f4", 2)]))
    whole = path.read_bytes()
    random = np.random.default_rng(2)
    refused = 0
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[random.integers(90)] = random.integers(32, 127)
        path.write_bytes(damaged)
        try:
            load(path)
        except DataError:
            refused += 1
    assert refused > 100


class MakesAFile:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_pickles_are_never_loaded(saved, tmp_path):
    trap = MakesAFile(tmp_path / "loaded")
    with pytest.raises(DataError, match="pickled"):
        load(saved(np.array([trap])))
    for name in ("plain.pkl", "renamed.npy"):
        (tmp_path / name).write_bytes(pickle.dumps(trap))
        with pytest.raises(DataError):
            load(tmp_path / name)
    assert not trap.path.exists()


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros((2, 2, 2)), "shape"),
        (np.zeros((2, 257), "u1"), "at most 256 fields"),
        (np.zeros(1, [("a", "f8", 513)]), "at most 4096"),
        (np.zeros(1, np.longdouble), "a GPU does not have"),
    ],
)
def test_arrays_that_are_no_records_are_refused(saved, array, cause):
    with pytest.raises(DataError, match=cause):
        load(saved(array))


def test_keys_alone_fill_the_key(saved):
    assert columns(load(saved(np.array([7, 5])), particle("cell"))) == {"cell": [7, 5]}


def test_a_matrix_as_wide_as_the_struct_fills_it_in_order(saved):
    records = load(saved(np.array([[0.5, 1.5, 2, 3]])), particle("cell"))
    assert columns(records) == {"pos[0]": [0.5], "pos[1]": [1.5], "kind": [2], "cell": [3]}


def test_names_match_loosely(saved):
    path = saved(np.array([(9, 0.5, 1)], [("Cell", "i8"), ("pos_1", "f8"), ("other", "u1")]))
    assert columns(load(path, particle("cell"))) == {"pos[1]": [0.5], "cell": [9]}


@pytest.mark.parametrize("value", [-1, 2**32, 1.5, np.nan])
def test_a_value_that_its_field_cannot_hold_is_refused(saved, value):
    with pytest.raises(DataError, match=r"record 2 has .* uint32 field 'cell' cannot hold"):
        load(saved(np.array([1, value])), particle("cell"))


def test_a_key_must_be_in_the_file(saved):
    with pytest.raises(DataError, match="no column for 'cell'; its columns are 'kind', 'id'"):
        load(saved(np.zeros(1, [("kind", "u1"), ("id", "u4")])), particle("cell"))


def test_bfloat16_rounds_to_even(saved):
    record = Record(2, [Field("x", "bfloat16", 0)], ["x"])
    path = saved(np.array([1, 1 + 2**-8, 1 + 3 * 2**-8, -np.inf]))
    assert columns(load(path, record)) == {"x": [0x3F80, 0x3F80, 0x3F82, 0xFF80]}


def test_a_raw_dump_is_the_struct_itself(tmp_path):
    path = tmp_path / "dump.dat"
    dump = np.array(
        [((1, 2), 3, 4)], np.dtype([("pos", "f4", 2), ("kind", "u1"), ("cell", "u4")], align=True)
    )
    dump.tofile(path)
    assert columns(load(path, particle())) == {"pos[0]": [1], "pos[1]": [2], "kind": [3], "cell": [4]}
    with pytest.raises(DataError, match="give its struct with --record"):
        load(path)
    path.write_bytes(dump.tobytes() + b"\0")
    with pytest.raises(DataError, match=r"truncated.*1 left over"):
        load(path, particle())
