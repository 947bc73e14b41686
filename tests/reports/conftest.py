import pytest


@pytest.fixture(autouse=True)
def _one_thread(monkeypatch):
    """Tests run side by side, and OpenMP threads that share a core mostly wait for each other."""
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
