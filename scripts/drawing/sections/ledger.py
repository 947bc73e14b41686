"""The ledger of a run: what was not measured, the machine, and every case."""

from drawing import text
from drawing.document import Badge, Cell, Section, Table
from drawing.formats.cases import Case, Timed
from drawing.formats.results import Context, Results
from drawing.sections.cells import count_cell, number_cell, ratio_cell, time_cell
from drawing.selection import grouped

_STATUS = {
    "ok": Badge("verified", "good"),
    "failed": Badge("failed", "bad"),
    "skipped": Badge("skipped", "notice"),
    "pending": Badge("not run", "notice"),
}


def alerts(results: Results) -> list[Badge]:
    """What a reader must know before believing the headlines."""
    context, by_status = results.context, grouped(results.cases, lambda case: case.status)
    found = []
    if failed := by_status.get("failed"):
        words = f"{text.counted(len(failed), 'case')} failed. A failed case has no time and is in no ranking."
        found.append(Badge(words, "bad"))
    if context.backend == "cpu":
        words = "This is a CPU run, on Thrust's OpenMP back end. It says nothing about a GPU"
        found.append(Badge(f"{words}, and leaves out the tuned kernels.", "notice"))
    if pending := by_status.get("pending"):
        words = f"The run is incomplete: {len(pending):,} of {len(results.cases):,} cases were not measured."
        found.append(Badge(f"{words} Its verdicts may change. Finish it with --resume.", "notice"))
    if context.shard.count > 1:
        words = f"This is one of {context.shard.count} shards. Join them with layoutbench merge."
        found.append(Badge(words, "notice"))
    if not results.timed:
        found.append(Badge("No case has a time, so there is nothing to rank.", "notice"))
    return found + [Badge(warning, "notice") for warning in context.warnings]


def tally(results: Results) -> str:
    by_status = grouped(results.cases, lambda case: case.status)
    counts = [f"{len(by_status[status]):,} {b.text}" for status, b in _STATUS.items() if status in by_status]
    words = text.counted(len(results.cases), "case")
    if results.verdicts.cells:
        losses = sum(cell.loses for cell in results.verdicts.cells)
        counts[-1] += f" · tuned loses in {losses} of {text.counted(len(results.verdicts.cells), 'cell')}"
    return f"{words}: {', '.join(counts)}" if counts else words


def untimed_section(results: Results) -> Section:
    """Each failed case by name; the others by reason, since hundreds may share one."""
    rows: list[list[Cell]] = [
        [_STATUS[case.status], count_cell(1), case.reason, case.name]
        for case in results.cases
        if case.status == "failed"
    ]
    others = (case for case in results.cases if case.status in ("skipped", "pending"))
    for (status, reason), cases in grouped(others, lambda case: (case.status, case.reason)).items():
        which = cases[0].name + (f" and {len(cases) - 1:,} more" if len(cases) > 1 else "")
        rows.append([_STATUS[status], count_cell(len(cases)), reason or "The run ended first.", which])
    tables = [Table(["Status", "Cases", "Reason", "Which"], rows)] if rows else []
    return Section("Cases without a time", tables=tables, in_summary=True)


def _facts(context: Context) -> dict[str, str]:
    facts = {
        "Back end": context.backend.upper(),
        "Device": context.device,
        "Measured bandwidth": context.peak_bytes_per_second and text.rate(context.peak_bytes_per_second, "B"),
        "Memory": context.memory_bytes and text.byte_size(context.memory_bytes),
        "L2 cache": context.l2_bytes and text.byte_size(context.l2_bytes),
        "SM clock": context.sm_clock_mhz and f"{context.sm_clock_mhz} MHz",
        "Memory clock": context.memory_clock_mhz and f"{context.memory_clock_mhz} MHz",
        "Host CPUs": context.num_cpus,
        "Driver": context.driver_version,
        "CUDA": context.cuda_version,
        "CCCL": context.cccl_version,
        "layoutbench": context.version,
        "Commit": context.commit,
        "Preset": context.preset,
        "Timing": context.timing,
        "Seed": str(context.seed),
        "Date": context.date,
        "Duration": context.wall_seconds and text.duration(context.wall_seconds),
    }
    return {name: str(value) for name, value in (facts | context.facts).items() if value}


def machine_section(results: Results) -> Section:
    return Section("The machine and the run", facts=_facts(results.context))


def _case_row(case: Case) -> list[Cell]:
    timed = case if isinstance(case, Timed) else None
    counters = [f"{name} {value:g}" for name, value in timed.counters.items() if value] if timed else []
    return [
        *(case.workload, case.record, case.layout, case.method, case.keys, count_cell(case.n)),
        time_cell(timed.seconds.value) if timed else _STATUS[case.status],
        ratio_cell(timed.speedup if timed else None),
        time_cell(timed.host_seconds if timed else None),
        number_cell(timed.records_per_second if timed else None, text.rate),
        number_cell((timed.bandwidth_share or None) if timed else None, text.percent),
        number_cell(timed.scratch_bytes if timed else None, text.byte_size),
        case.reason or ", ".join(counters),
    ]


def cases_section(results: Results) -> Section:
    columns = [
        *("Workload", "Record", "Layout", "Method", "Keys", "Records", "Time", "Speedup", "Host time"),
        *("Throughput", "Bandwidth", "Scratch", "Note"),
    ]
    about = (
        "Times are medians. A speedup is over the baseline of the same input, the fastest idiom on AoS or "
        "else the slowest case, with its 95% confidence interval."
    )
    tables = [Table(columns, [_case_row(case) for case in results.cases], searchable=True)]
    return Section("All cases", [about], tables=tables if results.cases else [])
