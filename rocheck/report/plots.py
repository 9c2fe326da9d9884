"""How every plot is set up and saved."""

from __future__ import annotations

import io
from collections.abc import Callable
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from rocheck.base.errors import InputError, Position

_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}


def plot_format(path: Path) -> str:
    """The format that a plot's name asks for."""
    if (kind := path.suffix.lower().lstrip(".")) not in _UNDATED:
        raise InputError("a plot's name must end in .svg, .png or .pdf", Position(str(path)))
    return kind


def plot(draw: Callable[[Figure], None], kind: str = "svg") -> bytes:
    """What `draw` puts on a figure, the same on every run. A name is plain text, even with a $."""
    with matplotlib.rc_context(
        {"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "rocheck"}
    ):
        draw(figure := Figure(layout="constrained"))
        figure.savefig(picture := io.BytesIO(), format=kind, metadata=_UNDATED[kind])
    return picture.getvalue()
