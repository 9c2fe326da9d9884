"""What the words of a spec stand for, from its text alone.

Hover and completion are wanted most in the middle of an edit, when the file cannot be read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from rocheck.language.claims import SEVERITIES, VERDICTS
from rocheck.language.hints import METHODS
from rocheck.language.library import FOUNDATIONS, bundled_sources, files_beneath
from rocheck.language.outline import imports_in
from rocheck.language.parsing import GRAMMAR, Source

_ID = r"\w[\w']*(?:[.-][\w']+)*"
_NAME = r"[^\W\d]\w*'*"
_PASSIVE = re.compile(r'#[^\n]*|"[^"]*"|“[^”]*”')
_ITEM = re.compile(
    r"(?<![\w.-])(?:(?:builtin|finite|opaque)\s+)*"
    rf"(claim|rule|assume|def|sort|datatype|context|cite|import|proof\s+of)\s+({_ID})"
)
_AFTER_STATEMENT = re.compile(r"(?<![\w.-])(proof|disproof|try|end\s*$)(?![\w.-])")
_LABEL = re.compile(rf"\b(?:have|given|case|where)\s+({_NAME})\s*:|\b(?:let|at)\s+({_NAME})")
_BINDERS = re.compile(rf"((?:{_NAME}(?:\([^()]*\))?\s*,\s*)*{_NAME}(?:\([^()]*\))?)\s+[i∈]n?\s")
_CLAIMS = ("claim", "rule", "assume")
KEYWORDS = sorted({*re.findall(r'"([a-z]{2,})"', GRAMMAR.read_text("utf-8")), "implies", "iff"})
_CHOICES = {"expect": VERDICTS, "severity": SEVERITIES, "by": METHODS}


@dataclass(frozen=True)
class Entry:
    """A declaration, or a word that can be typed."""

    name: str
    kind: str
    source: Source | None = None
    offset: int = 0
    """Where its name stands."""
    text: str = ""
    """As it is written, with the comment above it and without a proof."""

    @property
    def is_claim(self) -> bool:
        return self.kind in _CLAIMS


class Names:
    """All that can be named in a file, the nearest first."""

    def __init__(self, source: Source, beside: Sequence[Source]) -> None:
        self._source, self._code = source, _code_of(source.text)
        bundled = bundled_sources()
        words = [word for one in (source, *beside) for word in imports_in(one.text)]
        imported = frozenset[str]().union(*map(files_beneath, [FOUNDATIONS, *words]))
        self._known = [source, *beside, *(bundled[name] for name in sorted(imported))]
        self._files = bundled | {Path(one.name).stem: one for one in beside}

    def at(self, offset: int) -> Entry | None:
        """What the word at this place stands for."""
        for pattern in (_ID, _NAME):  # a-b is an id, or else a difference
            if word := _word_at(self._code, offset, pattern):
                fitting = [entry for entry in self._entries(offset) if entry.name == word[0]]
                wanted = [e for e in self.completions(word.start()) if e.name == word[0]]
                if found := next((e for e in [*wanted, *fitting] if e.source), None):
                    return found
        return None

    def completions(self, offset: int) -> list[Entry]:
        """What can be typed in a word that starts here."""
        before = self._code[:offset]
        last = re.search(r"(\w+)\s+$", before[-80:])
        if last and last[1] in _CHOICES:
            return [Entry(word, "keyword") for word in _CHOICES[last[1]]]
        if last and last[1] == "import":
            return [Entry(name, "file", one, 0, one.name) for name, one in self._files.items()]
        if _names_a_fact(before):
            entries = [e for e in self._entries(offset) if e.is_claim or e.kind == "label"]
        else:
            entries = [e for e in self._entries(offset) if not e.is_claim and e.kind != "label"]
            entries += [Entry(word, "keyword") for word in KEYWORDS]
        return [*{entry.name: entry for entry in reversed(entries)}.values()][::-1]

    def start_of_word(self, offset: int) -> int:
        """Where the word that is being typed starts."""
        line = self._code[self._code.rfind("\n", 0, offset) + 1 : offset]
        long, short = (re.search(rf"[\w'{signs}]*$", line) for signs in (".-", ""))
        assert long
        assert short
        start = offset - len(long[0])
        return start if _names_a_fact(self._code[:start]) else offset - len(short[0])

    def _entries(self, offset: int) -> Iterator[Entry]:
        yield from self._local(offset)
        for source in self._known:
            yield from declarations(source)
        for source in bundled_sources().values():  # a proof may use these with no import
            yield from (entry for entry in declarations(source) if entry.is_claim)

    def _local(self, offset: int) -> list[Entry]:
        """The labels and names that are declared earlier in the same claim, the latest first."""
        items = [item for item in _ITEM.finditer(self._code) if item.start() <= offset]
        if not items:
            return []
        # A proof that stands apart also sees the statement of its claim.
        ends = [*(item.start() for item in items[1:]), offset + 200]
        spans = [(i.end(), end) for i, end in zip(items, ends, strict=True) if i[2] == items[-1][2]]
        found = (entry for span in spans for entry in _bound(self._source, self._code, *span))
        return sorted((e for e in found if e.offset <= offset), key=lambda e: -e.offset)


@lru_cache(maxsize=256)
def declarations(source: Source) -> tuple[Entry, ...]:
    """The claims, definitions, sorts, constructors and contexts of a file."""
    code, entries = _code_of(source.text), []
    items = [*_ITEM.finditer(code)]
    for item, end in zip(items, _ends(items, len(code)), strict=True):
        kind = item[1]
        if kind in (*_CLAIMS, "def", "sort", "datatype", "context"):
            cut = _AFTER_STATEMENT.search(code, item.end(), end) if kind != "def" else None
            last = item.start() + len(code[item.start() : cut.start() if cut else end].rstrip())
            text = _comment_above(source.text, item.start()) + source.text[item.start() : last]
            entries.append(Entry(item[2], kind, source, item.start(2), text))
            cases = re.compile(rf"[=|]\s*({_NAME})").finditer(code, item.end(), end)
            if kind == "datatype":
                entries += [Entry(case[1], "def", source, case.start(1), text) for case in cases]
            elif kind == "context":
                entries += _bound(source, code, item.end(), end)
    return tuple(entries)


def _ends(items: Sequence[re.Match[str]], last: int) -> list[int]:
    return [after.start() for _, after in pairwise(items)] + [last] * bool(items)


def _bound(source: Source, code: str, start: int, end: int) -> Iterator[Entry]:
    def entry(name: str, kind: str, offset: int) -> Entry:
        line = source.text[source.text.rfind("\n", 0, offset) + 1 :].partition("\n")[0]
        return Entry(name, kind, source, offset, line.strip())

    for found in _LABEL.finditer(code, start, end):
        group = 1 if found[1] else 2
        yield entry(found[group], "label" if found[1] else "name", found.start(group))
    for found in _BINDERS.finditer(code, start, end):
        for name in re.finditer(rf"({_NAME})(\([^()]*\))?", found[1]):
            yield entry(name[1], "name", found.start() + name.start())


def _code_of(text: str) -> str:
    """The text with its comments and strings blotted out, so that every offset stays as it is."""
    return _PASSIVE.sub(lambda found: (" " if found[0][0] == "#" else '"') * len(found[0]), text)


def _comment_above(text: str, offset: int) -> str:
    *above, start = text[max(offset - 2_000, 0) : offset].split("\n")
    comment: list[str] = []
    while above and not start.strip() and above[-1].lstrip().startswith("#"):
        comment.insert(0, above.pop().strip() + "\n")
    return "".join(comment)


def _word_at(code: str, offset: int, pattern: str) -> re.Match[str] | None:
    words = re.compile(pattern).finditer(code, code.rfind("\n", 0, offset) + 1)
    word = next((word for word in words if word.end() >= offset), None)
    return word if word and word.start() <= offset else None


def _names_a_fact(before: str) -> bool:
    """Whether this text ends where a `use`, an `only` or a `parts` expects an id."""
    tail = before[-2_000:]
    while tail != (shorter := re.sub(r"\([^()]*\)", "", tail)):
        tail = shorter
    return bool(re.search(rf"\b(use|only|parts|proof\s+of)\s+({_ID}\s*,\s*)*$", tail))
