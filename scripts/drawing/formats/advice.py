"""What `advise` adds to a results file."""

from dataclasses import dataclass, field

from drawing.decode import Estimate


@dataclass
class Option:
    layout: str
    tier: str
    method: str
    seconds: Estimate  # for one step of the user's mix
    speedup: Estimate  # over what the user has now
    peak_bytes: int
    labels: list[str] = field(default_factory=list)
    parts: dict[str, float] = field(default_factory=dict)
    convert_seconds: float | None = None
    steps: float | None = None


@dataclass
class Summary:
    heading: str
    lines: list[str]  # the first is the verdict


@dataclass
class Advice(Summary):
    options: list[Option]
    mix: dict[str, float]
    too_close: bool = False
    code: str = ""
    others: list[Summary] = field(default_factory=list)  # for other sizes and kinds of keys
