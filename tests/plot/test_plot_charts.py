"""The charts draw the stored figures, legibly."""

import pytest
from plot_checks import all_label_faults, charts_of, label_faults
from plot_samples import renamed, sample, saved

from drawing import canvas, style
from drawing.formats.results import Field, Record
from drawing.panels import Look
from drawing.placement import key_fields, placements


@pytest.mark.parametrize("names", [["results"], ["keys"], ["advice"], ["compare", "history"]])
def test_no_label_overlaps_or_is_clipped(tmp_path, names):
    assert all_label_faults(*saved(tmp_path, *map(sample, names))) == []


def test_long_names_keep_to_their_place(tmp_path):
    documents = [sample(name) for name in ("keys", "keys", "compare", "history")]
    device = documents[0]["context"]["device"]
    paths = saved(tmp_path, *(renamed(document, device, "u32_32", "zipf") for document in documents))
    assert all_label_faults(*paths) == []


def test_the_label_check_sees_overlap_and_clipping(tmp_path):
    chart = charts_of(*saved(tmp_path, sample("results")))["tuned"]
    chart.panels[0].x.ticks.update(dict.fromkeys(chart.panels[0].x.ticks, "a label far too long for an axis"))
    faults = " ".join(label_faults(chart))
    assert "touches" in faults
    assert "is clipped" in faults


def test_speedup_lines_are_the_stored_estimates_of_the_fastest_method(tmp_path):
    results = sample("results")
    chart = charts_of(*saved(tmp_path, results))["speedup-sort-u32_32"]
    expected = {}
    for case in results["cases"]:
        if (case["workload"], case["record"], case["status"]) == ("sort", "u32_32", "ok"):
            place = (case["layout"], case["tier"], case["n"])
            expected[place] = max(expected.get(place, ()), tuple(case["speedup"]))
    series = [series for panel in chart.panels for series in panel.series]
    assert {(*line.look, n): estimate for line in series for n, estimate in line.points} == expected


def test_a_line_is_drawn_at_its_value_in_its_layouts_colour_and_its_tiers_style(tmp_path):
    chart = charts_of(*saved(tmp_path, sample("results")))["speedup-sort-u32_32"]
    axes = canvas.Sheet(chart).figure.axes[1]
    (line,) = (line for line in axes.lines if line.get_color() == style.LAYOUTS["soa"].colour)
    (series,) = (series for series in chart.panels[1].series if series.look == Look("soa", "stock"))
    assert line.get_linestyle() == "--"
    assert [10**y for y in line.get_ydata()] == pytest.approx([ratio.value for _, ratio in series.points])
    ticks = zip(axes.get_yticks(), axes.get_yticklabels(), strict=True)
    assert all(10**y == pytest.approx(float(label.get_text()[:-1])) for y, label in ticks)


def test_the_map_shows_every_layout_of_a_tie(tmp_path):
    results = sample("results")
    for winner in results["verdicts"]["winners"]:
        winner["any"]["layouts"] = ["aosoa", "aos"]
    tiles = charts_of(*saved(tmp_path, results))["winners-sort"].panels[-1].tiles
    assert {tuple(tile.layouts) for tile in tiles.values()} == {("aos", "aosoa")}


def test_two_machines_are_drawn_side_by_side_on_one_scale(tmp_path):
    other = sample("results")
    other["context"]["device"] = "Another GPU"
    first, second = charts_of(*saved(tmp_path, sample("results"), other))["machines-sort-u32_32"].panels
    assert (first.title, second.title) == (sample("results")["context"]["device"], "Another GPU")
    assert first.x == second.x


def test_history_marks_the_runs_between_which_a_case_changed(tmp_path):
    history = sample("history")
    change = history["machines"][0]["changes"][0]
    (chart,) = charts_of(*saved(tmp_path, history)).values()
    assert (change["from"] + 1, change["to"] + 1) in chart.panels[0].spans


def test_the_lines_of_the_advice_cross_in_the_step_where_converting_pays(tmp_path):
    steps = sample("advice")["advice"]["options"][0]["steps"]
    stay, convert = charts_of(*saved(tmp_path, sample("advice")))["advice"].panels[1].series
    (_, behind), (last, ahead) = (
        (x, ours.value - theirs.value)
        for (x, ours), (_, theirs) in zip(convert.points, stay.points, strict=True)
    )
    assert steps - 1 < last * behind / (behind - ahead) <= steps


def test_layouts_and_tiers_differ_without_colour():
    assert len({layout.marker for layout in style.LAYOUTS.values()}) == len(style.LAYOUTS)
    assert len({tier.line for tier in style.TIERS.values()}) == len(style.TIERS)


@pytest.mark.parametrize(
    ("size", "key_offset", "key_bytes", "sectors"),
    [
        (8, 0, 4, {"aos": 8, "soa": 4, "aosoa": 4, "pointers_ordered": 8 + 8, "pointers": 8 + 32}),
        (32, 4, 4, {"aos": 32, "soa": 4, "aosoa": 4, "pointers": 8 + 32}),
        (64, 28, 8, {"aos": 64, "soa": 8, "aosoa": 8, "pointers": 8 + 64}),  # the key spans two sectors
    ],
)
def test_sectors_that_a_warp_fetches(size, key_offset, key_bytes, sectors):
    fields = [Field("other", "u32", size - 4, 4), Field("key", "", key_offset, key_bytes)]
    placed = placements(Record("record", size, fields, ["key"]))
    assert {layout: len(placed[layout].sectors()) for layout in sectors} == sectors


@pytest.mark.parametrize(("key", "field"), [("pos.x", "pos.x"), ("vel[1]", "vel"), ("velocity_of", "id")])
def test_the_warp_reads_the_field_that_holds_the_key(key, field):
    fields = [Field("id", "u32", 0, 4), Field("pos.x", "f32", 4, 4), Field("vel", "f32[3]", 8, 12)]
    assert [found.name for found in key_fields(Record("record", 20, fields, [key]))] == [field]
