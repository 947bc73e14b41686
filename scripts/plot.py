#!/usr/bin/env python3
"""Draw layoutbench's JSON files as one offline page, with charts, a Markdown summary and CSV."""

import argparse
import sys
from pathlib import Path

from drawing.decode import InputError
from drawing.formats import read_file
from drawing.output import write_report
from drawing.text import printable

EXAMPLES = """examples:
  plot.py out/results.json                     one run, or the result of `advise`
  plot.py h100.json a100.json --out both       machines side by side
  plot.py compare.json history.json            what `compare --json` and `history --json` wrote
"""


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=EXAMPLES, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE.json", help="what to draw")
    parser.add_argument("--out", type=Path, default=Path("out"), metavar="DIR", help="default: out")
    arguments = parser.parse_args()
    try:
        page = write_report([(path, read_file(path)) for path in arguments.files], arguments.out)
    except InputError as error:
        print(printable(f"{parser.prog}: {error}"), file=sys.stderr)
        return 2
    print(printable(f"Report: {page}"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
