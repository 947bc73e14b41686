"""One colour and marker for each layout, one line style for each tier, in every chart and on the page."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

Name = TypeVar("Name", bound=Hashable)

INK = "#1c2430"
MUTED = "#5b6675"
RULE = "#c4cad3"
GRID = "#e9ecf0"


@dataclass(frozen=True)
class LayoutStyle:
    label: str
    colour: str
    marker: str
    glyph: str  # the marker as a character, for the page
    moves_records: bool = True
    short: str = ""  # for the end of a line, where the label is too long


@dataclass(frozen=True)
class TierStyle:
    label: str
    line: Literal["dotted", "dashed", "solid"]
    filled: Literal["empty", "half", "full"]  # the marker, for points that stand alone
    glyph: str


# Mostly Okabe and Ito's palette for colour-blind readers. In greyscale the markers tell layouts apart.
LAYOUTS = {
    "aos": LayoutStyle("AoS", "#0072b2", "o", "●"),
    "soa": LayoutStyle("SoA", "#d55e00", "s", "■"),
    "zip": LayoutStyle("Zip", "#e69f00", "D", "◆"),
    "aosoa": LayoutStyle("AoSoA", "#009e73", "^", "▲"),
    "pointers": LayoutStyle("Pointers", "#882255", "v", "▼", moves_records=False),
    "pointers_ordered": LayoutStyle(
        "Ordered pointers", "#cc79a7", "<", "◄", moves_records=False, short="Ordered"
    ),
    "virtual": LayoutStyle("Virtual", "#332288", "P", "✚", moves_records=False),
    "virtual_heap": LayoutStyle("Virtual (heap)", "#56b4e9", "*", "★", moves_records=False, short="Heap"),
}
TIERS = {
    "idiom": TierStyle("Idiom", "dotted", "empty", "○"),
    "stock": TierStyle("Stock", "dashed", "half", "◐"),
    "tuned": TierStyle("Tuned", "solid", "full", "●"),
}

POINTER_NOTE = "Pointer and virtual layouts sort only the pointers and move no object, which is less work."


def layout_style(name: str) -> LayoutStyle:
    return LAYOUTS.get(name) or LayoutStyle(name, MUTED, "p", "⬟")


def tier_style(name: str) -> TierStyle:
    return TIERS.get(name) or TierStyle(name, "solid", "full", "●")


def in_order(names: Iterable[Name], order: Iterable[Name]) -> list[Name]:
    """Each name once: those in `order` first and in that order, the others as they came."""
    present = dict.fromkeys(names)
    return [name for name in dict.fromkeys([*order, *present]) if name in present]


def storage(layout: str) -> str:
    return "soa" if layout == "zip" else layout
