"""Numbers as spreadsheets, printf and people spell them."""

import re
from collections.abc import Iterable

from importer.columns import DataError

_SPACES = re.compile(r"(?<=\d)[ \u00a0\u202f'\u2019](?=\d{3}(?!\d))")
_NAN = re.compile(r"[+-]?(nan(\(\w*\))?|1\.#(ind|qnan|snan)0*)")
_INFINITY = re.compile(r"([+-]?)(inf|infinity|∞|1\.#inf0*)")
_HEXADECIMAL = re.compile(r"[+-]?0x[\da-f]+(?P<fraction>(\.[\da-f]*)?p[+-]?\d+)?")
_TRUTH = {"false": 0, "true": 1}
_DECIMAL = {
    point: re.compile(
        rf"[+-]?(\d+|[1-9]\d{{0,2}}(\{group}\d{{3}})+|(?=\{point}\d))(\{point}\d*)?(e[+-]?\d+)?"
    )
    for point, group in (".,", ",.")
}


def parse_number(cell: str, point: str) -> int | float | None:
    """The value of a cell where `point` is the decimal mark, or None if it is not a number."""
    text = _SPACES.sub("", cell.strip()).lower().replace("\u2212", "-")
    if _DECIMAL[point].fullmatch(text):
        text = text.replace("," if point == "." else ".", "").replace(point, ".")
        return int(text) if text.lstrip("+-").isdigit() and len(text) < 32 else float(text)
    if _NAN.fullmatch(text):
        return float("nan")
    if match := _INFINITY.fullmatch(text):
        return float(match[1] + "inf")
    if match := _HEXADECIMAL.fullmatch(text):
        return float.fromhex(text) if match["fraction"] else int(text, 16)
    return _TRUTH.get(text)


def is_number(cell: str) -> bool:
    return any(parse_number(cell, point) is not None for point in ".,")


def decimal_mark(cells: Iterable[str]) -> str:
    """The mark that some cell proves. 1.234 alone is read as programs write it; 1,234 alone is refused."""
    doubtful = None
    for cell in cells:
        if "." not in cell and "," not in cell:
            continue
        with_point, with_comma = parse_number(cell, "."), parse_number(cell, ",")
        if (with_point is None) != (with_comma is None):
            return "," if with_point is None else "."
        if with_point is not None and "," in cell:
            doubtful = doubtful or cell.strip()
    if doubtful:
        raise DataError(
            f"the comma in {doubtful} may be a decimal mark or separate thousands; "
            "save the file with decimal points and no thousands separators"
        )
    return "."
