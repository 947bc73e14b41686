"""The order of the report. A new section is one function and one line here."""

from pathlib import Path

from drawing.document import Part
from drawing.formats import File
from drawing.formats.results import Results
from drawing.formats.tracking import Comparison, History
from drawing.sections import advice, costs, layouts, ledger, questions, speed, tuned, winners
from drawing.sections.comparison import comparison_part
from drawing.sections.history import history_part
from drawing.sections.machines import machines_part, named_runs
from drawing.selection import source_line

_RUN_SECTIONS = [
    winners.winners_section,
    speed.speedup_section,
    tuned.tuned_section,
    tuned.targets_section,
    speed.keys_section,
    costs.bandwidth_section,
    costs.scratch_section,
    costs.break_even_section,
    layouts.layouts_section,
    ledger.untimed_section,
    ledger.cases_section,
    ledger.machine_section,
]


def _lead_with_sort(results: Results) -> None:
    """Sections follow the order of these lists, and a run may have measured max first."""
    verdicts = results.verdicts
    results.timed.sort(key=lambda case: case.workload != "sort")
    verdicts.headlines.sort(key=lambda headline: headline.winner.baseline.workload != "sort")
    verdicts.winners.sort(key=lambda winner: winner.baseline.workload != "sort")
    verdicts.cells.sort(key=lambda cell: cell.tuned.workload != "sort")
    verdicts.break_even.sort(key=lambda entry: entry.to.workload != "sort")


def _run_part(name: str, results: Results) -> Part:
    context = results.context
    headlines = [winners.headline_finding(headline) for headline in results.verdicts.headlines]
    if results.advice:
        headlines, asked = advice.advice_findings(results.advice), []
        opening = advice.advice_sections(results.advice)
    else:
        asked, opening = questions.question_findings(results), questions.question_sections(results)
    sections = opening + [section(results) for section in _RUN_SECTIONS]
    facts = [context.preset and f"Preset {context.preset}", context.date[:10], ledger.tally(results)]
    subtitle = " · ".join(filter(None, facts))
    return Part(name, subtitle, source_line(context), sections, ledger.alerts(results), headlines, asked)


def outline(files: list[tuple[Path, File]]) -> list[Part]:
    runs = named_runs([(path.name, file) for path, file in files if isinstance(file, Results)])
    for results in runs.values():
        _lead_with_sort(results)
    return [
        *(comparison_part(file) for _, file in files if isinstance(file, Comparison)),
        *([machines_part(runs)] if len(runs) > 1 else []),
        *(_run_part(name, results) for name, results in runs.items()),
        *(history_part(file) for _, file in files if isinstance(file, History)),
    ]
