import numpy as np
import pandas as pd
import pytest

from advise.importing import columns, load, particle
from importer.columns import DataError

CLEAN = "id,größe x\n1,0.5\n2,-1234.25\n3,7\n"
VALUES = {"id": [1, 2, 3], "größe x": [0.5, -1234.25, 7]}


@pytest.fixture
def written(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "data.csv").write_bytes(text.encode(encoding))
        return tmp_path / "data.csv"

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(written, encoding):
    assert columns(load(written(CLEAN, encoding))) == VALUES


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", "\n,\n\n"),
        CLEAN.rstrip(),
        "Run 7 of 2024\n\n" + CLEAN,
        "Results,\n,\n" + CLEAN,
        "# " + CLEAN,
        "sep=;\nid;größe x\n1;0,5\n2;-1.234,25\n3;7\n",
        '"id","größe x"\n"1","0.5"\n"2","-1,234.25"\n"3","7"\n',
        'id  "größe x"\n  1   5.0e-01\n  2  -1.23425E+03\n +3  0x1.cp+2\n',
        'id,label,größe x\n1,"a, b",0.5\n2,c;d,-1234.25\n3,,7\n',
    ],
)
def test_a_saved_or_typed_file_equals_the_clean_one(written, text):
    assert columns(load(written(text))) == VALUES


def test_columns_without_a_header_are_numbered(written):
    assert columns(load(written("4\n9\n"))) == {"value": [4, 9]}
    assert columns(load(written("-5,-2\n-3,-8\n"))) == {"c0": [-5, -3], "c1": [-2, -8]}
    assert columns(load(written("2,1\n1,8\n"))) == {"c0": [2, 1], "c1": [1, 8]}


def test_a_header_alone_has_no_records(written):
    assert columns(load(written("x,y\n"))) == {"x": [], "y": []}


def test_what_printf_writes_for_values_that_are_not_finite(written):
    values = load(written("v\n-nan\ninf\n-INF\nnan(ind)\n1.#INF00\n1\n"))["v"]
    np.testing.assert_equal(values, [np.nan, np.inf, -np.inf, np.nan, np.inf, 1])


@pytest.mark.parametrize("blank", ["", ",\n"])
def test_no_digit_is_lost(written, blank):
    floats = np.random.default_rng(3).standard_normal(300).tolist()
    integers = [2**64 - 1 - i for i in range(300)]
    rows = "".join(f"{a},{b!r}\n" for a, b in zip(integers, floats, strict=True))
    assert columns(load(written("a,b\n" + rows + blank))) == {"a": integers, "b": floats}


def test_what_pandas_and_numpy_write(tmp_path):
    pd.DataFrame({"x": [1.5, 2.5], "y": [3, 4]}).to_csv(tmp_path / "a.csv")
    assert columns(load(tmp_path / "a.csv")) == {"c0": [0, 1], "x": [1.5, 2.5], "y": [3, 4]}
    np.savetxt(tmp_path / "b.txt", [[1.5, 3], [2.5, 4]], header="x y")
    assert columns(load(tmp_path / "b.txt")) == {"x": [1.5, 2.5], "y": [3, 4]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("x,y\n1,2\n3,4\n5", "record 3 has no value in column 'y'.*truncated"),
        ("x,y\n1,2\n3,4\n5,6,7\n", "line 4 has 3 values, not 2"),
        ("x,y\n1,2,9\n3,4\n5,6\n", "line 2 has 3 values, not 2"),
        ('x,y\n1,2\n3,"4', "truncated"),
        ("x,y\n1,n/a\n3,4\n5,6\n", "record 1 has 'n/a' in column 'y'"),
        ("x\nn/a\n3\n5\n", "record 1 has 'n/a' in column 'x'"),
        ('x\n1\n""\n5\n', "record 2 has no value"),
        ("x;y\n1,234;2\n5,678;3\n", "decimal mark or separate thousands"),
        ("score\n0,5\n0,9\n", "one number or two"),
        ("x,x\n1,2\n", "2 columns are named 'x'"),
        ("name,x\na,1\nb,2\nTotal,3\n", "totals"),
    ],
)
def test_a_doubtful_file_is_refused_with_the_cause(written, text, cause):
    with pytest.raises(DataError, match=cause):
        load(written(text))


def test_a_key_of_text_is_refused(written):
    with pytest.raises(DataError, match="'cell' holds text"):
        load(written("kind,cell\n1,a\n2,b\n"), particle("cell"))
