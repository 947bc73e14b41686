import os
import subprocess
from pathlib import Path

import pytest

from checks.clang_flags import ROOT


@pytest.fixture(scope="session")
def program():
    return Path(os.environ.get("LAYOUTBENCH", ROOT / "build" / "layoutbench"))


@pytest.fixture(scope="session")
def call():
    """Runs a command that must end with `status`, and returns all that it printed."""

    def run(*command, status=0, **options):
        result = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False, **options
        )
        assert result.returncode == status, f"{command}\n{result.stdout}"
        return result.stdout

    return run
