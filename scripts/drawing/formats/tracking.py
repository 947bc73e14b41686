"""What `compare --json` and `history --json` write."""

from dataclasses import dataclass
from typing import Any, Literal

from drawing.decode import Decoder, Estimate, InputError


@dataclass
class Side:
    file: str
    backend: str = ""
    device: str = ""
    commit: str = ""
    date: str = ""


@dataclass
class ComparedCase:
    name: str
    change: Literal["failed", "lost", "skipped", "slower", "unsure", "same", "faster", "new"]
    old: float | None = None
    new: float | None = None
    ratio: Estimate | None = None
    note: str = ""


@dataclass
class Comparison:
    old: Side
    new: Side
    passed: bool
    summary: str
    notes: list[str]
    threshold: float
    relative: bool
    cases: list[ComparedCase]


@dataclass
class Run:
    date: str
    commit: str


@dataclass
class Trend:
    name: str
    seconds: list[float | None]


@dataclass
class Change:
    series: int
    kind: str
    from_: int
    to: int
    commits: str
    before: float
    after: float
    ratio: Estimate


@dataclass
class Machine:
    backend: str
    device: str
    timing: str
    runs: list[Run]
    series: list[Trend]
    changes: list[Change]

    def __post_init__(self) -> None:
        runs = len(self.runs)
        if any(len(trend.seconds) != runs for trend in self.series):
            raise InputError(f"a series of {self.device} does not have one time for each run")
        if any(c.series >= len(self.series) or max(c.from_, c.to) >= runs for c in self.changes):
            raise InputError(f"a change on {self.device} names a run or series that is not there")


@dataclass
class History:
    summary: str
    machines: list[Machine]


def read_comparison(document: Any) -> Comparison:
    return Decoder().read(Comparison, document, "")


def read_history(document: Any) -> History:
    return Decoder().read(History, document, "")
