"""What `compare` decided, and the cases that moved."""

from pathlib import PurePath

from drawing import text
from drawing.document import Badge, Cell, Chart, Finding, Part, Section, Table, Tone
from drawing.formats.tracking import ComparedCase, Comparison, Side
from drawing.names import name_halves, name_look
from drawing.panels import WIDE, Panel
from drawing.panels.rows import Row, Rows
from drawing.scales import extent, ratio_scale
from drawing.sections.cells import number_cell, ratio_cell
from drawing.selection import machine_name

_MOST_DRAWN = 12
_TONES: dict[str, Tone] = {
    **dict.fromkeys(["failed", "lost", "skipped", "slower"], "bad"),
    "unsure": "notice",
    "faster": "good",
}


def _panel(title: str, cases: list[ComparedCase], rule: float) -> Panel:
    drawn = [(case, case.ratio) for case in cases[:_MOST_DRAWN] if case.ratio]
    rows = []
    for case, ratio in drawn:
        what, how = name_halves(case.name)
        rows.append(Row(what, [(name_look(case.name), ratio)], f"{ratio.value - 1:+.1%}\n{case.change}", how))
    x = ratio_scale("New over old", [rule, *extent(ratio for _, ratio in drawn)], most=4)
    subtitle = f"{len(rows)} of {text.counted(len(cases), 'case')}"
    return Rows(title=title, subtitle=subtitle, x=x, rows=rows, rule=rule, width=WIDE)


def _charts(comparison: Comparison) -> list[Chart]:
    rose = [case for case in comparison.cases if case.ratio and case.ratio.value >= 1]
    fell = [case for case in comparison.cases if case.ratio and case.ratio.value < 1]
    fell.sort(key=lambda case: (case.change != "faster", case.ratio))
    limit = 1 + comparison.threshold
    sides = (("Largest rises in time", rose, limit), ("Largest falls in time", fell, 1 / limit))
    panels = [_panel(*side) for side in sides if side[1]]
    note = (
        f"The pale rule is the threshold of {comparison.threshold:.1%}. Bands are confidence intervals: "
        "a case is slower only if noise cannot explain it."
    )
    return [Chart("compare", "The cases that moved most", panels, note)] if panels else []


def _table(comparison: Comparison, cases: list[ComparedCase], searchable: bool) -> list[Table]:
    show = text.times if comparison.relative else text.duration
    rows: list[list[Cell]] = [
        [
            *(Badge(case.change, _TONES.get(case.change, "plain")), case.name),
            *(number_cell(case.old, show), number_cell(case.new, show), ratio_cell(case.ratio), case.note),
        ]
        for case in cases
    ]
    return [Table(["Change", "Case", "Old", "New", "New over old", "Note"], rows, searchable)] if rows else []


def _side_words(side: Side) -> str:
    facts = [machine_name(side.backend, side.device), side.commit[:12], side.date[:10]]
    known = ", ".join(fact for fact in facts if fact)
    return PurePath(side.file).name + (f" ({known})" if known else "")


def comparison_part(comparison: Comparison) -> Part:
    failing = [case for case in comparison.cases if _TONES.get(case.change) == "bad"]
    about = ["Each figure is a case's time over that of its stock baseline."] if comparison.relative else []
    sections = [
        Section("What fails the gate", about, tables=_table(comparison, failing, False), in_summary=True),
        Section("What moved", charts=_charts(comparison), in_summary=True),
        Section("All compared cases", about, tables=_table(comparison, comparison.cases, True)),
    ]
    badge = Badge("Passed", "good") if comparison.passed else Badge("Failed", "bad")
    return Part(
        "Comparison of two runs",
        f"Old: {_side_words(comparison.old)} · New: {_side_words(comparison.new)}",
        machine_name(comparison.new.backend, comparison.new.device),
        sections,
        [Badge(note, "notice") for note in comparison.notes],
        [Finding("The regression gate", comparison.summary.removeprefix(f"{badge.text}: "), badge)],
    )
