"""Finds the shape of a text table from its first lines: separator, header row and decimal mark."""

import csv
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from importer.columns import DataError
from importer.spelling import decimal_mark, is_number

SEPARATORS = "\t;|, "  # A later one may stand inside the cells of an earlier one.
NOT_A_NAME = re.compile(
    r"^(\d|[-(\[]|#\w|(n/?a|null|none)$)|\d[.,]\d", re.IGNORECASE
)  # Units, and damaged numbers.


@dataclass(frozen=True)
class Dialect:
    separator: str
    point: str
    width: int
    names: list[str] | None
    lines_before_data: int


@dataclass(frozen=True)
class _Row:
    cells: list[str]
    first_line: int
    next_line: int
    is_comment: bool

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def has_names(self) -> bool:
        return not any(NOT_A_NAME.search(cell) for cell in self.cells)

    @cached_property
    def numbers(self) -> int:
        return 0 if self.is_comment else sum(map(is_number, self.cells))


def find_dialect(lines: list[str]) -> Dialect:
    separator, rows = _split(lines)
    if not rows:
        raise DataError("it is empty")
    numeric = [row for row in rows if row.numbers]
    if not numeric:
        widest = max(rows, key=lambda row: row.filled)
        return Dialect(separator, ".", len(widest.cells), widest.cells, widest.next_line)
    # Records are the rows of the commonest shape. What stands above the first is titles and the header.
    shape = Counter((row.numbers, row.filled) for row in reversed(numeric)).most_common(1)[0][0]
    first = next(index for index, row in enumerate(rows) if (row.numbers, row.filled) == shape)
    above, records = rows[:first], rows[first:]
    point = decimal_mark(cell for row in records for cell in row.cells)
    width = len(records[0].cells)
    if header := _header(above, records[0]):
        width = max(width, len(header.cells))
        _refuse_long_rows([row for row in above if row.first_line > header.first_line], width)
        return Dialect(separator, point, width, header.cells, header.next_line)
    if above and separator == "," and width == 2:
        _refuse_decimal_commas(records, lines)
    # A damaged record at the top is still a record, so that it is reported.
    start = next((row for row in above if 2 * row.numbers > row.filled), records[0])
    _refuse_long_rows([start], width)
    return Dialect(separator, point, width, None, start.first_line)


def _split(lines: list[str]) -> tuple[str, list[_Row]]:
    """Takes the first separator that cuts most rows into several cells, with a number among them."""
    splits = {separator: _rows(lines, separator) for separator in SEPARATORS}
    most = max(sum(row.numbers > 0 for row in rows) for rows in splits.values())
    for separator, rows in splits.items():
        cut = sum(row.numbers > 0 and len(row.cells) > 1 for row in rows)
        if 2 * cut > most and not _is_one_column(separator, splits["\t"]):
            return separator, rows
    for separator, rows in splits.items():
        if separator != " " and rows and all(len(row.cells) > 1 for row in rows):
            return separator, rows
    return "\t", splits["\t"]


def _is_one_column(separator: str, unsplit: list[_Row]) -> bool:
    """One named column of 0,5 or 1 000 must not be cut at the comma or the space."""
    body = [row for row in unsplit if not row.is_comment]
    if separator not in ", " or len(body) < 2 or body[0].numbers or separator in body[0].cells[0]:
        return False
    cut = [separator in row.cells[0] for row in body[1:]]
    return all(row.numbers for row in body[1:]) and not all(cut)


def _rows(lines: list[str], separator: str) -> list[_Row]:
    if separator == " ":
        lines = [line.strip().replace("\t", " ") + "\n" for line in lines]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = []
    first_line = 0
    try:
        for cells in reader:
            cells = [unicodedata.normalize("NFC", cell.strip()) for cell in cells]
            is_comment = lines[first_line].lstrip().startswith("#")
            if is_comment and not (cells[0] == "#" and separator != " "):
                # numpy.savetxt writes the header as a comment.
                cells[:1] = [name] if (name := cells[0].lstrip("# ")) else []
            if any(cells) and not re.fullmatch(r'"?sep=.?"?\s*', lines[first_line]):
                rows.append(_Row(cells, first_line, reader.line_num, is_comment))
            first_line = reader.line_num
    except csv.Error as error:
        raise DataError(f"line {first_line + 1} cannot be read as CSV ({error})") from error
    return rows


def _header(above: list[_Row], record: _Row) -> _Row | None:
    """The row that looks most like names. An index column, as pandas writes it, has none."""
    candidates = [
        row
        for row in above
        if (row.filled == record.filled if row.is_comment else row.filled >= record.filled - 1)
        and len(row.cells) >= record.filled
        and 2 * row.numbers <= row.filled
    ]
    if candidates:
        return max(
            candidates, key=lambda row: (not row.is_comment, -row.numbers, row.has_names, row.first_line)
        )
    if above and not above[-1].is_comment and not above[-1].numbers and above[-1].filled > 1:
        raise DataError(
            f"line {above[-1].first_line + 1} names {above[-1].filled} columns, "
            f"but line {record.first_line + 1} has {record.filled} values"
        )
    return None


def _refuse_long_rows(rows: list[_Row], width: int) -> None:
    """pandas reports a row with too many values, unless it is the first: that it cuts short."""
    for row in rows:
        if len(row.cells) > width:
            raise DataError(f"line {row.first_line + 1} has {len(row.cells)} values, not {width}")


def _refuse_decimal_commas(records: list[_Row], lines: list[str]) -> None:
    texts = [lines[row.first_line].strip() for row in records]
    if all(map(is_number, texts)):
        raise DataError(
            f"line {records[0].first_line + 1} has {texts[0]}, which may be one number or two; "
            "write decimal points, or name both columns"
        )
