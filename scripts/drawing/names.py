"""Case names as `compare` and `history` give them. They may also come from any other benchmark."""

import re

from drawing import text
from drawing.panels import Look

_CASE_NAME = re.compile(
    r"(?P<workload>[^/]+)/record:(?P<record>[^/]*)/layout:(?P<layout>[^/]+)"
    r"/method:(?P<method>(?P<tier>idiom|stock|tuned)[^/]*)/keys:(?P<keys>[^/]*)/n:(?P<n>\d{1,20})"
)


def name_look(name: str) -> Look:
    parts = _CASE_NAME.match(name)
    return Look(parts["layout"], parts["tier"]) if parts else Look()


def name_halves(name: str) -> tuple[str, str]:
    """The input, and how it was run. A foreign name has only a first half."""
    if not (parts := _CASE_NAME.match(name)):
        return name, ""
    size = text.record_count(int(parts["n"]))
    return (
        f"{parts['workload']} {parts['record']} {parts['keys']} {size}",
        f"{parts['layout']} {parts['method']}",
    )
