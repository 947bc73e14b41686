"""The flags with which clang-tidy parses a file.

Clang cannot read nvcc's command lines and headers have none, so only the definitions and include
folders are taken from the build.
"""

import json
import os
import re
import shlex
import subprocess
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
CUDA_SUFFIXES = (".cu", ".cuh")


def cmake_setting(name: str) -> str:
    match = re.search(rf"^{name}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.MULTILINE)
    return match[1] if match else ""


def cuda_toolkit() -> Path | None:
    """The toolkit, if it has all that clang needs: its CUDA mode always includes one header of cuRAND."""
    root = Path(cmake_setting("LAYOUTBENCH_CUDA_ROOT"))
    return root if (root / "include/curand_mtgp32_kernel.h").is_file() else None


@cache
def _commands() -> dict[str, str]:
    """By source file. One that CMake made of several sources gives its command to each of them."""
    commands: dict[str, str] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        parts = (
            re.findall(r'#include "(.+)"', unit.read_text()) if unit.parent.name == "Unity" else [str(unit)]
        )
        commands |= dict.fromkeys(parts, entry["command"])
    return commands


def _flags_of_nearest_unit(file: Path) -> list[str]:
    nearest = max(_commands(), key=lambda unit: len(os.path.commonpath([unit, file])))
    words = iter(shlex.split(_commands()[nearest]))
    flags = []
    for word in words:
        if word == "-isystem":
            flags += [word, next(words)]
        elif word.startswith("-isystem="):
            flags += word.split("=", 1)
        elif word.startswith(("-D", "-I")) and not word.startswith("-DTHRUST_DEVICE_SYSTEM"):
            flags.append(word)
    return flags


@cache
def _standard_library() -> list[str]:
    """Clang would take the system's GCC headers, not the build's, and the packaged one has no omp.h."""
    query = [cmake_setting("CMAKE_CXX_COMPILER"), "-print-libgcc-file-name"]
    folder = Path(subprocess.check_output(query, text=True).strip()).parent
    return [f"--gcc-install-dir={folder}", "-idirafter", str(folder / "include")]


def clang_flags(file: Path) -> list[str]:
    flags = ["-isystem", cmake_setting("LAYOUTBENCH_CCCL_DIR"), *_standard_library()]
    flags += [f"-I{ROOT / room}" for room in (".", "layouts", "kernels")]
    flags += _flags_of_nearest_unit(file)
    if file.suffix in CUDA_SUFFIXES:
        return [*flags, "-std=c++20", "-x", "cuda", "--cuda-host-only", f"--cuda-path={cuda_toolkit()}"]
    return [*flags, "-std=c++23", "-x", "c++", "-fopenmp", "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP"]
