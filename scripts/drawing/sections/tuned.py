"""`tuned` against the best stock method on the same storage: every cell, the losses, and the targets."""

from drawing import text
from drawing.document import Badge, Cell, Chart, Number, Section, Table
from drawing.formats.results import Results
from drawing.formats.verdicts import Target, TunedCell
from drawing.panels import WIDE, Look, Panel
from drawing.panels.lines import Lines, Series
from drawing.scales import ratio_scale, size_scale
from drawing.sections.cells import count_cell, ratio_cell, time_cell
from drawing.selection import grouped, workload_title


def _panel(results: Results, workload: str, cells: list[TunedCell]) -> Panel:
    means = [(size.n, size.speedup) for size in results.verdicts.by_size if size.workload == workload]
    series = [Series(Look(), means, end_label="mean", marked=False)] if means else []
    series += [
        Series(Look(storage), [(cell.tuned.n, cell.speedup) for cell in of_storage], faint=True, joined=False)
        for storage, of_storage in grouped(cells, lambda cell: cell.storage).items()
    ]
    losses = sum(cell.loses for cell in cells)
    return Lines(
        title=workload_title(workload),
        subtitle=f"Slower beyond a tie in {losses} of {text.counted(len(cells), 'cell')}",
        x=size_scale(cell.tuned.n for cell in cells),
        y=ratio_scale("Speedup over best stock", [cell.speedup.value for cell in cells]),
        series=series,
        baseline=True,
        fanned=True,
        width=WIDE,
    )


def _loss_row(cell: TunedCell) -> list[Cell]:
    case = cell.tuned
    return [
        *(case.workload, case.record, cell.storage, case.keys, count_cell(case.n)),
        *(time_cell(case.seconds.value), cell.stock.method, time_cell(cell.stock.seconds.value)),
        ratio_cell(cell.speedup),
    ]


def tuned_section(results: Results) -> Section:
    cells = results.verdicts.cells
    section = Section("Tuned against best stock", in_summary=True)
    if not cells:
        return section
    by_workload = grouped(cells, lambda cell: cell.tuned.workload)
    section.charts = [
        Chart(
            "tuned",
            "The tuned kernels against the best of Thrust and CUB",
            [_panel(results, workload, of_workload) for workload, of_workload in by_workload.items()],
            note="Each mark is a cell: one record, storage, kind of keys and size. The line is their "
            f"geometric mean. Below the rule at 1{text.TIMES}, tuned is slower.",
        )
    ]
    losses = sorted((cell for cell in cells if cell.loses), key=lambda cell: cell.speedup.value)
    total = text.counted(len(cells), "cell")
    if losses:
        section.paragraphs.append(f"Tuned loses in {len(losses)} of {total}, listed below, worst first.")
        columns = [
            "Workload",
            "Record",
            "Storage",
            "Keys",
            "Records",
            "Tuned",
            "Best stock",
            "Stock",
            "Speedup",
        ]
        section.tables.append(Table(columns, [_loss_row(cell) for cell in losses]))
    else:
        least = text.times(min(cell.speedup.value for cell in cells))
        section.paragraphs.append(f"Tuned loses in none of {total}. Its least speedup is {least}.")
    if slow_path := sum(case.counters.get("oversized_buckets", 0) > 0 for case in results.timed):
        section.paragraphs.append(
            f"In {text.counted(slow_path, 'case')} some buckets took the sort's slow path: "
            "filter the table of all cases by oversized_buckets."
        )
    return section


def _target_row(target: Target) -> list[Cell]:
    goal = f"{'at most' if target.at_most else 'at least'} {target.goal:g}{text.TIMES}"
    return [
        target.what,
        Number(target.goal, goal),
        Number(target.measured, text.times(target.measured)),
        Number(target.cells, f"{target.cells:,}"),
        Badge("Met", "good") if target.met else Badge("Missed", "bad"),
    ]


def targets_section(results: Results) -> Section:
    """The targets are set for the matrix of the `speed` preset, and mean little on a part of it."""
    rows = [_target_row(target) for target in results.verdicts.targets if results.context.preset == "speed"]
    tables = [Table(["Target", "Goal", "Measured", "Cells", "Result"], rows)] if rows else []
    return Section("Speed targets", tables=tables, in_summary=True)
