#!/usr/bin/env python3
"""Turns a user's data file into records, for the layoutbench program.

Standard output gets one line of JSON that describes the records, then their bytes.
A file that cannot be used gets one line on standard error and exit code 2.
"""

import argparse
import json
import sys
from pathlib import Path

from importer.binding import Record, bind_to_record, record_of_columns
from importer.columns import DataError
from importer.formats import read_table
from importer.stream import write_records


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--record", type=Record.from_json, help="the struct to fill, as JSON")
    parser.add_argument("--rows", type=int, help="read only the first rows")
    arguments = parser.parse_args()
    try:
        table = read_table(arguments.file, arguments.record)
        binding = bind_to_record(table, arguments.record) if arguments.record else record_of_columns(table)
        rows = table.rows if arguments.rows is None else arguments.rows
        if rows > table.rows:
            raise DataError(f"it has {table.rows} records, fewer than the {rows} asked for")
        print(json.dumps({"rows": rows, **binding.describe()}), flush=True)
        write_records(table, binding, rows, sys.stdout.buffer)
    except DataError as error:
        print(error, file=sys.stderr)
        return 2
    except OSError as error:
        print(error.strerror, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
