"""Table cells for the quantities that several tables share."""

from collections.abc import Callable

from drawing import text
from drawing.decode import Estimate
from drawing.document import Number


def number_cell(value: float | None, show: Callable[[float], str]) -> Number:
    return Number(value, text.MISSING if value is None else show(value))


def time_cell(seconds: float | None) -> Number:
    return number_cell(seconds, text.duration)


def count_cell(n: int) -> Number:
    return Number(n, f"{n:,}")


def ratio_words(ratio: Estimate) -> str:
    """A single repetition gives no interval."""
    interval = f" ({text.figure(ratio.low)} to {text.figure(ratio.high)})" if ratio.low < ratio.high else ""
    return text.times(ratio.value) + interval


def ratio_cell(ratio: Estimate | None) -> Number:
    return Number(ratio.value, ratio_words(ratio)) if ratio else Number(None, text.MISSING)
