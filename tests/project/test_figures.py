"""The figures in the docs are those of the committed baselines."""

import gzip
import json
import re

from checks.clang_flags import ROOT

BASELINES = ROOT / "reports/baselines"
QUICK = json.loads((BASELINES / "h100-quick.json").read_text())["verdicts"]
SPEED = json.loads(gzip.decompress((BASELINES / "h100-speed.json.gz").read_bytes()))["verdicts"]
README = (ROOT / "README.md").read_text()
ALGORITHM = (ROOT / "docs/algorithm.md").read_text()


def rows(first_heading):
    table = ALGORITHM.split(f"| {first_heading} |")[1].split("\n\n")[0]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


def ratio(value):
    return f"{value:.2f}x"


def test_the_answers_in_the_readme():
    answers = README.split("## Three everyday questions")[1].split("\n## ")[0]
    ratios = set(re.findall(r"[\d.]+x\b", answers))
    assert ratios
    assert ratios <= set(re.findall(r"[\d.]+x\b", json.dumps(QUICK["questions"])))


def test_the_targets():
    measured = [(ratio(target["measured"]), "yes" if target["met"] else "no") for target in SPEED["targets"]]
    assert sorted((row[2], row[3]) for row in rows("Cells")) == sorted(measured)
    assert f"sorts {measured[0][0]} as fast" in README


def test_the_means_by_size():
    for name, *means in rows("Geometric mean"):
        sizes = [size for size in SPEED["by_size"] if size["workload"] == name.lower()]
        assert means == [ratio(size["speedup"][0]) for size in sizes]


def test_every_losing_cell_is_listed():
    speedups = {
        (f"`{cell['record']}`, `{cell['storage']}`, `{cell['keys']}`", cell["n"]): cell["speedup"][0]
        for cell in SPEED["cells"]
    }
    losing = {name for (name, _), speedup in speedups.items() if speedup < 0.95}
    assert {row[0]: row[1:3] for row in rows("Input")} == {
        name: [ratio(speedups[name, 2**24]), ratio(speedups[name, 2**26])] for name in losing
    }
