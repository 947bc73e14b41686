"""A results file: what `run`, `merge` and `advise` write."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from drawing.decode import Decoder, InputError
from drawing.formats.advice import Advice
from drawing.formats.cases import Case, Timed
from drawing.formats.verdicts import Verdicts, Winner


@dataclass
class Shard:
    index: int = 0
    count: int = 1


@dataclass
class Context:
    backend: Literal["gpu", "cpu"]
    device: str
    date: str = ""
    num_cpus: int = 0
    driver_version: str = ""
    cuda_version: str = ""
    cccl_version: str = ""
    sm_clock_mhz: int = 0
    memory_clock_mhz: int = 0
    memory_bytes: int = 0
    l2_bytes: int = 0
    peak_bytes_per_second: float = 0
    version: str = ""
    commit: str = ""
    preset: str = ""
    seed: int = 0
    wall_seconds: float = 0
    timing: str = ""
    shard: Shard = field(default_factory=Shard)
    warnings: list[str] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)


@dataclass
class Field:
    name: str
    type: str
    offset: int
    bytes: int


@dataclass
class Record:
    name: str
    bytes: int
    fields: list[Field]
    key: list[str]

    def __post_init__(self) -> None:
        if any(not 0 < part.bytes <= self.bytes - part.offset for part in self.fields):
            raise InputError(f"a field of {self.name} lies outside the record")


@dataclass
class Results:
    context: Context
    records: dict[str, Record]
    cases: list[Case]
    verdicts: Verdicts
    advice: Advice | None

    @cached_property
    def timed(self) -> list[Timed]:
        return [case for case in self.cases if isinstance(case, Timed)]


def read_results(document: dict[str, Any]) -> Results:
    decoder = Decoder()
    entries = decoder.read(list[dict[str, Any]], document.get("cases"), "cases")
    cases = [
        decoder.read(Timed if entry.get("status") == "ok" else Case, entry, f"cases[{i}]")
        for i, entry in enumerate(entries)
    ]
    decoder.lists[Timed] = cases
    verdicts = decoder.read(dict[str, Any], document.get("verdicts"), "verdicts")
    # Headlines refer to winners by index, so the winners are read first.
    winners = decoder.read(list[Winner], verdicts.get("winners"), "verdicts.winners")
    decoder.lists[Winner] = winners
    records = decoder.read(list[Record], document.get("records"), "records")
    return Results(
        decoder.read(Context, document.get("context"), "context"),
        {record.name: record for record in records},
        cases,
        decoder.read(Verdicts, verdicts | {"winners": list(range(len(winners)))}, "verdicts"),
        decoder.read(Advice, document["advice"], "advice") if "advice" in document else None,
    )
