"""Axes with their limits and tick labels fixed in advance, so that panels can share them."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from matplotlib.ticker import MaxNLocator

from drawing import labels, text
from drawing.decode import Estimate

SIZE_LABEL = "Input size (records)"
_SMALLEST_ON_LOG = 1e-12
_WIDEST_INTERVAL = 1.5
_NARROWEST_PLOT = 2.0  # inches


@dataclass(frozen=True)
class Scale:
    """Values are placed by `position`, on a plain linear matplotlib axis: its log axes are slow to draw."""

    label: str
    limits: tuple[float, float]
    ticks: dict[float, str]
    log: bool = False

    def position(self, value: float) -> float:
        return math.log10(value or self.limits[0]) if self.log else value

    def fraction(self, value: float) -> float:
        low, high = map(self.position, self.limits)
        return (self.position(value) - low) / (high - low)


def extent(estimates: Iterable[Estimate]) -> list[float]:
    """What an axis must hold. One wild interval runs off the edge, rather than flatten every line."""
    return [
        bound
        for value, low, high in estimates
        for bound in (max(low, value / _WIDEST_INTERVAL), min(high, value * _WIDEST_INTERVAL))
    ]


def _round_values(low: float, high: float, most: int) -> list[float]:
    values = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(low, high)
    return [float(value) for value in values if low <= value <= high]


def _log_ticks(low: float, high: float, most: int) -> list[float]:
    if high / low < 3:
        return _round_values(low, high, most)
    decades = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    for steps in ([1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]):
        ticks = [step * 10.0**power for power in decades for step in steps]
        ticks = [tick for tick in ticks if low <= tick <= high]
        if len(ticks) <= most:
            break
    return ticks[:: math.ceil(len(ticks) / most)]


def _log_scale(label: str, values: Iterable[float], show: Callable[[float], str], most: int) -> Scale:
    positive = [value for value in values if value > _SMALLEST_ON_LOG] or [1.0]
    margin = max((max(positive) / min(positive)) ** 0.07, 1.06)
    low, high = min(positive) / margin, max(positive) * margin
    ticks = {tick: show(tick) for tick in _log_ticks(low, high, most)}
    return Scale(label, (low, high), ticks, log=True)


def ratio_scale(label: str, ratios: Iterable[float], most: int = 7) -> Scale:
    return _log_scale(f"{label} ({text.TIMES})", [1, *ratios], lambda r: f"{r:g}{text.TIMES}", most)


def time_scale(label: str, seconds: Sequence[float], most: int = 7) -> Scale:
    size, unit = text.time_unit(min(seconds) * 10)
    return _log_scale(f"{label} ({unit})", seconds, lambda tick: f"{tick / size:,g}", most)


def linear_scale(label: str, largest: float, size: float, unit: str) -> Scale:
    """From zero, with ticks in multiples of `size`."""
    high = max(largest / size, 1) * 1.06
    ticks = {tick * size: f"{tick:,g}" for tick in _round_values(0, high, 6)}
    return Scale(f"{label} ({unit})", (-0.04 * high * size, high * size), ticks)


def _thinned(scale: Scale) -> Scale:
    """Drops the ticks whose labels would touch, keeping the last."""
    kept: dict[float, str] = {}
    free_until = math.inf
    for value, label in sorted(scale.ticks.items(), reverse=True):
        half_width = (labels.inches(label, 8) + 0.03) / 2 / _NARROWEST_PLOT
        if scale.fraction(value) + half_width <= free_until:
            kept[value] = label
            free_until = scale.fraction(value) - half_width
    return Scale(scale.label, scale.limits, kept, scale.log)


def size_scale(sizes: Iterable[int]) -> Scale:
    # An empty input has no place on a log axis; it is drawn at the left edge.
    ticks = {n or 0.5: text.short_count(n) for n in sizes}
    margin = max((max(ticks) / min(ticks)) ** 0.06, 1.2)
    limits = (max(min(ticks) / margin, 0.5), max(ticks) * margin)
    return _thinned(Scale(SIZE_LABEL, limits, ticks, log=True))


def category_scale(label: str, names: Sequence[str]) -> Scale:
    return Scale(label, (-0.5, len(names) - 0.5), dict(enumerate(names)))


def run_scale(count: int) -> Scale:
    ticks = {tick: f"{tick:,g}" for tick in _round_values(1, max(count, 2), 6) if tick == int(tick)}
    return Scale("Run (number, oldest first)", (0.5 - 0.02 * count, 0.5 + 1.02 * count), ticks)
