"""Read spec files with their imports.

A spec can import a bundled file, or another of the files that were named with it. It can never
make rocheck take in a file that the user did not name.
"""

from __future__ import annotations

import os
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path

from lark import Token

from rocheck.base.errors import InputError, Position
from rocheck.base.files import read_bytes, read_text
from rocheck.language import outline
from rocheck.language.catalog import Catalog
from rocheck.language.claims import Spec
from rocheck.language.library import (
    BUNDLED,
    FOUNDATIONS,
    LIBRARY,
    SUFFIX,
    bundled_sources,
    claim_homes,
    entrance,
    is_ground,
    library_claim,
    library_module,
    name_homes,
)
from rocheck.language.limits import SPEC_BYTES
from rocheck.language.modules import Module, check_hints, imports_of, read_module
from rocheck.language.parsing import Source
from rocheck.language.question import Texts, claim_source
from rocheck.language.scope import UnknownName, suggestion

__all__ = [
    "BUNDLED",
    "SUFFIX",
    "bundled_sources",
    "checked",
    "is_spec",
    "library_claim",
    "library_module",
    "load_sources",
    "read_claim",
    "read_once_per_process",
    "read_sources",
    "read_specs",
    "specs_under",
]

CONTENTS = "contents"


def load_sources(paths: Sequence[Path], wanted: Sequence[str] = ()) -> tuple[Source, ...]:
    """These files, and the spec files under these folders; with no paths, the bundled spec.

    Reading all of that takes seconds, so globs of the ids that are `wanted` narrow it down.
    """
    if not paths:
        bundled, homes = bundled_sources(), claim_homes().items()
        holding = [{name for id_, name in homes if fnmatchcase(id_, glob)} for glob in wanted]
        if not wanted or not all(holding):
            return tuple(bundled.values())
        needed = {CONTENTS}.union(*holding)
        return tuple(source for name, source in bundled.items() if name in needed)
    files: list[Path] = []
    for path in paths:
        found = specs_under(path) if path.is_dir() else [path]
        if not found:
            raise InputError(f"holds no {SUFFIX} file", Position(str(path)))
        files += found
    return tuple(Source(str(p), read_text(p, limit=SPEC_BYTES), on_disk=True) for p in files)


def specs_under(folder: Path) -> list[Path]:
    """Its spec files and those of its subfolders, but for hidden ones and Python environments."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and not Path(parent, name, "pyvenv.cfg").exists()
        )
        paths = [Path(parent, name) for name in sorted(files) if name.endswith(SUFFIX)]
        if parent == str(folder):  # here a damaged spec must be reported, not passed over
            found += [p for p in paths if not (p.is_file() and outline.is_packaging(_glance(p)))]
        else:
            found += filter(is_spec, paths)
    return found


def is_spec(path: Path) -> bool:
    return path.suffix == SUFFIX and path.is_file() and outline.is_ours(_glance(path))


def _glance(path: Path) -> str:
    return read_bytes(path, limit=SPEC_BYTES).decode("utf-8-sig", "replace").replace("\r\n", "\n")


def read_specs(paths: Sequence[Path] = (), wanted: Sequence[str] = ()) -> Spec:
    return read_sources(load_sources(paths, wanted))


def read_claim(
    text: str, given: Texts = (), *, for_: Texts = (), let: Texts = (), define: Texts = ()
) -> Spec:
    """A spec whose one selected claim is `text`. See `claim_source`."""
    return read_sources([claim_source(text, given, for_=for_, let=let, define=define)])


@lru_cache(maxsize=4)
def read_once_per_process(sources: tuple[Source, ...], beside: tuple[Source, ...] = ()) -> Spec:
    """Terms cannot be sent between processes, so each worker reads the spec for itself.

    Hints are read only when they are used; `checked` reads them at once.
    """
    return _read_statements(sources, beside)


def read_sources(sources: Sequence[Source], *, beside: Sequence[Source] = ()) -> Spec:
    """The claims of `sources`, which may also import the files `beside` them."""
    spec = _read_statements(sources, beside)
    return checked(spec, {*spec.selected})


def checked(spec: Spec, bundled: Container[str] = ()) -> Spec:
    """The same spec, once the hints of all a user's claims and of these bundled ones are read."""
    with _naming_imports():
        check_hints(c for c in spec.claims.values() if c.id in bundled or not c.bundled)
    return spec


@contextmanager
def _naming_imports() -> Iterator[None]:
    try:
        yield
    except UnknownName as error:
        if homes := name_homes().get(error.word):
            cause = f"{error.cause.partition(';')[0]}; `import {entrance(homes[0])}` brings it"
            raise InputError(cause, error.position) from None
        raise


def _read_statements(sources: Sequence[Source], beside: Sequence[Source]) -> Spec:
    loader = _Loader([*sources, *beside])
    with _naming_imports():
        modules = list(dict.fromkeys(loader.load(source) for source in sources))
    read = dict.fromkeys(claim for module in modules for claim in module.claims.values())
    claims = Catalog(read, taken=[claim.id for claim in read if not claim.bundled])
    chosen = {claims.listed(module.claims[id_]).id for module in modules for id_ in module.own}
    builtins = {name: symbol for module in modules for name, symbol in module.builtins.items()}
    documents = {prefix: one for module in modules for prefix, one in module.documents.items()}
    selected = tuple(id_ for id_ in claims if id_ in chosen)
    return Spec(claims, selected, builtins, tuple(documents.values()))


class _Loader:
    def __init__(self, named: Sequence[Source]) -> None:
        self._bundled_names = {source.text: name for name, source in bundled_sources().items()}
        self._named: dict[str, list[Source]] = {}
        for source in named:
            self._named.setdefault(Path(source.name).stem, []).append(source)
        self._open: list[Source] = []
        self._loaded: dict[Source, Module] = {}
        self._copies: dict[tuple[str, tuple[Module, ...]], Module] = {}

    def load(self, source: Source) -> Module:
        if source not in self._loaded:
            name = self._bundled_names.get(source.text)
            self._open.append(source)
            ground = [] if name and is_ground(name) else [library_module(FOUNDATIONS)]
            stated = [one for word in imports_of(source) for one in self._import(source, word)]
            imports = (*ground, *stated)
            self._open.pop()
            # Two files are one where their texts are the same, and all that they import is too.
            key = source.text, imports
            if name and all(module.is_bundled for module in imports):
                self._copies[key] = library_module(name)
            elif key not in self._copies:
                self._copies[key] = _read(source, imports, trusted=name is not None)
            self._loaded[source] = self._copies[key]
        return self._loaded[source]

    def _import(self, source: Source, word: Token) -> Iterator[Module]:
        """The named file beside this one; or else one named elsewhere; or else a bundled one."""
        place = _place(source)
        named = [other for other in self._named.get(word, ()) if _place(other) != place]
        beside = [other for other in named if _place(other).parent == place.parent]
        if beside:
            yield self._enter(beside[0], source, word)
            return
        _refuse_unnamed(source, word)
        modules = {self._enter(other, source, word): other for other in named}
        if len(modules) > 1:
            files = " or ".join(other.name for other in modules.values())
            raise source.error(f"{word} could be {files}; put the right one beside this file", word)
        is_copy = place.stem in bundled_sources()
        if word in bundled_sources() and not (modules and is_copy):
            yield (bundled := library_module(word))
            for module, other in modules.items():
                if module is not bundled and _both_would_serve(source, module, bundled):
                    cause = f"{word} could be {other.name} or the bundled spec; rename that file"
                    raise source.error(f"{cause}, or put it beside this one", word)
        elif not modules:
            cause = f"{word} is no bundled spec, and no {word}{SUFFIX} was named with this file"
            raise source.error(cause + suggestion(word, [*self._named, *bundled_sources()]), word)
        yield from modules

    def _enter(self, other: Source, source: Source, word: Token) -> Module:
        if other in self._open:
            raise source.error(f"{word} imports this file in turn", word)
        return self.load(other)


@lru_cache(maxsize=256)
def _read(source: Source, imports: tuple[Module, ...], trusted: bool) -> Module:
    return read_module(source, imports, LIBRARY, trusted=trusted)


def _place(source: Source) -> Path:
    return Path(os.path.abspath(source.name))


def _both_would_serve(source: Source, own: Module, bundled: Module) -> bool:
    """Whether the bundled file also has each name that `source` takes from a user's file."""
    taken = own.users_names & outline.words_in(source.text)
    return bool(taken) and taken <= {*bundled.symbols, *bundled.sorts, *bundled.contexts}


def _refuse_unnamed(source: Source, word: Token) -> None:
    """Never take the bundled file in silence where the author seems to mean the file next door."""
    is_users = source.on_disk and source not in bundled_sources().values()
    path = Path(source.name).with_name(word + SUFFIX) if is_users else None
    if path and word in bundled_sources() and path != Path(source.name) and is_spec(path):
        text = _glance(path)
        mentioned = outline.names_in(text) & outline.words_in(source.text)
        if mentioned and text != bundled_sources()[word].text:
            cause = f"{path} lies beside this file; name it too, or name their folder"
            raise source.error(cause, word)
