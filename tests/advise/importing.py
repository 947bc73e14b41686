"""Runs the importer in this process, and returns its records as a NumPy array."""

import io

import numpy as np

from importer.binding import Field, Record, bind_to_record, record_of_columns
from importer.formats import read_table
from importer.stream import write_records


def load(path, record=None):
    table = read_table(path, record)
    binding = bind_to_record(table, record) if record else record_of_columns(table)
    output = io.BytesIO()
    write_records(table, binding, table.rows, output)
    fields = [field for field, _ in binding.pairs]
    dtype = {
        "names": [field.name for field in fields],
        "formats": [field.dtype if field.count == 1 else (field.dtype, field.count) for field in fields],
        "offsets": [field.offset for field in fields],
        "itemsize": binding.size,
    }
    return np.frombuffer(output.getvalue(), dtype)


def columns(records):
    return {name: records[name].tolist() for name in records.dtype.names}


def particle(*keys):
    """struct { float pos[2]; uint8_t kind; uint32_t cell; }"""
    scalars = [
        ("pos[0]", "float32", 0),
        ("pos[1]", "float32", 4),
        ("kind", "uint8", 8),
        ("cell", "uint32", 12),
    ]
    return Record(16, [Field(*scalar) for scalar in scalars], list(keys))
