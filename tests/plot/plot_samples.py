"""Inputs for the report's tests, and ways to run the script and read what it wrote."""

import importlib
import json
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

from required_tools import lacks

ROOT = Path(__file__).parents[2]

# Active in HTML, Markdown, matplotlib, Jinja, a spreadsheet and a path, and too long for any label.
ODD_NAME = "=1+1 <b id=odd>'\"&amp;</b></script> [l](x) *e* | $\\frac$ {{7*7}} ../é漢\n" + "W" * 60


def require_module(name):
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        return lacks(name)


def sample(name):
    """Files of format 1, which every release must open. Their times are made up and their rows left out."""
    return json.loads((Path(__file__).parent / "samples" / f"{name}.json").read_text(encoding="utf-8"))


def renamed(document, *names):
    text = json.dumps(document)
    for name in names:
        text = text.replace(name, json.dumps(ODD_NAME)[1:-1])
    return json.loads(text)


def with_trouble(results):
    """A failed, a skipped and an unmeasured case, a loss for tuned, and a warning."""
    for status, reason in (("failed", "record 7 lost a field"), ("skipped", "needs 9 TiB"), ("pending", "")):
        case = {"workload": "sort", "record": "u32_32", "layout": "aos", "tier": "stock", "keys": "uniform"}
        case |= {"method": f"stock_{status}", "n": 5, "status": status, "reason": reason}
        results["cases"].append(case | {"name": f"the {status} case"})
    for cell in results["verdicts"]["cells"]:
        cell["loses"] = False
    results["verdicts"]["cells"][0] |= {"loses": True, "speedup": [0.437, 0.42, 0.45]}
    results["context"]["warnings"] = ["The GPU was throttled."]
    return results


def saved(folder, *documents):
    paths = [folder / f"input{i}.json" for i in range(len(documents))]
    for path, document in zip(paths, documents, strict=True):
        path.write_text(json.dumps(document), encoding="utf-8")
    return paths


def plot(*arguments):
    command = [sys.executable, ROOT / "scripts/plot.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def report(folder, *documents):
    """Returns the folder of the report."""
    done = plot(*saved(folder, *documents), "--out", folder / "out")
    assert (done.returncode, done.stderr) == (0, "")
    return folder / "out"


class Page(HTMLParser):
    """The words and the elements of some HTML."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.pieces = [], []
        self.feed(html)
        self.text = " ".join(" ".join(self.pieces).split())

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.pieces.append(data)
