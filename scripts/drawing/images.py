"""A figure as small SVG and PNG files."""

import io
import re

from matplotlib.figure import Figure
from PIL import Image

_GEOMETRY = re.compile(r' (?:d|x|y|transform)="[^"<>]*"(?=[^<>]*>)')
_PAST_HUNDREDTHS = re.compile(r"(?<=\.\d\d)\d+")


def _compact(attribute: re.Match[str]) -> str:
    return " " + " ".join(_PAST_HUNDREDTHS.sub("", attribute[0]).split())


def svg_of(figure: Figure) -> str:
    """Without a date, so that the same results give the same bytes. A hundredth of a point is enough."""
    out = io.StringIO()
    figure.savefig(out, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Type", "Format"]))
    svg = out.getvalue()
    return re.sub(r">\n *<", "><", _GEOMETRY.sub(_compact, svg[svg.index("<svg") :]))


def png_of(figure: Figure) -> bytes:
    """With a palette, which makes the file a third of the size and quicker to write."""
    raw, png = io.BytesIO(), io.BytesIO()
    figure.savefig(raw, format="rgba", dpi="figure")
    pixels = Image.frombuffer("RGBA", figure.canvas.get_width_height(), raw.getvalue()).convert("RGB")
    indexed = pixels.quantize(method=Image.Quantize.FASTOCTREE)
    # Quantising averages the paper with what is nearly white, which would show on a white page.
    palette, paper = indexed.getpalette() or [], 3 * indexed.tobytes()[0]
    palette[paper : paper + 3] = [255, 255, 255]
    indexed.putpalette(palette)
    indexed.save(png, "png", dpi=(figure.dpi, figure.dpi))
    return png.getvalue()
