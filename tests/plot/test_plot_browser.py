"""The page in headless Chromium, at the width of a laptop and of a phone."""

import json

import pytest
from plot_samples import renamed, report, require_module, sample, with_trouble

from required_tools import require_tool

CASES = with_trouble(sample("results"))["cases"]


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    results = renamed(with_trouble(sample("results")), "u64_32")
    return (report(tmp_path_factory.mktemp("browser"), results) / "report.html").as_uri()


@pytest.fixture(scope="module")
def chromium():
    webdriver = require_module("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = require_tool("chromium")
    # Containers have no user namespaces for the sandbox. No host name resolves.
    for flag in (
        "headless=new",
        "no-sandbox",
        "disable-dev-shm-usage",
        "host-resolver-rules=MAP * ~NOTFOUND",
    ):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(require_tool("chromedriver"))) as driver:
        yield driver


def requests_by(chromium, page):
    events = (json.loads(entry["message"])["message"] for entry in chromium.get_log("performance"))
    sent = [event["params"] for event in events if event["method"] == "Network.requestWillBeSent"]
    urls = [request["request"]["url"] for request in sent if request["documentURL"] == page]
    return [url for url in urls if not url.startswith("data:")]


def column(chromium, number):
    script = "return [...document.querySelectorAll(arguments[0])].map((cell) => cell.textContent)"
    return chromium.execute_script(script, f".long td:nth-child({number})")


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (375, 667)], ids=["laptop", "phone"])
def test_the_page_works_offline_without_errors(chromium, page, width, height):
    screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    chromium.get(page)

    def find(selector):
        return chromium.find_element("css selector", selector)

    assert chromium.execute_script("return document.documentElement.scrollWidth") <= width
    headline = find(".headline").rect
    assert headline["y"] + headline["height"] < height
    assert 280 < find(".panels svg").rect["width"] <= width
    decodes = """return Promise.all([...document.querySelectorAll("image")].map(async (source) => {
        const image = new Image(); image.src = source.href.baseVal;
        await image.decode(); return image.width; }))"""
    assert min(chromium.execute_script(decodes)) > 0

    find(".long input").send_keys("SORT soa u32_32")
    wanted = [c for c in CASES if (c["workload"], c["layout"], c["record"]) == ("sort", "soa", "u32_32")]
    assert column(chromium, 3) == ["soa"] * len(wanted)
    assert find(".long output").text == f"{len(wanted)} of {len(CASES)} rows"

    timed = sorted((case for case in wanted if case["status"] == "ok"), key=lambda case: case["seconds"][0])
    for expected in (timed[0], timed[-1]):
        find(".long th:nth-child(7) button").send_keys("\n")
        assert (column(chromium, 4)[0], column(chromium, 6)[0]) == (expected["method"], f"{expected['n']:,}")

    assert chromium.get_log("browser") == []
    assert requests_by(chromium, page) == [page]


def test_scrolling_reaches_every_row(chromium, page):
    chromium.get(page)
    scroll = """const box = document.querySelector(".long .scroll"); box.scrollTop = box.scrollHeight;
        return new Promise((done) => box.addEventListener("scroll", () => done(), { once: true }))"""
    assert len(column(chromium, 1)) < len(CASES)
    while (shown := len(column(chromium, 1))) < len(CASES):
        chromium.execute_script(scroll)
        assert len(column(chromium, 1)) > shown
