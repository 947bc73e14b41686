"""Trends over many runs, with the steps and the creep that `history` found."""

from drawing import text
from drawing.decode import Estimate, exactly
from drawing.document import Badge, Cell, Chart, Finding, Part, Section, Table
from drawing.formats.tracking import Change, History, Machine, Trend
from drawing.names import name_halves, name_look
from drawing.panels import Look, Panel
from drawing.panels.lines import Lines, Series
from drawing.scales import run_scale, time_scale
from drawing.sections.cells import count_cell, ratio_cell, time_cell
from drawing.selection import grouped, machine_name

_MOST_DRAWN = 9
_MOST_MARKED_RUNS = 40


def _points(pairs: list[tuple[int, float]]) -> list[tuple[float, Estimate]]:
    return [(run + 1, exactly(seconds)) for run, seconds in pairs]


def _measured(trend: Trend) -> list[tuple[int, float]]:
    return [(run, seconds) for run, seconds in enumerate(trend.seconds) if seconds is not None]


def _panel(trend: Trend, changes: list[Change]) -> Panel:
    measured = _measured(trend)
    times = [seconds for _, seconds in measured]
    series = [Series(name_look(trend.name), _points(measured), marked=len(measured) <= _MOST_MARKED_RUNS)]
    series += [
        Series(Look(), _points([(change.from_, change.before), (change.to, change.after)]), marked=False)
        for change in changes
        if change.kind == "creep"
    ]
    title, how = name_halves(trend.name)
    found = [f"{change.kind} {change.ratio.value - 1:+.0%} in {change.commits}" for change in changes]
    return Lines(
        title=title,
        subtitle=": ".join(filter(None, [how, ", ".join(found)])),
        x=run_scale(len(trend.seconds)),
        y=time_scale("Time", times),
        series=series,
        spans=[(change.from_ + 1, change.to + 1) for change in changes],
    )


def _chart(machine: Machine, source: str) -> list[Chart]:
    changed = grouped(machine.changes, lambda change: change.series)
    timed = {i: runs for i, trend in enumerate(machine.series) if (runs := _measured(trend))}
    slowest = sorted(timed, key=lambda i: (-len(timed[i]), -timed[i][-1][1]))
    drawn = [i for i in changed or slowest if i in timed][:_MOST_DRAWN]
    if not drawn:
        return []
    note = f"{len(drawn)} of {text.counted(len(timed), 'case')}: the slowest of those with the most runs."
    if changed:
        note = (
            f"{len(drawn)} of {text.counted(len(changed), 'changed case')}, worst first. "
            "Shading spans the runs between which the time changed. A black line is slow creep."
        )
    panels = [_panel(machine.series[i], changed.get(i, [])) for i in drawn]
    title = "Cases whose time changed" if changed else "Trends, with no change found"
    return [Chart(f"history-{machine.device}", title, panels, note, source=source)]


def _change_row(machine: Machine, change: Change) -> list[Cell]:
    is_slower = change.ratio.value > 1
    return [
        Badge(f"{change.kind}, {'slower' if is_slower else 'faster'}", "bad" if is_slower else "good"),
        *(machine.series[change.series].name, change.commits, count_cell(change.to + 1)),
        machine.runs[change.to].date[:10],
        *(time_cell(change.before), time_cell(change.after), ratio_cell(change.ratio)),
    ]


def _section(machine: Machine) -> Section:
    name = f"{machine_name(machine.backend, machine.device)}, {machine.timing} timing"
    dates = f", from {machine.runs[0].date[:10]} to {machine.runs[-1].date[:10]}" if machine.runs else ""
    about = f"{text.counted(len(machine.runs), 'run')} of {text.counted(len(machine.series), 'case')}{dates}."
    columns = ["Change", "Case", "Commits", "Run", "Date", "Before", "After", "After over before"]
    rows = [_change_row(machine, change) for change in machine.changes]
    tables = [Table(columns, rows, searchable=True)] if rows else []
    return Section(name, [about], _chart(machine, name), tables, in_summary=True)


def history_part(history: History) -> Part:
    runs = sum(len(machine.runs) for machine in history.machines)
    return Part(
        "History",
        f"{text.counted(runs, 'run')} on {text.counted(len(history.machines), 'machine')}",
        "",
        [_section(machine) for machine in history.machines],
        headlines=[Finding("Changes over time", history.summary)],
    )
