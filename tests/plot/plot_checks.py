"""Checks that hold for every chart, whatever the input."""

import itertools

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.text import Text

from drawing import canvas
from drawing.formats import read_file
from drawing.outline import outline


def parts_of(*paths):
    return outline([(path, read_file(path)) for path in paths])


def charts_of(*paths):
    return {chart.name: chart for part in parts_of(*paths) for chart in part.charts()}


def label_faults(chart):
    """Labels that touch each other or leave their panel, and axes without a unit."""
    canvas.use_house_style()
    sheet = canvas.Sheet(chart)
    figure = sheet.figure
    FigureCanvasAgg(figure).draw()
    texts = [text for text in figure.findobj(Text) if text.get_visible() and text.get_text()]
    boxes = {text: text.get_window_extent().padded(-1) for text in texts}
    faults = [
        f"{a.get_text()!r} touches {b.get_text()!r}"
        for a, b in itertools.combinations(texts, 2)
        # Slanted neighbours are parallel, and only their upright boxes meet.
        if boxes[a].overlaps(boxes[b]) and not 0 < a.get_rotation() == b.get_rotation() < 90
    ]
    frames = [(figure.texts, canvas.Region(0, 0, sheet.width, sheet.height))]
    for axes, region in zip(figure.axes, sheet.panels, strict=True):
        frames.append((axes.findobj(Text), region))
        named = [axes.get_xlabel(), *filter(None, [axes.get_ylabel()])]
        faults += [f"{label!r} has no unit" for label in named if not label.endswith(")")]
    for inside, (left, top, width, height) in frames:
        for text in filter(boxes.__contains__, inside):
            xs, ys = boxes[text].intervalx / figure.dpi, sheet.height - boxes[text].intervaly / figure.dpi
            if np.any((xs < left) | (xs > left + width) | (ys < top) | (ys > top + height)):
                faults.append(f"{text.get_text()!r} is clipped")
    return [f"{chart.name}: {fault}" for fault in faults]


def all_label_faults(*paths):
    return [fault for chart in charts_of(*paths).values() for fault in label_faults(chart)]
