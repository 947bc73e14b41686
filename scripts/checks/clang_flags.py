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
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    return {entry["file"]: entry["command"] for entry in entries}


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
def _host_compiler_headers() -> str:
    """Where omp.h is, which the packaged clang-tidy lacks."""
    query = [cmake_setting("CMAKE_CXX_COMPILER"), "-print-file-name=include"]
    return subprocess.check_output(query, text=True).strip()


def clang_flags(file: Path) -> list[str]:
    flags = ["-std=c++20", "-isystem", cmake_setting("LAYOUTBENCH_CCCL_DIR")]
    flags += ["-idirafter", _host_compiler_headers()]
    flags += [f"-I{ROOT / room}" for room in (".", "layouts", "kernels")]
    flags += _flags_of_nearest_unit(file)
    if file.suffix in CUDA_SUFFIXES:
        return [*flags, "-x", "cuda", "--cuda-host-only", f"--cuda-path={cuda_toolkit()}"]
    return [*flags, "-x", "c++", "-fopenmp", "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP"]
