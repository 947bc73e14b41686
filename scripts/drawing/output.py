"""Renders the charts on every core, fills the templates, and writes the report's files."""

import base64
import hashlib
import os
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from drawing import canvas, style, text
from drawing.decode import InputError
from drawing.document import Chart, Part
from drawing.formats import File
from drawing.outline import outline
from drawing.tidy import csv_files

_TEMPLATES = Path(__file__).parent / "templates"


def _name_files(charts: list[Chart]) -> None:
    """A chart's name holds users' names. Make it a plain file name that no other chart has."""
    taken: set[str] = set()
    for chart in charts:
        name = stem = re.sub(r"[^a-z0-9_]+", "-", chart.name.lower())[:80].strip("-")
        copies = 1
        while name in taken:
            copies += 1
            name = f"{stem}-{copies}"
        taken.add(name)
        chart.name = name


def _render(charts: list[Chart]) -> dict[str, canvas.Picture]:
    largest_first = sorted(charts, key=lambda chart: -len(chart.panels))
    workers = max(min(os.cpu_count() or 1, len(charts)), 1)
    with ProcessPoolExecutor(workers, initializer=canvas.use_house_style) as pool:
        pictures = pool.map(canvas.render, largest_first)
        return {chart.name: picture for chart, picture in zip(largest_first, pictures, strict=True)}


def _data_url(svg: str) -> Markup:
    """For an attribute in single quotes. Every ' and & is percent-encoded, so nothing can end it."""
    return Markup("data:image/svg+xml," + quote(svg, safe=' "<>/=:;,()'))


def _pages(parts: list[Part], pictures: dict[str, canvas.Picture]) -> dict[str, str]:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"data_url": _data_url, "md": text.markdown}
    templates.globals |= {"legend": canvas.legend, "style": style}
    script = (_TEMPLATES / "tables.js").read_bytes()
    script_hash = base64.b64encode(hashlib.sha256(script).digest()).decode()
    return {
        name: templates.get_template(name).render(
            parts=parts, pictures=pictures, script=script.decode(), script_hash=script_hash
        )
        for name in ("report.md", "report.html")
    }


def _replace(path: Path, data: bytes) -> None:
    """In one step, so that a full disk leaves the earlier file whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_report(files: list[tuple[Path, File]], folder: Path) -> Path:
    """Returns the page."""
    parts = outline(files)
    charts = [chart for part in parts for chart in part.charts()]
    _name_files(charts)
    pictures = _render(charts)
    texts = csv_files(files) | _pages(parts, pictures)
    try:
        (folder / "charts").mkdir(parents=True, exist_ok=True)
        for name, picture in pictures.items():
            _replace(folder / "charts" / f"{name}.svg", picture.svg.encode())
            _replace(folder / "charts" / f"{name}.png", picture.png)
        for name, content in texts.items():
            _replace(folder / name, content.encode(errors="replace"))
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from error
    return folder / "report.html"
