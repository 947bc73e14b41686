"""Which linter reads which file, and with what command."""

import re
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from checks.clang_flags import CUDA_SUFFIXES, ROOT, clang_flags

UNITS = (".cpp", ".cu")
HEADERS = (".hpp", ".cuh")
ROOMS = (".ci", "benchmarks", "cmake", "examples", "kernels", "layouts", "reports", "scripts", "tests")
INCLUDE = re.compile(r'^\s*#\s*include\s*["<](.+?)[">]', re.MULTILINE)


@dataclass(frozen=True)
class Check:
    name: str
    tool: str
    options: tuple[str, ...]
    files: tuple[Path, ...]

    @property
    def program(self) -> Path:
        """The pinned copy beside this Python: another version would find other things."""
        return Path(sysconfig.get_path("scripts")) / self.tool

    @property
    def needs_cuda_toolkit(self) -> bool:
        return self.tool == "clang-tidy" and self.files[0].suffix in CUDA_SUFFIXES

    def command(self) -> list[str]:
        compiler_flags = ["--", *clang_flags(self.files[0])] if self.tool == "clang-tidy" else []
        return [str(self.program), *self.options, *map(str, self.files), *compiler_flags]


def project_files() -> list[Path]:
    return sorted(file for room in ROOMS for file in (ROOT / room).rglob("*") if file.is_file())


def _headers_reached_from(units: list[Path]) -> set[Path]:
    reached: set[Path] = set()
    pending = list(units)
    while pending:
        file = pending.pop()
        for name in INCLUDE.findall(file.read_text()):
            for folder in (file.parent, ROOT, ROOT / "layouts", ROOT / "kernels"):
                if (header := (folder / name).resolve()).is_file() and header not in reached:
                    reached.add(header)
                    pending.append(header)
    return reached


def _clang_tidy_entry_points(cpp: list[Path]) -> list[Path]:
    """Clang-tidy reports on whatever a file includes, so a header that another file reaches needs no run."""
    cuda = [file for file in cpp if file.suffix in CUDA_SUFFIXES]
    # A host file includes CUDA headers only under nvcc, so it does not count for those.
    reached = _headers_reached_from(cuda) | (_headers_reached_from(cpp) - set(cuda))
    return [file for file in cpp if file.suffix in UNITS or file not in reached]


def checks_for(files: list[Path], *, fix: bool = False) -> list[Check]:
    cpp = [file for file in files if file.suffix in UNITS + HEADERS]
    python = [file for file in files if file.suffix == ".py"]
    typed = [file for file in python if not file.is_relative_to(ROOT / "tests")]
    shell = [file for file in files if file.suffix in (".sh", ".sbatch") or file.parent.name == ".ci"]
    checks = [
        Check("clang-format", "clang-format", ("-i",) if fix else ("--dry-run", "--Werror"), tuple(cpp)),
        Check("ruff check", "ruff", ("check", "--quiet", "--fix" if fix else "--no-fix"), tuple(python)),
        Check("ruff format", "ruff", ("format", "--quiet", *(() if fix else ("--diff",))), tuple(python)),
        Check("mypy", "mypy", ("--no-error-summary",), tuple(typed)),
        Check("shellcheck", "shellcheck", ("--external-sources", "--source-path=SCRIPTDIR"), tuple(shell)),
    ]
    checks += [
        Check(f"clang-tidy {file.relative_to(ROOT)}", "clang-tidy", ("--quiet",), (file,))
        for file in _clang_tidy_entry_points(cpp)
    ]
    return [check for check in checks if check.files]
