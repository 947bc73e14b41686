"""What speed costs: memory bandwidth, scratch memory, and converting from one layout to another."""

from drawing import style, text
from drawing.decode import exactly
from drawing.document import Chart, Section
from drawing.formats.cases import Timed
from drawing.formats.results import Results
from drawing.formats.verdicts import BreakEven
from drawing.panels import Panel
from drawing.panels.lines import Lines, Series
from drawing.panels.rows import Row, Rows
from drawing.panels.tiles import Tile, Tiles, spaced_sizes
from drawing.scales import extent, linear_scale, time_scale
from drawing.selection import (
    Subject,
    at_largest_size,
    contenders,
    grouped,
    headline_subjects,
    input_words,
    look_of,
    main_keys,
    pointer_note,
    subject_of,
    subject_title,
)


def _charts(results: Results, name: str, title: str, note: str, panels: dict[Subject, Panel]) -> list[Chart]:
    """One row in view, the headline records first, and the others folded away."""
    ordered = [panels[subject] for subject in style.in_order(panels, headline_subjects(results))]
    first, others = ordered[:3], ordered[3:]
    charts = [
        Chart(name, title, first, note),
        Chart(f"{name}-others", f"{title}: other records", others, note, folded=True),
    ]
    return [chart for chart in charts if chart.panels]


def _bandwidth_panel(cases: list[Timed]) -> Panel:
    by_layout = grouped(cases, lambda case: case.layout)
    rows = []
    for layout in style.in_order(by_layout, style.LAYOUTS):
        shares = {look_of(case): case.bandwidth_share or 0 for case in by_layout[layout]}
        marks = [(look, exactly(share)) for look, share in shares.items()]
        rows.append(Row(style.layout_style(layout).label, marks, text.percent(max(shares.values()))))
    best = max(case.bandwidth_share or 0 for case in cases)
    x = linear_scale("Share of bandwidth", max(best, 1) if best > 0.15 else best, 0.01, "%")
    title = subject_title(subject_of(cases[0]))
    return Rows(title=title, subtitle=input_words(cases[0]), x=x, rows=rows, origin=0, rule=1)


def bandwidth_section(results: Results) -> Section:
    peak = results.context.peak_bytes_per_second
    panels = {
        subject: _bandwidth_panel(at_largest_size(cases))
        for subject, cases in contenders(results).items()
        if any(case.bandwidth_share for case in cases)
    }
    note = (
        f"Useful bytes per second over the {text.rate(peak, 'B')} measured in the same run, at the largest "
        f"size. The figure is the layout's best.{pointer_note(results.timed)}"
    )
    about = "At 100% a method would move only the bytes that the job needs, as fast as the memory allows."
    return Section(
        "Memory bandwidth", [about], _charts(results, "bandwidth", "Share of memory bandwidth", note, panels)
    )


def _scratch_panel(cases: list[Timed]) -> Panel:
    most = max(case.scratch_bytes for case in cases)
    return Lines(
        title=subject_title(subject_of(cases[0])),
        subtitle=input_words(cases[0]),
        x=linear_scale("Scratch memory", most, *text.byte_unit(most / 4)),
        y=time_scale("Time", extent(case.seconds for case in cases)),
        series=[
            Series(look, [(case.scratch_bytes, case.seconds) for case in methods], joined=False)
            for look, methods in grouped(cases, look_of).items()
        ],
    )


def scratch_section(results: Results) -> Section:
    ranked = grouped((case for case in results.timed if case.speedup), subject_of)
    panels = {
        subject: _scratch_panel(at_largest_size(cases))
        for subject, cases in ranked.items()
        if any(case.scratch_bytes for case in cases)
    }
    note = f"A mark for each method at the largest size. Lower left is better.{pointer_note(results.timed)}"
    return Section(
        "Scratch memory", charts=_charts(results, "scratch", "Time against scratch memory", note, panels)
    )


def _route(entry: BreakEven) -> tuple[str, str]:
    # A zip is stored as SoA, so that is what a conversion makes.
    source, destination = (style.layout_style(style.storage(c.layout)).label for c in (entry.from_, entry.to))
    return source, f"to {destination}"


def _break_even_panel(all_entries: list[BreakEven]) -> Panel:
    keys = main_keys(entry.to for entry in all_entries)
    sizes = spaced_sizes(entry.to.n for entry in all_entries if entry.to.keys == keys)
    entries = [entry for entry in all_entries if entry.to.keys == keys and entry.to.n in sizes]
    routes = sorted({_route(entry) for entry in entries})
    tiles = {}
    for place, rivals in grouped(entries, lambda e: (routes.index(_route(e)), sizes.index(e.to.n))).items():
        entry = min(rivals, key=lambda rival: rival.conversion.seconds.value)
        layouts = [] if entry.steps is None else [style.storage(entry.to.layout)]
        tiles[place] = Tile(layouts, text.calls_to_pay(entry.steps))
    return Tiles(
        title=subject_title(subject_of(entries[0].to)),
        subtitle="Calls until one conversion has paid",
        sizes=sizes,
        rows=routes,
        tiles=tiles,
    )


def break_even_section(results: Results) -> Section:
    by_subject = grouped(results.verdicts.break_even, lambda entry: subject_of(entry.to))
    panels = {subject: _break_even_panel(entries) for subject, entries in by_subject.items()}
    note = (
        "The fastest conversion's time over the time saved in each call, with the fastest method on each "
        'side. "never": the new layout is slower, or too close to call.'
    )
    return Section(
        "When converting pays", charts=_charts(results, "break-even", "Conversion break-even", note, panels)
    )
