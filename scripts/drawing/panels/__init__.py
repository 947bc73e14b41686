"""The kinds of picture. A panel holds plain data and draws itself into a box about a phone wide."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from drawing import labels, style
from drawing.scales import Scale

UPRIGHT_MARGIN, SLANTED_MARGIN = 0.52, 1.1  # inches below a plot, by the angle of its tick labels
NARROW, WIDE = 3.7, 4.7  # inches, a panel with its margins: three or two fit across the page


class Margins(NamedTuple):
    """Inches between the plot and the edges of its panel."""

    left: float = 0.74
    right: float = 0.14
    bottom: float = UPRIGHT_MARGIN


class Look(NamedTuple):
    """What a mark stands for. The legend is made from these."""

    layout: str = ""
    tier: str = ""

    @property
    def colour(self) -> str:
        return style.layout_style(self.layout).colour if self.layout else style.INK

    def tint(self, strength: float) -> tuple[float, float, float]:
        red, green, blue = (1 - strength * (1 - part) for part in to_rgb(self.colour))
        return red, green, blue

    def line(self) -> dict[str, Any]:
        return {"color": self.colour, "linestyle": style.tier_style(self.tier).line, "linewidth": 1.4}

    def marker(self, size: float = 5) -> dict[str, Any]:
        shape = style.layout_style(self.layout).marker if self.layout else "o"
        filled = style.tier_style(self.tier).filled
        return {
            "color": self.colour,
            "marker": shape,
            "markersize": size * {"*": 1.5, "P": 1.2, "D": 0.85}.get(shape, 1),
            "markeredgewidth": 0.9,
            "fillstyle": "left" if filled == "half" else "full",
            "markerfacecolor": "white" if filled == "empty" else self.colour,
            "markerfacecoloralt": "white",
        }


@dataclass(kw_only=True)
class Panel(ABC):
    title: str
    subtitle: str = ""
    width: float = NARROW

    @abstractmethod
    def draw(self, axes: Axes) -> None: ...

    @abstractmethod
    def looks(self) -> list[Look]:
        """What the legend must explain."""

    def margins(self) -> Margins:
        return Margins()

    @abstractmethod
    def plot_height(self) -> float: ...

    def plot_width(self) -> float:
        margins = self.margins()
        return self.width - margins.left - margins.right

    @staticmethod
    def slant_ticks(axes: Axes, names: Iterable[str]) -> None:
        """They need a bottom margin of SLANTED_MARGIN."""
        shown = [labels.fitted(name, 0.85, labels.SMALL) for name in names]
        axes.set_xticklabels(shown, rotation=45, ha="right", rotation_mode="anchor", size=labels.SMALL)

    def draw_scales(self, axes: Axes, x: Scale, y: Scale) -> None:
        for axis, set_limits, scale in ((axes.xaxis, axes.set_xlim, x), (axes.yaxis, axes.set_ylim, y)):
            axis.set_ticks([scale.position(tick) for tick in scale.ticks], list(scale.ticks.values()))
            set_limits(scale.position(scale.limits[0]), scale.position(scale.limits[1]))
        # Fixed places spare matplotlib from measuring every tick label to find them.
        margins, height = self.margins(), axes.bbox.height / axes.figure.dpi
        room = self.plot_width() + 2 * margins.right - 0.05
        axes.set_xlabel(labels.fitted(x.label, room, labels.NORMAL))
        axes.xaxis.set_label_coords(0.5, (0.26 - margins.bottom) / height)
        axes.set_ylabel(labels.fitted(y.label, height + 0.5, labels.NORMAL))
        axes.yaxis.set_label_coords((0.24 - margins.left) / self.plot_width(), 0.5)
