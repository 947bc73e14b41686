"""What the page, the summary and the CSV say."""

import csv
import xml.etree.ElementTree as ET

import pytest
from PIL import Image
from plot_checks import parts_of
from plot_samples import ODD_NAME, Page, renamed, report, require_module, sample, saved, with_trouble

from drawing import text

SHOWN_NAME = " ".join(ODD_NAME.split())


@pytest.fixture(scope="module")
def troubled(tmp_path_factory):
    return report(tmp_path_factory.mktemp("troubled"), with_trouble(sample("results")))


@pytest.fixture(scope="module")
def oddly_named(tmp_path_factory):
    documents = [sample(name) for name in ("advice", "compare", "history")]
    device, record = documents[0]["context"]["device"], documents[0]["records"][0]["name"]
    documents[0]["advice"]["code"] = ODD_NAME + "\n```\n<b id=odd>"
    return report(tmp_path_factory.mktemp("odd"), *(renamed(d, device, record, "u32_32") for d in documents))


def read(path):
    return path.read_text(encoding="utf-8")


def csv_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_header_gives_the_machine_the_winners_and_the_verdicts(troubled):
    results = sample("results")
    header = Page(read(troubled / "report.html").split("</header>")[0]).text
    assert results["context"]["device"] in header
    for headline in results["verdicts"]["headlines"]:
        best = results["verdicts"]["winners"][headline["winner"]]["any"]
        assert text.times(best["speedup"][0]) in header
        assert text.duration(results["cases"][best["case"]]["seconds"][0]) in header
    words = {"confirmed": "Confirmed", "reversed": "Reversed", "too_close": "Too close to call"}
    assert len(results["verdicts"]["questions"]) == 3
    for question in results["verdicts"]["questions"]:
        for claim in question["comparisons"]:
            ratio = text.times(claim["points"][claim["headline"]]["speedup"][0])
            assert f"{claim['label']} {words[claim['verdict']]}: {ratio}" in header


def test_a_gain_short_of_the_claim_is_only_partly_confirmed(tmp_path):
    results = sample("results")
    question = results["verdicts"]["questions"][0]
    question["comparisons"][0] |= {"verdict": "confirmed", "falls_short": True}
    page = Page(read(report(tmp_path, results) / "report.html")).text
    assert "Idiom against idiom Partly confirmed: " in page
    assert f"{question['question']} Partly confirmed" in page


@pytest.mark.parametrize("name", ["report.html", "report.md"])
def test_failures_skips_losses_and_warnings_are_stated(troubled, name):
    words = Page(read(troubled / name)).text
    for expected in ("1 case failed", "the failed case", "record 7 lost a field", "needs 9 TiB"):
        assert expected in words
    for expected in ("The run is incomplete", "Tuned loses in 1 of", "0.437×", "The GPU was throttled"):
        assert expected in words


def test_a_run_stopped_before_its_first_case_still_gets_a_page(tmp_path):
    results = sample("results")
    results["verdicts"] = {key: [] for key in results["verdicts"]}
    for case in results["cases"]:
        case["status"] = "pending"
    words = Page(read(report(tmp_path, results) / "report.html")).text
    assert "nothing to rank" in words
    assert words.count("Not measured") == 3
    assert "µs" not in words


def test_a_cpu_run_says_so_on_the_page_and_on_every_chart(tmp_path):
    results = sample("results")
    results["context"]["backend"] = "cpu"
    (part,) = parts_of(*saved(tmp_path, results))
    assert any("CPU run" in alert.text for alert in part.alerts)
    assert {chart.source.startswith("CPU run") for chart in part.charts()} == {True}


def test_advice_gives_every_verdict_and_the_code(tmp_path):
    advice = sample("advice")["advice"]
    words = Page(read(report(tmp_path, sample("advice")) / "report.html")).text
    for expected in (advice["heading"], *advice["lines"], *advice["others"][0]["lines"], advice["code"]):
        assert " ".join(text.typeset(expected).split()) in words


def test_unknown_bytes_and_no_scratch_get_no_chart(tmp_path):
    results = sample("results")
    for case in results["cases"]:
        case |= {"useful_bytes": 0, "bandwidth_share": 0, "scratch_bytes": 0}
    folder = report(tmp_path, results)
    topics = {path.stem.split("-")[0] for path in (folder / "charts").iterdir()}
    assert topics & {"speedup", "bandwidth", "scratch"} == {"speedup"}
    assert "0.0%" not in Page(read(folder / "report.html")).text


def test_every_chart_is_also_an_svg_and_a_png(troubled):
    page = Page(read(troubled / "report.html"))
    names = [attributes["id"].removeprefix("chart-") for tag, attributes in page.elements if tag == "image"]
    topics = {"question", "winners", "speedup", "tuned", "bandwidth", "scratch", "break", "layouts"}
    assert {name.split("-")[0] for name in names} >= topics
    for name in names:
        assert ET.parse(troubled / "charts" / f"{name}.svg").getroot().tag.endswith("svg")
        with Image.open(troubled / "charts" / f"{name}.png") as image:
            assert image.convert("RGB").getpixel((0, 0)) == (255, 255, 255)
            assert image.convert("L").getextrema()[0] < 64


def test_the_csv_has_every_case_with_its_stored_figures(troubled):
    cases = with_trouble(sample("results"))["cases"]
    for row, case in zip(csv_rows(troubled / "results.csv"), cases, strict=True):
        assert (row["name"], row["status"]) == (case["name"], case["status"])
        times = [float(row[column]) for column in ("seconds", "seconds_low", "seconds_high") if row[column]]
        assert times == case.get("seconds", [])


def test_the_same_input_gives_the_same_bytes(tmp_path):
    def contents():
        return {path: path.read_bytes() for path in report(tmp_path, sample("compare")).rglob("*.*")}

    first = contents()
    assert len(first) == 5
    assert contents() == first


def test_names_stay_text_in_the_page(oddly_named):
    page = Page(read(oddly_named / "report.html"))
    assert SHOWN_NAME in page.text
    assert [tag for tag, _ in page.elements].count("script") == 1
    assert not any(attributes.get("id") == "odd" for _, attributes in page.elements)


def test_names_stay_text_in_markdown(oddly_named):
    markdown = require_module("markdown_it").MarkdownIt("commonmark").enable(["table", "strikethrough"])
    page = Page(markdown.render(read(oddly_named / "report.md")))
    assert SHOWN_NAME in page.text
    assert not {"a", "b", "script"} & {tag for tag, _ in page.elements}
    pictures = [attributes["src"] for tag, attributes in page.elements if tag == "img"]
    assert pictures
    assert all((oddly_named / picture).is_file() for picture in pictures)


def test_names_stay_text_in_charts_and_their_file_names(oddly_named):
    assert {path.parent for path in oddly_named.parent.rglob("*.svg")} == {oddly_named / "charts"}
    root = ET.parse(oddly_named / "charts/advice.svg").getroot()
    assert "<b id=odd>" in " ".join(root.itertext())
    assert "$\\frac$" in " ".join(root.itertext())


def test_names_do_not_become_formulas_in_the_csv(oddly_named):
    assert csv_rows(oddly_named / "results.csv")[0]["record"] == "'" + ODD_NAME.replace("\n", " ")
    cells = [cell for path in oddly_named.glob("*.csv") for row in csv_rows(path) for cell in row.values()]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]
