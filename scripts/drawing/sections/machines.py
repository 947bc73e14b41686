"""Two or more runs side by side."""

from collections import Counter

from drawing import style, text
from drawing.document import Badge, Cell, Chart, Part, Section, Table
from drawing.formats.cases import Timed
from drawing.formats.results import Results
from drawing.panels import Panel
from drawing.panels.rows import Row, Rows
from drawing.scales import extent, time_scale
from drawing.sections.ledger import alerts
from drawing.sections.questions import NOT_MEASURED, TOPICS, claim_score
from drawing.sections.winners import headline_finding
from drawing.selection import (
    Subject,
    contenders,
    grouped,
    headline_subjects,
    input_words,
    look_of,
    machine_name,
    pointer_note,
    subject_title,
    with_main_keys,
)

Runs = dict[str, Results]


def named_runs(files: list[tuple[str, Results]]) -> Runs:
    """By machine, with a number and the file's name where one machine has several runs."""
    names = [machine_name(results.context.backend, results.context.device) for _, results in files]
    uses = Counter(names)
    return {
        name if uses[name] == 1 else f"{name} ({i}: {file})": results
        for i, (name, (file, results)) in enumerate(zip(names, files, strict=True), start=1)
    }


def _verdict_table(runs: Runs) -> Table:
    rows: dict[str, list[Cell]] = {}
    for column, results in enumerate(runs.values()):
        for question in results.verdicts.questions:
            for claim in question.comparisons:
                case = claim.points[claim.headline].contender
                row = rows.setdefault(
                    f"{question.id} {claim.id}",
                    [TOPICS.get(question.id, question.question), claim.label, *[NOT_MEASURED] * len(runs)],
                )
                row[2 + column] = claim_score(claim, f" ({case.record}, {text.record_count(case.n)})")
    return Table(["Question", "Comparison", *runs], list(rows.values()))


def _chart(subject: Subject, by_run: dict[str, list[Timed]]) -> Chart | None:
    """At the largest input that every run has."""
    inputs = set.intersection(*({(case.n, case.keys) for case in cases} for cases in by_run.values()))
    if not inputs:
        return None
    shown = {name: [c for c in cases if (c.n, c.keys) == max(inputs)] for name, cases in by_run.items()}
    every = [case for cases in shown.values() for case in cases]
    layouts = style.in_order((case.layout for case in every), style.LAYOUTS)
    x = time_scale("Time", extent(case.seconds for case in every), most=4)
    panels: list[Panel] = []
    for name, cases in shown.items():
        by_layout = grouped(cases, lambda case: case.layout)
        rows = [
            Row(
                style.layout_style(layout).label,
                [(look_of(case), case.seconds) for case in by_layout.get(layout, [])],
                text.duration(min(c.seconds.value for c in by_layout[layout])) if layout in by_layout else "",
            )
            for layout in layouts
        ]
        panels.append(Rows(title=name, x=x, rows=rows, origin=x.limits[0]))
    return Chart(
        "machines-{}-{}".format(*subject),
        f"{subject_title(subject)}: {input_words(every[0])}",
        panels,
        note=f"Shorter is faster. The figure is the layout's best time.{pointer_note(every)}",
    )


def _charts(runs: Runs) -> list[Chart]:
    by_subject: dict[Subject, dict[str, list[Timed]]] = {}
    for name, results in runs.items():
        for subject, cases in contenders(results).items():
            by_subject.setdefault(subject, {})[name] = with_main_keys(cases)
    unfolded = [subject for results in runs.values() for subject in headline_subjects(results)]
    charts = []
    for subject, by_run in by_subject.items():
        if len(by_run) > 1 and (chart := _chart(subject, by_run)):
            chart.folded = subject not in unfolded
            charts.append(chart)
    return charts


def machines_part(runs: Runs) -> Part:
    headlines, warnings = [], []
    for name, results in runs.items():
        warnings += [Badge(f"{name}: {alert.text}", alert.tone) for alert in alerts(results)]
        for headline in results.verdicts.headlines:
            headlines.append(headline_finding(headline))
            headlines[-1].source = name
    table, charts = _verdict_table(runs), _charts(runs)
    if not charts:
        warnings.append(Badge("The runs share no input, so no times are drawn side by side.", "notice"))
    sections = [
        Section("The everyday questions", tables=[table] if table.rows else [], in_summary=True),
        Section("The same input on each machine", charts=charts, in_summary=True),
    ]
    return Part(f"{len(runs)} runs side by side", " · ".join(runs), "", sections, warnings, headlines)
