"""Reads .npy files and raw dumps through a memory map, without copying them."""

import math
import mmap
from collections.abc import Iterator
from pathlib import Path
from tokenize import TokenError

import numpy as np

from importer.binding import MAX_FIELDS, Record
from importer.columns import Array, Column, DataError, Table

# NumPy's default refuses the header of a record with 256 long field names.
MAX_HEADER_BYTES = 1 << 20


def read_npy(path: Path) -> Table:
    array = _map_npy(path)
    if array.dtype.names and array.ndim == 2 and array.shape[1] == 1:
        array = array[:, 0]
    if array.ndim not in ((1,) if array.dtype.names else (1, 2)):
        raise DataError(f"its shape is {array.shape}; reshape it to one row per record")
    if array.dtype.names:
        named = [(name, array[name]) for name in array.dtype.names]
    elif array.ndim == 1:
        named = [("value", array)]
    elif array.shape[1] > 16 * MAX_FIELDS:
        raise DataError(f"its rows have {array.shape[1]} values, too many for a record; is it transposed?")
    else:
        named = [(f"c{index}", array[:, index]) for index in range(array.shape[1])]
    columns = [column for name, values in named for column in _flatten(name, values)]
    return Table(len(array), columns, is_named=bool(array.dtype.names), mapping=_mapping_of(array))


def read_raw(path: Path, record: Record) -> Table:
    size = path.stat().st_size
    rows, extra = divmod(size, record.size)
    if extra:
        raise DataError(
            f"it is truncated, or a dump of another struct: {size} bytes are "
            f"{rows} records of {record.size} bytes with {extra} left over"
        )
    dtype = np.dtype(
        {
            "names": [scalar.name for scalar in record.scalars],
            "formats": [(scalar.dtype, (scalar.count,)) for scalar in record.scalars],
            "offsets": [scalar.offset for scalar in record.scalars],
            "itemsize": record.size,
        }
    )
    array = np.memmap(path, dtype, mode="r") if rows else np.empty(0, dtype)
    columns = [Column(scalar.name, array[scalar.name], is_bits=True) for scalar in record.scalars]
    return Table(rows, columns, is_named=True, mapping=_mapping_of(array))


def _map_npy(path: Path) -> Array:
    try:
        # Mapping never unpickles: NumPy refuses to map a file that holds objects.
        array: Array = np.lib.format.open_memmap(path, mode="r", max_header_size=MAX_HEADER_BYTES)
    except (ValueError, OverflowError, SyntaxError, TypeError, TokenError) as error:
        raise DataError(_explain(str(error), path)) from error
    return array


def _explain(message: str, path: Path) -> str:
    if "Python objects" in message:
        return "it holds pickled Python objects, which are never loaded; save an array of numbers"
    if "greater than file size" in message or "EOF" in message:
        return f"it is truncated: it ends after {path.stat().st_size} bytes, and its header promises more"
    return f"it is not a valid .npy file ({message.splitlines()[0]})"


def _mapping_of(array: Array) -> mmap.mmap | None:
    owner: object = array
    while isinstance(owner, np.ndarray):
        owner = owner.base
    return owner if isinstance(owner, mmap.mmap) else None


def _flatten(name: str, values: Array) -> Iterator[Column]:
    """Turns nested structures into dotted names."""
    dtype = values.dtype
    if dtype.itemsize * math.prod(values.shape[1:]) == 0:
        return
    if dtype.names and values.ndim > 1:
        for index in range(values.shape[1]):
            yield from _flatten(f"{name}[{index}]", values[:, index])
    elif dtype.names:
        for member in dtype.names:
            yield from _flatten(f"{name}.{member}", values[member])
    elif dtype.kind == "c":
        yield from _flatten(f"{name}.real", values.real)
        yield from _flatten(f"{name}.imag", values.imag)
    else:
        yield _column(name, values)


def _column(name: str, values: Array) -> Column:
    dtype = values.dtype
    if dtype.kind in "SUV":
        return Column(name, values.view(np.dtype((np.uint8, (dtype.itemsize,)))), is_text=True)
    if dtype.kind in "mM":
        return Column(name, values.view(np.dtype(np.int64).newbyteorder(dtype.byteorder)))
    if dtype.kind == "b":
        return Column(name, values.view(np.uint8))
    if dtype.itemsize > np.dtype(np.float64).itemsize:
        raise DataError(f"column '{name}' is {dtype.name}, which a GPU does not have; save it as float64")
    return Column(name, values)
