"""Lines with confidence bands, or lone points, over two axes."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from matplotlib.axes import Axes

from drawing import labels, style
from drawing.decode import Estimate
from drawing.panels import SLANTED_MARGIN, UPRIGHT_MARGIN, Look, Margins, Panel
from drawing.scales import Scale

_END_LABEL_WIDTH = 0.75


@dataclass
class Series:
    look: Look
    points: Sequence[tuple[float, Estimate]]
    end_label: str = ""
    faint: bool = False
    joined: bool = True
    marked: bool = True


@dataclass(kw_only=True)
class Lines(Panel):
    x: Scale
    y: Scale
    series: list[Series]
    height: float = 2.1
    baseline: bool = False  # a rule at 1
    baseline_label: str = ""
    fanned: bool = False  # each layout a little to the side, so that none hides another
    slanted: bool = False  # tick labels that are words
    spans: list[tuple[float, float]] = field(default_factory=list)

    def looks(self) -> list[Look]:
        return [series.look for series in self.series]

    def plot_height(self) -> float:
        return self.height

    def margins(self) -> Margins:
        ends = [labels.inches(label, labels.SMALL) for label, *_ in self._end_labels()]
        return Margins(
            right=0.14 + (max(ends) + 0.05 if any(ends) else 0),
            bottom=SLANTED_MARGIN if self.slanted else UPRIGHT_MARGIN,
        )

    def draw(self, axes: Axes) -> None:
        self.draw_scales(axes, self.x, self.y)
        axes.grid(axis="y")
        if self.slanted:
            self.slant_ticks(axes, self.x.ticks.values())
        if self.baseline:
            axes.axhline(self.y.position(1), color=style.MUTED, linewidth=1, zorder=1)
        for first, last in self.spans:
            axes.axvspan(first, last, facecolor=style.GRID, edgecolor=style.MUTED, linewidth=0.6, zorder=0)
        layouts = style.in_order((look.layout for look in self.looks() if look.layout), style.LAYOUTS)
        left, right = map(self.x.position, self.x.limits)
        step = (right - left) * min(0.012, 0.055 / len(self.x.ticks)) if self.fanned else 0
        shifts = {layout: step * (i - (len(layouts) - 1) / 2) for i, layout in enumerate(layouts)}
        for series in reversed(self.series):  # the legend's first on top
            self._draw_series(axes, series, shifts.get(series.look.layout, 0))
        self._draw_end_labels(axes)

    def _draw_series(self, axes: Axes, series: Series, shift: float) -> None:
        xs = [self.x.position(x) + shift for x, _ in series.points]
        values, lows, highs = (
            [self.y.position(estimate[part]) for _, estimate in series.points] for part in range(3)
        )
        look = series.look.line()
        if series.marked:
            look |= series.look.marker(3.2 if series.faint else 5)
        if series.faint:
            look |= {"linewidth": 0.8, "alpha": 0.55}
        if not series.joined:
            look["linestyle"] = "none"
        axes.plot(xs, values, **look)
        if lows == highs:
            return
        if series.joined and len(xs) > 1:
            alpha = 0.07 if series.faint or len(self.series) > 4 else 0.16
            axes.fill(xs + xs[::-1], lows + highs[::-1], color=series.look.colour, alpha=alpha, linewidth=0)
        else:
            axes.vlines(xs, lows, highs, color=series.look.colour, linewidth=0.8)

    def _end_labels(self) -> list[tuple[str, float, float, str]]:
        """Each one's text, the place that it names as fractions of the axes, and its colour."""
        ends = [(self.baseline_label, 1.0, self.y.fraction(1), style.MUTED)]
        for series in self.series:
            x, last = series.points[-1]
            label = labels.fitted(series.end_label, _END_LABEL_WIDTH, labels.SMALL)
            colour = style.MUTED if series.faint else style.INK
            ends.append((label, self.x.fraction(x), self.y.fraction(last.value), colour))
        return [end for end in ends if end[0]]

    def _draw_end_labels(self, axes: Axes) -> None:
        ends, inside = self._end_labels(), axes.transAxes
        heights = labels.spread([y for _, _, y, _ in ends], 0.135 / self.height)
        for (label, x, y, colour), height in zip(ends, heights, strict=True):
            leader = ([x, 1.03], [y, height])
            axes.plot(*leader, color=style.RULE, linewidth=0.5, transform=inside, clip_on=False, zorder=1)
            axes.text(1.04, height, label, transform=inside, va="center", size=labels.SMALL, color=colour)
