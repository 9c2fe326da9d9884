"""The page that lists the library. `python -m rocheck.report.library > docs/library.md`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent

from rocheck.language.claims import Claim
from rocheck.language.parsing import Source
from rocheck.language.reader import read_sources
from rocheck.proof.find.catalogue import library_sources

_OPENING = """\
# The library

These are the rules and lemmas that any proof may name after `use`. A `rule` describes the built-in
vocabulary and is trusted. A `claim` is proved from the rules. `rocheck find` searches them by words
or by shape. The arguments of a `use` stand for a lemma's `for` names, in order.

This page is generated: `python -m rocheck.report.library > docs/library.md` renews it.
"""


def library_page() -> str:
    sources = library_sources()
    spec = read_sources(sources)
    claims = [spec.claims[id_] for id_ in spec.selected]
    rows = ["| file | subject |", "| --- | --- |"]
    sections = []
    for source in sources:
        name, about = Path(source.name).stem, _about(source)
        rows.append(f"| [{name}](#{name}) | {about.split('. ')[0].removesuffix('.')} |")
        own = [claim for claim in claims if claim.position.source == source.name]
        items = [*_declarations(source), *map(_stated, own)]
        sections += [f"## {name}", f"{about} [Source](../{source.name})".lstrip()]
        sections += ["```\n" + "\n\n".join(items) + "\n```"] if items else []
    return "\n\n".join([_OPENING.rstrip(), "\n".join(rows), *sections]) + "\n"


def _about(source: Source) -> str:
    """The first paragraph of comment in a file."""
    comments = (text for text in source.text.split("\n\n")[:3] if text.startswith("#"))
    lines = next(comments, "").split("\n#\n")[0].split("\n")
    return " ".join(line[1:].strip() for line in lines if line.startswith("#")).replace("|", r"\|")


def _declarations(source: Source) -> Iterator[str]:
    """The sorts, definitions and contexts that the statements speak of."""
    for item in source.parse("spec").children:
        if item.data in ("sort", "builtin_sort", "datatype", "definition", "builtin", "context"):
            yield source.text[item.meta.start_pos : item.meta.end_pos]


def _stated(claim: Claim) -> str:
    heading = f"{claim.kind} {claim.id}" + (f' "{claim.title}"' if claim.title else "")
    statement = claim.text if "\n" in claim.text else f"show {claim.text}"
    body = f"parts {', '.join(claim.parts)}" if claim.parts else statement
    verdict = f"\nexpect {claim.expect}" if claim.expect not in ("proved", "assumed") else ""
    return f"{heading}\n{indent(body + verdict, '  ')}"


if __name__ == "__main__":
    sys.stdout.buffer.write(library_page().encode())
