"""Reads CSV, TSV and columns of numbers separated by spaces."""

import itertools
import re
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np
import pandas as pd

from importer.columns import Array, Column, DataError, Table, default_names
from importer.dialect import Dialect, find_dialect
from importer.spelling import parse_number

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # What programs write, and Excel's two others.
SAMPLE_LINES = 200
# Before version 3.1, pandas may be one bit off unless it is asked to be exact.
EXACT_FLOATS: dict[str, Any] = (
    {"float_precision": "round_trip"} if np.lib.NumpyVersion(pd.__version__) < "3.1.0" else {}
)
TOTALS = {"total", "totals", "sum", "grand total"}


def read_text(path: Path) -> Table:
    decoded = charset_normalizer.from_path(path, cp_isolation=ENCODINGS, threshold=1.0).best()
    if decoded is None:
        raise DataError("it is not text in UTF-8, UTF-16 or Windows-1252")
    encoding = "utf_8_sig" if decoded.encoding in {"utf_8", "ascii"} else decoded.encoding
    del decoded  # It holds the whole file.
    with path.open(encoding=encoding) as file:
        dialect = find_dialect(list(itertools.islice(file, SAMPLE_LINES)))
    frame = _without_blanks(_read_cells(path, encoding, dialect))
    names = dict(enumerate(dialect.names or []))
    kept = [index for index in range(dialect.width) if names.get(index) or _has_values(frame[index])]
    table = Table(len(frame), [], is_named=dialect.names is not None)
    for index, default_name in zip(kept, default_names(len(kept)), strict=True):
        name = names.get(index) or default_name
        values = _numbers(frame[index], name, dialect.point)
        if values is None:
            table.left_out.append(name)
        else:
            table.columns.append(Column(name, _narrowed(values)))
    return table


def _read_cells(path: Path, encoding: str, dialect: Dialect) -> pd.DataFrame:
    """Columns of plain numbers come back parsed, all others as text."""
    with path.open(encoding=encoding) as file:
        for _ in range(dialect.lines_before_data):
            file.readline()
        try:
            frame: pd.DataFrame = pd.read_csv(
                file,
                sep=r"\s+" if dialect.separator == " " else dialect.separator,
                names=list(range(dialect.width)),
                index_col=False,
                decimal=dialect.point,
                na_filter=False,
                skipinitialspace=True,
                low_memory=False,
                **EXACT_FLOATS,
            )
        except pd.errors.ParserError as error:
            if match := re.search(r"Expected (\d+) fields in line (\d+), saw (\d+)", str(error)):
                line = int(match[2]) + dialect.lines_before_data
                raise DataError(f"line {line} has {match[3]} values, not {match[1]}") from error
            raise DataError(f"it is truncated or is not CSV ({str(error).strip()})") from error
    return frame


def _without_blanks(frame: pd.DataFrame) -> pd.DataFrame:
    """Drops empty rows and comments. A column that pandas parsed proves that there are none."""
    if frame.empty:
        return frame
    if not any(pd.api.types.is_numeric_dtype(dtype) for dtype in frame.dtypes):
        frame = frame.astype(str).apply(lambda cells: cells.str.strip())
        is_comment = frame[0].str.match(r"#(\s|$)")
        # In a single column, "" is a missing value: pandas has already dropped the blank lines.
        is_empty = (frame == "").all(axis="columns") & (frame.shape[1] > 1)
        frame = frame[~is_empty & ~is_comment]
    if len(frame) and (label := str(frame.iloc[-1, 0])).strip(" :").lower() in TOTALS:
        raise DataError(f"its last row, '{label}', looks like totals and not a record; delete it")
    return frame


def _has_values(cells: "pd.Series[str]") -> bool:
    return bool((cells != "").any())


def _numbers(cells: "pd.Series[str]", name: str, point: str) -> Array | None:
    """The column's values, or None for a column of text."""
    if pd.api.types.is_numeric_dtype(cells):
        return cells.to_numpy()
    if cells.empty:
        return np.empty(0)
    texts = cells.astype(str).tolist()
    sample = [text for text in texts[:: max(1, len(texts) // SAMPLE_LINES)] if text.strip()]
    if 2 * sum(parse_number(text, point) is not None for text in sample) < max(len(sample), 1):
        return None
    values = [parse_number(text, point) for text in texts]
    if None in values:
        row = values.index(None)
        if texts[row].strip():
            raise DataError(f"record {row + 1} has '{texts[row]}' in column '{name}', which is not a number")
        raise DataError(
            f"record {row + 1} has no value in column '{name}': the file is truncated, or the cell needs nan"
        )
    integers = [value for value in values if isinstance(value, int)]
    if len(integers) == len(values):
        for dtype in (np.int64, np.uint64):
            if np.iinfo(dtype).min <= min(integers) and max(integers) <= np.iinfo(dtype).max:
                return np.array(integers, dtype)
    return np.array(values, np.float64)


def _narrowed(values: Array) -> Array:
    """Text has no types: whole numbers take 32 bits where they fit, and others keep every digit."""
    if values.dtype.kind in "biu":
        for dtype in (np.int32, np.uint32):
            if np.iinfo(dtype).min <= int(values.min()) and int(values.max()) <= np.iinfo(dtype).max:
                return values.astype(dtype)
    return values
