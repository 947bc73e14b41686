"""Decides which column goes where in a record."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from importer.columns import Column, DataError, Table

MAX_BYTES = 4096
MAX_FIELDS = 256


@dataclass(frozen=True)
class Field:
    name: str
    type: str  # A NumPy name such as uint32, or bfloat16, or text.
    offset: int
    count: int = 1

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype({"bfloat16": "uint16", "text": "uint8"}.get(self.type, self.type))


@dataclass(frozen=True)
class Record:
    """A user's struct, with arrays and vectors spelled out as scalars."""

    size: int
    scalars: list[Field]
    keys: list[str]  # The scalars that the run orders by, which must come from the file.

    @staticmethod
    def from_json(text: str) -> "Record":
        record = json.loads(text)
        return Record(record["size"], [Field(*scalar) for scalar in record["scalars"]], record["keys"])


@dataclass(frozen=True)
class Binding:
    size: int
    pairs: list[tuple[Field, Column]]
    left_out: list[str]  # Text columns that no field holds.
    unused: list[str]  # Numeric columns that no field holds.

    def describe(self) -> dict[str, object]:
        fields = [asdict(field) for field, _ in self.pairs]
        return {"size": self.size, "fields": fields, "text": self.left_out, "unused": self.unused}


def record_of_columns(table: Table) -> Binding:
    """Lays the columns out in the file's order, as a C compiler would."""
    if not table.columns:
        raise DataError("it has no column of numbers")
    if len(table.columns) > MAX_FIELDS:
        raise DataError(f"it has {len(table.columns)} columns, and a record has at most {MAX_FIELDS} fields")
    _refuse_twins([column.name for column in table.columns])
    pairs = []
    end = 0
    for column in table.columns:
        dtype = column.values.dtype
        type_name = "text" if column.is_text else dtype.name
        field = Field(column.name, type_name, _align(end, dtype.itemsize), math.prod(column.values.shape[1:]))
        pairs.append((field, column))
        end = field.offset + field.count * dtype.itemsize
    size = _align(end, max(field.dtype.itemsize for field, _ in pairs))
    if size > MAX_BYTES:
        raise DataError(f"its rows have {size} bytes, and a record has at most {MAX_BYTES}")
    return Binding(size, pairs, table.left_out, unused=[])


def bind_to_record(table: Table, record: Record) -> Binding:
    """Matches columns to the struct's fields by name or, where the file has no names, by position."""
    columns = [scalar for column in table.columns for scalar in _scalars(column)]
    pairs = _match_names(columns, record) if table.is_named else []
    if not pairs and (not table.is_named or len(columns) == 1):
        pairs = _match_positions(columns, record)
    filled = {field.name for field, column in pairs if not column.is_text}
    for key in record.keys:
        if key in filled:
            continue
        texts = table.left_out + [column.name for column in table.columns if column.is_text]
        if _loose(key) in map(_loose, texts):
            raise DataError(f"column '{key}' holds text, and a key must be a number")
        raise DataError(f"it has no column for '{key}'; its columns are {_listed(columns)}")
    if not pairs:
        raise DataError(f"none of its columns is a field of the record; they are {_listed(columns)}")
    used = {column.name for _, column in pairs}
    unused = [column.name for column in columns if column.name not in used]
    return Binding(record.size, pairs, table.left_out, unused)


def _match_names(columns: list[Column], record: Record) -> list[tuple[Field, Column]]:
    """Prefers the exact name, then accepts pos_x or 'Pos X' for pos.x."""
    _refuse_twins([column.name for column in columns])
    exact = {column.name: column for column in columns}
    field_names = {field.name for field in record.scalars}
    loose: dict[str, list[Column]] = {}
    for column in columns:
        if column.name not in field_names:
            loose.setdefault(_loose(column.name), []).append(column)
    pairs = []
    for field in record.scalars:
        matches = [exact[field.name]] if field.name in exact else loose.get(_loose(field.name), [])
        if len(matches) > 1:
            raise DataError(f"columns {_listed(matches)} all look like the field '{field.name}'")
        pairs += [(field, column) for column in matches]
    return pairs


def _match_positions(columns: list[Column], record: Record) -> list[tuple[Field, Column]]:
    by_name = {field.name: field for field in record.scalars}
    for fields in (record.scalars, [by_name[key] for key in record.keys]):
        if len(fields) == len(columns):
            return list(zip(fields, columns, strict=True))
    raise DataError(
        f"its {len(columns)} columns are neither the record's {len(record.scalars)} values "
        f"nor its {len(record.keys)} key fields; name the columns after the fields"
    )


def _scalars(column: Column) -> Iterator[Column]:
    if column.is_text or column.is_bits:
        yield column
        return
    if math.prod(column.values.shape[1:]) > MAX_BYTES:
        raise DataError(
            f"column '{column.name}' is larger than a record, which has at most {MAX_BYTES} bytes"
        )
    for position in np.ndindex(column.values.shape[1:]):
        name = column.name + "".join(f"[{index}]" for index in position)
        yield replace(column, name=name, values=column.values[(slice(None), *position)])


def _refuse_twins(names: list[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise DataError(f"{count} columns are named '{name}'")


def _loose(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).casefold()


def _listed(columns: list[Column]) -> str:
    return ", ".join(f"'{column.name}'" for column in columns)


def _align(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment
