"""All code passes its linters."""

import subprocess

import pytest

from checks.clang_flags import ROOT, cuda_toolkit
from checks.linters import checks_for, project_files
from required_tools import lacks


@pytest.mark.parametrize("check", checks_for(project_files()), ids=lambda check: check.name)
def test_lint(check):
    if not check.program.exists():
        lacks(check.tool)
    if check.needs_cuda_toolkit and cuda_toolkit() is None:
        pytest.skip("clang-tidy needs a full CUDA toolkit to read CUDA files")
    result = subprocess.run(check.command(), cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        pytest.fail(result.stdout + result.stderr, pytrace=False)
