"""Lays a chart's panels on one figure, under its title and legend, and saves it as SVG and PNG."""

import warnings
from dataclasses import dataclass
from typing import NamedTuple

import matplotlib
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.transforms import Affine2D

from drawing import labels, style
from drawing.document import Chart
from drawing.images import png_of, svg_of
from drawing.panels import Look, Panel

_DPI = 150
_PAD = 0.12  # inches, like every length here
_LEFT = 0.16


class Region(NamedTuple):
    """From the top left corner."""

    left: float
    top: float
    width: float
    height: float


@dataclass
class Picture:
    svg: str
    png: bytes
    whole: Region
    panels: list[Region]  # the page shows these one by one, so that they reflow on a phone


def use_house_style() -> None:
    matplotlib.rcdefaults()  # a user's matplotlibrc must not move our labels
    matplotlib.rc("font", size=labels.NORMAL, **{"sans-serif": ["DejaVu Sans", "Verdana", "Arial"]})
    matplotlib.rc("text", color=style.INK, parse_math=False)  # a "$" in a name is not mathematics
    matplotlib.rc("svg", fonttype="none", hashsalt="layoutbench")
    matplotlib.rc("axes", edgecolor=style.RULE, labelcolor=style.MUTED, axisbelow=True, titley=1)
    matplotlib.rc("axes.spines", top=False, right=False, left=False)
    matplotlib.rc("xtick", color=style.RULE, labelcolor=style.MUTED, labelsize=8)
    matplotlib.rc("ytick", labelcolor=style.MUTED, labelsize=8)
    matplotlib.rc("ytick.major", size=0)
    matplotlib.rc("grid", color=style.GRID)
    # The SVG keeps such a character as text, and the reader's browser finds a font for it.
    warnings.filterwarnings("ignore", r"Glyph \d+ .* missing from|Matplotlib currently does not support")


def legend(chart: Chart) -> list[tuple[Look, str]]:
    looks = [look for panel in chart.panels for look in panel.looks()]
    layouts = style.in_order((look.layout for look in looks if look.layout), style.LAYOUTS)
    tiers = style.in_order((look.tier for look in looks if look.tier), style.TIERS)
    return [(Look(layout=name), style.layout_style(name).label) for name in layouts] + [
        (Look(tier=name), style.tier_style(name).label) for name in tiers
    ]


class Sheet:
    """Fills a figure from the top down. Its height is known only at the end, so all is placed in inches."""

    def __init__(self, chart: Chart) -> None:
        columns = min(chart.columns, len(chart.panels))
        self.width = columns * chart.panels[0].width
        self.figure = Figure(dpi=_DPI)
        self.panels: list[Region] = []
        self._top = _PAD
        self._plots: list[Region] = []
        self._origin = Affine2D()  # moved to the top left corner once the height is known
        self._inches = self._origin + self.figure.dpi_scale_trans
        self._paragraph(chart.title, 12, style.INK, bold=True)
        self._paragraph(chart.source, labels.NORMAL, style.MUTED)
        self._legend(legend(chart))
        rows = [chart.panels[first : first + columns] for first in range(0, len(chart.panels), columns)]
        for row in rows:
            self._row(row, page_has_headings=bool(chart.findings))
        self._paragraph(chart.note, labels.SMALL, style.MUTED)
        self.height = self._top + _PAD / 2
        self._origin.translate(0, self.height)
        self.figure.set_size_inches(self.width, self.height)
        for panel, (left, top, width, height) in zip(chart.panels, self._plots, strict=True):
            bottom = self.height - top - height
            place = (left / self.width, bottom / self.height, width / self.width, height / self.height)
            panel.draw(self.figure.add_axes(place))

    def _text(self, left: float, top: float, label: str, size: float, colour: str, bold: bool) -> None:
        weight = "bold" if bold else "normal"
        self.figure.text(
            left, -top, label, size=size, color=colour, weight=weight, va="top", transform=self._inches
        )

    def _paragraph(self, words: str, size: float, colour: str, bold: bool = False) -> None:
        for line in labels.fitted(words, self.width - 2 * _LEFT, size, lines=8, bold=bold).splitlines():
            self._text(_LEFT, self._top, line, size, colour, bold)
            self._top += 1.45 * size / 72

    def _legend(self, entries: list[tuple[Look, str]]) -> None:
        left = _LEFT
        self._top += 0.06
        for look, name in entries:
            label = labels.fitted(name, 1.5, labels.NORMAL)
            key = 0.42 if look.tier else 0.1
            width = key + 0.07 + labels.inches(label, labels.NORMAL)
            if left + width > self.width - _LEFT:
                left, self._top = _LEFT, self._top + 0.19
            xs, ys = [left, left + key / 2, left + key], [-self._top - 0.055] * 3
            pen = look.marker() | (look.line() if look.tier else {"linestyle": "none"})
            self.figure.add_artist(Line2D(xs, ys, markevery=[1], transform=self._inches, **pen))
            self._text(left + key + 0.07, self._top, label, labels.NORMAL, style.INK, bold=False)
            left += width + 0.17
        self._top += 0.19 if entries else 0

    def _heading(self, panel: Panel, left: float) -> float:
        """Returns its height."""
        room = panel.width - 2 * _LEFT
        title = labels.fitted(panel.title, room, labels.LARGE, lines=2, bold=True)
        height = 0.09
        for line in title.splitlines():
            self._text(left + _LEFT, self._top + height, line, labels.LARGE, style.INK, bold=True)
            height += 0.18
        for line in labels.fitted(panel.subtitle, room, 8, lines=3).splitlines():
            self._text(left + _LEFT, self._top + height, line, 8, style.MUTED, bold=False)
            height += 0.15
        return height

    def _row(self, row: list[Panel], page_has_headings: bool) -> None:
        heading = max(self._heading(panel, column * panel.width) for column, panel in enumerate(row))
        plot_top = self._top + heading + 0.1
        top = self._top + (heading if page_has_headings else 0)
        for column, panel in enumerate(row):
            left, margins, height = column * panel.width, panel.margins(), panel.plot_height()
            bottom = plot_top + height + margins.bottom
            self._plots.append(Region(left + margins.left, plot_top, panel.plot_width(), height))
            self.panels.append(Region(left, top, panel.width, bottom - top))
            self._top = max(self._top, bottom + 0.04)


def render(chart: Chart) -> Picture:
    sheet = Sheet(chart)
    whole = Region(0, 0, sheet.width, sheet.height)
    return Picture(svg_of(sheet.figure), png_of(sheet.figure), whole, sheet.panels)
