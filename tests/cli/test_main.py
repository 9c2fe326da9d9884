import subprocess
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path

import pytest

import rocheck
from rocheck.cli import check
from rocheck.cli.main import COMMANDS


def test_the_version_is_shown(cli):
    assert cli("--version").out == f"rocheck {rocheck.__version__}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_a_wrong_command_line_gets_one_line(cli, command):
    run = cli(command, "--no-such-option", "--json")
    assert (run.status, run.out) == (2, "")
    assert run.err.startswith("rocheck: ")
    assert run.err.count("\n") == 1


def test_a_file_name_cannot_break_the_line_or_steer_the_terminal(cli):
    assert cli("analyze", "a\n\x1b[2J.blif").err.startswith(r"rocheck: a\n\x1b[2J.blif: ")


@pytest.mark.parametrize("error", [MemoryError, BrokenExecutor])
def test_running_out_of_memory_gets_one_line(cli, monkeypatch, error):
    def run(options):
        raise error

    monkeypatch.setattr(check, "run", run)
    failed = cli("check", "a")
    assert (failed.status, failed.err.count("\n")) == (2, 1)
    assert "memory" in failed.err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_standard_output_gets_one_line():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "rocheck", "analyze", "a"]
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 2
    assert run.stderr == "rocheck: standard output cannot be written: No space left on device\n"


def test_type_checkers_see_each_public_name():
    source = Path(rocheck.__file__).read_text()
    for name in rocheck.__all__:
        assert f"import {name} as {name}\n" in source
        assert getattr(rocheck, name).__name__ == name


def test_json_may_be_asked_for_before_the_command(cli):
    assert cli("--json", "analyze", "a & b").json["outputs"][0]["probability"] == 0.25
