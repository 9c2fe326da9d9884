"""One claim that is given as text, as the spec file that would hold it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.language.library import (
    FOUNDATIONS,
    LIBRARY,
    bundled_sources,
    library_module,
    name_homes,
)
from rocheck.language.limits import CLAIM_CHARACTERS
from rocheck.language.modules import check_hints, imports_of, parse_spec, read_module
from rocheck.language.parsing import Source
from rocheck.language.scope import UnknownName

Texts = str | Iterable[str]
Piece = tuple[str, str]
"""A text, after the name by which messages call it. Text that rocheck adds has no name."""

ID = "claim"
PRELUDE = "moments"
"""The bundled file with the paper's quantities, which such a claim always imports."""
_USUAL_SORTS = {
    spelling: sort
    for sort, spellings in {
        "natural": "n nat natural",
        "int": "z int integer",
        "real": "r q c real rat rational float double number num complex",
        "bool": "bool boolean bit",
    }.items()
    for spelling in spellings.split()
}
"""Names that people write for sets of numbers, which must not be taken for a finite set."""
_HEAD = ("", f"claim {ID}")
_CLAUSES = re.compile(r"\s*(show\s|(for|given|let)\s.*\bshow\b)", re.DOTALL)


def claim_source(
    text: str, given: Texts = (), *, for_: Texts = (), let: Texts = (), define: Texts = ()
) -> Source:
    """`text` is a statement, or a claim's clauses such as `for y in real show y^2 >= 0`.

    `for_`, `let` and `given` are further clauses, and `define` holds definitions, sorts, datatypes
    or imports. Bundled files are imported for the names that are still unknown then, and an
    unknown sort whose name starts with a capital stands for every finite set.
    """
    above = _pieces("define", define)
    for piece in above:
        _check_items(piece)
    clauses: list[Piece] = []
    for keyword, texts in (("for", for_), ("let", let), ("given", given)):
        for piece in _pieces(keyword, texts):
            clauses += _checked(("", keyword), piece)
    ((_, text),) = _pieces("claim", [text])
    keyword = "" if _CLAUSES.match(text) else "show"
    clauses += _checked(("", keyword), ("<claim>", text), is_last=True)
    return _completed([f"import {PRELUDE}"], [*above, _HEAD, *clauses])


def _pieces(keyword: str, texts: Texts) -> list[Piece]:
    listed = list(texts) if isinstance(texts, Iterable) and not isinstance(texts, str) else [texts]
    pieces = []
    for number, text in enumerate(listed, 1):
        name = "<claim>" if keyword == "claim" else f"<{keyword} {number}>"
        if not isinstance(text, str):
            raise InputError("a claim and its hypotheses are given as text")
        if len(text) > CLAIM_CHARACTERS:
            cause = f"is longer than the limit of {CLAIM_CHARACTERS:,} characters"
            raise LimitError(cause, Position(name))
        pieces.append((name, text))
    return pieces


def _joined(pieces: Sequence[Piece]) -> Source:
    starts, line = [], 1
    for name, text in pieces:
        starts.append((line, name))
        line += text.count("\n") + 1
    return Source("<claim>", "\n".join(text for _, text in pieces), pieces=tuple(starts))


def _check_items(piece: Piece) -> None:
    for item in parse_spec(source := _joined([piece])).children:
        if item.data in ("claim", "proof_of", "version"):
            raise source.error("expected a definition, a sort, a datatype or an import", item)


def _checked(*pieces: Piece, is_last: bool = False) -> Sequence[Piece]:
    """Each text must be whole by itself, so that none can change what the next one says."""
    claim, *extra = parse_spec(source := _joined([_HEAD, *pieces])).children
    extra = extra if is_last else claim.children[5:] + extra
    if extra:
        raise source.error(f"expected nothing more, but found {source.quote(extra[0])!r}", extra[0])
    return pieces


def _completed(header: list[str], pieces: Sequence[Piece]) -> Source:
    """The spec, once its header has grown until it reads. A name may have several homes to try."""
    source = _joined([("", " ".join(header)), *_with_note(header, pieces)])
    imports = [FOUNDATIONS]
    for word in imports_of(source):
        if word not in bundled_sources():
            raise source.error(f"{word} is no bundled spec", word)
        imports.append(str(word))
    try:
        module = read_module(source, tuple(map(library_module, imports)), LIBRARY, trusted=False)
        check_hints([module.claims[ID]])
    except UnknownName as unknown:
        errors = []
        for line in (line for line in _remedies(unknown) if line not in header):
            try:
                return _completed([*header, line], pieces)
            except InputError as error:
                errors.append(error)
        raise (errors[0] if errors else unknown) from None
    return source


def _with_note(header: list[str], pieces: Sequence[Piece]) -> list[Piece]:
    """Say which sorts were taken to be finite, unless the claim has a note of its own."""
    sorts = [line.removeprefix("sort ") for line in header if line.startswith("sort ")]
    if not sorts or any(re.search(r'\bnote\s*["“]', text) for _, text in pieces):
        return list(pieces)
    note = " ".join(f"{sort} is read as any finite, non-empty set." for sort in sorts)
    return [("", f'claim {ID} note "{note}"') if piece == _HEAD else piece for piece in pieces]


def _remedies(unknown: UnknownName) -> list[str]:
    word = unknown.word
    if word in name_homes():
        return [f"import {name}" for name in name_homes()[word]]
    if not unknown.is_sort or not word[0].isupper() or _is_misspelt(word):
        return []
    if usual := _USUAL_SORTS.get(unicodedata.normalize("NFKC", word).lower().removesuffix("s")):
        cause = f"unknown sort {word}; write {usual}, or define `sort {word}` for any finite set"
        raise InputError(cause, unknown.position)
    return [f"sort {word}"]


def _is_misspelt(sort: str) -> bool:
    basic = [*library_module(FOUNDATIONS).sorts, "natural"]
    return sort.lower() in basic or bool(get_close_matches(sort, name_homes(), cutoff=0.92))
