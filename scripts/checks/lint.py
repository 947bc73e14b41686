"""Lints the named files, or the whole project. Run it through scripts/lint.sh, which brings the tools."""

import argparse
import subprocess
import sys
from pathlib import Path

from checks.clang_flags import ROOT
from checks.linters import checks_for, project_files


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/lint.sh", description="Lints the named files, or all.")
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--fix", action="store_true", help="reformat, and apply ruff's safe fixes")
    parser.add_argument("--quick", action="store_true", help="leave out clang-tidy")
    arguments = parser.parse_args()

    files = [file.resolve() for file in arguments.files] or project_files()
    failed = [
        check.name
        for check in checks_for(files, fix=arguments.fix)
        if not (arguments.quick and check.tool == "clang-tidy")
        and subprocess.run(check.command(), cwd=ROOT, check=False).returncode != 0
    ]
    for name in failed:
        print(f"failed: {name}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
