"""Numbers as people read them, and names from users' files made safe for each place they go."""

import math
import re
from collections.abc import Iterable

MISSING = "\N{EN DASH}"
TIMES = "\N{MULTIPLICATION SIGN}"

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# Control characters, bidirectional overrides, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# An underscore inside a word, as in u32_8, is not emphasis; "www." and "://" would become links.
_MARKDOWN_SYNTAX = re.compile(r"[\\`*\[\]<>|&~$#!@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.|^[-+=]")


def figure(value: float) -> str:
    """Three significant digits, and never an exponent for a large number."""
    return f"{value:,.0f}" if abs(value) >= 99.95 else f"{value:#.3g}"


def times(ratio: float) -> str:
    return figure(ratio) + TIMES


def short_times(ratio: float) -> str:
    return (f"{ratio:.0f}" if ratio >= 9.95 else f"{ratio:.1f}") + TIMES


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.095 else f"{share:.1%}"


def _unit(value: float, smallest: float, step: int, names: list[str]) -> tuple[float, str]:
    power = sum(value >= smallest * step**power for power in range(1, len(names)))
    return smallest * step**power, names[power]


def time_unit(seconds: float) -> tuple[float, str]:
    return _unit(seconds, 1e-9, 1000, ["ns", "µs", "ms", "s"])


def byte_unit(count: float) -> tuple[float, str]:
    return _unit(count, 1, 1024, ["B", "KiB", "MiB", "GiB", "TiB"])


def duration(seconds: float) -> str:
    size, unit = time_unit(seconds)
    return f"{figure(seconds / size)} {unit}"


def byte_size(count: float) -> str:
    size, unit = byte_unit(count)
    return f"{count / size:g} {unit}" if count % size == 0 else f"{figure(count / size)} {unit}"


def rate(per_second: float, unit: str = "") -> str:
    size, prefix = _unit(per_second, 1, 1000, ["", "k", "M", "G", "T"])
    return f"{figure(per_second / size)} {prefix}{unit}/s"


def record_count(n: int) -> str:
    if n >= 1024 and n.bit_count() == 1:
        return "2" + str(n.bit_length() - 1).translate(_SUPERSCRIPTS)
    return f"{n:,}"


def short_count(n: int) -> str:
    size, prefix = _unit(n, 1, 1000, ["", "k", "M", "G", "T"])
    return record_count(n) if n < 10_000 or n.bit_count() == 1 else f"{float(f'{n / size:.3g}'):g}{prefix}"


def typeset(sentence: str) -> str:
    """The files' sentences are written for a terminal: 3.1x, 2^24, 40 us."""
    sentence = re.sub(r"(?<![\w.])(\d[\d.,]*)x\b", rf"\1{TIMES}", sentence)
    sentence = re.sub(r"\bn = ", "n\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}", sentence)
    sentence = re.sub(r"(?<=\d) us\b", " µs", sentence)
    return re.sub(r"\b2\^(\d+)", lambda power: "2" + power[1].translate(_SUPERSCRIPTS), sentence)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listed(names: Iterable[str]) -> str:
    """'a', 'a and b', 'a, b and c'."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def markdown(value: object) -> str:
    escaped = _MARKDOWN_SYNTAX.sub(r"\\\g<0>", printable(str(value)).strip())
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", escaped)  # not a numbered list


def spreadsheet(value: object) -> object:
    """Spreadsheets run a cell that starts like a formula, quoted or not; an apostrophe stops that."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def calls_to_pay(steps: float | None) -> str:
    """A conversion has paid after a whole number of calls, at least one."""
    return "never" if steps is None else f"{max(math.ceil(steps), 1):,}"
