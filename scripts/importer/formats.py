"""Chooses the reader for a file."""

from pathlib import Path

import numpy as np

from importer.binary import read_npy, read_raw
from importer.binding import Record
from importer.columns import DataError, Table

TEXT_SUFFIXES = {".csv", ".tsv", ".tab", ".txt"}
RAW_SUFFIXES = {".bin", ".raw"}
OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive (.npz, .xlsx or .ods)",
    b"\x1f\x8b\x08": "compressed with gzip",
    b"\xd0\xcf\x11\xe0": "an Excel workbook",
    b"\x89HDF": "an HDF5 file",
    b"PAR1": "a Parquet file",
}
CONTROL_BYTES = set(range(32)) - set(b"\t\n\r")


def read_table(path: Path, record: Record | None) -> Table:
    if path.exists() and not path.is_file():
        raise DataError("it is not a regular file")
    with path.open("rb") as file:
        start = file.read(4096)
    suffix = path.suffix.lower()
    if suffix == ".npy" or start.startswith(np.lib.format.MAGIC_PREFIX):
        return read_npy(path)
    if suffix not in RAW_SUFFIXES:
        for magic, name in OTHER_FORMATS.items():
            if start.startswith(magic):
                raise DataError(f"it is {name}; save the records as .npy or CSV")
        if suffix in {".pkl", ".pickle"}:
            raise DataError("pickled objects are never loaded; save the records as .npy or CSV")
        if suffix in TEXT_SUFFIXES or CONTROL_BYTES.isdisjoint(start):
            # Importing pandas takes longer than reading most .npy files.
            from importer.text import read_text

            return read_text(path)
    if record is None:
        raise DataError("it is neither .npy nor CSV; to read a raw dump, give its struct with --record")
    return read_raw(path, record)
