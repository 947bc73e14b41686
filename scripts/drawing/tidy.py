"""The figures as CSV: one observation to a row, in seconds and bytes, unrounded."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from drawing.decode import Estimate
from drawing.formats import File
from drawing.formats.cases import Timed
from drawing.formats.results import Results
from drawing.formats.tracking import Comparison, History
from drawing.text import spreadsheet

Row = dict[str, object]

_CASE_COLUMNS = ["name", "workload", "record", "layout", "method", "tier", "keys", "n", "status", "reason"]
_TIMED_COLUMNS = [
    *("host_seconds", "repetitions", "records_per_second"),
    *("bytes_per_second", "bandwidth_share", "scratch_bytes"),
]


def _with_interval(name: str, estimate: Estimate | None) -> Row:
    return dict(zip((name, f"{name}_low", f"{name}_high"), estimate or [None] * 3, strict=True))


def _result_rows(results: Results) -> Iterator[Row]:
    for case in results.cases:
        timed = case if isinstance(case, Timed) else None
        yield {
            "backend": results.context.backend,
            "device": results.context.device,
            **{column: getattr(case, column) for column in _CASE_COLUMNS},
            **_with_interval("seconds", timed.seconds if timed else None),
            **_with_interval("speedup", timed.speedup if timed else None),
            **{column: getattr(timed, column, None) for column in _TIMED_COLUMNS},
            **{f"counter_{name}": value for name, value in (timed.counters if timed else {}).items()},
        }


def _comparison_rows(comparison: Comparison) -> Iterator[Row]:
    unit = "ratio to stock" if comparison.relative else "seconds"
    for case in comparison.cases:
        row: Row = {"name": case.name, "change": case.change, "old": case.old, "new": case.new, "unit": unit}
        yield row | _with_interval("ratio", case.ratio) | {"note": case.note}


def _history_rows(history: History) -> Iterator[Row]:
    """The changes only: every time of every run would be millions of cells that the JSON already holds."""
    for machine in history.machines:
        for change in machine.changes:
            yield {
                **{"backend": machine.backend, "device": machine.device, "timing": machine.timing},
                **{"name": machine.series[change.series].name, "kind": change.kind},
                **{"commits": change.commits, "seconds_before": change.before, "seconds_after": change.after},
                **_with_interval("ratio", change.ratio),
            }


def _rows(file: File) -> tuple[str, Iterator[Row]]:
    if isinstance(file, Results):
        return "results.csv", _result_rows(file)
    if isinstance(file, Comparison):
        return "compare.csv", _comparison_rows(file)
    return "history.csv", _history_rows(file)


def _csv(rows: list[Row]) -> str:
    columns = list(dict.fromkeys(["file", *(column for row in rows for column in row)]))
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(spreadsheet, columns))
    writer.writerows([spreadsheet(row.get(column)) for column in columns] for row in rows)
    return out.getvalue()


def csv_files(files: list[tuple[Path, File]]) -> dict[str, str]:
    """By file name: one for each kind of input."""
    tables: dict[str, list[Row]] = {}
    for path, file in files:
        name, rows = _rows(file)
        tables.setdefault(name, []).extend({"file": path.name, **row} for row in rows)
    return {name: _csv(rows) for name, rows in tables.items()}
