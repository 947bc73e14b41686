"""Fits text into a box of a chart by measuring it, so that no name can overlap its neighbour."""

import functools
import textwrap

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from drawing.text import printable

SMALL, NORMAL, LARGE = 7.5, 8.5, 9.5  # font sizes in points
_NARROWEST_GLYPH = 0.27  # of the font size


@functools.cache
def _glyph_width(character: str, bold: bool) -> float:
    font = FontProperties(family="DejaVu Sans", size=1, weight="bold" if bold else "normal")
    width, _, _ = text_to_path.get_text_width_height_descent(f"|{character}|", font, ismath=False)
    bars, _, _ = text_to_path.get_text_width_height_descent("||", font, ismath=False)
    return float(width - bars)


def inches(label: str, size: float, bold: bool = False) -> float:
    widths = (sum(_glyph_width(character, bold) for character in line) for line in label.split("\n"))
    return max(widths) * size / 72 * 1.03  # hinting makes drawn text a little wider


def _shortened(label: str, length: int) -> str:
    """The middle goes first: names tend to differ at their ends."""
    return label if len(label) <= length else f"{label[: length // 2]}…{label[-((length - 1) // 2) :]}"


def fitted(label: str, width: float, size: float, lines: int = 1, bold: bool = False) -> str:
    """At most `lines` lines, none wider than `width` inches."""
    label = printable(label)
    columns = min(len(label), int(width * 72 / size / _NARROWEST_GLYPH))
    length = columns * lines
    while True:
        rows = textwrap.wrap(_shortened(label, max(length, 3)), max(columns, 3), break_on_hyphens=False)
        if columns > 3 and inches("\n".join(rows), size, bold) > width:
            columns -= 1
            length = min(length, columns * lines)
        elif len(rows) > lines:
            length -= 1
        else:
            return "\n".join(rows)


def stacked(label: str, detail: str, width: float) -> str:
    """A row's label in two small lines: its own two, or itself above the detail."""
    if not detail:
        return fitted(label, width, SMALL, lines=2)
    return f"{fitted(label, width, SMALL)}\n{fitted(detail, width, SMALL)}"


def spread(positions: list[float], gap: float) -> list[float]:
    """Moves labels apart until they are `gap` from each other, keeping their order, within 0 to 1."""
    order = sorted(range(len(positions)), key=positions.__getitem__)
    # With a gap taken off for each label below it, a label needs only to be no lower than the last.
    slack = [positions[i] - rank * gap for rank, i in enumerate(order)]
    moved = list(positions)
    for rank, i in enumerate(order):
        centred = (max(slack[: rank + 1]) + min(slack[rank:])) / 2
        moved[i] = min(max(centred, gap / 2), 1 - (len(order) - 0.5) * gap) + rank * gap
    return moved
