"""Writes records a block at a time, converting each column to its field's type."""

from typing import BinaryIO

import numpy as np

from importer.binding import Binding, Field
from importer.columns import Array, Column, DataError, Table

BLOCK_BYTES = 1 << 20  # Fits in a core's cache while its columns are filled one by one.


def write_records(table: Table, binding: Binding, rows: int, output: BinaryIO) -> None:
    block_rows = BLOCK_BYTES // binding.size
    block = np.zeros((block_rows, binding.size), np.uint8)
    targets = [
        np.ndarray(
            (block_rows, field.count), field.dtype, block, field.offset, (binding.size, field.dtype.itemsize)
        )
        for field, _ in binding.pairs
    ]
    for start in range(0, rows, block_rows):
        count = min(block_rows, rows - start)
        for (field, column), target in zip(binding.pairs, targets, strict=True):
            target[:count] = _converted(column, field, start, count).reshape(count, field.count)
        output.write(block[:count].data)
        table.release_pages()
    output.flush()


def _converted(column: Column, field: Field, start: int, count: int) -> Array:
    """Rounds to a narrower float as a C assignment does, but refuses any other change of value."""
    values = np.asarray(column.values[start : start + count])
    if column.is_bits or (values.dtype.name == field.type and not column.is_text):
        return values
    if (field.type == "text") != column.is_text or values.size != count * field.count:
        raise DataError(f"column '{column.name}' and the field '{field.name}' differ in kind or in length")
    if column.is_text:
        return values
    with np.errstate(all="ignore"):
        if field.type == "bfloat16":
            return _bfloat16_bits(values)
        converted = values.astype(field.dtype)
        if field.dtype.kind == "f":
            lost = np.isinf(converted) & np.isfinite(values)
        else:
            lost = (converted != values) | ((converted < 0) != (values < 0))
    if lost.any():
        row = int(lost.argmax())
        raise DataError(
            f"record {start + row + 1} has {values[row]} in column '{column.name}', "
            f"which the {field.type} field '{field.name}' cannot hold"
        )
    return converted


def _bfloat16_bits(values: Array) -> Array:
    """The upper half of each float32, rounded to nearest with ties to even."""
    single = values.astype(np.float32)
    bits = single.view(np.uint32)
    rounded = np.where(np.isnan(single), bits | 0x400000, bits + 0x7FFF + ((bits >> 16) & 1))
    return (rounded >> 16).astype(np.uint16)
