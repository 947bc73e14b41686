"""What every reader produces: named columns of equal length."""

import mmap
from dataclasses import dataclass, field
from typing import Any

import numpy.typing as npt

Array = npt.NDArray[Any]


class DataError(Exception):
    """The file cannot be used. The message says why, and the caller adds the file's name."""


@dataclass(frozen=True)
class Column:
    name: str
    values: Array  # One row per record; further axes make the column an array.
    is_text: bool = False  # The values are characters, which travel with the record but have no order.
    is_bits: bool = False  # The values are already the bits of their field.


@dataclass
class Table:
    rows: int
    columns: list[Column]
    is_named: bool  # False where the names are our own: value, or c0, c1...
    left_out: list[str] = field(default_factory=list)  # Text columns of no fixed size.
    mapping: mmap.mmap | None = None

    def release_pages(self) -> None:
        """Keeps a large mapped file from counting as memory in use."""
        if self.mapping is not None:
            self.mapping.madvise(mmap.MADV_DONTNEED)


def default_names(count: int) -> list[str]:
    return ["value"] if count == 1 else [f"c{index}" for index in range(count)]
