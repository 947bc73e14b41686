"""The verdict of `advise`: the options for one record, when converting pays, and the code to paste."""

from drawing import style, text
from drawing.decode import exactly
from drawing.document import Badge, Cell, Chart, Finding, Section, Table
from drawing.formats.advice import Advice, Option
from drawing.panels import WIDE, Look, Panel
from drawing.panels.lines import Lines, Series
from drawing.panels.rows import Row, Rows
from drawing.scales import extent, linear_scale, ratio_scale
from drawing.sections.cells import number_cell, ratio_cell, time_cell

_MOST_DRAWN = 12


def _labelled(advice: Advice, label: str) -> Option | None:
    return next((option for option in advice.options if label in option.labels), None)


def _name(option: Option) -> str:
    return f"{style.layout_style(option.layout).label}, {option.tier}"


def _look(option: Option) -> Look:
    return Look(option.layout, option.tier)


def advice_findings(advice: Advice) -> list[Finding]:
    verdict = Finding("The verdict", text.typeset("\n".join(advice.lines)), source=advice.heading)
    if best := _labelled(advice, "Best"):
        verdict.layout = best.layout
        if "Now" in best.labels:
            verdict.title = f"Keep what you have: {_name(best)}"
            verdict.figure, verdict.figure_label = text.duration(best.seconds.value), "a step"
        else:
            verdict.title = f"Best: {_name(best)}"
            verdict.figure, verdict.figure_label = text.times(best.speedup.value), "over what you have now"
    if advice.too_close:
        verdict.badge = Badge("Layouts too close to call", "notice")
    return [verdict]


def _speedup_panel(options: list[Option]) -> Panel:
    drawn = [option for rank, option in enumerate(options) if rank < _MOST_DRAWN or option.labels]
    rows = [
        Row(
            _name(option),
            [(_look(option), option.speedup)],
            text.times(option.speedup.value),
            ", ".join(option.labels),
        )
        for option in drawn
    ]
    return Rows(
        title="Speedup over what you have now",
        subtitle=f"{len(drawn)} of {text.counted(len(options), 'option')}",
        x=ratio_scale("Speedup", extent(option.speedup for option in drawn), most=5),
        rows=rows,
        width=WIDE,
    )


def _break_even_panel(staying: Option, paying: Option) -> Panel:
    """Against the best method on the present layout, since a new method needs no conversion."""
    cost, last = paying.convert_seconds or 0, max(2.5 * (paying.steps or 0), 2)
    lines = {
        "stay": (staying, 0, last * staying.seconds.value),
        "convert": (paying, cost, last * paying.seconds.value),
    }
    longest = max(start + spent for _, start, spent in lines.values())
    return Lines(
        title=f"Converting to {_name(paying)}",
        subtitle=f"It takes {text.duration(cost)} and has paid by step {text.calls_to_pay(paying.steps)}",
        x=linear_scale("Length of the run", last, 1, "steps"),
        y=linear_scale("Total time", longest, *text.time_unit(longest)),
        series=[
            Series(_look(option), [(0, exactly(start)), (last, exactly(start + spent))], end_label=label)
            for label, (option, start, spent) in lines.items()
        ],
        width=WIDE,
    )


def _table(options: list[Option]) -> Table:
    parts = list(dict.fromkeys(part for option in options for part in option.parts))
    parts = parts if len(parts) > 1 else []
    rows: list[list[Cell]] = [
        [
            *(", ".join(option.labels), option.layout, option.method, time_cell(option.seconds.value)),
            *(time_cell(option.parts.get(part)) for part in parts),
            *(ratio_cell(option.speedup), number_cell(option.peak_bytes, text.byte_size)),
        ]
        for option in options
    ]
    return Table(["Option", "Layout", "Method", "One step", *parts, "Speedup", "Peak memory"], rows)


def advice_sections(advice: Advice) -> list[Section]:
    code = Section("The code to paste", code=advice.code, in_summary=True)
    rows: list[list[Cell]] = [
        [other.heading, text.typeset(" ".join(other.lines[:1]))] for other in advice.others
    ]
    others = Section(
        "Other inputs", tables=[Table(["Input", "Verdict"], rows)] if rows else [], in_summary=True
    )
    if not advice.options:
        return [others, code]
    options = sorted(advice.options, key=lambda option: option.seconds.value)
    panels = [_speedup_panel(options)]
    staying, paying = (
        _labelled(advice, "Same layout"),
        next((option for option in options if option.steps), None),
    )
    if staying and paying:
        panels.append(_break_even_panel(staying, paying))
    note = f"{advice.heading} Bands are 95% confidence intervals."
    if "sort" in advice.mix and not all(
        style.layout_style(option.layout).moves_records for option in options
    ):
        note += f" {style.POINTER_NOTE}"
    chart = Chart("advice", "Your options", panels, note)
    return [Section("Every option", charts=[chart], tables=[_table(options)], in_summary=True), others, code]
