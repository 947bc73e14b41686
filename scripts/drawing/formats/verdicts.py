"""What the C++ side concluded from the measurements."""

from dataclasses import dataclass
from typing import Literal

from drawing.decode import Estimate, InputError
from drawing.formats.cases import Timed

Verdict = Literal["confirmed", "reversed", "too_close"]


@dataclass
class Ranking:
    case: Timed
    speedup: Estimate
    layouts: list[str]  # those that tie for first
    runner_up: Timed | None = None  # the fastest on another storage
    margin: Estimate | None = None

    def __post_init__(self) -> None:
        if not self.layouts:
            raise InputError(f"the ranking that {self.case.name} leads has no layouts")


@dataclass
class Winner:
    baseline: Timed
    any: Ranking
    idiom: Ranking | None = None
    stock: Ranking | None = None
    pointers: Ranking | None = None


@dataclass
class Headline:
    winner: Winner
    won: int
    of: int


@dataclass
class Point:
    baseline: Timed
    contender: Timed
    speedup: Estimate


@dataclass
class Claim:
    id: str
    label: str
    claim: str
    verdict: Verdict
    text: str
    headline: int
    points: list[Point]
    falls_short: bool = False

    def __post_init__(self) -> None:
        if self.headline >= len(self.points):
            raise InputError(f"the headline of '{self.label}' is not one of its points")


@dataclass
class Question:
    id: str
    question: str
    comparisons: list[Claim]

    def __post_init__(self) -> None:
        if not self.comparisons:
            raise InputError(f"the question '{self.id}' has no comparisons")


@dataclass
class TunedCell:
    stock: Timed
    tuned: Timed
    storage: str
    speedup: Estimate
    loses: bool


@dataclass
class BreakEven:
    conversion: Timed
    from_: Timed
    to: Timed
    steps: float | None = None


@dataclass
class Target:
    what: str
    goal: float
    at_most: bool
    measured: float
    met: bool
    cells: int


@dataclass
class SizeSummary:
    workload: str
    n: int
    speedup: Estimate


@dataclass
class Verdicts:
    winners: list[Winner]
    headlines: list[Headline]
    questions: list[Question]
    cells: list[TunedCell]
    break_even: list[BreakEven]
    targets: list[Target]
    by_size: list[SizeSummary]
