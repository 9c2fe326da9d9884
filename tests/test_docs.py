"""Runs the manual's examples, each page from top to bottom in a folder of its own.

A `console` block holds commands with their output, a `pycon` block is a doctest, and a `spec` block
must verify. A block whose fence names a file, as in ```csv rows.csv, is saved there instead.
In output, `...` stands for any text. `sh` blocks install things or take long, and CI runs those.
"""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from rocheck.language.reader import read_specs

ROOT = Path(__file__).resolve().parents[1]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    if {"console", "pycon", "spec"} & {kind for kind, *_ in BLOCK.findall(page.read_text("utf-8"))}
]


def output_of(command, cli):
    program, *words = shlex.split(command.replace("\\\n", " "))
    if program == "rocheck":
        run = cli(*words)
        return run.out + run.err
    assert program == "pytest"
    return subprocess.run(
        [sys.executable, "-m", program, *words], capture_output=True, text=True
    ).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, file_name, text in BLOCK.findall(page.read_text("utf-8")):
        if file_name:
            Path(file_name).write_text(text, "utf-8")
        elif kind == "spec":
            Path("example.spec").write_text(text, "utf-8")
            run = cli("verify", "example.spec")
            assert run.status == 0, run.out + run.err
        elif kind == "console":
            for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                command, shown = re.split(r"(?<!\\)\n", example, maxsplit=1)
                printed = output_of(command, cli)
                matches = doctest.OutputChecker().check_output(shown, printed, FLAGS)
                assert matches, f"$ {command}\n{printed}"
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            names = test.globs


@pytest.mark.parametrize(
    "page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_errata_page_names_every_false_claim_of_the_sources():
    page = (ROOT / "docs/errata.md").read_text("utf-8")
    spec = read_specs()
    printed = [id_ for document in spec.documents for id_ in document.contents]
    false = [id_ for id_ in printed if spec.claims[id_].expect == "refuted"]
    assert false
    assert [id_ for id_ in false if f"{id_.rpartition('.')[2]}`" not in page] == []
