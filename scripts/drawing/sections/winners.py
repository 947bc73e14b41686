"""Who wins: the headlines, and maps over record size and count."""

from collections.abc import Iterator

from drawing import style, text
from drawing.document import Chart, Finding, Section
from drawing.formats.results import Results
from drawing.formats.verdicts import Headline, Ranking, Winner
from drawing.panels import Panel
from drawing.panels.tiles import Tile, Tiles, spaced_sizes
from drawing.selection import case_words, grouped, input_words, keys_words, main_keys, workload_title


def _label(layout: str) -> str:
    return style.layout_style(style.storage(layout)).label


def _sentences(headline: Headline) -> Iterator[str]:
    best, pointers = headline.winner.any, headline.winner.pointers
    case, (first, *tied) = best.case, map(_label, best.layouts)
    time = text.duration(case.seconds.value)
    yield f"{case_words(case)} takes {time} on {case.record} ({input_words(case)})."
    if tied:
        yield f"It is too close to call against {text.listed(tied)}."
    elif best.runner_up and best.margin:
        rival = _label(best.runner_up.layout)
        yield f"That is {text.times(best.margin.value)} as fast as the next layout, {rival}."
    else:
        yield "No other layout is ranked against it."
    if headline.of > 1 and best.runner_up:
        yield f"{first} wins or ties on {headline.won} of {headline.of} inputs."
    if pointers and pointers.case is case:
        yield "It sorts only the pointers and moves no object."
    elif pointers:
        time = text.duration(pointers.case.seconds.value)
        yield f"Sorting only pointers, which moves no object, takes {time}."


def headline_finding(headline: Headline) -> Finding:
    best, baseline = headline.winner.any, headline.winner.baseline
    names = [_label(layout) for layout in best.layouts]
    winners = names[0] if len(names) == 1 else f"{text.listed(names)} tie"
    if len(names) > 3:
        winners = f"{len(names)} layouts tie"
    finding = Finding(
        f"{workload_title(best.case.workload)}: {winners}",
        " ".join(_sentences(headline)),
        figure=text.times(best.speedup.value),
        figure_label=f"over {case_words(baseline)}",
        layout=best.layouts[0],
    )
    if best.case is baseline:
        finding.figure, finding.figure_label = text.duration(baseline.seconds.value), "per call"
    return finding


def _record_rows(results: Results, names: list[str]) -> dict[str, tuple[str, str]]:
    """Each record's label, smallest record first."""
    sizes = {name: results.records[name].bytes if name in results.records else 0 for name in names}
    return {name: (name, f"{sizes[name]} bytes") for name in sorted(sizes, key=sizes.__getitem__)}


def _map(results: Results, title: str, rankings: list[Ranking], winners: list[Winner]) -> Panel:
    rows = _record_rows(results, [winner.baseline.record for winner in winners])
    records, sizes = list(rows), spaced_sizes(winner.baseline.n for winner in winners)
    tiles = {
        (records.index(ranking.case.record), sizes.index(ranking.case.n)): Tile(
            style.in_order(ranking.layouts, style.LAYOUTS), text.short_times(ranking.speedup.value)
        )
        for ranking in rankings
        if ranking.case.n in sizes
    }
    return Tiles(title=title, sizes=sizes, rows=list(rows.values()), tiles=tiles)


def _chart(results: Results, workload: str, all_winners: list[Winner]) -> Chart:
    keys = main_keys(winner.baseline for winner in all_winners)
    winners = [winner for winner in all_winners if winner.baseline.keys == keys]
    rankings = {
        "With idioms only": [winner.idiom for winner in winners if winner.idiom],
        "With Thrust and CUB only": [winner.stock for winner in winners if winner.stock],
        "With any method": [winner.any for winner in winners],
    }
    if rankings["With any method"] == rankings["With Thrust and CUB only"]:
        del rankings["With any method"]
    apart = (
        " Pointer layouts move no object and are not ranked here."
        if any(winner.pointers and winner.pointers.case is not winner.any.case for winner in winners)
        else ""
    )
    return Chart(
        f"winners-{workload}",
        f"The fastest layout for {workload}, {keys_words(keys)}",
        [_map(results, title, ranked, winners) for title, ranked in rankings.items() if ranked],
        note="A split tile is a tie. The figure is the winner's speedup over the baseline of that input. "
        f"Zip counts as SoA, whose storage it shares.{apart}",
    )


def winners_section(results: Results) -> Section:
    by_workload = grouped(results.verdicts.winners, lambda winner: winner.baseline.workload)
    charts = [_chart(results, workload, winners) for workload, winners in by_workload.items()]
    return Section("Which layout wins where", charts=charts, in_summary=True)
