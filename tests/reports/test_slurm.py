"""scripts/slurm/sweep.sh against a real one-node Slurm, with its own key and ports on loopback."""

import getpass
import os
import shlex
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from gate_support import PROGRAM, ROOT, SMALL_RUN, layoutbench, load

from required_tools import require_tool

CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={state}/munge.socket
StateSaveLocation={state}
SlurmdSpoolDir={state}/spool
SlurmctldPidFile={state}/slurmctld.pid
SlurmdPidFile={state}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
MailProg=/bin/true
NodeName=node NodeHostname={host} NodeAddr=127.0.0.1 CPUs=3
PartitionName=main Nodes=node Default=YES
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@pytest.fixture
def _slurm(monkeypatch):
    monkeypatch.setenv("PATH", os.environ["PATH"] + ":/usr/sbin")
    for tool in ("munged", "slurmctld", "slurmd", "sbatch"):
        require_tool(tool)
    with ExitStack() as cleanup:

        def start(*command):
            daemon = cleanup.enter_context(subprocess.Popen(command))
            cleanup.callback(daemon.terminate)

        state = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))  # a socket's path must be short
        facts = {"host": socket.gethostname().split(".")[0], "user": getpass.getuser(), "state": state}
        (state / "slurm.conf").write_text(CONFIGURATION.format(ports=[free_port(), free_port()], **facts))
        (state / "cgroup.conf").write_text("CgroupPlugin=cgroup/v1\n")  # v2 would ask systemd for a scope
        monkeypatch.setenv("SLURM_CONF", str(state / "slurm.conf"))
        (state / "munge.key-file").write_bytes(os.urandom(128))
        (state / "munge.key-file").chmod(0o600)

        files = [f"--{name}={state}/munge.{name}" for name in ("socket", "key-file", "pid-file", "seed-file")]
        start("munged", "--foreground", "--force", *files)
        wait_until((state / "munge.socket").exists)
        start("slurmctld", "-D")
        start("slurmd", "-D", "-N", "node")
        wait_until(lambda: output_of("sinfo", "--noheader", "--format=%T") == "idle")
        yield


@pytest.mark.usefixtures("_slurm")
def test_a_sweep_is_merged_once_its_failed_shard_has_run_again_alone(tmp_path):
    calls, broken, folder = tmp_path / "calls", tmp_path / "broken", tmp_path / "my 100% sweep"
    wrapper = tmp_path / "flaky layoutbench"
    wrapper.write_text(
        f'#!/bin/sh\necho "$*" >> {shlex.quote(str(calls))}\n'
        f'case "$*" in *"--shard 1/3"*) test -e {shlex.quote(str(broken))} && exit 9;; esac\n'
        f'exec {shlex.quote(PROGRAM)} "$@"\n'
    )
    wrapper.chmod(0o755)

    def sweep(*arguments):
        calls.write_text("")
        script = [ROOT / "scripts/slurm/sweep.sh", folder, *arguments]
        status = subprocess.run(
            script, cwd=tmp_path, env=os.environ | {"LAYOUTBENCH": str(wrapper)}
        ).returncode
        wait_until(lambda: not output_of("squeue", "--noheader"))
        return status

    assert sweep("3", "--partition=nowhere", "--", *SMALL_RUN) != 0
    broken.touch()
    assert sweep("3", "--time=5", "--", *SMALL_RUN) == 0
    assert "1 shard missing: 1/3" in (folder / "merge.log").read_text()
    assert not (folder / "results.json").exists()
    assert sweep("3", "--", *SMALL_RUN) == 2

    broken.unlink()
    assert sweep() == 0
    run, merge = calls.read_text().splitlines()
    assert ("--shard 1/3" in run, "--resume" in run, merge.startswith("merge")) == (True, False, True)
    verified = [case["name"] for case in load(folder / "results.json")["cases"] if case["status"] == "ok"]
    assert sorted(verified) == sorted(layoutbench("list", *SMALL_RUN).stdout.split())
