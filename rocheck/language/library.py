"""The bundled spec files. Each is read once, when something in it is first needed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from rocheck.base.errors import InputError, Position
from rocheck.base.files import read_text
from rocheck.language import outline
from rocheck.language.claims import READING, Claim
from rocheck.language.limits import SPEC_BYTES
from rocheck.language.modules import Module, imports_of, read_module
from rocheck.language.parsing import Source

SUFFIX = ".spec"
FOUNDATIONS = "foundations"
"""Every file imports this one without saying so, but for those that it imports itself."""
_SHARED_FOLDERS = ("spec/axioms/", "spec/lib/")

_PACKAGE = Path(__file__).resolve().parents[1]
# An installed package holds the spec; in a clone it lies beside the package.
BUNDLED = _PACKAGE / "spec" if (_PACKAGE / "spec").is_dir() else _PACKAGE.parent / "spec"

_modules: dict[str, Module] = {}
_being_read: list[str] = []


@cache
def bundled_sources() -> dict[str, Source]:
    """The bundled files, by the name under which they are imported."""
    return {
        path.stem: Source(
            f"spec/{path.relative_to(BUNDLED).as_posix()}",
            read_text(path, limit=SPEC_BYTES),
            on_disk=True,
        )
        for path in sorted(BUNDLED.rglob(f"*{SUFFIX}"))
    }


def library_module(name: str) -> Module:
    with READING:
        if name not in _modules:
            source = bundled_sources()[name]
            if name in _being_read:
                chain = " -> ".join([*_being_read, name])
                raise InputError(f"these files need each other: {chain}", Position(source.name))
            _being_read.append(name)
            try:
                imports = tuple(map(library_module, _imported_by(name)))
                _modules[name] = read_module(source, imports, LIBRARY, trusted=True)
            finally:
                _being_read.pop()
        return _modules[name]


def _imported_by(name: str) -> Iterator[str]:
    source = bundled_sources()[name]
    if not is_ground(name):
        yield FOUNDATIONS
    for word in imports_of(source):
        if word not in bundled_sources():
            raise source.error(f"{word} is no bundled spec", word)
        yield str(word)


def is_ground(name: str) -> bool:
    return name in files_beneath(FOUNDATIONS)


@cache
def files_beneath(name: str) -> frozenset[str]:
    """A bundled file, and all that its `import` lines lead to."""
    found, waiting = set(), [name]
    while waiting:
        if (other := waiting.pop()) not in found and other in bundled_sources():
            found.add(other)
            waiting += outline.imports_in(bundled_sources()[other].text)
    return frozenset(found)


@cache
def claim_homes() -> dict[str, str]:
    """The file of each bundled claim and rule."""
    sources = bundled_sources().items()
    return {id_: name for name, source in sources for id_ in outline.ids_in(source.text)}


@cache
def name_homes() -> Mapping[str, list[str]]:
    """The files of spec/axioms and spec/lib that declare each name, the quickest to read first."""
    homes = defaultdict(list)
    for name in sorted(bundled_sources(), key=lambda name: len(files_beneath(name))):
        if (source := bundled_sources()[name]).name.startswith(_SHARED_FOLDERS):
            for word in outline.names_in(source.text):
                homes[word].append(name)
    return dict(homes)


def entrance(name: str) -> str:
    """What to import for a file. Axioms are best taken with the first lemmas about them."""
    sources = bundled_sources()
    above = [
        other
        for other, source in sources.items()
        if source.name.startswith("spec/lib/") and name in outline.imports_in(source.text)
    ]
    is_axioms = sources[name].name.startswith("spec/axioms/")
    return min(above, key=lambda other: len(files_beneath(other))) if is_axioms and above else name


def library_claim(id_: str) -> Claim:
    """A bundled claim or rule, which a proof may cite although no file imports it."""
    return library_module(claim_homes()[id_]).claims[id_]


class _Library(Mapping[str, Claim]):
    def __getitem__(self, id_: str) -> Claim:
        return library_claim(id_)

    def __contains__(self, id_: object) -> bool:
        return id_ in claim_homes()

    def __iter__(self) -> Iterator[str]:
        return iter(claim_homes())

    def __len__(self) -> int:
        return len(claim_homes())


LIBRARY: Mapping[str, Claim] = _Library()
"""Every bundled claim and rule by its id. Only looking one up reads its file."""
