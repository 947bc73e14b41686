"""The picture of where each layout puts a record's bytes."""

from drawing import style, text
from drawing.document import Chart, Section
from drawing.formats.results import Record, Results
from drawing.panels import Panel
from drawing.panels.memory import Memory
from drawing.placement import RECORDS, SECTOR_BYTES, WARP, key_fields, placements
from drawing.selection import headline_subjects

_ARRANGEMENTS = {
    "aos": "whole records",
    "soa": "a column per field",
    "aosoa": f"columns in tiles of {WARP}",
    "pointers": "scattered objects",
    "pointers_ordered": "objects in order",
    "virtual": "objects with a vtable pointer",
}


def _chart(record: Record, measured: set[str]) -> Chart:
    shown = {name: place for name, place in placements(record).items() if name in measured | {"aos", "soa"}}
    row_bytes = max(4 * record.bytes, 128)
    keys = key_fields(record)
    key_bytes = WARP * sum(field.bytes for field in keys)
    panels: list[Panel] = [
        Memory(
            title=f"{style.layout_style(layout).label}: {_ARRANGEMENTS[layout]}",
            subtitle=f"{len(placement.sectors()) * SECTOR_BYTES:,} bytes fetched to read {key_bytes:,}",
            layout=layout,
            placement=placement,
            row_bytes=row_bytes,
        )
        for layout, placement in shown.items()
    ]
    return Chart(
        f"layouts-{record.name}",
        f"What one warp touches to read {text.listed(field.name for field in keys)} from {record.name}",
        panels,
        note=f"A diagram of {RECORDS} records of {record.bytes} bytes, not a measurement. Solid: the bytes "
        f"that {WARP} threads ask for, pointers included. Tinted: the rest of the {SECTOR_BYTES}-byte "
        "sectors that a GPU fetches with them. Outlined: the same field of other records. Grey: the rest.",
    )


def layouts_section(results: Results) -> Section:
    names = [record for _, record in headline_subjects(results)]
    records = [results.records[name] for name in names if name in results.records]
    measured = {case.layout for case in results.cases}
    charts = [_chart(record, measured) for record in records[:1] if record.fields]
    return Section("What the layouts look like", charts=charts)
