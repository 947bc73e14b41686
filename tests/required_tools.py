"""What a test does when a tool that it needs could not be installed."""

import os
import shutil

import pytest


def lacks(tool):
    """A named skip, but a failure in CI, where every check must run."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{tool} is not installed")
    pytest.skip(f"{tool} is not installed")


def require_tool(name):
    return shutil.which(name) or lacks(name)
