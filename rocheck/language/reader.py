"""Read spec files with their imports, or one claim from text.

A spec can import a bundled file, or another of the files that were named with it. It can never
make rocheck open a file that the user did not name.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from pathlib import Path

from rocheck.base.errors import InputError, LimitError, Position
from rocheck.base.files import read_text
from rocheck.kernel.claims import Claim, Hypothesis, Spec
from rocheck.language.definitions import check_depth
from rocheck.language.expressions import truth
from rocheck.language.limits import CLAIM_CHARACTERS, RECURSION, SPEC_BYTES
from rocheck.language.modules import Module, parse_spec, read_module
from rocheck.language.parsing import Source
from rocheck.language.scope import suggestion
from rocheck.language.statements import Setting, assemble

FOUNDATIONS = "foundations"
_GROUND = (FOUNDATIONS, "vocabulary", "numbers")
"""The files that every other one is read on top of."""
CONTENTS = "contents"
PRELUDE = "moments"
"""The bundled file whose definitions and lemmas a claim given as text may use."""
SUFFIX = ".spec"
_IDS = re.compile(r"^(?:claim|rule|assume) (\S+)", re.MULTILINE)

_PACKAGE = Path(__file__).resolve().parents[1]
# An installed package holds the spec; in a clone it lies beside the package.
BUNDLED = _PACKAGE / "spec" if (_PACKAGE / "spec").is_dir() else _PACKAGE.parent / "spec"


@cache
def bundled_sources() -> dict[str, Source]:
    """The bundled files, by the name under which they are imported."""
    return {
        path.stem: Source(
            f"spec/{path.relative_to(BUNDLED).as_posix()}", read_text(path, limit=SPEC_BYTES)
        )
        for path in sorted(BUNDLED.rglob(f"*{SUFFIX}"))
    }


def load_sources(paths: Sequence[Path], wanted: Sequence[str] = ()) -> tuple[Source, ...]:
    """These files, and the spec files in these folders; with no paths, the bundled spec.

    Reading all of that takes seconds, so globs of the ids that are `wanted` narrow it down.
    """
    if not paths:
        bundled = bundled_sources()
        holding = [[s for s in bundled.values() if _declares(s, glob)] for glob in wanted]
        if not wanted or not all(holding):
            return tuple(bundled.values())
        needed = {bundled[CONTENTS]}.union(*holding)
        return tuple(source for source in bundled.values() if source in needed)
    files: list[Path] = []
    for path in paths:
        found = sorted(path.glob(f"*{SUFFIX}")) if path.is_dir() else [path]
        if not found:
            raise InputError(f"holds no {SUFFIX} file", Position(str(path)))
        files += found
    return tuple(Source(str(path), read_text(path, limit=SPEC_BYTES)) for path in files)


def _declares(source: Source, glob: str) -> bool:
    return any(fnmatchcase(id_, glob) for id_ in _IDS.findall(source.text))


def read_specs(paths: Sequence[Path] = (), wanted: Sequence[str] = ()) -> Spec:
    return read_sources(load_sources(paths, wanted))


@lru_cache(maxsize=4)
def read_once_per_process(sources: tuple[Source, ...], beside: tuple[Source, ...] = ()) -> Spec:
    """Terms cannot be sent between processes, so each worker reads the spec for itself."""
    return read_sources(sources, beside=beside)


def read_sources(sources: Sequence[Source], *, beside: Sequence[Source] = ()) -> Spec:
    """The claims of `sources`, which may also import the files `beside` them."""
    loader = _Loader([*sources, *beside])
    modules = list(dict.fromkeys(loader.load(source) for source in sources))
    claims: dict[str, Claim] = {}
    for claim in (claim for module in modules for claim in module.claims.values()):
        if claims.setdefault(claim.id, claim) is not claim:
            cause = f"{claim.id} is also declared at {claims[claim.id].position}"
            raise InputError(cause, claim.position)
    chosen = {id_ for module in modules for id_ in module.own}
    builtins = {name: symbol for module in modules for name, symbol in module.builtins.items()}
    documents = {prefix: one for module in modules for prefix, one in module.documents.items()}
    selected = tuple(id_ for id_ in claims if id_ in chosen)
    return Spec(WithLibrary(claims), selected, builtins, tuple(documents.values()))


def read_claim(text: str, given: Iterable[str] = ()) -> Spec:
    """A spec whose one selected claim is `text`, under the hypotheses `given`."""
    prelude = _Loader([]).load(bundled_sources()[PRELUDE])
    scope = replace(prelude.scope(Source("<claim>", text)), indices=set())
    hypotheses = [Source(f"<given {n}>", part) for n, part in enumerate(given, 1)]
    setting = Setting("claim", ())
    for source in [*hypotheses, scope.source]:
        if len(source.text) > CLAIM_CHARACTERS:
            cause = f"is longer than the limit of {CLAIM_CHARACTERS:,} characters"
            raise LimitError(cause, Position(source.name))
        tree = source.parse("expression")
        term = truth(tree, inner := replace(scope, source=source))
        check_depth(term, tree, inner)
        setting.hypotheses.append(Hypothesis(term, source.quote(tree)))
        setting.lines.append(
            f"{'show' if source is scope.source else 'given'} {source.quote(tree)}"
        )
    claim = assemble(setting, setting.hypotheses.pop().term, scope, tree)
    claim.automatic = prelude.automatic()
    return Spec(WithLibrary(prelude.claims | {claim.id: claim}), (claim.id,), prelude.builtins)


@cache
def library_module(name: str) -> Module:
    """A bundled file, read when it is first needed."""
    return _Loader([]).load(bundled_sources()[name])


@cache
def _homes() -> dict[str, str]:
    sources = bundled_sources().items()
    return {id_: name for name, source in sources for id_ in _IDS.findall(source.text)}


def library_claim(id_: str) -> Claim:
    """A bundled claim or rule, which a proof may cite although no file imports it."""
    return library_module(_homes()[id_]).claims[id_]


class WithLibrary(dict[str, Claim]):
    """The claims that were read. Any other id is looked up in the bundled files."""

    def __missing__(self, id_: str) -> Claim:
        return library_claim(id_)


class _Loader:
    def __init__(self, named: Sequence[Source]) -> None:
        # Every walk over a term is recursive, and the limits on nesting are set to fit this.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION))
        bundled = bundled_sources()
        self._trusted = {source.text for source in bundled.values()}
        self._same = {source.text: source for source in bundled.values()}
        self._named = bundled | {Path(source.name).stem: source for source in reversed(named)}
        self._given = {source.text for source in named}
        self._open: list[Source] = []
        self._loaded: dict[Source, Module] = {}

    def load(self, source: Source) -> Module:
        source = self._same.setdefault(source.text, source)
        if source not in self._loaded:
            self._open.append(source)
            imports = tuple(map(self.load, self._imports(source)))
            self._open.pop()
            self._loaded[source] = read_module(source, imports, source.text in self._trusted)
        return self._loaded[source]

    def _imports(self, source: Source) -> list[Source]:
        bundled = bundled_sources()
        found = [] if source in (bundled[name] for name in _GROUND) else [bundled[FOUNDATIONS]]
        for item in parse_spec(source).children:
            if item.data != "import_":
                continue
            (word,) = item.children
            # A user's file cannot stand in for what a bundled file imports, but for a copy of it.
            other = (self._named if source.text in self._given else bundled).get(word)
            if other is not None and other.text == source.text:
                other = bundled.get(word)  # a user's core.spec may import the bundled core
            if other is None:
                cause = f"{word} is no bundled spec, and no {word}{SUFFIX} was named with this file"
                raise source.error(cause + suggestion(word, self._named), word)
            if any(other.text == opened.text for opened in self._open):
                raise source.error(f"{word} imports this file in turn", word)
            found.append(other)
        return found
