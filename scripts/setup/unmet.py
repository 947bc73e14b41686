"""Prints the lines of the given requirement files that this Python does not meet.

It runs before anything is installed, so it can use only the standard library.
"""

import re
import sys
from importlib import metadata
from pathlib import Path

REQUIREMENT = re.compile(r"^([\w-]+)(==|>=)([\d.]+)$", re.MULTILINE)


def numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


def is_met(name: str, relation: str, wanted: str) -> bool:
    try:
        installed = metadata.version(name)
    except metadata.PackageNotFoundError:
        return False
    return installed == wanted if relation == "==" else numbers(installed) >= numbers(wanted)


if __name__ == "__main__":
    for file in sys.argv[1:]:
        for requirement in REQUIREMENT.findall(Path(file).read_text()):
            if not is_met(*requirement):
                print("".join(requirement))
