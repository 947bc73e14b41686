"""The advise command from end to end, and the code that it prints."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

from advise.conftest import ROOT
from checks.clang_flags import cmake_setting
from required_tools import require_nvcc

EXAMPLES = ROOT / "examples/records"
SPH = ["--record", EXAMPLES / "sph_particle.hpp", "--key", "cell", "--max-of", "density,cell", "--n", 3000]
SPH_MIX = ["--mix", "sort=0.5,drift=2,max"]


def labelled(advice, label):
    (option,) = [option for option in advice["options"] if label in option["labels"]]
    return option


def test_a_step_costs_its_cases_times_the_mix(program):
    results = program.results("advise", *SPH, *SPH_MIX)
    advice = results["advice"]
    assert {case["status"] for case in results["cases"]} == {"ok"}
    assert {option["layout"] for option in advice["options"]} == {"aos", "soa", "aosoa", "pointers"}
    for option in advice["options"]:
        sort, drift, maximum = (results["cases"][index] for index in option["cases"])
        assert [case["workload"] for case in (sort, drift, maximum)] == ["sort", "pass_drift", "max"]
        step = 0.5 * sort["seconds"][0] + 2 * drift["seconds"][0] + maximum["seconds"][0]
        assert option["seconds"][0] == pytest.approx(step, rel=1e-4)
        assert option["peak_bytes"] >= 3000 * 32

    now, best = labelled(advice, "Now"), labelled(advice, "Best")
    assert (now["layout"], now["tier"]) == ("aos", "idiom")
    assert best["speedup"][0] == pytest.approx(advice["from_method"][0] * advice["from_layout"][0], rel=1e-4)


def test_by_default_sorted_records_are_also_read(cpu):
    header = ["--record", Path(__file__).with_name("everything.hpp"), "--key", "health"]
    done = cpu("advise", *header, "--n", 500, "--layout", "aos")
    assert "on the CPU" in done.stdout
    assert "A step is 1 x sort, 1 x read." in done.stdout
    assert "sort_records(" in done.stdout


def test_a_device_function_is_verified_on_every_layout(program):
    header = ["--record", Path(__file__).with_name("everything.hpp")]
    cases = program.results("run", *header, "--workload", "pass_heal,pass_length", "--n", 1000)["cases"]
    assert [case["status"] for case in cases] == ["ok"] * 10


def test_a_pass_that_differs_from_a_plain_array_fails(cpu):
    cpu.write(
        "a.hpp",
        "struct A { std::uint64_t at; };\nLAYOUTBENCH_RECORD(A, at);\n"
        "inline void where(A& a) { a.at = reinterpret_cast<std::uint64_t>(&a); }",
    )
    done = cpu("advise", "--record", "a.hpp", "--mix", "where", "--layout", "aos", "--n", 9, code=1)
    assert "field at of record 0" in done.stdout + done.stderr
    assert "Best" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--mix", "sort=-1"], "NAME=TIMES_PER_STEP"),
        (["--mix", "sort,dirft"], "'dirft' is not sort, max, read, or a function"),
        (["--current", "aso"], "aos, soa"),
        (["--current", "aos:fastest"], "idiom"),
        (["--layout", "aso"], "aos, soa"),
        (["--n", "0"], "no records"),
        (["--current", "aos:tuned"], "needs a GPU"),
    ],
)
def test_mistyped_flags_are_refused(cpu, arguments, cause):
    assert cause in cpu.refusal("advise", *SPH, *arguments)


@pytest.mark.parametrize(
    ("layout", "method"),
    [
        ("aos", "idiom"),
        ("aos", "tuned"),
        ("soa", "stock"),
        ("soa", "tuned"),
        ("aosoa", "stock"),
        ("pointers", "idiom"),
        ("pointers", "stock"),
    ],
)
def test_the_printed_code_compiles_and_is_right(program, layout, method):
    if (program.backend, method) == ("cpu", "tuned"):
        pytest.skip("needs a GPU")
    choice = ["--layout", layout, "--method", method, "--current", f"{layout}:{method}"]
    code = program.results("advise", *SPH, *SPH_MIX, *choice)["advice"]["code"]
    source = program.folder / ("main.cu" if program.backend == "gpu" else "main.cpp")
    source.write_text(code + Path(__file__).with_name("paste_driver.in").read_text())

    _, *flags = shlex.split(code.splitlines()[0].removeprefix("//"))
    if program.backend == "gpu":
        command = [*require_nvcc(), "-arch=native"]
    else:
        cccl = Path(cmake_setting("LAYOUTBENCH_CCCL_DIR"))
        command = [cmake_setting("CMAKE_CXX_COMPILER"), f"-I{cccl}"]
    command += [*flags, *(f"-I{folder}" for folder in (ROOT / "layouts", ROOT / "kernels", EXAMPLES))]
    subprocess.run([*command, source, "-o", program.folder / "pasted"], check=True)
    assert subprocess.run([program.folder / "pasted"], capture_output=True, text=True).stdout == "right\n"


@pytest.mark.parametrize("header", sorted(EXAMPLES.glob("*.hpp")), ids=lambda path: path.stem)
def test_the_command_at_the_top_of_each_example(program, header):
    words = shlex.split(re.search(r"layoutbench (advise .*)", header.read_text())[1])
    words[words.index("--record") + 1] = header
    words[words.index("--n") + 1] = "2000"
    results = program.results(*words, "--layout", "aos")
    assert results["advice"]["keys"] == "custom"
    assert {case["status"] for case in results["cases"]} <= {"ok", "skipped"}
