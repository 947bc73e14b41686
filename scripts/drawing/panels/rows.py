"""Named rows of marks, each on a stem from a common origin and with its confidence interval."""

from dataclasses import dataclass

from matplotlib.axes import Axes

from drawing import labels, style
from drawing.decode import Estimate
from drawing.panels import Look, Margins, Panel
from drawing.scales import Scale


@dataclass
class Row:
    label: str
    marks: list[tuple[Look, Estimate]]
    value: str = ""  # printed at the right
    detail: str = ""  # printed under the label


@dataclass(kw_only=True)
class Rows(Panel):
    x: Scale
    rows: list[Row]
    origin: float = 1
    rule: float | None = None  # a second vertical line: a limit or threshold

    def looks(self) -> list[Look]:
        return [look for row in self.rows for look, _ in row.marks]

    def _labels(self) -> list[str]:
        return [labels.stacked(row.label, row.detail, self.width - 2.75) for row in self.rows]

    def margins(self) -> Margins:
        left = max(labels.inches(label, labels.SMALL) for label in self._labels())
        right = max(labels.inches(row.value, labels.SMALL) for row in self.rows)
        return Margins(left=max(left + 0.16, 0.4), right=max(right + 0.14, 0.25))

    def plot_height(self) -> float:
        marks = max(len(row.marks) for row in self.rows)
        return max(len(self.rows) * max(0.3, 0.085 * marks + 0.08), 0.6)

    def draw(self, axes: Axes) -> None:
        rows = Scale("", (len(self.rows) - 0.5, -0.5), dict(enumerate(self._labels())))
        self.draw_scales(axes, self.x, rows)
        axes.tick_params(axis="y", labelsize=labels.SMALL, labelcolor=style.INK)
        axes.grid(axis="x")
        origin = self.x.position(self.origin)
        axes.axvline(origin, color=style.MUTED, linewidth=1, zorder=1)
        if self.rule is not None:
            axes.axvline(self.x.position(self.rule), color=style.RULE, linewidth=1.4, zorder=1)
        pitch = 0.8 / max(3, *(len(row.marks) for row in self.rows))
        for middle, row in enumerate(self.rows):
            for i, (look, estimate) in enumerate(row.marks):
                y = middle + pitch * (i - (len(row.marks) - 1) / 2)
                value, low, high = map(self.x.position, estimate)
                if low < high:
                    axes.plot([low, high], [y, y], color=look.tint(0.3), linewidth=5, solid_capstyle="butt")
                axes.plot([origin, value], [y, y], markevery=[1], **(look.line() | look.marker()))
            if row.value:
                place = axes.get_yaxis_transform()
                axes.text(1.02, middle, row.value, transform=place, va="center", size=labels.SMALL)
