"""Chooses which cases a chart shows, and puts their names into words."""

import re
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from drawing import style, text
from drawing.formats.cases import Case, Timed
from drawing.formats.results import Context, Results
from drawing.panels import Look

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

Subject = tuple[str, str]  # workload and record


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def subject_of(case: Case) -> Subject:
    return case.workload, case.record


def look_of(case: Case) -> Look:
    return Look(case.layout, case.tier)


def contenders(results: Results) -> dict[Subject, list[Timed]]:
    """The fastest method of each layout and tier on each input, in the order of the legend."""
    ranked = [case for case in results.timed if case.speedup]
    rivals = grouped(ranked, lambda case: (subject_of(case), case.keys, case.n, look_of(case)))
    best = [min(cases, key=lambda case: case.seconds.value) for cases in rivals.values()]
    layouts = style.in_order((case.layout for case in best), style.LAYOUTS)
    tiers = style.in_order((case.tier for case in best), style.TIERS)
    return {
        subject: sorted(cases, key=lambda case: (tiers.index(case.tier), layouts.index(case.layout), case.n))
        for subject, cases in grouped(best, subject_of).items()
    }


def main_keys(cases: Iterable[Case]) -> str:
    return style.in_order((case.keys for case in cases), ["uniform"])[0]


def with_main_keys(cases: list[Timed]) -> list[Timed]:
    keys = main_keys(cases)
    return [case for case in cases if case.keys == keys]


def at_largest_size(cases: list[Timed]) -> list[Timed]:
    cases = with_main_keys(cases)
    largest = max(case.n for case in cases)
    return [case for case in cases if case.n == largest]


def headline_subjects(results: Results) -> list[Subject]:
    return [subject_of(headline.winner.baseline) for headline in results.verdicts.headlines]


def pointer_note(cases: Iterable[Case]) -> str:
    ranked = (case for case in cases if case.workload == "sort")
    needed = any(not style.layout_style(case.layout).moves_records for case in ranked)
    return " " + style.POINTER_NOTE if needed else ""


def workload_title(workload: str) -> str:
    words = re.sub("^pass_", "pass ", workload)
    return words[:1].upper() + words[1:]


def subject_title(subject: Subject) -> str:
    workload, record = subject
    return f"{workload_title(workload)} of {record}"


def keys_words(keys: str) -> str:
    return "your data" if keys == "data" else f"{keys} keys"


def input_words(case: Case) -> str:
    return f"{text.record_count(case.n)} record{'' if case.n == 1 else 's'}, {keys_words(case.keys)}"


def case_words(case: Case) -> str:
    return f"{style.layout_style(case.layout).label} with {case.method}"


def machine_name(backend: str, device: str) -> str:
    return f"CPU run on {device}" if backend == "cpu" else device


def source_line(context: Context) -> str:
    cuda = context.backend == "gpu" and context.cuda_version
    words = [
        machine_name(context.backend, context.device),
        cuda and f"CUDA {context.cuda_version}",
        context.cccl_version and f"CCCL {context.cccl_version}",
        {"warm": "warm cache", "graph": "timed in CUDA graphs"}.get(context.timing),
    ]
    return " · ".join(word for word in words if word)
