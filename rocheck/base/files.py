"""Reading a user's file, and writing one whole or not at all."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rocheck.base.errors import InputError, LimitError, Position


def cache_folder() -> Path:
    """Where disposable results are kept. It may not exist yet, and may not be writable."""
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")) / "rocheck"


def read_bytes(path: Path, *, limit: int) -> bytes:
    """The content of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", Position(str(path))) from None
    if len(content) > limit:
        raise LimitError(f"is larger than the limit of {limit:,} bytes", Position(str(path)))
    return content


def read_text(path: Path, *, limit: int) -> str:
    """The text of a UTF-8 file, without its byte-order mark and with plain line ends."""
    content = read_bytes(path, limit=limit)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        place = Position(str(path), content.count(b"\n", 0, error.start) + 1)
        raise InputError("is not UTF-8 text; save it as UTF-8", place) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that takes the place of `path` only if the block ends without an error."""
    if path.is_char_device() or path.is_fifo():
        yield path  # a rename would replace the device itself
        return
    target = path.resolve()
    scratch = target.with_name(f".{os.getpid()}.{target.name}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", Position(str(path))) from None


def write_whole(path: Path, content: str | bytes) -> None:
    """Write a file so that a kill or a full disk leaves the earlier one as it was."""
    with replacing(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


def refuse_overwrite(output: Path, *inputs: Path) -> None:
    """Stop before a result takes the place of a file that it was made from."""
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError("is also an input; choose another --out", Position(str(output)))
