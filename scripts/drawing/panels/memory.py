"""A stretch of memory, row after row, with the bytes that one warp asks for and those it is sent."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from drawing import style
from drawing.panels import Look, Margins, Panel
from drawing.panels.tiles import box
from drawing.placement import SECTOR_BYTES, Placement
from drawing.scales import Scale


@dataclass(kw_only=True)
class Memory(Panel):
    layout: str
    placement: Placement
    row_bytes: int

    def looks(self) -> list[Look]:
        return []

    def margins(self) -> Margins:
        return Margins(left=0.16, right=0.2)

    def plot_height(self) -> float:
        return min(0.075 * self._row_count(), 2.2)

    def _row_count(self) -> int:
        return math.ceil(self.placement.end() / self.row_bytes)

    def _boxes(self, spans: Iterable[tuple[float, float]]) -> Iterator[list[tuple[float, float]]]:
        for start, size in spans:
            end = start + size
            while start < end:
                row, left = divmod(start, self.row_bytes)
                width = min(end - start, self.row_bytes - left)
                yield box(left, row + 0.1, width, 0.8)
                start += width

    def draw(self, axes: Axes) -> None:
        ticks = {self.row_bytes * i / 4: f"{self.row_bytes * i / 4:g}" for i in range(5)}
        across = Scale("Memory, row after row (bytes)", (0, self.row_bytes), ticks)
        self.draw_scales(axes, across, Scale("", (self._row_count(), 0), {}))
        axes.spines["bottom"].set_visible(False)
        look = Look(self.layout)
        gap = self.row_bytes / 200  # shows where each record, column or object starts
        blocks = [(start + gap, size - gap) for start, size in self.placement.blocks]
        fetched = [(sector * SECTOR_BYTES, SECTOR_BYTES) for sector in self.placement.sectors()]
        for spans, face, edge in (
            (blocks, Look().tint(0.09), "none"),
            (self.placement.keys, "white", style.MUTED),
            (fetched, look.tint(0.33), "none"),
            (self.placement.wanted, look.colour, "none"),
        ):
            shape = Path.make_compound_path_from_polys(np.array(list(self._boxes(spans))))
            axes.add_artist(PathPatch(shape, facecolor=face, edgecolor=edge, linewidth=0.4))
