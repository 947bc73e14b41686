"""Every layout and tier against the size of the input, and against the kind of keys."""

from collections.abc import Iterator

from drawing import style, text
from drawing.document import Chart, Section
from drawing.formats.cases import Timed
from drawing.formats.results import Results
from drawing.panels import Panel
from drawing.panels.lines import Lines, Series
from drawing.panels.rows import Row, Rows
from drawing.scales import category_scale, extent, ratio_scale, size_scale, time_scale
from drawing.selection import (
    case_words,
    contenders,
    grouped,
    headline_subjects,
    input_words,
    keys_words,
    look_of,
    pointer_note,
    subject_of,
    subject_title,
    with_main_keys,
)

_TIER_MEANINGS = {
    "idiom": "What people write first",
    "stock": "The best of Thrust and CUB",
    "tuned": "layoutbench's own kernels",
}
_KINDS_OF_KEYS = ["uniform", "narrow", "few", "zipf", "clustered", "nearly_sorted", "sorted", "reversed"]


def _tiers(cases: list[Timed]) -> Iterator[tuple[str, str, list[list[Timed]]]]:
    """Each tier's title and subtitle, and its cases by layout."""
    for tier, of_tier in grouped(cases, lambda case: case.tier).items():
        layouts = list(grouped(of_tier, look_of).values())
        yield style.tier_style(tier).label, _TIER_MEANINGS.get(tier, ""), layouts


def _end_label(case: Timed) -> str:
    layout = style.layout_style(case.layout)
    return layout.short or layout.label


def _speedup_panels(cases: list[Timed]) -> Iterator[Panel]:
    ratios = extent(case.speedup for case in cases if case.speedup)
    sizes = {case.n for case in cases}
    for title, subtitle, layouts in _tiers(cases):
        if len(sizes) == 1:
            rows = [
                Row(style.layout_style(case.layout).label, [(look_of(case), ratio)], text.times(ratio.value))
                for (case,) in layouts
                if (ratio := case.speedup)
            ]
            yield Rows(title=title, subtitle=subtitle, x=ratio_scale("Speedup", ratios, most=5), rows=rows)
        else:
            series = [
                Series(
                    look_of(line[0]),
                    [(case.n, case.speedup) for case in line if case.speedup],
                    end_label=_end_label(line[-1]) if line[-1].n == max(sizes) else "",
                )
                for line in layouts
            ]
            x, y = size_scale(sizes), ratio_scale("Speedup over baseline", ratios)
            yield Lines(
                title=title,
                subtitle=subtitle,
                x=x,
                y=y,
                series=series,
                baseline=True,
                baseline_label="baseline",
                height=2.7,
            )


def _baseline_words(results: Results, shown: Timed) -> str:
    baselines = (winner.baseline for winner in results.verdicts.winners)
    names = [case_words(b) for b in baselines if (subject_of(b), b.keys) == (subject_of(shown), shown.keys)]
    return " or ".join(dict.fromkeys(names))


def speedup_section(results: Results) -> Section:
    charts, unfolded = [], headline_subjects(results)
    for subject, all_cases in contenders(results).items():
        cases = with_main_keys(all_cases)
        first = cases[0]
        shown = input_words(first) if all(case.n == first.n for case in cases) else keys_words(first.keys)
        charts.append(
            Chart(
                "speedup-{}-{}".format(*subject),
                f"{subject_title(subject)}: speedup, {shown}",
                list(_speedup_panels(cases)),
                note=f"The baseline, the rule at 1{text.TIMES}, is {_baseline_words(results, first)}. "
                f"Bands are 95% confidence intervals.{pointer_note(cases)}",
                folded=subject not in unfolded,
            )
        )
    about = "Within a panel only the layout differs; from panel to panel, only the method."
    return Section("Speedup by layout and method", [about], charts)


def _keys_panels(cases: list[Timed]) -> Iterator[Panel]:
    kinds = style.in_order((case.keys for case in cases), _KINDS_OF_KEYS)
    x = category_scale("Keys (kind)", kinds)
    y = time_scale("Time", extent(case.seconds for case in cases))
    for title, subtitle, layouts in _tiers(cases):
        series = [
            Series(look_of(line[0]), sorted((kinds.index(case.keys), case.seconds) for case in line))
            for line in layouts
        ]
        yield Lines(title=title, subtitle=subtitle, x=x, y=y, series=series, slanted=True, fanned=True)


def keys_section(results: Results) -> Section:
    charts, unfolded = [], headline_subjects(results)
    for subject, all_cases in contenders(results).items():
        by_size = grouped(all_cases, lambda case: case.n)
        kinds, n = max((len({case.keys for case in cases}), n) for n, cases in by_size.items())
        if kinds > 1:
            charts.append(
                Chart(
                    "keys-{}-{}".format(*subject),
                    f"{subject_title(subject)}: time by kind of keys, {text.record_count(n)} records",
                    list(_keys_panels(by_size[n])),
                    note=f"Lower is faster. Bands are 95% confidence intervals.{pointer_note(by_size[n])}",
                    folded=subject not in unfolded,
                )
            )
    return Section("The effect of the keys", ["A flat line is a method that the keys do not affect."], charts)
