"""Reading a user's file, and writing one whole or not at all."""

from __future__ import annotations

import errno
import gzip
import io
import os
import shutil
import signal
import tempfile
import threading
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rocheck.base.errors import InputError, LimitError, Position

_ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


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


def read_unzipped(path: Path, *, limit: int) -> bytes:
    """The content of a file that may be gzipped, and is at most `limit` bytes either way."""
    content = read_bytes(path, limit=limit)
    if not content.startswith(b"\x1f\x8b"):
        return content
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limit + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError("is a damaged gzip file", Position(str(path))) from None
    if len(content) > limit:
        raise LimitError(f"unzips to more than the limit of {limit:,} bytes", Position(str(path)))
    return content


def read_text(path: Path, *, limit: int) -> str:
    """The text of a UTF-8 file, without its byte-order mark and with plain line ends."""
    return decoded(read_bytes(path, limit=limit), path)


def decoded(content: bytes, path: Path) -> str:
    """The content of the file at `path`, as `read_text` gives it."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        place = Position(str(path), content.count(b"\n", 0, error.start) + 1)
        raise InputError("is not UTF-8 text; save it as UTF-8", place) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch file that takes the place of `path` only if the block ends without an error."""
    with _replacing_all([path]) as (scratch,), _writing(path):
        yield scratch


def write_whole(path: Path, content: str | bytes) -> None:
    """Write a file so that a kill or a full disk leaves the earlier one as it was."""
    write_together({path: content})


def write_together(files: Mapping[Path, str | bytes]) -> None:
    """Write several files. None takes the place of an earlier one until all are on the disk."""
    with _replacing_all(list(files)) as scratches:
        for scratch, (path, content) in zip(scratches, files.items(), strict=True):
            with _writing(path):
                scratch.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def _replacing_all(paths: Sequence[Path]) -> Iterator[list[Path]]:
    # A device or a pipe is written directly, since a rename would replace the device itself.
    targets = {p: p.resolve() for p in paths if not (p.is_char_device() or p.is_fifo())}
    scratches = {p: t.with_name(f".{os.getpid()}.{t.name}") for p, t in targets.items()}

    for path, target in targets.items():
        with _writing(path):
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    with _removed_at_end(list(scratches.values())):
        yield [scratches.get(path, path) for path in paths]
        for path, scratch in scratches.items():
            with _writing(path), scratch.open("rb+") as file:
                os.fsync(file.fileno())
                if targets[path].is_file():
                    shutil.copymode(targets[path], scratch)
        with _uninterrupted():
            for path, scratch in scratches.items():
                with _writing(path):
                    scratch.replace(targets[path])


@contextmanager
def scratch_file() -> Iterator[Path]:
    """An empty file in the folder for temporary files, which lasts as long as the block."""
    with _writing(Path("a temporary file")):
        descriptor, name = tempfile.mkstemp(prefix="rocheck-")
    os.close(descriptor)
    with _removed_at_end([Path(name)]), _writing(Path(name)):
        yield Path(name)


@contextmanager
def _removed_at_end(paths: Sequence[Path]) -> Iterator[None]:
    """Remove these files when the block ends, or when the process is told to end within it."""

    def remove() -> None:
        for path in paths:
            with suppress(OSError):
                path.unlink()

    def end_cleanly(number: int, _frame: object) -> None:
        remove()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    fatal = [number for number in _ENDING_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    with _handling(fatal, end_cleanly):
        try:
            yield
        finally:
            remove()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"cannot be written: {error.strerror or error}", Position(str(path))
        ) from None


@contextmanager
def _handling(numbers: Iterable[int], handler: Callable[[int, object], None]) -> Iterator[None]:
    """Handle these signals for the length of a block. Python lets only the main thread do so."""
    is_main = threading.current_thread() is threading.main_thread()
    earlier = {number: signal.signal(number, handler) for number in numbers if is_main}
    try:
        yield
    finally:
        for number, previous in earlier.items():
            signal.signal(number, signal.SIG_DFL if previous is None else previous)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and requests to end until the block is over."""
    held: list[int] = []
    try:
        with _handling([signal.SIGINT, *_ENDING_SIGNALS], lambda number, _: held.append(number)):
            yield
    finally:
        for number in held:
            signal.raise_signal(number)


def refuse_overwrite(output: Path, *inputs: Path) -> None:
    """Stop before a result takes the place of a file that it was made from."""
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError("is also an input; choose another --out", Position(str(output)))
