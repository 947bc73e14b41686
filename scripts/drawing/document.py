"""The report as data. The HTML and Markdown templates both walk this, so they say the same things."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from drawing.panels import Panel

Tone = Literal["good", "bad", "notice", "plain"]


class Badge(NamedTuple):
    text: str
    tone: Tone


@dataclass
class Finding:
    title: str
    text: str
    badge: Badge | None = None
    figure: str = ""  # set large, for the headlines
    figure_label: str = ""
    source: str = ""  # which run, where there are several
    layout: str = ""
    scores: list[tuple[str, Badge]] = field(default_factory=list)


class Number(NamedTuple):
    """A table cell that sorts by `value` and shows `text`."""

    value: float | None
    text: str


Cell = str | Number | Badge


@dataclass
class Table:
    columns: list[str]
    rows: list[list[Cell]]
    searchable: bool = False

    def is_numeric(self, column: int) -> bool:
        return any(isinstance(row[column], Number) for row in self.rows)


@dataclass
class Chart:
    name: str  # of its files, once made safe and unique
    title: str
    panels: list[Panel]
    note: str = ""
    findings: list[Finding] = field(default_factory=list)  # none, or one to stand above each panel
    folded: bool = False
    columns: int = 3
    source: str = ""  # the machine, printed on the chart so that it survives being pasted


@dataclass
class Section:
    title: str
    paragraphs: list[str] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    badge: Badge | None = None
    facts: dict[str, str] = field(default_factory=dict)
    code: str = ""
    in_summary: bool = False

    def has_content(self) -> bool:
        return bool(self.charts or self.tables or self.facts or self.code)


@dataclass
class Part:
    """All that the report says about one file, or about several machines together."""

    title: str
    subtitle: str
    source: str  # for its charts
    sections: list[Section]
    alerts: list[Badge] = field(default_factory=list)
    headlines: list[Finding] = field(default_factory=list)
    questions: list[Finding] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.sections = [section for section in self.sections if section.has_content()]
        for chart in self.charts():
            chart.source = chart.source or self.source

    def charts(self) -> list[Chart]:
        return [chart for section in self.sections for chart in section.charts]
