"""Where each layout puts the bytes of 64 records, and what the first warp reads to get 32 keys."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from drawing.formats.results import Field, Record

WARP = 32
RECORDS = 2 * WARP  # two warps' worth shows how tiles differ from columns
SECTOR_BYTES = 32  # the least that a GPU fetches from memory
POINTER_BYTES = 8


class Span(NamedTuple):
    start: int
    size: int


@dataclass
class Placement:
    blocks: list[Span]  # records, columns or objects
    keys: list[Span]  # of every record
    wanted: list[Span]  # by the first warp

    def sectors(self) -> list[int]:
        touched = (
            range(start // SECTOR_BYTES, (start + size - 1) // SECTOR_BYTES + 1)
            for start, size in self.wanted
        )
        return sorted({sector for sectors in touched for sector in sectors})

    def end(self) -> int:
        return max(start + size for start, size in self.blocks)


def key_fields(record: Record) -> list[Field]:
    """Those that hold the key, such as vel for vel[1]. For a computed key, or none, the first field."""
    prefixes = {name[: match.start()] for name in record.key for match in re.finditer(r"[.\[]|$", name)}
    return [field for field in record.fields if field.name in prefixes] or record.fields[:1]


def _keys_in(record: Record, start: int) -> list[Span]:
    return [Span(start + field.offset, field.bytes) for field in key_fields(record)]


def _structs(record: Record) -> Placement:
    blocks = [Span(i * record.bytes, record.bytes) for i in range(RECORDS)]
    keys = [span for block in blocks for span in _keys_in(record, block.start)]
    return Placement(blocks, keys, keys[: len(keys) * WARP // RECORDS])


def _columns(record: Record, tile: int) -> Placement:
    placement, start, keys = Placement([], [], []), 0, key_fields(record)
    for first in range(0, RECORDS, tile):
        for field in record.fields:
            placement.blocks.append(Span(start, tile * field.bytes))
            if field in keys:
                placement.keys.append(placement.blocks[-1])
                placement.wanted += [Span(start, WARP * field.bytes)] if first == 0 else []
            start += tile * field.bytes
    return placement


def _objects(record: Record, scattered: bool, header: int) -> Placement:
    """An array of pointers, then the objects, each after `header` bytes that a call must read too."""
    pointers = Span(0, RECORDS * POINTER_BYTES)
    size = header + record.bytes
    pitch = max(size, SECTOR_BYTES) if scattered else size  # among millions, two seldom share a sector
    blocks = [Span(pointers.size + i * pitch, size) for i in range(RECORDS)]
    wanted = [Span(0, WARP * POINTER_BYTES)]
    for i in range(WARP):
        # Triangular numbers visit every slot of a power-of-two table once, in no visible order.
        start = blocks[i * (i + 1) // 2 % RECORDS if scattered else i].start
        wanted += [Span(start, header)] if header else []
        wanted += _keys_in(record, start + header)
    keys = [span for block in blocks for span in _keys_in(record, block.start + header)]
    return Placement([pointers, *blocks], keys, wanted)


def placements(record: Record) -> dict[str, Placement]:
    """By storage: zip is stored as soa, and virtual_heap much as virtual."""
    return {
        "aos": _structs(record),
        "soa": _columns(record, RECORDS),
        "aosoa": _columns(record, WARP),
        "pointers": _objects(record, scattered=True, header=0),
        "pointers_ordered": _objects(record, scattered=False, header=0),
        "virtual": _objects(record, scattered=True, header=POINTER_BYTES),
    }
