"""A git branch that holds the history, read and written without touching the checkout."""

import os
import random
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

ATTEMPTS = 6
NO_SUCH_REF = 2
AUTHOR = ["-c", "user.name=layoutbench", "-c", "user.email=layoutbench@users.noreply.github.com"]


class HistoryBranch:
    """Works through the checkout's own remote and credentials, with a private index and work tree."""

    def __init__(self, name: str, scratch: Path) -> None:
        self.ref = f"refs/heads/{name}"
        self.folder = scratch / "branch"
        self.index = scratch / "index"

    def fetch(self) -> str | None:
        """Fills the folder. Returns the branch's commit, or None if there is no branch yet."""
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir()
        self.index.unlink(missing_ok=True)
        try:
            self._git("ls-remote", "--exit-code", "origin", self.ref)
        except subprocess.CalledProcessError as error:
            if error.returncode == NO_SUCH_REF:
                return None
            raise
        self._git("fetch", "--quiet", "--no-tags", "--depth=1", "origin", self.ref)
        commit = self._git("rev-parse", "FETCH_HEAD")
        self._git(f"--work-tree={self.folder}", "read-tree", "-u", "--reset", commit)
        return commit

    def publish(self, change: Callable[[], None], message: str) -> None:
        """Applies `change` to the folder and pushes it. If another job pushed first, starts over."""
        for attempt in range(1, ATTEMPTS + 1):
            parent = self.fetch()
            change()
            self._git(f"--work-tree={self.folder}", "add", "--all", "--force", ":/")
            parents = ["-p", parent] if parent else []
            commit = self._git(*AUTHOR, "commit-tree", self._git("write-tree"), *parents, "-m", message)
            try:
                self._git("push", "--quiet", "origin", f"{commit}:{self.ref}")
            except subprocess.CalledProcessError:
                if attempt == ATTEMPTS:
                    raise
                time.sleep(random.uniform(0, attempt))
            else:
                return

    def _git(self, *arguments: str) -> str:
        environment = os.environ | {"GIT_INDEX_FILE": str(self.index)}
        return subprocess.check_output(["git", *arguments], env=environment, text=True).strip()
