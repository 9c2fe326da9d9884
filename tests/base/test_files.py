import signal
import subprocess
import sys

import pytest

from rocheck.base.errors import InputError, LimitError
from rocheck.base.files import read_text, refuse_overwrite, write_whole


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
