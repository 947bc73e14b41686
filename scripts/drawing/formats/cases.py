"""One planned case, and its measurement if it has one."""

from dataclasses import dataclass, field
from typing import Literal

from drawing.decode import Estimate, InputError


@dataclass
class Case:
    name: str
    workload: str
    record: str
    layout: str
    method: str
    tier: str
    keys: str
    n: int
    status: Literal["ok", "skipped", "failed", "pending"]
    reason: str = ""


@dataclass(kw_only=True)
class Timed(Case):
    """A case whose answer was verified. No other has a time."""

    seconds: Estimate
    host_seconds: float
    repetitions: int
    records_per_second: float
    bytes_per_second: float
    scratch_bytes: int
    bandwidth_share: float | None = None
    speedup: Estimate | None = None
    counters: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.seconds.value == 0:
            raise InputError(f"{self.name} has a time of 0")
