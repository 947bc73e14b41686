"""A map: a tile for each row and input size, coloured by layout and split where layouts tie."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from drawing import labels, style, text
from drawing.panels import SLANTED_MARGIN, UPRIGHT_MARGIN, Look, Margins, Panel
from drawing.scales import SIZE_LABEL, Scale, category_scale

_MOST_COLUMNS = 8


def box(x: float, y: float, width: float, height: float) -> list[tuple[float, float]]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def spaced_sizes(sizes: Iterable[int]) -> list[int]:
    """As many as a map has room for, evenly chosen, and always the largest."""
    falling = sorted(set(sizes), reverse=True)
    return falling[:: math.ceil(len(falling) / _MOST_COLUMNS)][::-1]


@dataclass
class Tile:
    layouts: list[str]
    label: str


@dataclass(kw_only=True)
class Tiles(Panel):
    sizes: list[int]
    rows: list[tuple[str, str]]  # label and detail
    tiles: dict[tuple[int, int], Tile]  # by row, and index into sizes

    def looks(self) -> list[Look]:
        return [Look(layout) for tile in self.tiles.values() for layout in tile.layouts]

    def _row_labels(self) -> list[str]:
        return [labels.stacked(*row, width=0.8) for row in self.rows]

    def _left_margin(self) -> float:
        return 0.16 + max(labels.inches(row, labels.SMALL) for row in self._row_labels())

    def _room(self) -> float:
        return (self.width - self._left_margin() - Margins().right) / len(self.sizes) - 0.02

    def _is_slanted(self) -> bool:
        return any(labels.inches(text.record_count(n), labels.SMALL) > self._room() for n in self.sizes)

    def margins(self) -> Margins:
        return Margins(self._left_margin(), bottom=SLANTED_MARGIN if self._is_slanted() else UPRIGHT_MARGIN)

    def plot_height(self) -> float:
        return 0.38 * len(self.rows)

    def draw(self, axes: Axes) -> None:
        room, columns = self._room(), [text.record_count(n) for n in self.sizes]
        rows = Scale("", (len(self.rows) - 0.5, -0.5), dict(enumerate(self._row_labels())))
        self.draw_scales(axes, category_scale(SIZE_LABEL, columns), rows)
        axes.tick_params(length=0, labelsize=labels.SMALL, labelcolor=style.INK)
        axes.spines["bottom"].set_visible(False)
        if self._is_slanted():
            self.slant_ticks(axes, columns)
        shapes, colours = [], []
        markers: dict[tuple[Look, float], list[tuple[float, float]]] = defaultdict(list)
        for (row, column), tile in self.tiles.items():
            share = 0.94 / max(len(tile.layouts), 1)
            crowded = room * share < 0.085
            for i, layout in enumerate(tile.layouts or [""]):
                left = column - 0.47 + i * share
                shapes.append(box(left, row - 0.47, share, 0.94))
                colours.append(Look(layout).tint(0.3 if layout else 0.06))
                if layout:
                    zigzag = 0.11 * (-1) ** i if crowded else 0
                    markers[Look(layout), 3 if crowded else 4.5].append(
                        (left + share / 2, row - 0.21 + zigzag)
                    )
            size = labels.SMALL if room > 0.36 else 6.5
            y = row + 0.22 if tile.layouts else row
            axes.text(column, y, labels.fitted(tile.label, room, size), ha="center", va="center", size=size)
        axes.add_collection(PolyCollection(shapes, facecolors=colours, linewidths=0), autolim=False)
        for (look, size), places in markers.items():
            axes.plot(*zip(*places, strict=True), linestyle="none", **look.marker(size))
