import signal
import subprocess
import sys

import pytest

from rocheck.base.errors import InputError, LimitError
from rocheck.base.files import read_text, refuse_overwrite, write_together, write_whole


def test_bad_input_names_the_file_and_the_cause(tmp_path):
    path = tmp_path / "a.txt"
    with pytest.raises(InputError, match=r"a\.txt: cannot be read"):
        read_text(path, limit=10)
    path.write_bytes(b"one\ncaf\xe9")
    with pytest.raises(InputError, match=r"a\.txt:2: is not UTF-8"):
        read_text(path, limit=10)
    with pytest.raises(LimitError):
        read_text(path, limit=3)
    with pytest.raises(InputError, match="also an input"):
        refuse_overwrite(path, tmp_path / "." / "a.txt")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
@pytest.mark.parametrize(
    ("mishap", "status"),
    [
        ("os.kill(os.getpid(), 9)", -getattr(signal, "SIGKILL", 9)),
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9)); part.write_text('x' * 99)", 1),
    ],
    ids=["kill", "full disk"],
)
def test_a_mishap_while_writing_leaves_the_earlier_file(tmp_path, mishap, status):
    path = tmp_path / "kept.txt"
    write_whole(path, "earlier")
    program = (
        "import os, pathlib, resource, sys; from rocheck.base.files import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as part:\n"
        f"    part.write_text('half'); {mishap}"
    )
    done = subprocess.run([sys.executable, "-c", program, path], capture_output=True)
    assert (done.returncode, path.read_text()) == (status, "earlier")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_request_to_end_leaves_no_scratch_file(tmp_path, name):
    program = (
        "import pathlib, signal, sys; from rocheck.base.files import replacing\n"
        f"signal.signal(signal.{name}, signal.SIG_DFL)\n"
        "with replacing(pathlib.Path(sys.argv[1])) as part:\n"
        f"    part.write_text('half'); signal.raise_signal(signal.{name})"
    )
    done = subprocess.run([sys.executable, "-c", program, tmp_path / "new.txt"])
    assert (done.returncode, list(tmp_path.iterdir())) == (-getattr(signal, name), [])


def test_files_written_together_all_change_or_none_does(tmp_path):
    first, second, blocked = (tmp_path / name for name in ("first", "second", "blocked"))
    write_together({first: "1", second: b"2"})
    blocked.mkdir()
    with pytest.raises(InputError, match="blocked: cannot be written"):
        write_together({first: "new", blocked: "new", second: "new"})
    with pytest.raises(UnicodeError):
        write_together({first: "new", second: "\udc80"})
    assert (first.read_text(), second.read_text()) == ("1", "2")
    assert sorted(tmp_path.iterdir()) == [blocked, first, second]
