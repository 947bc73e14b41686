"""A map: a tile for each row and column, coloured by layout and split where layouts tie."""

from collections import defaultdict
from dataclasses import dataclass

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from drawing import labels, style
from drawing.panels import Look, Margins, Panel
from drawing.scales import Scale, category_scale


def box(x: float, y: float, width: float, height: float) -> list[tuple[float, float]]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


@dataclass
class Tile:
    layouts: list[str]
    label: str


@dataclass(kw_only=True)
class Tiles(Panel):
    x_label: str
    columns: list[str]
    rows: list[tuple[str, str]]  # label and detail
    tiles: dict[tuple[int, int], Tile]  # by row and column

    def looks(self) -> list[Look]:
        return [Look(layout) for tile in self.tiles.values() for layout in tile.layouts]

    def _row_labels(self) -> list[str]:
        return [labels.stacked(*row, width=0.8) for row in self.rows]

    def margins(self) -> Margins:
        return Margins(left=0.16 + max(labels.inches(row, labels.SMALL) for row in self._row_labels()))

    def plot_height(self) -> float:
        return 0.38 * len(self.rows)

    def draw(self, axes: Axes) -> None:
        room = self.plot_width() / len(self.columns) - 0.02
        columns = [labels.fitted(column, room, labels.SMALL) for column in self.columns]
        rows = Scale("", (len(self.rows) - 0.5, -0.5), dict(enumerate(self._row_labels())))
        self.draw_scales(axes, category_scale(self.x_label, columns), rows)
        axes.tick_params(length=0, labelsize=labels.SMALL, labelcolor=style.INK)
        axes.spines["bottom"].set_visible(False)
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
